"""The frame of every screen: a picture, a row of scores, and three rows of talk."""

from dataclasses import replace
from typing import Literal

from games.states.art.chart import chart
from games.states.art.painting import Markings, paint
from games.states.art.styles import (
    BLACK,
    FOCUS,
    PANEL,
    SEA,
    SEAT_PENS,
    SHADOW,
    WHITE,
    cloth,
    style_for,
)
from games.states.rules import View, score
from platforms import Colour, Console, Image, Rect

TITLE = "Conquest of the States"
COLUMNS = 40

_PANEL_ROWS = 4
_BAR_HEIGHT = 11
_SWATCH_HEIGHT = 6
_ROOMY_ROWS = 30
_WIDEST_SCORE = 16
_DEEP, _SHALLOW = (8, 30, 90), (50, 120, 190)


class Stage:
    """Columns count from the left of a page of 40, which is centred on a wider screen."""

    def __init__(self, console: Console) -> None:
        self.console = console
        display = self.display = console.display
        style = self.style = style_for(display)
        colours = style.colours
        self.ink, self.paper = colours[WHITE], colours[PANEL]
        self.accent = self.ink if style.artifacts else colours[FOCUS]
        self.open("pixels")
        self.left = (display.columns - COLUMNS) // 2
        self.roomy = display.rows >= _ROOMY_ROWS
        self.score_row = display.rows - _PANEL_ROWS - 2 * self.roomy
        self.prompt_row = display.rows - 1 - self.roomy
        self.news_row = self.score_row + 1
        self.advice_row = self.news_row + 1
        if self.roomy:  # the last row is the pad's, and gadgets need air
            self.score_row = display.rows - 7
            self.news_row, self.advice_row = self.prompt_row - 3, self.prompt_row - 2
        top = _BAR_HEIGHT * self.roomy
        swatches = 0 if style.two_colour_cells else _SWATCH_HEIGHT + 2 * self.roomy
        bottom = self.score_row * display.cell_height - swatches
        self.area = Rect(0, top, display.width, bottom - top)
        """Where the map goes."""
        self.chart = chart(style, display.width, self.area.height, display.pixel_aspect)
        self._shown: object = None
        self._tint_sea()

    def open(self, mode: Literal["pixels", "text"]) -> None:
        """Start on a blank screen. Text that would be fringed with colour gets text rows."""
        console, colours = self.console, self.style.colours
        text_rows = _PANEL_ROWS if self.style.artifacts and mode == "pixels" else 0
        self.display.setup(
            mode, columns=COLUMNS, text_rows=text_rows, palette=colours, border=self.paper
        )
        console.ui.look = replace(
            console.ui.look,
            window=(self.ink, self.paper),
            bar=(colours[BLACK], self.ink),
            gadget=(self.ink, self.paper if self.style.clash else colours[SHADOW]),
            focus=(colours[BLACK], self.accent),
            light=self.ink,
            shadow=colours[BLACK],
        )
        console.input.show_pointer(console.input.has_pointer)
        if console.input.has_pointer:
            console.ui.title_bar(TITLE)

    def _tint_sea(self) -> None:
        if self.display.has_copper:
            lines = self.area.height
            depths = [_between(_DEEP, _SHALLOW, line / lines) for line in range(lines)]
            self.display.raster(self.style.colours[SEA], depths, self.area.y)

    def show_map(self, markings: Markings) -> None:
        if markings != self._shown:
            self.show(paint(self.chart, markings))
            self._shown = markings

    def show(self, picture: Image) -> None:
        self.display.blit(picture, self.area.x, self.area.y)
        self._shown = None

    def text(self, column: int, row: int, text: str, ink: Colour | None = None) -> None:
        self.display.text(self.left + column, row, text, ink or self.ink, self.paper)

    def line(self, row: int, text: str, ink: Colour | None = None) -> None:
        self.text(0, row, text.ljust(COLUMNS), ink)

    def news(self, text: str) -> None:
        self.line(self.news_row, text, self.accent)

    def advise(self, text: str) -> None:
        self.line(self.advice_row, text)

    def prompt(self, text: str) -> None:
        if self.roomy:
            row = self.display.cells(0, self.prompt_row, self.display.columns)
            self.display.box(*row.grown(0, 4)._replace(height=row.height + 7), self.paper)
        self.line(self.prompt_row, text)

    def seat_ink(self, seat: int) -> Colour:
        return self.ink if self.style.artifacts else self.style.colours[SEAT_PENS[seat]]

    def name(self, view: View, seat: int) -> str:
        """A player's name, with one cell for each character."""
        return "".join(self.display.spelling(letter)[:1] for letter in view.seats[seat].name)

    def scores(self, view: View) -> None:
        """Each player's score under a swatch of their pattern; the one to move is in inverse."""
        display, pitch = self.display, COLUMNS // len(view.seats)
        width = min(pitch - 1, _WIDEST_SCORE)
        self.line(self.score_row, "")
        for seat in range(len(view.seats)):
            points = f" {score(view, seat)}"
            room = width - len(points)
            colours = self.seat_ink(seat) if self.style.clash else self.ink, self.paper
            ink, paper = colours[::-1] if seat == view.turn and view.phase != "over" else colours
            column = self.left + seat * pitch
            label = self.name(view, seat)[:room].ljust(room) + points
            display.text(column, self.score_row, label, ink, paper)
            if not self.style.two_colour_cells:
                cells = display.cells(column, self.score_row, width)
                top = cells.y - _SWATCH_HEIGHT - self.roomy
                self.swatch(seat, cells._replace(y=top, height=_SWATCH_HEIGHT))

    def swatch(self, seat: int, area: Rect) -> None:
        pattern = cloth(self.style, seat, self.display.width, self.display.height)
        self.display.blit(Image(pattern, self.style.colours).cropped(*area), area.x, area.y)


def _between(start: tuple[int, ...], end: tuple[int, ...], share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
