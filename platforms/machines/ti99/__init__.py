"""The TI-99/4A."""
