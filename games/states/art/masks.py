"""Outlines as pixels, and small operations on them."""

from collections.abc import Sequence
from functools import cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from games.pixels import shifted
from games.states.rules.atlas import records
from platforms import Image, Rect

Mask = NDArray[np.bool_]
Grid = NDArray[np.uint8]
Ring = NDArray[np.float64]


@cache
def rings(number: int) -> list[Ring]:
    """A state's mainland and islands, in the units of states.json."""
    polygons = msgspec.json.decode(records()[number].polygons)
    return [np.array(ring, np.float64) for ring in polygons]


def filled(outline: Sequence[Ring], width: int, height: int) -> Mask:
    """The rings are walked as one polygon: each bridge is crossed both ways, so it cancels."""
    home = outline[0][:1]
    path = np.concatenate([part for ring in outline for part in (ring, ring[:1], home)])
    return Image.from_polygon(path, width, height, "white").mask


def under(area: Rect) -> tuple[slice, slice]:
    return slice(max(0, area.y), area.bottom), slice(max(0, area.x), area.right)


def rim(mask: Mask, thickness: int) -> Mask:
    """A shape's outermost pixels: one line at the top and bottom, `thickness` at the sides."""
    core = mask & shifted(mask, 0, 1) & shifted(mask, 0, -1)
    for step in range(1, thickness + 1):
        core &= shifted(mask, step, 0) & shifted(mask, -step, 0)
    return mask & ~core


def lone(mask: Mask) -> Mask:
    """Pixels with no neighbour to left or right."""
    return mask & ~shifted(mask, 1, 0) & ~shifted(mask, -1, 0)
