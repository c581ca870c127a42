"""An Apple II hi-res page, as BSAVE writes it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from platforms.chips import apple2_video as video
from platforms.formats.pictures.raster import Bytes, Raster, split_rgb, wrong_size

PAGE_SIZE = 0x2000
ASPECT = 0.5
_SHOWN_SIZE = PAGE_SIZE - 8  # the last eight bytes are never on screen, and often left off
_LENGTHS = range(_SHOWN_SIZE, PAGE_SIZE + 1)
_DOS_HEADER = 4  # address and length
_SECTOR = 256
SIZES = range(_SHOWN_SIZE, PAGE_SIZE + _SECTOR + 1)


@dataclass(frozen=True, eq=False)
class HiRes:
    page: Bytes
    mono: bool = False  # meant for a monochrome monitor

    @classmethod
    def from_rows(cls, rows: Bytes, mono: bool) -> Self:
        """From 40 bytes for each line, top first."""
        page = np.zeros(PAGE_SIZE, np.uint8)
        page[np.add.outer(video.HIRES_ROWS[: len(rows)], range(video.COLUMNS))] = rows
        return cls(page, mono)

    def install(self, chip: video.Apple2Video) -> None:
        chip.ram[video.HIRES_PAGES[0] :][:PAGE_SIZE] = self.page
        for switch in (video.TEXT_SWITCH, video.MIXED_SWITCH, video.PAGE2_SWITCH):
            chip.write(switch)
        chip.write(video.HIRES_SWITCH + 1)

    def raster(self) -> Raster:
        chip = video.Apple2Video()
        self.install(chip)
        palette = split_rgb((0x000000, 0xFFFFFF) if self.mono else video.PALETTE)
        return Raster(chip.indices(mono=self.mono), palette, aspect=ASPECT)


def decode(data: bytes, mono: bool) -> HiRes:
    length = int.from_bytes(data[2:_DOS_HEADER], "little")
    bare = len(data) in (_SHOWN_SIZE, PAGE_SIZE)
    if not bare and length in _LENGTHS and _DOS_HEADER + length <= len(data) < SIZES.stop:
        data = data[_DOS_HEADER:][:length]
    if len(data) not in _LENGTHS:
        raise wrong_size(len(data), PAGE_SIZE, "an Apple II hi-res picture")
    return HiRes(np.frombuffer(data.ljust(PAGE_SIZE, b"\0"), np.uint8), mono)


def encode(picture: HiRes) -> bytes:
    return picture.page.tobytes()
