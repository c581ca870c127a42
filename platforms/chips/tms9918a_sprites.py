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

from platforms.chips.strips import Pixel, Shifter

ATTRIBUTE_TABLE_SIZE = 128
TERMINATOR = 208
SPRITES_PER_LINE = 4
EARLY_CLOCK_SHIFT = 32

_RIGHT_HALF = 16  # bytes from a large sprite's left half to its right
_NO_SPRITE = bytes(4)  # what an empty slot holds: it is transparent
_SPAN = 32  # pixels in a row of the widest sprite


def draw_sprites(
    picture: NDArray[Pixel],
    shifter: Shifter[Pixel],
    attributes: NDArray[np.uint8],
    patterns: NDArray[np.uint8],
    large: bool,
    magnified: bool,
) -> None:
    """Draw the sprites over `picture`. Like the chip, this fills four slots for each line."""
    count = len(attributes[::4].tobytes().partition(bytes([TERMINATOR]))[0])
    if count == 0:
        return
    height, width = picture.shape
    size = (16 if large else 8) << magnified
    sprites = np.frombuffer(attributes[: 4 * count].tobytes() + _NO_SPRITE, np.uint8).reshape(-1, 4)
    # Eight-bit arithmetic wraps as the chip's line counter does.
    lines_above = np.arange(-1, height - 1).astype(np.uint8)
    slots = _fill_slots(lines_above - sprites[:count, :1] < size)

    above, x, name, tag = sprites.T.take(slots, axis=1)
    row = (lines_above - above & size - 1) >> magnified
    colour = tag & 15
    dots = _row_dots(patterns, name, row, large, magnified)
    dots[colour == 0] = 0

    # A span stays on the screen while its sprite slides out of it, which clips the sprite.
    left = x.astype(np.intp) - (tag >> 7) * EARLY_CLOCK_SHIFT
    span_left = np.minimum(np.maximum(left, 0), width - _SPAN)
    dots = dots << _SPAN >> (_SPAN + left - span_left).astype(np.uint64)
    starts = np.arange(0, picture.size, width) + span_left
    _overlay(picture, shifter, starts, dots.astype(">u4"), colour)


def _fill_slots(present: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Given who is on each line, the sprite in each slot of it; one past the last if none."""
    # No count passes 255, so eight lines can be added up at once.
    so_far = present.view(np.uint64).cumsum(axis=0).view(np.uint8)
    slots = np.arange(min(SPRITES_PER_LINE, len(present)), dtype=np.uint8)
    passed_over = (so_far <= slots[:, None, None]).view(np.uint8)
    sprites: NDArray[np.uint8] = passed_over.sum(axis=1, dtype=np.uint8)
    return sprites


def _row_dots(
    patterns: NDArray[np.uint8],
    name: NDArray[np.uint8],
    row: NDArray[np.integer],
    large: bool,
    magnified: bool,
) -> NDArray[np.uint64]:
    """Rows of sprite patterns as numbers of `_SPAN` bits, the highest leftmost."""
    widened = _widened(magnified)
    address = (name & 0xFC if large else name).astype(np.intp) * 8 + row
    dots = widened.take(patterns.take(address))
    if large:
        dots |= widened.take(patterns.take(address + _RIGHT_HALF)) >> (8 << magnified)
    return dots


def _overlay(
    picture: NDArray[Pixel],
    shifter: Shifter[Pixel],
    starts: NDArray[np.integer],
    dots: NDArray[np.uint32],
    colours: NDArray[np.uint8],
) -> None:
    """Paint the dots of each slot into the spans that begin at `starts`, back to front."""
    strips = dots.view(np.uint8)
    shape = len(starts), picture.shape[0] * _SPAN
    on_transparent = np.multiply(colours, 16, dtype=np.uint8).repeat(dots.itemsize, axis=1)
    inks = shifter.draw(strips, on_transparent).reshape(shape)
    stencils = shifter.stencil(strips).reshape(shape)
    # An overlapping view with one item for every span, so that each is moved in one piece.
    span = np.dtype(f"V{_SPAN * picture.itemsize}")
    spans = np.ndarray(picture.size - _SPAN + 1, span, picture.data, strides=picture.itemsize)
    for slot in reversed(range(len(starts))):
        covered = spans[starts[slot]]
        pixels = covered.view(picture.dtype)
        pixels &= stencils[slot]
        pixels |= inks[slot]
        spans[starts[slot]] = covered


@cache
def _widened(magnified: bool) -> NDArray[np.uint64]:
    """Each pattern byte at the left of a span, with its bits doubled if `magnified`."""
    bits = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1)
    bits = bits.repeat(1 << magnified, axis=1)
    weights = 1 << _SPAN - 1 - np.arange(bits.shape[1], dtype=np.int64)
    return np.asarray(bits @ weights, np.uint64)
