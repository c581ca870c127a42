"""The field on screen. Only the squares that have changed are drawn again."""

from games.antwars.rules import COLUMNS, ROWS, STEPS, Square, View, on_mound
from games.antwars.screens import art, scenery
from games.antwars.screens.stage import CELL, Stage
from games.antwars.screens.theme import PAINTED
from platforms import Image, Rect

_MARKER, _SPIDER = 0, 2  # sprites of different pairs, which do not share colours
_SUNLIGHT = (238, 221, 170), (221, 204, 153), (221, 187, 136)
_COARSE_PALETTE = 32  # whose few shades would cut the field into bands

Piece = tuple[Image, str]


class Board:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._theme, self._display = stage, stage.theme, stage.display
        self._across, self._down = art.square_size(stage.theme)
        self._ground = scenery.field(stage.theme)
        self._shown: dict[Square, Piece] = {}
        self._area = Rect(0, 0, self._ground.width, self._ground.height)

    def open(self) -> None:
        stage, theme, ground = self._stage, self._theme, self._ground
        top = 2 * stage.top or 2 * CELL
        left = (self._display.width - ground.width) // 2
        area = self._area = Rect(left, top, ground.width, ground.height)
        self._shown = {}
        stage.fill(area, theme.sand)
        stage.picture(ground, left, top, theme.sand)
        if left:
            hedge = scenery.hedge(theme, area.height)
            self._display.blit(hedge, 0, top)
            self._display.blit(hedge.flipped(across=True), self._display.width - hedge.width, top)
        if theme is not PAINTED:
            stage.fill(Rect(0, CELL, self._display.width, CELL), theme.sand)
            fringe = scenery.fringe(theme, self._display.width)
            stage.picture(fringe, 0, CELL, theme.sand)
        if self._display.most_colours() > _COARSE_PALETTE:
            stage.gradient(theme.sand, _SUNLIGHT, top, area.height)

    def square_at(self, x: int, y: int) -> Square | None:
        if not self._area.contains(x, y):
            return None
        return (x - self._area.x) // self._across, (y - self._area.y) // self._down

    def show(
        self, view: View, *, marked: bool = True, lit: bool = True, struck: Square | None = None
    ) -> None:
        """The ant to move is `marked`, even in its hole, and is there only while `lit`."""
        theme, mover, sprites = self._theme, view.ant, self._display.sprites
        pieces: dict[Square, Piece] = {}
        if marked and not sprites:
            around = (move.leads_to(mover.square) for move in STEPS)
            pieces |= {
                square: (art.cell("step", theme.marker), "")
                for square in around
                if _is_bare(square)
            }
        pieces |= {square: (art.crumb(theme), "") for square in view.crumbs}
        for ant in view.ants:
            if (lit and ant.strength) if marked and ant is mover else ant.in_the_open:
                pieces[ant.square] = art.ant(theme, ant.seat, ant.label), ant.label
        if view.spider and not sprites:
            pieces[view.spider.square] = art.small_spider(theme), ""
        if struck:
            pieces[struck] = art.burst(theme), ""
        for square in sorted(self._shown.keys() | pieces.keys()):
            if self._shown.get(square) != pieces.get(square):
                self._draw(square, pieces.get(square))
        self._shown = pieces
        if sprites:
            self._sprite(_MARKER, art.marker(theme), mover.square if marked else None)
            self.spider(view.spider.square if view.spider else None)

    def spider(self, place: tuple[float, float] | None, stride: int = 0) -> None:
        """As a sprite, it can be between squares."""
        if self._display.sprites:
            self._sprite(_SPIDER, art.large_spider(self._theme, stride), place)

    def _sprite(self, number: int, image: Image, place: tuple[float, float] | None) -> None:
        if place is None:
            self._display.hide_sprite(number)
            return
        x = self._area.x + (place[0] + 0.5) * self._across - image.width / 2
        y = self._area.y + (place[1] + 0.5) * self._down - image.height / 2
        self._display.sprite(number, image, x, y)

    def _draw(self, square: Square, piece: Piece | None) -> None:
        across, down, sand = self._across, self._down, self._theme.sand
        x, y = self._area.x + square[0] * across, self._area.y + square[1] * down
        ground = self._ground.cropped(square[0] * across, square[1] * down, across, down)
        image, label = piece or (ground, "")
        if self._stage.tiled:
            self._stage.tile(x // CELL, y // CELL, image, sand, label)
            return
        self._display.box(x, y, across, down, sand)
        if self._theme is PAINTED:
            self._display.blit(ground, x, y)
        self._display.blit(image, x, y)


def _is_bare(square: Square) -> bool:
    return 0 <= square[0] < COLUMNS and 0 <= square[1] < ROWS and not on_mound(square)
