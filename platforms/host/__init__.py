"""Window, audio and devices: the only code that imports pygame or pyaudio."""
