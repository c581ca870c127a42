"""Sound output, through PyAudio or SDL."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib.util import find_spec

import numpy as np
import pygame

from platforms.api.driver import SAMPLE_RATE
from platforms.api.errors import UserError
from platforms.formats.settings import FULL_VOLUME
from platforms.host.quiet import quiet_libraries, silence_alsa
from platforms.host.sound_queue import CHANNELS, SAMPLE_BYTES, Samples, SoundQueue

BLOCK = 512  # samples that a device asks for at a time
FASTEST_CLOCK = 1.001  # no sound card runs faster than this against the computer's
LONGEST_BURST = 0.1  # seconds

Source = Callable[[int], bytes]


class Speaker:
    """Takes a machine's sound, frame by frame. Without a queue, it is silent."""

    def __init__(self, queue: SoundQueue | None, frame_rate: float, volume: int) -> None:
        self.audible = queue is not None
        self._queue = queue
        self._silence = np.zeros((round(SAMPLE_RATE / frame_rate), CHANNELS), np.int16)
        self._gain = (volume / FULL_VOLUME) ** 2  # so that equal steps sound about equal

    def play(self, samples: Samples | None) -> None:
        if self._queue is not None:
            self._queue.put(
                self._silence if samples is None else (samples * self._gain).astype(np.int16)
            )


def check_backend(backend: str | None) -> None:
    if backend == "pyaudio" and not find_spec("pyaudio"):
        raise UserError("PyAudio is not installed; use --audio sdl, or install vblank[portaudio]")


@contextmanager
def open_speaker(backend: str | None, frame_rate: float, volume: int) -> Iterator[Speaker]:
    """Play through `backend`, or else the first that has a device. Volume 0 opens none."""
    with ExitStack() as devices:
        yield Speaker(_connect(backend, devices) if volume else None, frame_rate, volume)


def _connect(backend: str | None, devices: ExitStack) -> SoundQueue | None:
    queue = SoundQueue()
    silence_alsa()
    for name in [backend] if backend else BACKENDS:
        try:
            with quiet_libraries():
                BACKENDS[name](_in_real_time(queue), devices)
        except (ImportError, OSError, RuntimeError):  # pygame's errors are RuntimeErrors
            continue
        return queue
    _report_silence()
    return None


def _in_real_time(queue: SoundQueue) -> Source:
    """Hold back a device that has no clock, such as a file, which would ask without end."""
    due = 0.0

    def take(count: int) -> bytes:
        nonlocal due
        now = time.perf_counter()
        due = max(due, now - LONGEST_BURST) + count / SAMPLE_RATE / FASTEST_CLOCK
        if due > now:
            time.sleep(due - now)
        return queue.take(count)

    return take


def _start_pyaudio(source: Source, devices: ExitStack) -> None:
    import pyaudio

    portaudio = pyaudio.PyAudio()
    devices.callback(portaudio.terminate)
    stream = portaudio.open(
        rate=SAMPLE_RATE,
        channels=CHANNELS,
        format=pyaudio.paInt16,
        output=True,
        frames_per_buffer=BLOCK,
        stream_callback=lambda _, count, *__: (source(count), pyaudio.paContinue),
    )
    devices.callback(stream.close)


def _start_sdl(source: Source, devices: ExitStack) -> None:
    from pygame._sdl2 import audio, sdl2

    def fill(_: audio.AudioDevice, block: memoryview) -> None:
        block[:] = source(len(block) // SAMPLE_BYTES)

    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    devices.callback(pygame.mixer.quit)
    device = audio.AudioDevice(
        devicename=None,
        iscapture=False,
        frequency=SAMPLE_RATE,
        audioformat=audio.AUDIO_S16,
        numchannels=CHANNELS,
        chunksize=BLOCK,
        allowed_changes=0,
        callback=fill,
    )
    devices.callback(device.close)
    # `close` alone waits for `fill` while holding the interpreter's lock, which `fill` needs.
    # This shuts SDL's sound down first, and lets go of the lock to do so.
    devices.callback(pygame.mixer.quit)
    device.pause(False)


BACKENDS: dict[str, Callable[[Source, ExitStack], None]] = {
    "pyaudio": _start_pyaudio,
    "sdl": _start_sdl,
}


@cache
def _report_silence() -> None:
    """Said once, however many games the launcher starts."""
    print("vblank: no sound device was found, so the game is silent", file=sys.stderr)
