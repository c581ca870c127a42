"""Turns the outlines into a picture of who holds what, within the machine's colour limits."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from games.pixels import dither, spread
from games.roman.screens import geography
from games.roman.screens.theme import SPARE, Theme
from platforms import Image

Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint8]

WEST = -12.0
OCEAN = 8.0  # more degrees of it, where names stand beside their countries
LEAST_DEGREES = 68.0  # of longitude, which reaches Parthia
TOP, BOTTOM = 56.8, 25.6  # latitudes on the meridian below
MERIDIAN = 20.0
TILT = 0.1  # raises the east, so that Britain and Egypt both fit a shallow strip
SQUEEZE = 0.9  # a degree of longitude against one of latitude
DESERT_EDGE = (39.0, 31.0)  # the latitudes between which green gives way to sand
SHALLOWS = 2  # pixels
RULING = 3  # lines from one stroke of a ruled sea to the next


class Ground(IntEnum):
    """Named after the theme's colours."""

    SEA = 0
    SHALLOWS = 1
    ROMAN = 2
    HOSTILE = 3
    WILDS = 4
    DESERT = 5
    COAST = 6
    PAPER = 7


class Atlas:
    def __init__(self, width: int, height: int, theme: Theme, clash: tuple[int, int] | None):
        self._width, self._height, self._theme, self._clash = width, height, theme, clash
        self._west = WEST - OCEAN * (theme is SPARE)
        self._down = height / (TOP - BOTTOM)
        self._across = min(self._down * SQUEEZE, width / LEAST_DEGREES)
        self._land = self._filled(geography.MAINLAND) & ~self._filled(*geography.SEAS)
        self._land |= self._filled(*geography.ISLANDS)
        self._provinces = [self._filled(each.border) & self._land for each in geography.PROVINCES]
        self._homeland = self._filled(geography.HOMELAND) & self._land
        self._pictures: dict[tuple[bool, ...], Image] = {}

    def place(self, point: str) -> tuple[float, float]:
        east, north = map(float, point.split(","))
        y = (TOP - north - TILT * (east - MERIDIAN)) * self._down
        return (east - self._west) * self._across, y

    def picture(self, conquered: tuple[bool, ...]) -> Image:
        """The last picture is kept, since it changes only with a conquest."""
        if conquered not in self._pictures:
            colours = [getattr(self._theme, ground.name.lower()) for ground in Ground]
            self._pictures = {conquered: Image(self._pixels(conquered), colours)}
        return self._pictures[conquered]

    def _filled(self, *outlines: str) -> Mask:
        mask = np.zeros((self._height, self._width), np.bool_)
        for outline in outlines:
            points = [self.place(point) for point in outline.split()]
            mask |= Image.from_polygon(points, self._width, self._height, "white").mask
        return mask

    def _pixels(self, conquered: tuple[bool, ...]) -> Pixels:
        pixels = np.where(self._land, Ground.WILDS, Ground.SEA).astype(np.uint8)
        pixels[self._homeland] = Ground.ROMAN
        for province, taken in zip(self._provinces, conquered, strict=True):
            pixels[province] = Ground.ROMAN if taken else Ground.HOSTILE
        if self._theme is SPARE:
            return self._engraved(pixels)
        if self._clash:
            pixels[self._borders(pixels)] = Ground.COAST
            return _two_to_a_block(pixels, *self._clash)
        return self._painted(pixels)

    def _borders(self, pixels: Pixels) -> Mask:
        """Lines between hostile neighbours, which their colour does not part."""
        owners = sum(number * mask for number, mask in enumerate(self._provinces, 1))
        hostile = np.where(pixels == Ground.HOSTILE, owners, 0)
        lines = np.zeros_like(self._land)
        for axis in (0, 1):
            beside = np.roll(hostile, 1, axis)
            lines |= (hostile != beside) & (hostile > 0) & (beside > 0)
        return lines

    def _painted(self, pixels: Pixels) -> Pixels:
        rows, columns = np.indices(pixels.shape)
        north = TOP - rows / self._down - TILT * (columns / self._across + self._west - MERIDIAN)
        green, sand = DESERT_EDGE
        dry = (green - north) / (green - sand) > dither(*pixels.shape)
        wilds = pixels == Ground.WILDS
        pixels[wilds & dry] = Ground.DESERT
        pixels[spread(self._land, SHALLOWS + 1) & ~self._land] = Ground.SHALLOWS
        shadow = np.roll(self._land, 1, axis=0) & ~self._land
        shadow[0] = False
        frontier = spread(self._land & ~wilds) & wilds
        pixels[shadow | frontier | self._borders(pixels)] = Ground.COAST
        return pixels

    def _engraved(self, pixels: Pixels) -> Pixels:
        """Ruled sea, and land told apart by brightness alone, for a monochrome monitor too."""
        borders = self._borders(pixels)
        ruled = pixels == Ground.SEA
        ruled[::RULING] = False
        pixels[ruled | spread(self._land) & ~self._land] = Ground.PAPER
        pixels[spread(~self._land) & (pixels == Ground.WILDS)] = Ground.COAST
        pixels[borders | np.roll(borders, 1, axis=1)] = Ground.PAPER
        return pixels


def _two_to_a_block(pixels: Pixels, width: int, height: int) -> Pixels:
    """Keep the coast exact, and let frontiers bend to the blocks that share two colours."""
    blocks = pixels.reshape(len(pixels) // height, height, -1, width).swapaxes(1, 2)
    lands = np.array([Ground.ROMAN, Ground.HOSTILE, Ground.WILDS, Ground.COAST], np.uint8)
    counts = np.stack([(blocks == land).sum(axis=(2, 3)) for land in lands])
    first, second = lands[np.argsort(-counts, axis=0, kind="stable")[:2]][..., None, None]
    coastal = (blocks == Ground.SEA).any(axis=(2, 3), keepdims=True)
    kept = blocks == np.where(coastal, Ground.SEA, second)
    return np.where(kept, blocks, first).swapaxes(1, 2).reshape(pixels.shape)
