"""Drawing into the Spectrum's bitmap and attributes."""

import numpy as np
from numpy.typing import NDArray

from platforms.api.colour import nearest
from platforms.api.driver import Needs
from platforms.api.font import font
from platforms.api.rect import Rect
from platforms.api.strokes import Pens
from platforms.chips import ula
from platforms.machines.bitmap import BitmapScreen, bit_planes, whole_cells
from platforms.machines.clash import PEN_BITS, Cells, Words, draw_over

BORDER_PORT = 254
ATTRIBUTES = 0x5800
FLASH, BRIGHT = 0x80, 0x40
COLUMNS, ROWS = 32, 24

_BITMAP = np.add.outer(ula.BITMAP_ROWS, np.arange(COLUMNS))
_ATTRIBUTES = ATTRIBUTES + np.arange(ROWS * COLUMNS).reshape(ROWS, COLUMNS).repeat(8, axis=0)
_CELL_BYTES = _BITMAP.reshape(ROWS, 8, COLUMNS).swapaxes(1, 2).reshape(-1, 8)


class SpectrumScreen(BitmapScreen):
    """A pen is a colour from 0 to 7, plus 8 for bright."""

    palette = ula.PALETTE
    pens = (*range(8), *range(9, 16))
    clash = (8, 8)

    def __init__(self, chip: ula.ULA, needs: Needs) -> None:
        super().__init__(256, 192, font("narrow" if needs.columns > COLUMNS else "spectrum"))
        self.memory = chip.ram
        self._attributes = chip.ram[ATTRIBUTES : ATTRIBUTES + ROWS * COLUMNS]
        chip.write(BORDER_PORT, nearest(needs.border, self.palette, range(8)))

    def paint(self, top: int, rows: Pens) -> None:
        drawn, planes = (_by_cell(bits) for bits in bit_planes(rows, PEN_BITS))
        touched = np.flatnonzero(drawn)
        cells = touched + top // 8 * COLUMNS
        addresses, old = _CELL_BYTES[cells], self._attributes[cells]
        bright = (old & BRIGHT) >> 3
        ink, paper = (np.where(c, c | bright, c) for c in (old & 7, old >> 3 & 7))
        bits = self.memory[addresses].view(np.uint64).ravel()
        new = draw_over(Cells(bits, ink, paper), drawn[touched], planes[:, touched])
        self.memory[addresses] = new.bits.view(np.uint8).reshape(-1, 8)
        # A cell has one brightness. The paper's is used, unless that is black, which has none.
        bright = np.where(new.paper, new.paper, new.ink) & 8
        self._attributes[cells] = bright << 3 | (new.paper & 7) << 3 | new.ink & 7

    def flash(self, column: int, row: int, count: int) -> None:
        if self.font.width == 8:
            self.flush()
            self._attributes[row * COLUMNS + column :][:count] |= FLASH

    def legible(self, ink: int, paper: int) -> tuple[int, int]:
        same_but_for_brightness = ink != paper and ink & 7 == paper & 7
        return (0, paper) if same_but_for_brightness else (ink, paper)

    def addresses(self, area: Rect) -> tuple[NDArray[np.intp], Rect]:
        lines, columns, covered = whole_cells(area, 8, 8)
        return np.append(_BITMAP[lines, columns], _ATTRIBUTES[lines, columns][::8]), covered


def _by_cell(bits: NDArray[np.uint8]) -> Words:
    """Lines of bytes, regrouped as one 64-bit word for each 8x8 cell."""
    bands = bits.reshape(*bits.shape[:-2], -1, 8, COLUMNS).swapaxes(-1, -2)
    return np.ascontiguousarray(bands).view(np.uint64).reshape(*bits.shape[:-2], -1)
