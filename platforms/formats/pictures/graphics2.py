"""The TMS9918A's bitmap mode, which TI-Artist pairs and MSX screen 2 files both hold."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from platforms.chips import tms9918a as vdp
from platforms.formats.pictures.raster import Bytes, Mask, Raster, split_rgb

TABLE_SIZE = 0x1800
# Where MSX BASIC puts the tables.
PATTERNS, NAMES, SPRITES, COLOURS, SPRITE_PATTERNS = 0x0000, 0x1800, 0x1B00, 0x2000, 0x3800
_REGISTERS = (vdp.M3, 0x80 | vdp.DISPLAY_ON | vdp.LARGE_SPRITES, 0x06, 0xFF, 0x03, 0x36, 0x07, 0x01)
_NO_MORE_SPRITES = 0xD0
_CELLS = vdp.ROWS * vdp.COLUMNS


@dataclass(frozen=True, eq=False)
class Graphics2:
    vram: Bytes

    @classmethod
    def from_tables(cls, patterns: Bytes, colours: Bytes) -> Self:
        """From eight bytes of each for every cell, in reading order."""
        vram = np.zeros(vdp.VRAM_SIZE, np.uint8)
        vram[PATTERNS:][:TABLE_SIZE] = patterns
        vram[COLOURS:][:TABLE_SIZE] = colours
        vram[NAMES:][:_CELLS] = np.arange(_CELLS) % 256
        vram[SPRITES] = _NO_MORE_SPRITES
        return cls(vram)

    @classmethod
    def from_cells(cls, inked: Mask, ink: Bytes, paper: Bytes) -> Self:
        """From pixels, and the colour numbers of each strip of eight."""
        by_line = np.stack([np.packbits(inked, axis=1), ink << 4 | paper])
        patterns, colours = by_line.reshape(2, vdp.ROWS, 8, -1).swapaxes(2, 3).reshape(2, -1)
        return cls.from_tables(patterns, colours)

    def table(self, address: int) -> Bytes:
        """The patterns or colours, with the name table followed."""
        characters = np.arange(_CELLS) // 256 * 256 + self.vram[NAMES:][:_CELLS]
        return self.vram[address:][:TABLE_SIZE].reshape(_CELLS, 8).take(characters, axis=0).ravel()

    def install(self, chip: vdp.TMS9918A) -> None:
        chip.ram[:] = self.vram
        for register, value in enumerate(_REGISTERS):
            chip.write(register, value)

    def raster(self) -> Raster:
        chip = vdp.TMS9918A()
        self.install(chip)
        return Raster(chip.indices(), split_rgb(vdp.PALETTE))
