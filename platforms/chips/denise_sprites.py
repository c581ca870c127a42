"""Denise's sprites: sixteen lores pixels of two planes, laid over the playfields.

    SPRxCTL   ATTACH, on an odd sprite, makes its pair one sprite of fifteen colours
    BPLCON2   how many pairs are in front of each playfield; a lower sprite hides a higher one
    BPLCON4   AGA: ESPRM and OSPRM, the sixteen colours of the even and the odd sprites

Left out: AGA's sprite resolutions, and its sprites in the border.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from platforms.chips.agnus import Layout
from platforms.chips.agnus_sprites import SPRITES, Strip
from platforms.chips.amiga_beam import HEIGHT, LEFT, WIDTH
from platforms.chips.denise_modes import SPRITE_PAIRS, mode_of
from platforms.chips.denise_palette import Palettes

SPRITE_WIDTH = 16
PIXEL_VALUES = 256
Column = NDArray[np.intp]


class Rules(NamedTuple):
    """How each row of the picture treats sprites."""

    left: Column  # the window
    right: Column
    first_colour: Column  # (even or odd sprite, row)
    pairs_in_front: NDArray[np.uint8]  # (row, pixel value)
    fewest_in_front: int


class Lines(NamedTuple):
    """Every line of every sprite, the hindmost sprite first."""

    sprite: Column
    x: Column
    y: Column
    attach: Column
    words: NDArray[np.uint16]  # (line, plane)


def draw_sprites(
    canvas: NDArray[np.uint32],
    values: NDArray[np.uint8],
    strips: list[Strip],
    layout: Layout,
    palettes: Palettes,
    aga: bool,
) -> None:
    """Draw over playfields whose plane bits are `values`.

    `canvas` is the flat picture after one spare pixel, which takes all that is not to be seen.
    """
    rules, lines = _rules(layout, aga), _lines(strips)
    scale = values.shape[1] // WIDTH
    pixels = _unpack(lines.words)
    shown = (pixels != 0) & _inside_window(lines, rules)
    first_colour = rules.first_colour[lines.sprite & 1, lines.y] + (lines.sprite >> 1 << 2)
    if any(strip.attached for strip in strips):
        _attach(lines, rules, pixels, first_colour)
    first_colour += palettes.of_row.take(lines.y) * palettes.colours.shape[1]
    colours = palettes.colours.take(pixels + first_colour.astype(np.uint16)[:, None])
    if scale > 1:
        colours, shown = colours.repeat(scale, axis=1), shown.repeat(scale, axis=1)
    places = ((lines.y * WIDTH + lines.x) * scale)[:, None] + np.arange(SPRITE_WIDTH * scale)
    if lines.sprite[0] >> 1 >= rules.fewest_in_front:
        behind = values.take(places, mode="clip")
        tables = (lines.y * PIXEL_VALUES).astype(np.uint16)[:, None]
        pairs = (lines.sprite >> 1).astype(np.uint8)[:, None]
        shown &= pairs < rules.pairs_in_front.take(behind + tables)
    places += 1
    places *= shown
    canvas[places.reshape(-1)] = colours.reshape(-1)  # where places repeat, the last one wins


@lru_cache(maxsize=2)
def _rules(layout: Layout, aga: bool) -> Rules:
    left, right = np.zeros((2, HEIGHT), np.intp)
    first_colour = np.zeros((2, HEIGHT), np.intp)
    pairs = np.full((HEIGHT, PIXEL_VALUES), SPRITE_PAIRS, np.uint8)
    for setup, rows, _ in layout.bands:
        left[rows], right[rows] = max(setup.left - LEFT, 0), min(setup.right - LEFT, WIDTH)
        first_colour[0, rows] = setup.bplcon4 & 0xF0
        first_colour[1, rows] = setup.bplcon4 << 4 & 0xF0
        pairs[rows, : 1 << setup.fetch.planes] = mode_of(setup, aga).pairs_in_front
    return Rules(left, right, first_colour, pairs, int(pairs.min()))


def _lines(strips: list[Strip]) -> Lines:
    strips = sorted(strips, reverse=True)
    heads, heights, count = [], [], 0
    for strip in strips:
        heads.append((strip.sprite, strip.x, strip.y - count, strip.attached))
        heights.append(strip.height)
        count += heights[-1]
    sprite, x, y, attach = np.array(heads, np.intp).T.repeat(heights, axis=1)
    words = np.frombuffer(b"".join(strip.data for strip in strips), np.uint16).reshape(-1, 2)
    return Lines(sprite, x, y + np.arange(count), attach, words)


def _unpack(words: NDArray[np.uint16]) -> NDArray[np.uint8]:
    bits = np.unpackbits(np.ascontiguousarray(words.T).view(np.uint8).reshape(-1))
    low, high = bits.reshape(2, -1, SPRITE_WIDTH)
    pixels: NDArray[np.uint8] = low + high + high
    return pixels


def _inside_window(lines: Lines, rules: Rules) -> NDArray[np.bool_]:
    cut_left = np.maximum(rules.left.take(lines.y) - lines.x, 0)
    kept = np.maximum(rules.right.take(lines.y) - lines.x, 0)
    masks = (0xFFFF >> cut_left & ~(0xFFFF >> kept)).astype(">u2")
    return np.unpackbits(masks.view(np.uint8)).view(np.bool_).reshape(-1, SPRITE_WIDTH)


def _attach(lines: Lines, rules: Rules, pixels: NDArray[np.uint8], first_colour: Column) -> None:
    """Give both sprites of an attached pair the four bits that they make together."""
    line_at = np.full((SPRITES, HEIGHT), -1)
    line_at[lines.sprite, lines.y] = np.arange(len(pixels))
    odd = np.flatnonzero(lines.attach & lines.sprite)
    pixels[odd] *= 4
    first_colour[odd] = rules.first_colour[1, lines.y[odd]]
    even = line_at[lines.sprite[odd] - 1, lines.y[odd]]
    odd, even = odd[even >= 0], even[even >= 0]
    first_colour[even] = first_colour[odd]
    apart = lines.x[odd] - lines.x[even]
    from_even, from_odd = _slide(pixels[even], apart), _slide(pixels[odd], -apart)
    pixels[odd] |= from_even
    pixels[even] |= from_odd


def _slide(pixels: NDArray[np.uint8], by: Column) -> NDArray[np.uint8]:
    """Each line moved left by its own number of pixels."""
    if not by.any():
        return pixels
    padded = np.pad(pixels, ((0, 0), (1, 1)))
    columns = (by[:, None] + np.arange(SPRITE_WIDTH)).clip(-1, SPRITE_WIDTH) + 1
    return np.take_along_axis(padded, columns, axis=1)
