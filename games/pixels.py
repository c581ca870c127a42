"""What the games' art shares: dithering, moving masks about, and gradients for the copper."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from platforms import RGB

T = TypeVar("T", bound=np.generic)

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


def dither(height: int, width: int) -> NDArray[np.float64]:
    """An ordered dither's threshold for each pixel, from 0 to 15/16."""
    return np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]


def shifted(pixels: NDArray[T], across: int, down: int) -> NDArray[T]:
    """Moved right and down, with zeros coming in at the edges."""
    height, width = pixels.shape
    margin = max(abs(across), abs(down))
    padded = np.zeros((height + 2 * margin, width + 2 * margin), pixels.dtype)
    padded[margin + down :, margin + across :][:height, :width] = pixels
    return padded[margin:, margin:][:height, :width]


def spread(mask: NDArray[np.bool_], steps: int = 1) -> NDArray[np.bool_]:
    """Grown by so many pixels on all four sides."""
    for _ in range(steps):
        wide = np.pad(mask, 1)
        mask = mask | wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]
    return mask


def blend(stops: Sequence[RGB], lines: int) -> list[RGB]:
    """A colour for each line, passing evenly through the stops."""
    shades = []
    for line in range(lines):
        stop, part = divmod(line * (len(stops) - 1), lines)
        red, green, blue = (
            start + (end - start) * part // lines
            for start, end in zip(stops[stop], stops[stop + 1], strict=True)
        )
        shades.append((red, green, blue))
    return shades
