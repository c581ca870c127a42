"""The analogue stage behind a chip whose output only jumps from one level to another.

A low-pass filter takes out what 48 kHz samples cannot carry, so that high notes do not alias, and
a coupling capacitor takes out the DC. Steps are laid on a grid finer than the samples and
filtered all together, so the cost hardly grows with their number.

Left out: the response of any particular amplifier or loudspeaker.
"""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 48_000

_LOW_PASS_HZ = 20_000
_HIGH_PASS_HZ = 20
_TAPS = 16  # the low-pass filter's length in samples; it delays the sound by 7
_KAISER_BETA = 7.0
_GRID = 4  # points to a sample
_LEAK = math.exp(-2 * math.pi * _HIGH_PASS_HZ / SAMPLE_RATE)
_BLOCK = 4096  # samples over which the powers of the leak stay well within a float's range
_INAUDIBLE = 2.0**-16


class StepFilter:
    """Turns steps in level into samples, one stretch of time after another."""

    def __init__(self) -> None:
        self.silent = True  # all earlier steps have died away
        self._level = 0.0
        self._spill = np.zeros(_TAPS)  # the slopes that run on into the next stretch

    def render(
        self, times: NDArray[np.float64], heights: NDArray[np.float64], count: int
    ) -> NDArray[np.float32]:
        """`count` samples, with a step of each height at each time, 0 <= time < count."""
        slopes = _slopes(times, heights, count) if len(times) else np.zeros(count + _TAPS)
        slopes[:_TAPS] += self._spill
        self._spill = slopes[count:]
        samples = np.empty(count, np.float32)
        for start in range(0, count, _BLOCK):
            block = slice(start, min(start + _BLOCK, count))
            samples[block] = self._integrate(slopes[block])
        self.silent = abs(self._level) < _INAUDIBLE and not self._spill.any()
        return samples

    def _integrate(self, slopes: NDArray[np.float64]) -> NDArray[np.float64]:
        """level[n] = leak * level[n - 1] + slopes[n], in closed form."""
        decay = _decay()[: len(slopes)]
        levels: NDArray[np.float64] = ((slopes / decay).cumsum() + self._level) * decay
        self._level = float(levels[-1])
        return levels


def _slopes(
    times: NDArray[np.float64], heights: NDArray[np.float64], count: int
) -> NDArray[np.float64]:
    """The change from each sample to the next, for `count + _TAPS` samples."""
    position = times * _GRID
    point = position.astype(np.intp)
    fraction = position - point
    # Each step is shared among three points by a quadratic spline; a straight line would alias.
    moment = heights * fraction
    last = moment * fraction * 0.5
    first = heights * 0.5 - moment + last
    width = count + 1 + _TAPS
    grid = np.bincount(point, first, width * _GRID)
    np.add.at(grid[1:], point, heights - first - last)
    np.add.at(grid[2:], point, last)
    by_tap = _kernel() @ grid.reshape(width, _GRID).T
    # Reading the rows one short moves each a sample later than the one above.
    delayed = by_tap.reshape(-1)[:-_TAPS].reshape(_TAPS, width - 1)
    slopes: NDArray[np.float64] = delayed.sum(axis=0)
    return slopes


@cache
def _kernel() -> NDArray[np.float64]:
    """How a unit step is spread over the samples that follow, by tap and by grid point."""
    length = (_TAPS - 2) * _GRID + 1
    time = (np.arange(length) - length // 2) / (_GRID * SAMPLE_RATE)
    impulse = np.sinc(2 * _LOW_PASS_HZ * time) * np.kaiser(length, _KAISER_BETA)
    per_sample = np.convolve(impulse / impulse.sum(), np.ones(_GRID))
    return np.stack(
        [np.pad(per_sample, (point, _GRID - point))[::_GRID] for point in range(_GRID)], axis=1
    )


@cache
def _decay() -> NDArray[np.float64]:
    return _LEAK ** np.arange(1.0, _BLOCK + 1)
