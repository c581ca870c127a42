"""The frame around every screen: a page of 32 columns between a title bar and the score."""

from dataclasses import replace

from games.pixels import blend
from games.roman.rules import View
from games.roman.screens.art import glyph
from games.roman.screens.theme import SPARE, theme_for
from platforms import Colour, Console, Target

TITLE = "ROMAN EMPIRE"
COLUMNS = 32
LEAST_ROWS = 24
PANEL_ROWS = 6
PILLAR_COLUMNS = 4
BAR_MARGIN = 3  # pixels

DUSK = (0, 0, 17), (51, 0, 68)


class Stage:
    """Columns count from the left of the page, which is centred on a wider screen."""

    def __init__(self, console: Console) -> None:
        self.console = console
        display = self.display = console.display
        theme = self.theme = theme_for(display)
        display.setup("pixels", columns=COLUMNS, palette=theme.palette, border=theme.paper)
        console.ui.look = replace(
            console.ui.look,
            window=(theme.ink, theme.paper),
            bar=(theme.on_bar, theme.bar),
            gadget=(theme.on_bar, theme.bar),
            focus=(theme.paper, theme.gold),
            light=theme.ink,
            shadow=theme.paper,
        )
        console.input.show_pointer(console.input.has_mouse and not console.demo)
        self.left = (display.columns - COLUMNS) // 2
        self.rows = display.rows - console.input.has_pad
        self.top = (self.rows - LEAST_ROWS) // 2
        self.score_row = self.rows - 1
        self.below_bar = 2 if console.input.has_pointer else 1  # a gadget is taller than a row
        self.message_row = self.rows - 2
        self.question_row = self.rows - 3
        self.panel_row = self.message_row - PANEL_ROWS
        if display.has_copper:
            display.raster(theme.paper, blend(DUSK, display.height))

    def text(self, column: int, row: int, text: str, ink: Colour | None = None) -> None:
        self.display.text(self.left + column, row, text, ink or self.theme.ink, self.theme.paper)

    def alarm(self, row: int, text: str) -> None:
        self.display.text(self.left, row, text.center(COLUMNS), *self.theme.alarm)

    def centre(self, row: int, text: str, ink: Colour | None = None) -> None:
        self.text((COLUMNS - len(text)) // 2, row, text, ink)

    def glyph(self, column: int, row: int, name: str, ink: Colour) -> None:
        self.stamp(self.left + column, row, name, ink, self.theme.paper)

    def stamp(self, screen_column: int, row: int, name: str, ink: Colour, paper: Colour) -> None:
        self.display.tile(screen_column, row, glyph(name, bold=self.theme is SPARE), ink, paper)

    def target(self, column: int, row: int, label: str, value: int, key: str = "") -> Target[int]:
        """A place to pick, over words that are on screen already."""
        return Target(self.display.cells(self.left + column, row, len(label)), value, label, key)

    def option(self, column: int, row: int, label: str, value: int) -> Target[int]:
        """Write an option that answers to its first character."""
        if self.console.input.has_keyboard or label[0] in "123456":  # a pad has no keys to name
            self.text(column, row, label[0], self.theme.gold)
        self.text(column + 1, row, label[1:])
        start = 0 if self.console.input.has_mouse else 1  # the key stays outside the cursor
        return self.target(column + start, row, label[start:], value, label[0])

    def erase(self, row: int, rows: int = 1) -> None:
        self.display.box(*self.display.cells(self.left, row, COLUMNS, rows), self.theme.paper)

    def say(self, message: str, ink: Colour | None = None) -> None:
        self.text(0, self.message_row, message.ljust(COLUMNS), ink or self.theme.heading)

    def blank(self, pillars_from: int = 0) -> None:
        self.display.clear(self.theme.paper)
        if self.console.input.has_pointer:
            self.console.ui.title_bar(TITLE)
            pillars_from = max(pillars_from, self.below_bar)
        if self.left >= PILLAR_COLUMNS:
            for column in (0, self.display.columns - PILLAR_COLUMNS):
                self._pillar(column, pillars_from, self.score_row - pillars_from)

    def bars(self, title: str, empire: View) -> None:
        display, period = self.display, f"Period {empire.period}"
        if self.console.input.has_pointer:
            height = self.console.ui.title_bar(title)
            x = display.width - len(period) * display.cell_width - BAR_MARGIN
            display.box(x - BAR_MARGIN, 0, display.width, height - 1, self.theme.bar)
            display.write(x, height - display.cell_height - 1, period, self.theme.on_bar)
        else:
            self._bar(0, title, period)
        self.score(empire)

    def score(self, empire: View, cue: str = "") -> None:
        self._bar(self.score_row, f"Victories {empire.victories}  Defeats {empire.defeats}", cue)

    def _bar(self, row: int, left: str, right: str) -> None:
        room = self.display.columns - len(left)
        line = left + (right if len(right) < room else "").rjust(room)
        self.display.text(0, row, line, self.theme.on_bar, self.theme.bar)

    def _pillar(self, column: int, row: int, rows: int) -> None:
        display, theme = self.display, self.theme
        area = display.cells(column, row, PILLAR_COLUMNS, rows).grown(-4, -2)
        for inset, drop in ((0, 0), (2, 4)):
            for y in (area.y + drop, area.bottom - 3 - drop):
                display.box(area.x + inset, y, area.width - 2 * inset, 3, theme.gold)
        shaft = area.grown(-3, -8)
        for x in range(shaft.x, shaft.right, 4):
            display.box(x, shaft.y, 2, shaft.height, theme.ink)
            display.box(x + 2, shaft.y, 2 * (x + 2 < shaft.right), shaft.height, theme.desert)
