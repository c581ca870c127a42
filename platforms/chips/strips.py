"""The pixel shifter that the TMS9918A and the Spectrum's ULA have in common.

Both build a line from strips of eight pixels in two colours:

    pattern byte   bit 7 is leftmost; 1 shows the ink and 0 the paper
    colour byte    ink in the high four bits, paper in the low four

Left out: where those two bytes come from, which is each chip's own affair.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

Pixel = TypeVar("Pixel", np.uint8, np.uint32)

STRIP_WIDTH = 8


class Shifter(Generic[Pixel]):
    """Turns strips into pixels, given the pixel value (pen) of each of the 16 colours."""

    def __init__(self, pens: Sequence[int], pixel: type[Pixel]) -> None:
        self.pens: NDArray[Pixel] = np.array(pens, pixel)

    def draw(self, patterns: NDArray[np.uint8], colours: NDArray[np.uint8]) -> NDArray[Pixel]:
        """The lines of strips whose last axis runs across the screen; `colours` broadcasts."""
        keys = colours.astype(np.uint16) << 8 | patterns
        return self._strips.take(keys, axis=0).reshape(-1, keys.shape[-1] * STRIP_WIDTH)

    @cached_property
    def _strips(self) -> NDArray[Pixel]:
        """The pixels of every possible strip, by colour byte and then pattern byte."""
        lit = np.unpackbits(np.arange(256, dtype=np.uint8)).view(np.bool_)
        strips = np.where(lit, self.pens[:, None, None], self.pens[None, :, None])
        return strips.reshape(-1, STRIP_WIDTH)
