"""A ZX Spectrum screen, as SAVE "" SCREEN$ writes it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from platforms.chips import ula
from platforms.formats.pictures.raster import Bytes, Mask, Raster, split_rgb, wrong_size

SIZE = ula.SCREEN_END - ula.BITMAP
_PLUS3_MAGIC, _PLUS3_HEADER = b"PLUS3DOS", 128


@dataclass(frozen=True, eq=False)
class Screen:
    memory: Bytes

    @classmethod
    def from_cells(cls, inked: Mask, ink: Bytes, paper: Bytes) -> Self:
        """From pixels, and each cell's colour numbers, which must be equally bright."""
        bitmap = np.packbits(inked, axis=1)[np.argsort(ula.BITMAP_ROWS)]
        attributes = (ink >> 3) * ula.BRIGHT | (paper & 7) << 3 | ink & 7
        return cls(np.concatenate([bitmap, attributes], axis=None))

    def install(self, chip: ula.ULA) -> None:
        chip.ram[ula.BITMAP : ula.SCREEN_END] = self.memory
        chip.write(ula.PORT, 0)

    def raster(self) -> Raster:
        chip = ula.ULA()
        self.install(chip)
        return Raster(chip.indices(), split_rgb(ula.PALETTE))


def decode(data: bytes) -> Screen:
    if data.startswith(_PLUS3_MAGIC):
        data = data[_PLUS3_HEADER:]
    if len(data) != SIZE:
        raise wrong_size(len(data), SIZE, "a Spectrum screen")
    return Screen(np.frombuffer(data, np.uint8))


def encode(picture: Screen) -> bytes:
    return picture.memory.tobytes()
