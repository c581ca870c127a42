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
EARLY_CLOCK_SHIFT = 32

_LINE_COUNTS = 256  # the line counter has eight bits


def draw_sprites(
    picture: NDArray[Pixel],
    pens: NDArray[Pixel],
    attributes: NDArray[np.uint8],
    patterns: NDArray[np.uint8],
    large: bool,
    magnified: bool,
) -> None:
    """Draw the sprites over `picture`, all at once."""
    count = len(attributes[::4].tobytes().partition(bytes([TERMINATOR]))[0])
    if count == 0:
        return
    height, width = picture.shape
    size_bits = 3 + large + magnified
    size = 1 << size_bits
    back_to_front = attributes[: 4 * count].reshape(-1, 4)[::-1]
    above, x, name, tag = back_to_front.T.astype(np.intp, order="C")
    left = x - (tag >> 7) * EARLY_CLOCK_SHIFT
    colour = tag & 15

    # From here on, arrays have an entry for each row of each sprite.
    lines = _lines(size).take(above, axis=0)
    shown = _has_slot(above, lines, height) & (colour != 0)[:, None]
    dots = _dots(patterns, name, large, magnified, shown)
    dots &= _on_screen(size, width).take(left, axis=0).reshape(dots.shape)
    # Where a row begins in the picture, less where it begins in `dots`.
    offsets = (lines * width + left[:, None]).ravel() - np.arange(0, dots.size, size)

    lit = dots.ravel().nonzero()[0]
    row = lit >> size_bits
    lit += offsets.take(row, mode="wrap")
    # Of two writes to one pixel the last stands, which is that of the sprite in front.
    picture.ravel()[lit] = pens.take(colour).repeat(size).take(row, mode="wrap")


def _has_slot(above: NDArray[np.intp], lines: NDArray[np.intp], height: int) -> NDArray[np.bool_]:
    """Which rows of each sprite are on the screen, and among the front four on their line."""
    present = _present(lines.shape[1], height).take(above, axis=0)
    # No count passes 255, so eight lines can be added up at once.
    so_far = present[::-1].view(np.uint64).cumsum(axis=0).view(np.uint8)
    present &= (so_far <= SPRITES_PER_LINE)[::-1]
    sprite_starts = np.arange(0, present.size, _LINE_COUNTS)[:, None]
    return present.take(lines + sprite_starts)


def _dots(
    patterns: NDArray[np.uint8],
    name: NDArray[np.intp],
    large: bool,
    magnified: bool,
    shown: NDArray[np.bool_],
) -> NDArray[np.bool_]:
    """The pixels of each sprite, by row, with nothing in the rows that are not `shown`."""
    if large:
        rows = patterns.reshape(-1, 2, 16).take(name >> 2, axis=0).transpose(1, 0, 2)
    else:
        rows = patterns.reshape(-1, 8).take(name, axis=0)[None]
    rows = rows.repeat(1 << magnified, axis=2) * shown
    return _unpacked(magnified).take(rows.transpose(1, 2, 0), axis=0)


@cache
def _lines(size: int) -> NDArray[np.intp]:
    """The line of each row of a sprite, by its first attribute."""
    return (np.arange(_LINE_COUNTS)[:, None] + 1 + np.arange(size)) % _LINE_COUNTS


@cache
def _present(size: int, height: int) -> NDArray[np.bool_]:
    """The lines of the screen that a sprite is on, by its first attribute."""
    present = np.zeros((_LINE_COUNTS, _LINE_COUNTS), np.bool_)
    np.put_along_axis(present, _lines(size), True, axis=1)
    present[:, height:] = False
    return present


@cache
def _on_screen(size: int, width: int) -> NDArray[np.bool_]:
    """Which pixels of a sprite are within the side edges, by its left edge, negative or not."""
    across = np.r_[0:width, -EARLY_CLOCK_SHIFT:0][:, None] + np.arange(size)
    return np.tile((across >= 0) & (across < width), size)


@cache
def _unpacked(magnified: bool) -> NDArray[np.bool_]:
    """The pixels of each pattern byte."""
    bits = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1)
    return bits.repeat(1 << magnified, axis=1).astype(np.bool_)
