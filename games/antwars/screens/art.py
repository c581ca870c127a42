"""What stands on a square, drawn in the way that suits a theme."""

from functools import cache

import numpy as np

from games.antwars.rules import BLACK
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

_BOLD_COLUMNS = [0, 0, 1, 2, 3, 3]  # stems two pixels wide stay white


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


def _shaded(name: str, seat: int = 1) -> Image:
    theme = PAINTED
    colours = *tones(theme, seat), theme.ink, theme.gold, theme.earth, theme.grit
    return Image.from_text(shapes(sheets.SHADED)[name], dict(zip("dclwyes", colours, strict=True)))


def _bold(name: str, colour: Colour = SPARE.earth) -> Image:
    return Image.from_text(shapes(sheets.BOLD)[name], {"w": "white", "c": colour})


@cache
def ant(theme: Theme, seat: int, label: str) -> Image:
    letter = Image.from_text(shapes(sheets.LABELS)[label]).mask
    ink: Colour | None
    if theme is PAINTED:
        body, x, y, ink = _shaded("ant", seat), 3, 4, theme.ink
    elif theme is not SPARE:
        body, x, y, ink = cell("ant", theme.colonies[seat]), 2, 2, None
    elif seat == BLACK:
        body, x, y, ink = _bold("black", theme.black), 1, 1, theme.ink
        letter = letter[:, _BOLD_COLUMNS]
    else:
        body, x, y, ink = _bold("red", theme.red), 2, 1, None
    pixels = np.array(body.pixels)
    pixels[y:, x:][: len(letter), : letter.shape[1]][letter] = len(body.colours)
    return Image(pixels, [*body.colours, ink])


@cache
def crumb(theme: Theme) -> Image:
    if theme is PAINTED:
        return _shaded("crumb")
    if theme is SPARE:
        return _bold("crumb")
    return cell("loaf", theme.marker) if theme is PURE else cell("crumb", theme.crumb)


@cache
def burst(theme: Theme) -> Image:
    return _shaded("burst") if theme is PAINTED else cell("burst", theme.crumb)


@cache
def step(theme: Theme) -> Image:
    return _bold("step") if theme is SPARE else cell("step", theme.crumb)


@cache
def small_spider(theme: Theme) -> Image:
    return _bold("spider") if theme is SPARE else cell("spider", theme.spider)


@cache
def large_spider(theme: Theme, stride: int) -> Image:
    eyes, markings = (theme.gold, theme.red) if theme is PAINTED else (None, theme.spider)
    key = {"#": theme.spider, "w": eyes, "c": markings}
    return Image.from_text(shapes(sheets.LARGE)[f"spider{stride}"], key)


@cache
def marker(theme: Theme) -> Image:
    return Image.from_text(shapes(sheets.LARGE)["marker"], {"#": theme.marker})


@cache
def portrait(theme: Theme, seat: int) -> Image:
    return Image.from_text(shapes(sheets.LARGE)["portrait"], {"#": theme.colonies[seat]})
