"""The large pictures, worked out rather than drawn: the field, the warriors and the title."""

from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
from numpy.typing import NDArray

from games.antwars.rules import BLACK, COLUMNS, HOLES, ROWS, distance
from games.antwars.screens import art
from games.antwars.screens.shapes import LOGO, shapes
from games.antwars.screens.theme import DARK_GRASS, PAINTED, PALE_SAND, PURE, SPARE, Theme
from games.pixels import dither
from platforms import Colour, Image

Pixels = NDArray[np.uint16]

_SAND, _GRIT, _EARTH, _PALE, _GRASS, _DARK_GRASS, _PIT, _BLACK, _RED = range(9)

WARRIOR_WIDTH, WARRIOR_HEIGHT = 88, 48
# Seen from the side, facing right. A lump is x, y and two radii; a limb is a run of points.
_LUMPS = ((17, 25, 16, 10), (35, 25, 4, 4), (47, 22, 11, 6), (66, 17, 9, 7))
_LIMBS = (
    ((41, 25), (31, 33), (22, 45), (17, 46)),
    ((47, 26), (44, 35), (46, 45), (50, 46)),
    ((53, 25), (62, 32), (67, 45), (72, 46)),
    ((66, 11), (68, 2), (80, 4)),
    ((70, 12), (75, 7), (85, 10)),
    ((73, 17), (80, 16), (83, 19)),
    ((71, 22), (77, 26), (82, 24)),
)
_EYE = (68, 15)


def _ground_colours(theme: Theme) -> list[Colour | None]:
    pit = theme.ink if theme is SPARE else theme.black
    sand = theme.sand if theme is PAINTED else None
    return [sand, theme.grit, theme.earth, PALE_SAND, theme.grass, DARK_GRASS, pit, *theme.colonies]


@cache
def field(theme: Theme) -> Image:
    """The bare ground. Unless it is painted, no square of it has more than one colour."""
    across, down = art.square_size(theme)
    painted, chance = theme is PAINTED, Random(1981)
    pixels = _grains(ROWS * down, COLUMNS * across) if painted else _bare(ROWS * 8, COLUMNS * 8)
    for row in range(ROWS):
        for column in range(COLUMNS):
            roll = chance.random()
            if theme is SPARE or min(distance((column, row), hole) for hole in HOLES) <= 1:
                continue
            square = pixels[row * down :, column * across :][:8, :8]
            if row in (0, ROWS - 1) and roll < 0.3:
                square[art.cell("tuft", theme.grass).mask] = _GRASS
            elif roll < 0.12 and theme is not PURE:
                square[art.cell("grit", theme.grit).mask] = _GRIT
    for seat, (column, row) in enumerate(HOLES):
        mound = pixels[(row - 1) * down :, (column - 1) * across :][: 3 * down, : 3 * across]
        if painted:
            _heap(mound, seat)
        else:
            _ring(mound, seat, theme)
    return Image(pixels, _ground_colours(theme))


def _bare(height: int, width: int) -> Pixels:
    return np.zeros((height, width), np.uint16)


def _grains(height: int, width: int) -> Pixels:
    """Ripples of paler sand."""
    y, x = np.ogrid[:height, :width]
    ripple = np.sin(y / 5 + 2 * np.sin(x / 37) + np.sin((x + 2 * y) / 23))
    return np.where(dither(height, width) < ripple - 0.6, _PALE, _SAND).astype(np.uint16)


def _polar(mound: Pixels) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """How far each pixel is from the middle, 1 at the edge, and how far away from the light."""
    x = np.linspace(-1, 1, mound.shape[1])[None, :]
    y = np.linspace(-1, 1, mound.shape[0])[:, None]
    return np.hypot(x, y), x + y


def _heap(mound: Pixels, seat: int) -> None:
    radius, shade = _polar(mound)
    threshold = dither(*mound.shape)
    heap = radius < 0.85 + threshold / 4
    mound[heap] = np.where(shade + 0.3 > threshold * 1.2, _EARTH, _GRIT)[heap]
    mound[radius < 0.55] = _EARTH if seat == BLACK else _RED
    mound[radius < 0.4] = _PIT


