"""The keys that work now, as a bar of gadgets."""

from collections.abc import Sequence
from typing import NamedTuple

from games.conquest.screens.theme import Colours, Layout
from platforms import Display, Rect


class Gadget(NamedTuple):
    """A label's first character is its key, unless it has a `key` of its own."""

    label: str
    short: str = ""  # for a narrow screen
    meaning: str = ""  # for the help
    key: str = ""
    useful: bool = True

    @property
    def letter(self) -> str:
        return self.key or self.label[0]


class KeyBar:
    def __init__(self, display: Display, layout: Layout, colours: Colours) -> None:
        self._display, self._layout, self._colours = display, layout, colours

    def _label(self, gadget: Gadget) -> str:
        return f" {gadget.label} " if self._layout.wide else gadget.short or gadget.label

    def areas(self, gadgets: Sequence[Gadget]) -> dict[Gadget, Rect]:
        bar, wide = self._layout.keys, self._layout.wide
        areas, column, row = {}, 0, bar.row
        for gadget in gadgets:
            size = len(self._label(gadget))
            if column + size > bar.columns:
                column, row = 0, row + 1
            area = self._display.cells(column, row, size)
            # Wide rows are a row and a half apart, which leaves room for a frame.
            raised = area._replace(y=area.y - 4 + 5 * (row - bar.row)).grown(-2, 2)
            areas[gadget] = raised if wide else area
            column += size + (not wide)
        return areas

    def draw(self, gadgets: Sequence[Gadget], focus: Gadget | None) -> None:
        display, wide = self._display, self._layout.wide
        bar = display.cells(*self._layout.keys)
        top = bar.y - (display.cell_height if wide else 0)
        display.box(0, top, display.width, bar.bottom - top, self._colours.space)
        for gadget, area in self.areas(gadgets).items():
            (self._draw_button if wide else self._draw_word)(gadget, area, gadget == focus)

    def _draw_button(self, gadget: Gadget, area: Rect, lit: bool) -> None:
        display, colours = self._display, self._colours
        face = colours.gadget if gadget.useful else colours.reach
        display.box(*area, colours.heading if lit else face)
        if gadget.useful and not lit:
            display.box(area.x, area.y, area.width, 1, colours.grid)
        ink = colours.space if lit else colours.plain if gadget.useful else colours.faint
        keyed = gadget.useful and not lit and not gadget.key
        x, y = area.x + display.cell_width - 2, area.y + 2
        display.write(x, y, gadget.label[0], colours.heading if keyed else ink)
        display.write(x + display.cell_width, y, gadget.label[1:], ink)

    def _draw_word(self, gadget: Gadget, area: Rect, lit: bool) -> None:
        display, colours, label = self._display, self._colours, self._label(gadget)
        column, row = area.x // display.cell_width, area.y // display.cell_height
        plain, inverse = (colours.heading, colours.space), (colours.space, colours.heading)
        display.text(column, row, label, *(inverse if lit else plain))
        if not gadget.key and display.spelling("a") == "A":  # a capital would not stand out
            display.text(column, row, label[0], *inverse)
