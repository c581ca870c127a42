"""Denise (Lisa on AGA): turns the planes that Agnus fetches into pixels.

    BPLCON0   HIRES
    BPLCON1   how late the odd and the even planes are shown
    BPLCON3   AGA: BRDRBLNK, with ECSENA in BPLCON0, makes the border black

Its modes, palette and sprites are in the files beside this one. Left out: collisions, genlock,
writes to BPLxDAT, and AGA's scrolling by less than a lores pixel.
"""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from platforms.chips import amiga_registers as reg
from platforms.chips.agnus import Band, Layout, Setup
from platforms.chips.agnus_sprites import Shown
from platforms.chips.amiga_beam import HEIGHT, LEFT, RIGHT, WIDTH
from platforms.chips.chip_ram import ChipRam
from platforms.chips.denise_modes import Ham, mode_of
from platforms.chips.denise_palette import Palettes
from platforms.chips.denise_sprites import SpriteLayer

Pixels = NDArray[np.uint8]
Picture = NDArray[np.uint32]
Item = TypeVar("Item", bound=np.generic)

MOST_PIXELS = HEIGHT * 2 * RIGHT  # in a band, with all that is left of the picture
BATCH = 128 * WIDTH  # look-ups at a time, so that their indices stay in the cache
MOST_PAIRED_COLOURS = 64  # a table of pairs of more costs more than it saves


class Denise:
    def __init__(self, *, aga: bool) -> None:
        self._aga = aga
        # Large arrays are kept: fresh memory from the system costs more than drawing in it.
        self._canvas = np.zeros(HEIGHT * 2 * WIDTH, np.uint32)
        self._indices = np.empty(BATCH, np.intp)
        self._work = np.empty((3, MOST_PIXELS), np.uint32)
        self._pairs = np.zeros((MOST_PAIRED_COLOURS, 256, 2), np.uint32)
        self._sprites: SpriteLayer | None = None

    def draw(
        self, ram: ChipRam, layout: Layout, palettes: Palettes, sprites: Shown, hires: bool
    ) -> Picture:
        """The picture, in a buffer that the next one reuses."""
        width = 2 * WIDTH if hires else WIDTH
        picture = self._canvas[: HEIGHT * width].reshape(HEIGHT, width)
        layer = self._sprite_layer(layout) if sprites.strips else None
        hiding = layer and layer.may_hide(sprites.strips[0])
        values = np.empty(picture.shape, np.uint8) if hiding else None
        for band in layout.bands:
            if band.setup.fetch.planes:
                pixels = self._draw_playfield(ram, band, palettes, picture)
                if values is not None:
                    _fit(pixels, values, band.rows)
            _draw_border(band, palettes, picture)
        if layer:
            layer.draw(picture, sprites, palettes, values)
        return picture

    def _sprite_layer(self, layout: Layout) -> SpriteLayer:
        if self._sprites is None or self._sprites.layout is not layout:
            self._sprites = SpriteLayer(layout, self._aga)
        return self._sprites

    def _draw_playfield(
        self, ram: ChipRam, band: Band, palettes: Palettes, picture: Picture
    ) -> Pixels:
        """Returns each pixel's plane bits, in the band's own resolution."""
        setup, rows = band.setup, band.rows
        mode, of_row = mode_of(setup, self._aga), palettes.of_row[rows]
        colours = mode.colours(palettes.colours[of_row[0] : of_row[-1] + 1], self._aga)
        # HAM's colours carry over from left of the picture, but not from under the border.
        origin = min(LEFT, setup.fetch.arrival) if mode.ham else LEFT
        hidden = (LEFT - origin) * _scale(setup)
        pixels = _serialise(ram.rows(band.addresses, setup.fetch.length), setup, origin, self._aga)
        if mode.ham:
            pixels[:, : max(setup.left - origin, 0) * _scale(setup)] = 0
        in_place = isinstance(rows, slice) and not hidden and pixels.shape[1] == picture.shape[1]
        rgb = picture[rows] if in_place else _shaped(self._work[0], pixels)
        if len(colours) == 1:
            self._look_up(colours[0], pixels, rgb)
        else:
            starts = ((of_row - of_row[0]) * colours.shape[1]).astype(np.uint16)
            self._take(colours, pixels + starts[:, None], rgb)
        if mode.ham:
            self._hold(pixels, mode.ham, palettes.colours[of_row, 0], rgb)
        if not in_place:
            _fit(rgb[:, hidden:], picture, rows)
        return pixels[:, hidden:]

    def _look_up(self, colours: Picture, pixels: Pixels, rgb: Picture) -> None:
        """Fill `rgb` with the pixels' colours, two at a time where that pays."""
        count = len(colours)
        if count > MOST_PAIRED_COLOURS:
            self._take(colours, pixels, rgb)
            return
        self._pairs[:count, :count, 0] = colours
        self._pairs[:count, :count, 1] = colours[:, None]
        self._take(self._pairs.view(np.uint64), pixels.view(np.uint16), rgb.view(np.uint64))

    def _take(
        self,
        table: NDArray[np.unsignedinteger],
        indices: NDArray[np.unsignedinteger],
        out: NDArray[np.unsignedinteger],
    ) -> None:
        indices, out = indices.reshape(-1), out.reshape(-1)
        for start in range(0, len(indices), BATCH):
            batch = indices[start : start + BATCH]
            wide = self._indices[: len(batch)]
            wide[...] = batch
            table.take(wide, None, out[start : start + BATCH], "wrap")  # "raise" would buffer it

    def _hold(self, pixels: Pixels, ham: Ham, background: Picture, rgb: Picture) -> None:
        """Complete HAM's pixels with the bits that they hold from the left.

        Each round doubles how far back every pixel has looked, so ten cover a line.
        """
        held, spare = self._work[1:3, : pixels.size]
        self._look_up(ham.held, pixels, held.reshape(pixels.shape))
        line_starts = held[:: pixels.shape[1]]
        rgb[:, 0] |= background & line_starts
        line_starts[:] = 0
        colours, reach = rgb.reshape(-1), 1
        while held.max():
            np.bitwise_and(colours[:-reach], held[reach:], out=spare[reach:])
            colours[reach:] |= spare[reach:]
            np.bitwise_and(held[:-reach], held[reach:], out=spare[reach:])
            spare[:reach] = 0
            held, spare, reach = spare, held, 2 * reach


