"""The field on screen. Only the squares that have changed are drawn again."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.antwars.rules import STEPS, Square, View, on_field, on_mound
from games.antwars.screens import art, scenery
from games.antwars.screens.headings import Headings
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
        self._cover: Rect | None = None
        self._headings = Headings()
        self._shown: dict[Square, Piece] = {}
        self.area = Rect(0, 0, self._ground.width, self._ground.height)

    def open(self) -> None:
        stage, theme, ground = self._stage, self._theme, self._ground
        width = self._display.width
        verge = scenery.fringe(theme, width, short=True)
        top = stage.top + verge.height if stage.top else CELL
        left = (width - ground.width) // 2
        area = self.area = Rect(left, top, ground.width, ground.height)
        self._shown = {}
        stage.fill(area, theme.sand)
        stage.picture(ground, left, top, theme.sand)
        if left:
            hedge = scenery.hedge(theme, area.height)
            self._display.blit(hedge, 0, top)
            self._display.blit(hedge.flipped(across=True), width - hedge.width, top)
        if stage.top:
            stage.fill(Rect(0, stage.top, width, verge.height), theme.sand)
            stage.picture(verge, 0, stage.top, theme.sand)
        else:
            stage.picture(verge, 0, area.bottom, theme.panel)
        if self._display.most_colours() > _COARSE_PALETTE:
            stage.gradient(theme.sand, _SUNLIGHT, top, area.height)

    @contextmanager
    def covered(self, area: Rect) -> Iterator[None]:
        """Keep the sprites out of a part of the field, which they would show through."""
        self._cover = area
        yield
        self._cover = None

    def square_at(self, x: int, y: int) -> Square | None:
        if not self.area.contains(x, y):
            return None
        return (x - self.area.x) // self._across, (y - self.area.y) // self._down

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
                if on_field(square) and not on_mound(square)
            }
        pieces |= {square: (art.crumb(theme), "") for square in view.crumbs}
        for ant, heading in self._headings.of(view, emerged=marked):
            if lit or ant is not mover:
                pieces[ant.square] = art.body(theme, ant.seat, ant.label), ant.label
                if heading:
                    front = art.front(theme, ant.seat, heading, sum(ant.square) % 2)
                    pieces[heading.leads_to(ant.square)] = front, ""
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
        x = self.area.x + (place[0] + 0.5) * self._across - image.width / 2
        y = self.area.y + (place[1] + 0.5) * self._down - image.height / 2
        if self._cover and self._cover.overlaps(Rect(int(x), int(y), image.width, image.height)):
            self._display.hide_sprite(number)
        else:
            self._display.sprite(number, image, x, y)

    def _draw(self, square: Square, piece: Piece | None) -> None:
        across, down, sand = self._across, self._down, self._theme.sand
        x, y = self.area.x + square[0] * across, self.area.y + square[1] * down
        ground = self._ground.cropped(square[0] * across, square[1] * down, across, down)
        image, label = piece or (ground, "")
        if self._stage.tiled:
            self._stage.tile(x // CELL, y // CELL, image, sand, label)
            return
        self._display.box(x, y, across, down, sand)
        if self._theme is PAINTED:
            self._display.blit(ground, x, y)
        self._display.blit(image, x, y)
