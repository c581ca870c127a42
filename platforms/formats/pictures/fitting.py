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


@dataclass(frozen=True)
class AmigaLimits:
    planes: int
    hires_planes: int
    level_step: int
    chip_ram: int

    def has_mode(self, picture: Ilbm) -> bool:
        planes = self.hires_planes if ViewMode.HIRES in picture.mode else self.planes
        if picture.mode & (ViewMode.HAM | ViewMode.HALF_BRITE) and planes == self.planes:
            planes = max(planes, 6)
        return picture.header.planes <= planes

    def holds(self, width: int, height: int, planes: int) -> bool:
        return width * height * planes <= 8 * self.chip_ram


AMIGAS = {
    "amiga": AmigaLimits(planes=5, hires_planes=4, level_step=NIBBLE_TO_BYTE, chip_ram=512 << 10),
    "cd32": AmigaLimits(planes=8, hires_planes=8, level_step=1, chip_ram=2 << 20),
}


def as_raster(picture: Picture) -> Raster:
    return picture if isinstance(picture, Raster) else picture.raster()


def fit(picture: Picture, machine: str, *, mono: bool = False, dither: bool = False) -> Native:
    """The picture itself if the machine can show it, else the nearest that it can."""
    match machine, picture:
        case (
            ("apple2", HiRes() as own)
            | ("spectrum", Screen() as own)
            | ("ti99", Graphics2() as own)
        ):
            return own
        case "apple2", _:
            screen = (apple2_video.WIDTH, apple2_video.HEIGHT)
            return fit_hires(_framed(as_raster(picture), screen, hires.ASPECT), mono, dither)
        case "spectrum", _:
            rgb = _framed(as_raster(picture), (ula.WIDTH, ula.HEIGHT))
            pairs = [
                (b + ink, b + paper) for b in (0, 8) for paper, ink in combinations(range(8), 2)
            ]
            return Screen.from_cells(*fit_cells(rgb, split_rgb(ula.PALETTE), pairs, 8, dither))
        case "ti99", _:
            rgb = _framed(as_raster(picture), (tms9918a.WIDTH, tms9918a.HEIGHT))
            pairs = [(ink, paper) for paper, ink in combinations(range(1, 16), 2)]
            return Graphics2.from_cells(
                *fit_cells(rgb, split_rgb(tms9918a.PALETTE), pairs, 1, dither)
            )
        case _:
            return _fit_amiga(picture, AMIGAS[machine], dither)


def scaled(raster: Raster, screen: tuple[int, int], aspect: float = 1) -> Raster:
    """As large as fits a screen whose pixels have this aspect, in its own proportions."""
    if raster.size == screen:
        return replace(raster, aspect=aspect)
    width, height = raster.size[0] * raster.aspect / aspect, raster.size[1]
    scale = min(screen[0] / width, screen[1] / height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    opaque = None if raster.opaque is None else resize(raster.opaque * np.uint8(255), size) > 127
    return Raster(resize(raster.rgb, size), None, opaque, aspect)


def _framed(raster: Raster, screen: tuple[int, int], aspect: float = 1) -> Bytes:
    """RGB of the screen's size, with black bars where the shapes differ."""
    rgb = scaled(raster, screen, aspect).rgb
    across, down = screen[0] - rgb.shape[1], screen[1] - rgb.shape[0]
    left, top = (
        across // 16 * 8,
        down // 16 * 8,
    )  # a bar that ends within a cell would cost a colour
    return np.pad(rgb, ((top, down - top), (left, across - left), (0, 0)))


def _fit_amiga(picture: Picture, limits: AmigaLimits, dither: bool) -> Ilbm:
    if isinstance(picture, Ilbm) and limits.has_mode(picture):
        header = picture.header
        if limits.holds(header.width, header.height, header.planes):
            if limits.level_step == 1 or picture.twelve_bit:
                return picture
            top_bits = (picture.registers >> 4) * np.uint8(NIBBLE_TO_BYTE)
            return replace(picture, colour_map=top_bits.tobytes())
    raster = as_raster(picture)
    mode = (
        picture.mode & (ViewMode.HIRES | ViewMode.LACE)
        if isinstance(picture, Ilbm)
        else ViewMode(0)
    )
    if raster.aspect < 1:
        mode |= ViewMode.HIRES
    planes = limits.hires_planes if ViewMode.HIRES in mode else limits.planes
    if not limits.holds(*raster.size, planes) or max(raster.size) > _LONGEST_SIDE:
        raster, mode, planes = scaled(raster, AMIGA_SCREEN), ViewMode(0), limits.planes
    values, palette = fit_palette(raster.rgb, 1 << planes, limits.level_step, dither)
    return _new_ilbm(Raster(values, None, raster.opaque), palette, mode)


def _new_ilbm(raster: Raster, palette: Bytes, mode: ViewMode) -> Ilbm:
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
    return Ilbm(header, raster.pixels, palette.tobytes(), mode, raster.opaque)
