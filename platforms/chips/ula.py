"""The picture side of the ZX Spectrum 48K's ULA.

    $4000-$57FF   bitmap, 32 bytes a line, bit 7 leftmost; address bits are 010 TT LLL RRR CCCCC
                  for third, line in the cell, row in the third, column
    $5800-$5AFF   attributes, one for each 8x8 cell: FLASH, BRIGHT, paper (3 bits), ink (3 bits)
    port $FE      bits 0-2: border colour

Left out: memory contention, the floating bus and changes within a frame, which all need a CPU.
The beeper is in `speaker`, and the machine counts the 16 frames of a flash phase.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from platforms.chips.strips import Pixel, Shifter

WIDTH, HEIGHT = 256, 192
COLUMNS = 32
BITMAP, ATTRIBUTES, SCREEN_END = 0x4000, 0x5800, 0x5B00
FLASH, BRIGHT = 0x80, 0x40
PORT = 0xFE

BITMAP_ROWS = tuple(BITMAP + y // 64 * 2048 + y % 8 * 256 + y // 8 % 8 * 32 for y in range(HEIGHT))

# A colour number is BRIGHT, green, red, blue, from bit 3 down.
PALETTE: tuple[int, ...] = tuple(
    level * ((colour >> 1 & 1) << 16 | (colour >> 2) << 8 | colour & 1)
    for level in (0xD7, 0xFF)
    for colour in range(8)
)

_BRIGHT_BLACK = 8
_NUMBERS = Shifter([0 if colour == _BRIGHT_BLACK else colour for colour in range(16)], np.uint8)
_RGB = Shifter(PALETTE, np.uint32)


class ULA:
    """Shows the screen that lies in `ram`."""

    def __init__(self) -> None:
        self.ram: NDArray[np.uint8] = np.zeros(0x10000, np.uint8)
        self.border_colour = 0

    def write(self, register: int, value: int) -> None:
        """Write to an I/O port. The ULA answers at every even one."""
        if register % 2 == 0:
            self.border_colour = value & 7

    @property
    def border(self) -> int:
        """The border as 0xRRGGBB. It is never bright."""
        return PALETTE[self.border_colour]

    def indices(self, flash: bool = False) -> NDArray[np.uint8]:
        """The picture in colour numbers: 0 to 7, plus 8 for bright, with bright black as 0."""
        return self._draw(_NUMBERS, flash)

    def scan(self, flash: bool = False) -> NDArray[np.uint32]:
        """The picture as 0x00RRGGBB. With `flash`, flashing cells swap ink and paper."""
        return self._draw(_RGB, flash)

    def _draw(self, shifter: Shifter[Pixel], flash: bool) -> NDArray[Pixel]:
        bitmap = self.ram[BITMAP:ATTRIBUTES].reshape(3, 8, 8, COLUMNS)
        by_third_row_line = bitmap.swapaxes(1, 2)
        attributes = self.ram[ATTRIBUTES:SCREEN_END].reshape(3, 8, 1, COLUMNS)
        return shifter.draw(by_third_row_line, _colour_bytes(flash).take(attributes))


@cache
def _colour_bytes(flash: bool) -> NDArray[np.uint8]:
    """The shifter's colour byte for each attribute."""
    attribute = np.arange(256)
    bright = np.where(attribute & BRIGHT, 8, 0)
    ink, paper = attribute & 7 | bright, attribute >> 3 & 7 | bright
    swapped = flash & (attribute >= FLASH)
    return np.asarray(np.where(swapped, paper << 4 | ink, ink << 4 | paper), np.uint8)
