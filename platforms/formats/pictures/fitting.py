"""Bringing any picture within a machine's limits."""

from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from platforms.chips import apple2_video, tms9918a, ula
from platforms.formats.pictures import hires
from platforms.formats.pictures.fit_cells import fit_cells
from platforms.formats.pictures.fit_hires import fit_hires
from platforms.formats.pictures.fit_palette import fit_palette
from platforms.formats.pictures.graphics2 import Graphics2
from platforms.formats.pictures.hires import HiRes
from platforms.formats.pictures.ilbm import Header, Ilbm, Masking, ViewMode
from platforms.formats.pictures.modern import resize
from platforms.formats.pictures.raster import NIBBLE_TO_BYTE, Bytes, Raster, split_rgb
from platforms.formats.pictures.scr import Screen

Native = Ilbm | HiRes | Screen | Graphics2
Picture = Native | Raster

AMIGA_SCREEN = (320, 256)
_LONGEST_SIDE = 0x7FFF
_MODE_OF_ASPECT = {0.5: ViewMode.HIRES, 1: ViewMode(0), 2: ViewMode.LACE}


@dataclass(frozen=True)
class AmigaLimits:
    planes: int
    hires_planes: int
    level_step: int
    chip_ram: int

    def shows(self, picture: Ilbm) -> bool:
        planes = self.planes
        if ViewMode.HIRES in picture.mode:
            planes = self.hires_planes
        elif picture.mode & (ViewMode.HAM | ViewMode.HALF_BRITE):
            planes = max(planes, 6)
        header = picture.header
        return header.planes <= planes and self.holds(header.width, header.height, header.planes)

    def holds(self, width: int, height: int, planes: int) -> bool:
        """With an eighth of chip RAM to spare for everything else."""
        size = (width + 15) // 16 * 2 * height * planes
        return size <= self.chip_ram * 7 // 8 and max(width, height) <= _LONGEST_SIDE


AMIGAS = {
    "amiga": AmigaLimits(planes=5, hires_planes=4, level_step=NIBBLE_TO_BYTE, chip_ram=512 << 10),
    "cd32": AmigaLimits(planes=8, hires_planes=8, level_step=1, chip_ram=2 << 20),
}


def as_raster(picture: Picture) -> Raster:
    return picture if isinstance(picture, Raster) else picture.raster()


def fit(picture: Picture, machine: str, *, mono: bool = False, dither: bool = False) -> Native:
    """The picture itself if the machine can show it, else the nearest that it can."""
    if machine == "apple2":
        return picture if isinstance(picture, HiRes) else _fit_apple2(picture, mono, dither)
    if machine == "spectrum":
        return picture if isinstance(picture, Screen) else _fit_spectrum(picture, dither)
    if machine == "ti99":
        return picture if isinstance(picture, Graphics2) else _fit_ti99(picture, dither)
    limits = AMIGAS[machine]
    if isinstance(picture, Ilbm) and limits.shows(picture):
        return picture if limits.level_step == 1 else _top_four_bits(picture)
    return _fit_amiga(as_raster(picture), limits, dither)


def scaled(raster: Raster, screen: tuple[int, int], aspect: float = 1) -> Raster:
    """As large as fits a screen whose pixels have this aspect, in its own proportions."""
    if raster.size == screen:
        return replace(raster, aspect=aspect)
    width, height = raster.size[0] * raster.aspect / aspect, raster.size[1]
    scale = min(screen[0] / width, screen[1] / height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    opaque = None if raster.opaque is None else resize(raster.opaque * np.uint8(255), size) > 127
    return Raster(resize(raster.rgb, size), None, opaque, aspect)


def _framed(picture: Picture, screen: tuple[int, int], aspect: float = 1) -> Bytes:
    """RGB of the screen's size, with black bars where the shapes differ."""
    rgb = scaled(as_raster(picture), screen, aspect).rgb
    across, down = screen[0] - rgb.shape[1], screen[1] - rgb.shape[0]
    left, top = across // 2, down // 2
    return np.pad(rgb, ((top, down - top), (left, across - left), (0, 0)))


def _fit_apple2(picture: Picture, mono: bool, dither: bool) -> HiRes:
    rgb = _framed(picture, (apple2_video.WIDTH, apple2_video.HEIGHT), hires.ASPECT)
    return fit_hires(rgb, mono, dither)


def _fit_spectrum(picture: Picture, dither: bool) -> Screen:
    rgb = _framed(picture, (ula.WIDTH, ula.HEIGHT))
    pairs = [*combinations(range(8), 2), *combinations(range(8, 16), 2)]
    return Screen.from_cells(*fit_cells(rgb, split_rgb(ula.PALETTE), pairs, 8, dither))


def _fit_ti99(picture: Picture, dither: bool) -> Graphics2:
    rgb = _framed(picture, (tms9918a.WIDTH, tms9918a.HEIGHT))
    pairs = list(combinations(range(1, 16), 2))
    return Graphics2.from_cells(*fit_cells(rgb, split_rgb(tms9918a.PALETTE), pairs, 1, dither))


def _top_four_bits(picture: Ilbm) -> Ilbm:
    levels = (picture.registers >> 4) * np.uint8(NIBBLE_TO_BYTE)
    return replace(picture, colour_map=levels.tobytes())


def _fit_amiga(raster: Raster, limits: AmigaLimits, dither: bool) -> Ilbm:
    mode = _MODE_OF_ASPECT[raster.aspect]
    planes = limits.hires_planes if ViewMode.HIRES in mode else limits.planes
    if not limits.holds(*raster.size, planes):
        return _fit_amiga(scaled(raster, AMIGA_SCREEN), limits, dither)
    values, palette = fit_palette(raster.rgb, 1 << planes, limits.level_step, dither)
    across, down = 1 + (ViewMode.HIRES in mode), 1 + (ViewMode.LACE in mode)
    header = Header(
        *raster.size,
        planes=max(1, (len(palette) - 1).bit_length()),
        masking=Masking.NONE if raster.opaque is None else Masking.PLANE,
        x_aspect=down,
        y_aspect=across,
        page_width=AMIGA_SCREEN[0] * across,
        page_height=AMIGA_SCREEN[1] * down,
    )
    return Ilbm(header, values, palette.tobytes(), mode, raster.opaque)
