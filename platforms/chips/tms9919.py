"""The TMS9919 sound generator of the TI-99/4A: three square waves and noise.

    1 RRR DDDD    select register R and set its low four bits
    0 - DDDDDD    set the high six bits of the selected divider (or, of another register, all)

    R = 0, 2, 4      divider N of a tone: 111,860.8 / N Hz, where 0 acts as 1024
    R = 6            noise: bit 2 white, else periodic; bits 0-1 shift at the rate of a tone with
                     N = 16, 32 or 64, or of the third tone. Writing it restarts the noise.
    R = 1, 3, 5, 7   attenuation of the voice before, 2 dB a step; 15 is off

Left out: the audio input and the READY line. A write takes effect at the start of the next
`render`, and a voice that is off stands still instead of running on unheard.
"""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from platforms.chips.steps import SAMPLE_RATE, StepFilter

CLOCK_HZ = 3_579_545 / 8
TONE_HZ = CLOCK_HZ / 4  # of a divider of 1
SELECT = 0x80
NOISE_CONTROL, WHITE_NOISE, FOLLOW_TONE = 6, 0x04, 3
OFF = 15
SWING = 0.25  # of one voice at full volume

_LEVELS = (*(SWING * 10 ** (-2 * step / 20) for step in range(OFF)), 0.0)
_SHIFT_REGISTER_BITS = 15
_ULTRASONIC = 4  # a tone with this divider or less is only its mean after the output filter

_Steps = tuple[NDArray[np.float64], NDArray[np.float64]]  # times and heights
_NO_STEPS: _Steps = (np.empty(0), np.empty(0))


class _Wave:
    """An endless repetition of one period of zeros and ones."""

    def __init__(self, bits: list[int]) -> None:
        self.bits = bits
        self._changes = np.diff(np.array([bits[-1], *bits], np.float64))

    def changes(self, start: int, count: int) -> NDArray[np.float64]:
        """How each of `count` bits from `start` differs from the one before."""
        while len(self._changes) < start + count:
            self._changes = np.tile(self._changes, 2)
        return self._changes[start : start + count]


class _Voice:
    """A counter that moves one bit further through a wave each time it runs out."""

    def __init__(self) -> None:
        self.position = 0
        self.level = 0.0
        self._wait = 0.0  # samples until the counter next runs out

    def play(self, wave: _Wave, rate: float, volume: float, count: int) -> _Steps:
        """The steps of the next `count` samples, at `rate` bits a second."""
        interval = SAMPLE_RATE / rate
        moves = max(0, math.ceil((count - self._wait) / interval))
        times = np.arange(self._wait - interval, self._wait + (moves - 0.5) * interval, interval)
        heights = wave.changes(self.position, 1 + moves) * volume
        # The first step is to the present bit, so that a new volume is heard at once.
        times[0], heights[0] = 0, wave.bits[self.position] * volume - self.level
        self.position = (self.position + moves) % len(wave.bits)
        self.level = wave.bits[self.position] * volume
        self._wait += moves * interval - count
        return times, heights

    def hold(self, level: float) -> _Steps:
        """The one step to a steady level."""
        height, self.level = level - self.level, level
        return np.zeros(1), np.array([height])


class TMS9919:
    """Takes the bytes written to the sound port, and gives 48 kHz mono samples."""

    def __init__(self) -> None:
        self.registers = [0, OFF] * 4
        self._selected = 0
        self._voices = [_Voice() for _ in range(4)]
        self._filter = StepFilter()

    def write(self, byte: int) -> None:
        """Write one byte to the sound port."""
        if byte & SELECT:
            self._selected = byte >> 4 & 7
        old = self.registers[self._selected]
        is_divider = self._selected % 2 == 0 and self._selected != NOISE_CONTROL
        if is_divider and not byte & SELECT:
            self.registers[self._selected] = (byte & 0x3F) << 4 | old & 15
        else:
            self.registers[self._selected] = old & ~15 | byte & 15
        if self._selected == NOISE_CONTROL:
            self._voices[-1].position = 0

    def render(self, count: int) -> NDArray[np.float32] | None:
        """The next `count` samples, within -1 to 1, or None while the chip is silent."""
        steps = [
            self._steps(number, count)
            for number, voice in enumerate(self._voices)
            if voice.level or self.registers[2 * number + 1] != OFF
        ]
        if not steps and self._filter.silent:
            return None
        times, heights = map(np.concatenate, zip(_NO_STEPS, *steps, strict=True))
        samples = self._filter.render(times, heights, count)
        return samples.clip(-1, 1, out=samples)

    def _steps(self, number: int, count: int) -> _Steps:
        voice = self._voices[number]
        control, volume = self.registers[2 * number], _LEVELS[self.registers[2 * number + 1]]
        if volume == 0:
            return voice.hold(0.0)
        if 2 * number == NOISE_CONTROL:
            rate = control & 3
            divider = self._divider(2) if rate == FOLLOW_TONE else 16 << rate
            return voice.play(_noise(bool(control & WHITE_NOISE)), TONE_HZ / divider, volume, count)
        if self._divider(number) <= _ULTRASONIC:
            return voice.hold(volume / 2)
        return voice.play(_square(), 2 * TONE_HZ / self._divider(number), volume, count)

    def _divider(self, tone: int) -> int:
        return self.registers[2 * tone] or 1024


@cache
def _square() -> _Wave:
    return _Wave([0, 1])


@cache
def _noise(white: bool) -> _Wave:
    """What the shift register puts out after a restart."""
    start = register = 1 << _SHIFT_REGISTER_BITS - 1
    bits: list[int] = []
    while register != start or not bits:
        bits.append(register & 1)
        feedback = (register ^ register >> 1 if white else register) & 1
        register = register >> 1 | feedback * start
    return _Wave(bits)