def _scale(setup: Setup) -> int:
    return 2 if setup.bplcon0 & reg.HIRES else 1


def _shaped(buffer: NDArray[Item], like: NDArray[np.generic]) -> NDArray[Item]:
    return buffer[: like.size].reshape(like.shape)


def _serialise(planes: Pixels, setup: Setup, origin: int, aga: bool) -> Pixels:
    """Each pixel's plane bits, from position `origin` to the picture's right edge."""
    scale = _scale(setup)
    starts = [(_first_pixel(setup, parity, aga) - origin) * scale for parity in (0, 1)]
    width = (RIGHT - origin) * scale
    top = len(planes) - 1
    pixels = _bits(planes[top], starts[top & 1], width)
    for plane in reversed(range(top)):
        pixels += pixels  # numpy adds bytes far faster than it shifts them
        pixels |= _bits(planes[plane], starts[plane & 1], width)
    return pixels


def _first_pixel(setup: Setup, parity: int, aga: bool) -> int:
    """Fetched data waits until the beam's position, within a period, equals the delay."""
    scroll = setup.bplcon1 >> (4 * parity)
    delay = scroll & 0xF | (scroll >> 6 & 0x30 if aga else 0)
    arrival = setup.fetch.arrival
    return arrival + (LEFT + delay - arrival) % setup.fetch.period


def _bits(plane: Pixels, start: int, width: int) -> Pixels:
    """A plane's bits, a byte each, placed from column `start` in rows of `width`."""
    bits = np.unpackbits(plane).reshape(len(plane), -1)
    if start == 0 and bits.shape[1] == width:
        return bits
    placed = np.zeros((len(plane), width), np.uint8)
    shown = bits[:, max(-start, 0) : max(width - start, 0)]
    placed[:, max(start, 0) :][:, : shown.shape[1]] = shown
    return placed


def _fit(source: NDArray[Item], target: NDArray[Item], rows: slice | NDArray[np.intp]) -> None:
    """Copy into rows of the same, half or twice the resolution."""
    if source.shape[1] < target.shape[1]:
        target[rows, ::2] = target[rows, 1::2] = source
    else:
        target[rows] = source[:, :: source.shape[1] // target.shape[1]]


def _draw_border(band: Band, palettes: Palettes, picture: Picture) -> None:
    setup, scale = band.setup, picture.shape[1] // WIDTH
    if setup.left <= LEFT and setup.right >= RIGHT:
        return
    blank = setup.bplcon0 & reg.ECSENA and setup.bplcon3 & reg.BRDRBLNK
    colour = 0 if blank else palettes.colours[palettes.of_row[band.rows], :1]
    picture[band.rows, : max(setup.left - LEFT, 0) * scale] = colour
    picture[band.rows, max(setup.right - LEFT, 0) * scale :] = colour
