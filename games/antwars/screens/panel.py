"""The score above the field, and below it the ant that speaks, the news and the commands."""

from games.antwars.rules import BLACK, MOVES_PER_TURN, RED, TURNS, Ant, View
from games.antwars.screens import art
from games.antwars.screens.controls import Command
from games.antwars.screens.stage import CELL, Stage
from games.antwars.screens.theme import PAINTED, SHEEN, SPARE
from platforms import Colour, Rect

COLONIES = ("Black", "Red")

_LEFT = 3  # columns, for the portrait
_TEMPLATE = "WER\nS D\nZXC"
_COMMANDS = {
    Command.STAY: ("Space", ":stay"),
    Command.BELLOW: ("B", "ellow"),
    Command.HOME: ("H", "ome"),
    Command.UNDO: ("U", "ndo"),
    Command.MENU: ("M", "enu"),
}


class Panel:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._display, self._theme = stage, stage.display, stage.theme
        self._buttons: list[tuple[Rect, Command]] = []
        self._score: tuple[int, ...] = ()
        self._row = self._width = 0

    def open(self) -> None:
        stage, display, console = self._stage, self._display, self._stage.console
        self._row, self._score, self._buttons = display.rows - 3, (), []
        self._width = display.columns - _LEFT - 1
        if console.demo:
            stage.text(_LEFT, display.rows - 1, "A lower bellow is stronger.", self._theme.gold)
        elif console.input.has_keyboard:
            self._width -= 3
            stage.text(display.columns - 3, self._row, _TEMPLATE, self._theme.gold)
            self._commands()
        else:
            console.ui.hints(red="Stay", yellow="Bellow", green="Home", blue="Menu", rewind="Undo")

    def _commands(self) -> None:
        stage, row = self._stage, self._display.rows - 1
        roomy = self._display.columns > 32
        column = _LEFT if roomy else 0
        for command, (key, rest) in _COMMANDS.items():
            if roomy or command is not Command.UNDO:
                stage.text(column, row, key, self._theme.gold)
                stage.text(column + len(key), row, rest)
                self._buttons.append((self._display.cells(column, row, len(key + rest)), command))
                column += len(key + rest) + 1

    def command_at(self, x: int, y: int) -> Command | None:
        return next((command for area, command in self._buttons if area.contains(x, y)), None)

    def score(self, view: View) -> None:
        score = view.defence(BLACK), min(view.turn, TURNS), view.defence(RED)
        if score == self._score:
            return
        self._score = black, turn, red = score
        theme, columns = self._theme, self._display.columns
        side = (columns - 10) // 2
        painted = theme is PAINTED
        reds = (theme.panel, theme.ink) if theme is SPARE else (theme.ink, theme.red)
        middle = f"Turn {turn}".center(columns - 2 * side)
        self._plate(
            0, f"Defence {black}".center(side), theme.ink, SHEEN if painted else theme.panel
        )
        self._plate(side, middle, theme.gold, theme.panel)
        self._plate(columns - side, f"Defence {red}".center(side), *reds)

    def _plate(self, column: int, text: str, ink: Colour, paper: Colour) -> None:
        top = self._stage.top
        if top:
            self._display.box(column * CELL, top, len(text) * CELL, top, paper)
            self._display.write(column * CELL, top + 2, text, ink)
        else:
            self._display.text(column, 0, text, ink, paper)

    def speaker(self, ant: Ant, moves: int | None, *, numbers: bool) -> None:
        """The ant that moves or bellows; `moves` are those that it has left."""
        stage, theme, row = self._stage, self._theme, self._row
        frame = Rect(0, row * CELL, 2 * CELL, 2 * CELL)
        stage.fill(frame, theme.sand)
        stage.picture(art.portrait(theme, ant.seat, ant.label), frame.x, frame.y, theme.sand)
        strength = f"Strength {ant.strength}" if numbers else ""
        name = f"{COLONIES[ant.seat]} {ant.label}"
        stage.text(_LEFT, row, name + strength.rjust(self._width - len(name)))
        for move in range(0 if moves is None else MOVES_PER_TURN):
            pip = art.cell("move" if move < (moves or 0) else "step", theme.gold)
            stage.tile(_LEFT + 8 + move, row, pip, theme.panel)

    def say(self, news: str) -> None:
        self._stage.text(_LEFT, self._row + 1, news.ljust(self._width))
