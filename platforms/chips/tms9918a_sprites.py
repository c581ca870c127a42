"""The sprite unit of the TMS9918A. Each of its 32 sprites has four attribute bytes:

    0   the line above the sprite, counted in eight bits, so 255 is the top; 208 ends the list
    1   the left edge
    2   the pattern; a 16x16 sprite takes four in a row: its left half, then its right
    3   bit 7: early clock, 32 pixels further left; bits 0-3: colour

Only the first four sprites on a line are drawn, and a lower number is in front.

Left out: the coincidence and fifth-sprite flags.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from platforms.chips.strips import Pixel

ATTRIBUTE_TABLE_SIZE = 128
TERMINATOR = 208
SPRITES_PER_LINE = 4
EARLY_CLOCK, EARLY_CLOCK_SHIFT = 0x80, 32

_RIGHT_HALF = 16  # bytes from a large sprite's left half to its right


def draw_sprites(
    picture: NDArray[Pixel],
    pens: NDArray[Pixel],
    attributes: NDArray[np.uint8],
    patterns: NDArray[np.uint8],
    large: bool,
    magnified: bool,
) -> None:
    """Draw the sprites over `picture`, all their rows at once."""
    count = len(attributes[::4].tobytes().partition(bytes([TERMINATOR]))[0])
    if count == 0:
        return
    height, width = picture.shape
    size = (16 if large else 8) << magnified
    above, x, name, tag = attributes.reshape(-1, 4)[:count].T.astype(np.intp)
    left = x - EARLY_CLOCK_SHIFT * (tag >= EARLY_CLOCK)
    colour = tag & 15

    sprite, line, row = _rows_shown(above, size, height)
    address = ((name & ~3 if large else name) * 8)[sprite] + (row >> magnified)
    dots = _dots(patterns, address, large, magnified)
    across = left[:, None] + np.arange(size)
    visible = (across >= 0) & (across < width) & (colour != 0)[:, None]
    dots &= visible.take(sprite, axis=0)

    lit = np.flatnonzero(dots)
    dots_row = lit // size
    row_start = line * width + left[sprite] - np.arange(0, dots.size, size)
    # Of two writes to one pixel the last stands, and the rows come back to front.
    picture.reshape(-1)[row_start.take(dots_row) + lit] = pens[colour][sprite].take(dots_row)


def _rows_shown(
    above: NDArray[np.intp], size: int, height: int
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.uint8]]:
    """Sprite, screen line and row within the sprite of all that get a slot, back to front."""
    rows = np.arange(height, dtype=np.uint8) - (above[:, None] + 1).astype(np.uint8)
    present = rows < size
    shown = present & (present.cumsum(axis=0, dtype=np.uint8) <= SPRITES_PER_LINE)
    slots = np.flatnonzero(shown)[::-1]
    sprite = slots // height
    return sprite, slots - sprite * height, rows.take(slots).astype(np.uint8, copy=False)


def _dots(
    patterns: NDArray[np.uint8], address: NDArray[np.intp], large: bool, magnified: bool
) -> NDArray[np.bool_]:
    """The pixels of the sprite rows whose first pattern bytes are at `address`."""
    halves = [address, address + _RIGHT_HALF] if large else [address]
    dots = _unpacked(magnified).take(patterns.take(np.stack(halves, axis=1)), axis=0)
    return dots.reshape(len(address), len(halves) * dots.shape[-1])


@cache
def _unpacked(magnified: bool) -> NDArray[np.bool_]:
    """The pixels of each pattern byte."""
    bits = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1)
    return bits.repeat(1 << magnified, axis=1).astype(np.bool_)
