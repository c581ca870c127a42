"""A fight seen large, in the half of the field that it is not in."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.antwars.rules import BLACK, ROWS, Ant
from games.antwars.screens import art, scenery
from games.antwars.screens.board import Board
from games.antwars.screens.stage import CELL, Stage
from games.antwars.screens.theme import PAINTED, SPARE
from platforms import Rect

_WIDTH, _HEIGHT = 28 * CELL, 8 * CELL
_SKY = 20  # lines
_ABDOMEN = 17, 26  # its middle, in a warrior that faces right


class CloseUp:
    def __init__(self, stage: Stage, board: Board) -> None:
        self._stage, self._display, self._theme = stage, stage.display, stage.theme
        self._board = board
        self._area: Rect | None = None

    @contextmanager
    def over(self, attacker: Ant, defender: Ant, *, wanted: bool) -> Iterator[bool]:
        """Gives whether it covers the field. A screen of tiles has too few to spare for it."""
        if not (wanted and self._display.has_pixels):
            yield False
            return
        field = self._board.area
        low = attacker.square[1] + defender.square[1] < ROWS - 1
        top = field.bottom - _HEIGHT if low else field.y
        area = Rect((self._display.width - _WIDTH) // 2, top, _WIDTH, _HEIGHT)
        with self._display.overlay(area), self._board.covered(area):
            self._area = area
            yield True
            self._area = None

    def show(self, attacker: Ant, defender: Ant, *, striking: bool = False) -> None:
        if (area := self._area) is None:
            return
        display, theme = self._display, self._theme
        display.box(*area, theme.sand)
        if theme is PAINTED:
            grass = scenery.fringe(theme, area.width).flipped(down=True)
            display.box(area.x, area.y, area.width, _SKY, theme.sky)
            display.blit(grass, area.x, area.y + _SKY - grass.height)
        display.outline(*area, theme.ink if theme is SPARE else theme.panel, thickness=2)
        self._warrior(area, attacker, 0 if striking else 2 * CELL)
        self._warrior(area, defender, 2 * CELL)
        if striking:
            burst = art.burst(theme).scaled(2, 2)
            x = area.centre[0] - (0 if attacker.seat == BLACK else burst.width)
            display.blit(burst, x, area.y + 2 * CELL)

    def _warrior(self, area: Rect, ant: Ant, back: int) -> None:
        """A dead one lies on its back."""
        theme, middle = self._theme, area.centre[0]
        image = scenery.warrior(theme, ant.seat, gleaming=False).flipped(down=not ant.strength)
        x = middle - back - image.width if ant.seat == BLACK else middle + back
        y = area.y + CELL
        self._display.blit(image, x, y)
        if ant.strength:
            across, down = _ABDOMEN
            x += across if ant.seat == BLACK else image.width - across
            self._label(ant, x, y + down)

    def _label(self, ant: Ant, x: int, y: int) -> None:
        """Centred on a point of the abdomen."""
        theme = self._theme
        label = art.large_label(ant.label, theme.sand if self._stage.tiled else theme.ink)
        if theme is SPARE:  # white would run into the colour beside it
            self._display.box(x - 8, y - 6, 16, 12, theme.panel)
        self._display.blit(label, x - label.width // 2, y - label.height // 2)
