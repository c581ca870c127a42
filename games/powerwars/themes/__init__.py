"""The game's looks, chosen by what the display can do."""

from games.powerwars.art.paint import FINE_STEPS
from games.powerwars.themes.plain import PaperTheme, PatternTheme
from games.powerwars.themes.shaded import ShadedTheme, palette
from games.powerwars.themes.theme import Theme
from platforms import Console

_ENOUGH_FOR_PAPERS = 8  # five for the squares, and inks for the ships


def open_theme(console: Console) -> Theme:
    colours = console.display.most_colours()
    if colours < _ENOUGH_FOR_PAPERS:
        return PatternTheme(console)
    if colours < len(palette(1)):
        return PaperTheme(console)
    return ShadedTheme(console, FINE_STEPS if colours >= len(palette(FINE_STEPS)) else 1)
