"""The one-bit speaker of the Apple II and the ZX Spectrum.

    Apple II   any access to $C030 toggles it
    Spectrum   bit 4 of port $FE drives it

There is one voice and no volume: all that a program chooses is when the bit changes.

Left out: the resonance of the cone, and the Spectrum's weaker MIC level.
"""

import numpy as np
from numpy.typing import NDArray

from platforms.chips.steps import StepFilter

SWING = 0.3


class Speaker:
    """Turns the times at which the bit changes into 48 kHz mono samples."""

    def __init__(self) -> None:
        self._next_step = SWING
        self._filter = StepFilter()

    def render(self, toggles: NDArray[np.float64], count: int) -> NDArray[np.float32] | None:
        """The next `count` samples, or None once the speaker is at rest.

        `toggles` are sorted times in samples, 0 <= time < count.
        """
        if len(toggles) == 0 and self._filter.silent:
            return None
        heights = np.full(len(toggles), self._next_step)
        heights[1::2] *= -1
        if len(toggles) % 2:
            self._next_step = -self._next_step
        return self._filter.render(toggles, heights, count)
