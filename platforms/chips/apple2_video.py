"""The Apple II's video generator: soft switches and memory in, 560 dots a line out.

    $C050 graphics    $C051 text          $0400, $0800   text and lo-res pages 1 and 2
    $C052 full screen $C053 mixed         $2000, $4000   hi-res pages 1 and 2
    $C054 page 1      $C055 page 2
    $C056 lo-res      $C057 hi-res

    text     $00-$3F inverse, $40-$7F flashing, $80-$FF normal; the low six bits pick the glyph
    lo-res   the low four bits colour the upper block, the high four the lower
    hi-res   bits 0-6 are pixels of two dots each, from the left; bit 7 delays them by one dot

Left out: changes within a frame, the floating bus, and the colour killer of later boards: as on
the first ones, full-screen text has colour fringes too. The machine times the flashing.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from platforms.chips import ntsc

WIDTH, HEIGHT = 560, 192
ROWS, COLUMNS = 24, 40
MIXED_GRAPHICS_ROWS = 20
RAM_SIZE = 0xC000
TEXT_PAGES = (0x0400, 0x0800)
HIRES_PAGES = (0x2000, 0x4000)
TEXT_SWITCH, MIXED_SWITCH, PAGE2_SWITCH, HIRES_SWITCH = 0xC050, 0xC052, 0xC054, 0xC056
FLASHING, NORMAL = 0x40, 0x80
DELAY = 0x80
GLYPHS = 64

TEXT_ROWS = tuple(row % 8 * 128 + row // 8 * COLUMNS for row in range(ROWS))
HIRES_ROWS = tuple(y % 8 * 1024 + TEXT_ROWS[y // 8] for y in range(HEIGHT))

PALETTE: tuple[int, ...] = ntsc.PALETTE

_SWITCHES = {
    TEXT_SWITCH: "text",
    MIXED_SWITCH: "mixed",
    PAGE2_SWITCH: "page2",
    HIRES_SWITCH: "hires",
}
_ALL_PIXELS, _LAST_PIXEL = 0x7F, 0x40
_ALL_DOTS = (1 << ntsc.CELL_DOTS) - 1


class Apple2Video:
    """Shows the page of `ram` that the soft switches select.

    `font` has the glyphs of ASCII $20 to $5F, eight bytes each, top first, bit 0 leftmost.
    """

    def __init__(self) -> None:
        self.ram: NDArray[np.uint8] = np.zeros(RAM_SIZE, np.uint8)
        self.font: NDArray[np.uint8] = np.zeros(GLYPHS * 8, np.uint8)
        self.text = True
        self.mixed = False
        self.page2 = False
        self.hires = False

    def write(self, register: int, value: int = 0) -> None:
        """Touch a soft switch. Only the address counts: even is off and odd is on."""
        if switch := _SWITCHES.get(register & ~1):
            setattr(self, switch, bool(register & 1))

    def indices(self, flash: bool = False, mono: bool = False) -> NDArray[np.uint8]:
        """The picture in lo-res colour numbers, or with `mono` in dots of 0 and 1."""
        cells = self._cells(flash)
        return ntsc.monochrome(cells, 1).astype(np.uint8) if mono else ntsc.colour_numbers(cells)

    def scan(self, flash: bool = False, phosphor: int | None = None) -> NDArray[np.uint32]:
        """The picture as 0x00RRGGBB: in colour, or with lit dots in the colour `phosphor`."""
        cells = self._cells(flash)
        return ntsc.colour(cells) if phosphor is None else ntsc.monochrome(cells, phosphor)

    def _cells(self, flash: bool) -> NDArray[np.uint16]:
        """The video signal: 14 dots for each line and column, bit 0 first."""
        if self.text:
            return self._text_cells(0, flash)
        cells = self._hires_cells() if self.hires else self._lores_cells()
        if self.mixed:
            cells[MIXED_GRAPHICS_ROWS * 8 :] = self._text_cells(MIXED_GRAPHICS_ROWS, flash)
        return cells

    def _text_cells(self, first_row: int, flash: bool) -> NDArray[np.uint16]:
        punctuation, letters = self.font.reshape(2, -1, 8) & _ALL_PIXELS
        glyphs = np.concatenate([letters, punctuation] * 4)  # by screen code
        glyphs[: NORMAL if flash else FLASHING] ^= _ALL_PIXELS
        codes = self._fetch(TEXT_PAGES, TEXT_ROWS)[first_row:]
        cells = _shifted_out().take(glyphs).take(codes, axis=0)
        return cells.swapaxes(1, 2).reshape(-1, COLUMNS)

    def _lores_cells(self) -> NDArray[np.uint16]:
        pairs = self._fetch(TEXT_PAGES, TEXT_ROWS)
        blocks = np.stack([pairs & 15, pairs >> 4], axis=1).reshape(-1, COLUMNS)
        # The four bits go round and round, and an odd column starts half way through them.
        cells = blocks.astype(np.uint16) * np.uint16(0x1111)
        cells[:, 1::2] >>= 2
        cells &= _ALL_DOTS
        return cells.repeat(4, axis=0)

    def _hires_cells(self) -> NDArray[np.uint16]:
        data = self._fetch(HIRES_PAGES, HIRES_ROWS)
        cells = _shifted_out().take(data, mode="wrap")
        # While a delayed byte waits, the output holds the last pixel of the byte before.
        before = np.zeros(data.shape, np.uint8)
        before[:, 1:] = data[:, :-1]
        cells |= (data >= DELAY) & (before & _LAST_PIXEL != 0)
        return cells

    def _fetch(self, pages: tuple[int, int], rows: tuple[int, ...]) -> NDArray[np.uint8]:
        """The bytes of the page on show, by screen row and column."""
        octets = self.ram[pages[self.page2] :].reshape(-1, 8)
        return octets.take(_octets(rows), axis=0).reshape(-1, COLUMNS)


@cache
def _octets(rows: tuple[int, ...]) -> NDArray[np.intp]:
    """Where the rows lie in a page, in units of eight bytes, which are quicker to gather."""
    return np.add.outer(rows, range(0, COLUMNS, 8)).astype(np.intp) // 8


@cache
def _shifted_out() -> NDArray[np.uint16]:
    """The 14 dots of each hi-res byte or glyph row."""
    byte = np.arange(256)
    doubled = sum((byte >> pixel & 1) * (0b11 << 2 * pixel) for pixel in range(7))
    return (np.where(byte & DELAY, doubled << 1, doubled) & _ALL_DOTS).astype(np.uint16)
