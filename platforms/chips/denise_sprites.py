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

from platforms.chips.agnus import SPRITES, Layout
from platforms.chips.agnus_sprites import Strip
from platforms.chips.amiga_beam import HEIGHT, LEFT, WIDTH
from platforms.chips.denise_modes import SPRITE_PAIRS, mode_of
from platforms.chips.denise_palette import Palettes

SPRITE_WIDTH = 16
PAIR_COLOURS = 4
PIXEL_VALUES = 256
SPARE = 16  # pixels ahead of the picture, which keep it aligned; the first takes all that is unseen

Column = NDArray[np.intp]  # an entry for each line of each sprite, the hindmost sprite first
Pixels = NDArray[np.uint8]


class Rules(NamedTuple):
    """How each row of the picture treats sprites."""

    left: NDArray[np.intp]  # the window
    right: NDArray[np.intp]
    first_colour: NDArray[np.intp]  # (even or odd sprite, row)
    pairs_in_front: Pixels  # (row, pixel value)
    fewest_in_front: int


class Depth(NamedTuple):
    """What decides whether a playfield hides a sprite's pixel."""

    pairs_in_front: Pixels
    table: NDArray[np.uint16]  # where each line's row starts in it
    pair: Pixels
    places: NDArray[np.intp]  # in the picture


class Attachment(NamedTuple):
    """Attached sprites show the four bits that they make together."""

    weight: Pixels  # of each line's two bits
    partner: NDArray[np.intp]  # (line, pixel): the other sprite's pixel there, else the same one


class Placement(NamedTuple):
    """All that follows from where the sprites are, whatever they look like."""

    y: Column
    first_colour: Column
    places: NDArray[np.intp]  # (line, pixel) on the canvas; 0 in the border
    depth: Depth | None
    attachment: Attachment | None


def draw_sprites(
    canvas: NDArray[np.uint32],
    placed: Placement,
    data: bytearray,
    palettes: Palettes,
    values: Pixels | None,
) -> None:
    """Draw on the flat picture, which follows SPARE pixels. `values` are its plane bits."""
    pixels = _unpack(data)
    if placed.attachment:
        pixels *= placed.attachment.weight
        pixels |= pixels.take(placed.attachment.partner, mode="clip")
    starts = palettes.of_row.take(placed.y) * palettes.colours.shape[1] + placed.first_colour
    colours = palettes.colours.take(pixels + starts.astype(np.uint16)[:, None], mode="clip")
    shown = pixels != 0
    if placed.places.size > pixels.size:
        colours, shown = colours.repeat(2, axis=1), shown.repeat(2, axis=1)
    if (depth := placed.depth) and values is not None:
        behind = values.take(depth.places, mode="clip")
        shown &= depth.pair < depth.pairs_in_front.take(behind + depth.table, mode="clip")
    # Where places repeat, the last one wins, and that is the sprite in front.
    canvas[(placed.places * shown).reshape(-1)] = colours.reshape(-1)


@lru_cache(maxsize=1)
def place_sprites(
    strips: tuple[Strip, ...], layout: Layout, width: int, aga: bool
) -> Placement | None:
    """Work out where the strips fall in a picture of this width."""
    if not strips:
        return None
    rules, scale = _rules(layout, aga), width // WIDTH
    sprite, x, y, attached = _lines(strips)
    places = (y * width + x * scale)[:, None] + np.arange(SPRITE_WIDTH * scale)
    first_colour = rules.first_colour[sprite & 1, y] + sprite // 2 * PAIR_COLOURS
    depth = attachment = None
    if strips[0].sprite // 2 >= rules.fewest_in_front:
        table, pair = (y * PIXEL_VALUES).astype(np.uint16), (sprite // 2).astype(np.uint8)
        depth = Depth(rules.pairs_in_front, table[:, None], pair[:, None], places)
    if any(strip.attached for strip in strips):
        attachment, joined = _attach(sprite, x, y, attached)
        first_colour[joined] = rules.first_colour[1, y[joined]]
    on_canvas = places + SPARE
    left, right = (rules.left.take(y) - x) * scale, (rules.right.take(y) - x) * scale
    cut = np.flatnonzero((left > 0) | (right < places.shape[1]))
    columns = np.arange(places.shape[1])
    on_canvas[cut] *= (left[cut, None] <= columns) & (columns < right[cut, None])
    return Placement(y, first_colour, on_canvas, depth, attachment)


@lru_cache(maxsize=1)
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


def _lines(strips: tuple[Strip, ...]) -> tuple[Column, Column, Column, Column]:
    fields = np.array(strips, np.intp).T
    heights = fields[Strip._fields.index("height")]
    sprite, x, top, _, attached = fields.repeat(heights, axis=1)
    down = np.arange(len(top)) - (heights.cumsum() - heights).repeat(heights)
    return sprite, x, top + down, attached


def _attach(sprite: Column, x: Column, y: Column, bit: Column) -> tuple[Attachment, Column]:
    """Also returns the lines that belong to attached pairs."""
    lines = np.arange(len(sprite))
    line_at = np.full((SPRITES, HEIGHT), -1)
    line_at[sprite, y] = lines
    other = line_at[sprite ^ 1, y]
    upper = (bit & sprite).astype(np.bool_)
    joined = upper | upper[other] & (other >= 0)
    other = np.where(joined & (other >= 0), other, lines)
    columns = np.arange(SPRITE_WIDTH)
    there = (x - x[other])[:, None] + columns
    partner = np.where(
        (there >= 0) & (there < SPRITE_WIDTH),
        other[:, None] * SPRITE_WIDTH + there,
        lines[:, None] * SPRITE_WIDTH + columns,
    )
    weight = np.where(upper, PAIR_COLOURS, 1).astype(np.uint8)[:, None]
    return Attachment(weight, partner), np.flatnonzero(joined)


def _unpack(data: bytearray) -> Pixels:
    planes = np.frombuffer(data, np.uint16).reshape(-1, 2).T.copy()
    low, high = np.unpackbits(planes.view(np.uint8), axis=1)
    pixels: Pixels = low + high + high
    return pixels.reshape(-1, SPRITE_WIDTH)
