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

_HALF = STRIP_WIDTH // 2
_SPREAD_NIBBLES, _NIBBLES, _BOTH_HALVES = np.array([0x01000010, 0x0F000F00, 0x00010001], np.uint32)


class Shifter(Generic[Pixel]):
    """Turns strips into pixels, given the pixel value (pen) of each of the 16 colours."""

    def __init__(self, pens: Sequence[int], pixel: type[Pixel]) -> None:
        self.pens: NDArray[Pixel] = np.array(pens, pixel)

    def draw(self, patterns: NDArray[np.uint8], colours: NDArray[np.uint8]) -> NDArray[Pixel]:
        """The lines of strips whose last axis runs across the screen; `colours` broadcasts."""
        # Each half of a word looks up half a strip. A table of whole strips overflows the cache.
        keys = patterns.astype(np.uint32, order="C")
        keys *= _SPREAD_NIBBLES
        keys &= _NIBBLES
        keys |= colours.astype(np.uint32, order="C") * _BOTH_HALVES
        halves = self._halves.take(keys.view(np.uint16), axis=0, mode="wrap")
        return halves.reshape(-1, keys.shape[-1] * STRIP_WIDTH)

    @cached_property
    def _halves(self) -> NDArray[Pixel]:
        """The pixels of every possible half strip, by pattern nibble and then colour byte."""
        lit = np.unpackbits(np.arange(16, dtype=np.uint8)).reshape(16, 1, 1, -1)[..., _HALF:]
        return np.where(lit, self.pens[:, None, None], self.pens[:, None]).reshape(-1, _HALF)
