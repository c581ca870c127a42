"""The score above the field, and below it the ant that speaks, the news and the commands."""

from games.antwars.rules import BLACK, MOVES_PER_TURN, RED, TURNS, Ant, View
from games.antwars.screens import art
from games.antwars.screens.controls import Command
from games.antwars.screens.stage import CELL, Stage
from games.antwars.screens.theme import PAINTED, SHEEN, SPARE
from platforms import Colour, Rect

COLONIES = ("Black", "Red")

_NAME_COLUMNS, _TURN_COLUMNS = 9, 8
_GADGET_COLUMNS = 2
_LEADING = 11  # from one line of text to the next, where they may go at any pixel
_COMMANDS = {
    Command.STAY: ("Space", ":stay"),
    Command.BELLOW: ("B", "ellow"),
    Command.HOME: ("H", "ome"),
    Command.UNDO: ("U", "ndo"),
    Command.MENU: ("M", "enu"),
}


class Panel:
    """On a short screen the news and the commands take turns in the last row."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._display, self._theme = stage, stage.display, stage.theme
        self._tall = stage.theme is PAINTED
        self._buttons: list[tuple[Rect, Command]] = []
        self._score: tuple[int, ...] = ()
        self._news = ""
        self._news_shows = False
        self._speaker_y = self._news_y = 0

    def open(self) -> None:
        last = self._display.height - CELL
        self._news_y = last - (_LEADING - 1) * self._tall
        self._speaker_y = self._news_y - (_LEADING if self._tall else 2 * CELL)
        self._score, self._news = (), ""
        self._commands()

    def _commands(self) -> None:
        stage, display, console = self._stage, self._display, self._stage.console
        row, column = display.rows - 1, 1
        self._buttons, self._news_shows = [], False
        stage.fill(display.cells(0, row, display.columns), self._theme.panel)
        if console.demo:
            stage.text(column, row, "A lower bellow is stronger.", self._theme.gold)
        elif not console.input.has_keyboard:
            console.ui.hints(red="Stay", yellow="Bellow", green="Home", blue="Menu", rewind="Undo")
        else:
            for command, (key, rest) in _COMMANDS.items():
                if display.columns > 32 or command is not Command.UNDO:
                    stage.text(column, row, key, self._theme.gold)
                    stage.text(column + len(key), row, rest)
                    self._buttons.append((display.cells(column, row, len(key + rest)), command))
                    column += len(key + rest) + 1

    def command_at(self, x: int, y: int) -> Command | None:
        return next((command for area, command in self._buttons if area.contains(x, y)), None)

    def score(self, view: View) -> None:
        score = view.defence(BLACK), min(view.turn, TURNS), view.defence(RED)
        if score == self._score:
            return
        self._score = black, turn, red = score
        theme, columns = self._theme, self._display.columns
        left = _GADGET_COLUMNS if self._stage.top else 0
        side, y = (columns - left - _TURN_COLUMNS) // 2, 2 * self._tall
        self._plate(left, y, f"Defence {black:<3} ".center(side), *self._livery(BLACK))
        self._plate(left + side, y, f"Turn {turn}".center(_TURN_COLUMNS), theme.gold, theme.panel)
        self._plate(columns - side, y, f" Defence {red:<3}".center(side), *self._livery(RED))

    def _livery(self, seat: int) -> tuple[Colour, Colour]:
        """A colony's ink and paper."""
        theme = self._theme
        if seat == BLACK:
            return theme.ink, SHEEN if self._tall else theme.panel
        return (theme.panel, theme.ink) if theme is SPARE else (theme.ink, theme.red)

    def _plate(self, column: int, y: int, text: str, ink: Colour, paper: Colour) -> None:
        if self._tall:
            self._display.box(column * CELL, y - 2, len(text) * CELL, CELL + 2, paper)
            self._display.write(column * CELL, y, text, ink)
        else:
            self._display.text(column, y // CELL, text, ink, paper)

    def speaker(self, ant: Ant, moves: int | None, *, numbers: bool) -> None:
        """The ant that moves or bellows; `moves` are those that it has left."""
        theme, y = self._theme, self._speaker_y
        name = f" {COLONIES[ant.seat]} {ant.label}".ljust(_NAME_COLUMNS)
        strength = f"Strength {ant.strength} " if numbers else ""
        rest = strength.rjust(self._display.columns - _NAME_COLUMNS)
        self._plate(0, y, name, *self._livery(ant.seat))
        self._plate(_NAME_COLUMNS, y, rest, theme.ink, theme.panel)
        for move in range(0 if moves is None else MOVES_PER_TURN):
            pip = art.cell("move" if move < (moves or 0) else "step", theme.gold)
            column = _NAME_COLUMNS + 1 + move
            if self._tall:
                self._display.blit(pip, column * CELL, y)
            else:
                self._stage.tile(column, y // CELL, pip, theme.panel)

    def say(self, news: str) -> None:
        self._news = news
        if news or self._tall:
            line = f" {news}".ljust(self._display.columns)
            self._plate(0, self._news_y, line, self._theme.ink, self._theme.panel)
            self._news_shows = not self._tall
        elif self._news_shows:
            self._commands()

    def alternate(self) -> None:
        """Show whichever of the news and the commands is hidden by the other."""
        if self._news_shows:
            self._commands()
        else:
            self.say(self._news)
