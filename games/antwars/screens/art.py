"""What stands on a square, drawn in the way that suits a theme."""

from functools import cache

import numpy as np

from games.antwars.rules import BLACK, RED, Move
from games.antwars.screens import shapes as sheets
from games.antwars.screens.shapes import shapes
from games.antwars.screens.theme import (
    DARK_RED,
    LIGHT_RED,
    PAINTED,
    PURE,
    SHEEN,
    SPARE,
    Theme,
)
from platforms import Colour, Image


def square_size(theme: Theme) -> tuple[int, int]:
    return (10, 11) if theme is PAINTED else (8, 8)


def tones(theme: Theme, seat: int) -> tuple[Colour, Colour, Colour]:
    """A colony's dark, middle and light."""
    colour = theme.colonies[seat]
    if theme is PAINTED:
        return (colour, colour, SHEEN) if seat == BLACK else (DARK_RED, colour, LIGHT_RED)
    return colour, colour, colour


@cache
def cell(name: str, ink: Colour) -> Image:
    return Image.from_text(shapes(sheets.CELLS)[name], {"#": ink})


def _shaded(name: str, seat: int = RED) -> Image:
    theme = PAINTED
    colours = *tones(theme, seat), theme.ink, theme.gold, theme.earth, theme.grit
    return Image.from_text(shapes(sheets.SHADED)[name], dict(zip("dclwyes", colours, strict=True)))


def bold(name: str, colour: Colour) -> Image:
    return Image.from_text(shapes(sheets.BOLD)[name], {"w": "white", "c": colour})


@cache
def body(theme: Theme, seat: int, label: str) -> Image:
    """An ant's abdomen, with its label. With no colour to rely on, red's is solid, black's not."""
    colour, font, y = theme.colonies[seat], sheets.LABELS, 2
    ink: Colour | None = theme.ink
    if theme is PAINTED:
        blank, y = _shaded("body", seat), 3
    elif theme is not SPARE:  # a tile has two colours, so its corners match its label
        colour = "#f00" if theme is PURE and seat == RED else colour  # as bright as the white
        blank, y = Image(cell("body", colour).mask, [ink, colour]), 1
    elif seat == BLACK:
        blank, y = bold("hollow", colour), 1
    else:
        blank, ink, font = bold("solid", colour), None, sheets.THIN_LABELS
    letter = Image.from_text(shapes(font)[label])
    x, pixels = (blank.width - letter.width + 1) // 2, np.array(blank.pixels)
    pixels[y : y + letter.height, x : x + letter.width][letter.mask] = len(blank.colours)
    return Image(pixels, [*blank.colours, ink])


@cache
def large_label(label: str, ink: Colour) -> Image:
    return Image.from_text(shapes(sheets.LABELS)[label], {"#": ink}).scaled(2, 2)


@cache
def front(theme: Theme, seat: int, heading: Move, stride: int) -> Image:
    """An ant's legs and head, for the square next to its body."""
    name = f"{'right' if heading.dx else 'up'}{stride}"
    if theme is PAINTED:
        image = _shaded(name, seat)
    else:
        image = (bold if theme is SPARE else cell)(name, theme.colonies[seat])
    return image.flipped(across=heading.dx < 0, down=heading.dy > 0)


@cache
def crumb(theme: Theme) -> Image:
    if theme is PAINTED:
        return _shaded("crumb")
    if theme is PURE:  # no ink both shows on its ground and looks like bread
        return Image(cell("crust", theme.black).mask, [theme.gold, theme.black])
    return bold("crumb", theme.crumb) if theme is SPARE else cell("crumb", theme.crumb)


@cache
def burst(theme: Theme) -> Image:
    return _shaded("burst") if theme is PAINTED else cell("burst", theme.crumb)


@cache
def small_spider(theme: Theme) -> Image:
    return bold("spider", theme.spider) if theme is SPARE else cell("spider", theme.spider)


@cache
def large_spider(theme: Theme, stride: int) -> Image:
    eyes, markings = (theme.gold, theme.red) if theme is PAINTED else (None, theme.spider)
    key = {"#": theme.spider, "w": eyes, "c": markings}
    return Image.from_text(shapes(sheets.LARGE)[f"spider{stride}"], key)


@cache
def marker(theme: Theme) -> Image:
    return Image.from_text(shapes(sheets.LARGE)["marker"], {"#": theme.marker})