def _ring(mound: Pixels, seat: int, theme: Theme) -> None:
    radius, _ = _polar(mound)
    threshold = dither(*mound.shape)
    if theme is SPARE:
        mound[(radius > 0.5) & (radius < 1)] = _BLACK if seat == BLACK else _RED
        mound[(radius > 0.36) & (radius < 0.58)] = _PIT
    else:
        mound[(radius < 0.42) | (radius > 0.5) & (threshold < (1.15 - radius) * 1.1)] = (
            _PIT if seat == BLACK else _RED
        )


@cache
def fringe(theme: Theme, width: int, *, short: bool = False) -> Image:
    """A row of grass, hanging down."""
    if theme is not PAINTED:
        name = "verge" if short else "fringe"
        blades = (art.bold if theme is SPARE else art.cell)(name, theme.grass)
        return Image(np.tile(blades.mask, width // 8), [None, theme.grass])
    chance, depth = Random(4), np.arange(0, 8, 1 + short)[:, None]
    far, near = (
        np.array([chance.randint(*span) for _ in range(width)]) for span in ((3, 8), (1, 5))
    )
    return Image((depth < far) * (1 + (depth < near)), [None, theme.grass, DARK_GRASS])


@cache
def hedge(theme: Theme, height: int) -> Image:
    """Grass for the left of a screen that is wider than the field."""
    chance = Random(2)
    blades = np.array([[chance.choice((2, 4, 4, 6))] for _ in range(height // 2)]).repeat(2, axis=0)
    return Image(np.arange(6) < blades, [None, theme.grass])


@cache
def warrior(theme: Theme, seat: int, *, gleaming: bool = True) -> Image:
    """A large ant, facing its enemy."""
    y, x = np.mgrid[:WARRIOR_HEIGHT, :WARRIOR_WIDTH]
    pixels = _bare(WARRIOR_HEIGHT, WARRIOR_WIDTH)
    for (x0, y0), (x1, y1) in (bone for limb in _LIMBS for bone in pairwise(limb)):
        dx, dy = x1 - x0, y1 - y0
        along = np.clip(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy), 0, 1)
        pixels[np.hypot(x - x0 - along * dx, y - y0 - along * dy) < 1.1] = 4
    for middle_x, middle_y, across, down in _LUMPS:
        u, v = (x - middle_x) / (across + 0.5), (y - middle_y) / (down + 0.5)
        from_light = np.hypot(u + 0.25, v + 0.5) + (dither(*pixels.shape) - 0.5) * 0.3
        tone = 3 - np.digitize(from_light, (0.5, 1.15))
        inside = np.hypot(u, v) < 1
        pixels[inside] = tone[inside]
        if gleaming and across > down and middle_x < _EYE[0] - across:
            pixels[np.hypot(u + 0.25, (v + 0.55) * 2.5) < 0.3] = 5
    pixels[np.hypot(x - _EYE[0], y - _EYE[1]) < 2.1] = 5
    dark, middle, light = art.tones(theme, seat)
    limb = theme.ink if theme is SPARE else dark
    glint = theme.ink if theme in (PAINTED, SPARE) else None
    return Image(pixels, [None, dark, middle, light, limb, glint]).flipped(across=seat != BLACK)


@cache
def logo(theme: Theme) -> Image:
    mask = Image.from_text(shapes(LOGO)["logo"]).mask
    if theme not in (PAINTED, SPARE):
        return Image(np.pad(mask, ((0, 1), (0, 0))), [None, theme.sand]).scaled(4, 4)
    return Image(_doubled(_doubled(mask)), [None, theme.gold])


def _doubled(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Twice the size, with its corners rounded off."""
    wide = np.pad(mask, 1)
    above_below, left_right = (wide[:-2, 1:-1], wide[2:, 1:-1]), (wide[1:-1, :-2], wide[1:-1, 2:])
    double = mask.repeat(2, axis=0).repeat(2, axis=1)
    for row in (0, 1):
        for column in (0, 1):
            near, side = above_below[row], left_right[column]
            corner = (near == side) & (near != above_below[1 - row])
            corner &= side != left_right[1 - column]
            double[row::2, column::2] = np.where(corner, near, mask)
    return double
