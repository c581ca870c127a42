"""What stands on a square, drawn in the way that suits a theme."""

from functools import cache

import numpy as np

from games.antwars.rules import BLACK, RED
from games.antwars.screens import shapes as sheets
from games.antwars.screens.shapes import shapes
from games.antwars.screens.theme import (
    DARK_RED,
    LIGHT_RED,
    PAINTED,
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
def ant(theme: Theme, seat: int, label: str) -> Image:
    """With no colour to rely on, red's labels are cut out of white, and black's are not."""
    font = sheets.LABELS
    ink: Colour | None
    if theme is PAINTED:
        body, x, y, ink = _shaded("ant", seat), 2, 4, theme.ink
    elif theme is not SPARE:
        body, x, y, ink = cell("ant", theme.colonies[seat]), 1, 1, theme.colonies[seat]
    elif seat == BLACK:
        body, x, y, ink = bold("black", theme.black), 1, 1, theme.ink
    else:
        body, x, y, ink, font = bold("red", theme.red), 2, 1, None, sheets.THIN_LABELS
    letter = Image.from_text(shapes(font)[label])
    pixels = np.array(body.pixels)
    pixels[y : y + letter.height, x : x + letter.width][letter.mask] = len(body.colours)
    return Image(pixels, [*body.colours, ink])


@cache
def crumb(theme: Theme) -> Image:
    if theme is PAINTED:
        return _shaded("crumb")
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


@cache
def portrait(theme: Theme, seat: int, label: str) -> Image:
    if theme is SPARE:
        return ant(theme, seat, label).scaled(2, 2)
    return Image.from_text(shapes(sheets.LARGE)["portrait"], {"#": theme.colonies[seat]})
