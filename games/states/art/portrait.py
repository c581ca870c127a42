"""The full-screen picture of a state: a slab set upright, and a small map of where it lies."""

from functools import cache, lru_cache

import numpy as np

from games.pixels import shifted, spread
from games.states.art.chart import Chart
from games.states.art.masks import Grid, Mask, filled, lone, rim, rings, under
from games.states.art.styles import (
    BLACK,
    BORDER,
    FLAG_BLUE,
    FOCUS,
    LAND,
    SEA,
    SEAT_PENS,
    SHADOW,
    WHITE,
    cloth,
)
from games.states.rules.atlas import records
from platforms import Image, Rect

_MARGIN = 4
_DEPTH = 5
_LOCATOR_SHRINK = 4
_LEAST_SPOT = 8
_CELL = 8


def portrait(chart: Chart, number: int, seat: int, *, named: bool) -> Image:
    """The face is blank until the state is named, and then takes the player's pattern."""
    style = chart.style
    face, side = _slab(chart, number)
    pens = np.full(face.shape, SEA, np.uint8)
    if style.two_colour_cells:
        ink = SEAT_PENS[seat] if named else LAND
        rows, columns = np.ogrid[: chart.height, : chart.width]
        pens[face | (side & ((rows + columns) % 2 == 0))] = ink
    else:
        if not style.artifacts:
            pens[shifted(side, 2, 3)] = SHADOW
            pens[spread(face | side)] = BORDER
        pens[side] = SEAT_PENS[seat]
        pens[face] = LAND
    if named:
        core = face & ~rim(face, style.stroke)
        np.copyto(pens, cloth(style, seat, Rect(0, 0, chart.width, chart.height)), where=core)
    _locate(pens, chart, number)
    return Image(pens, style.colours)


@lru_cache(maxsize=2)
def _slab(chart: Chart, number: int) -> tuple[Mask, Mask]:
    """The face and the side, as large as will fit beside the small map, or above it."""
    angle = np.radians(records()[number].tilt)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    outline = [ring @ turn * (1, chart.pixel_aspect) for ring in rings(number)]
    points = np.concatenate(outline)
    corner, size = points.min(axis=0), np.ptp(points, axis=0)
    locator = _locator_area(chart)
    rooms = [Rect(0, 0, locator.x, chart.height), Rect(0, 0, chart.width, locator.y)]
    scales = [((np.array(room[2:]) - 2 * _MARGIN - _DEPTH) / size).min() for room in rooms]
    scale, room = max(zip(scales, rooms, strict=True))
    centred = (np.array([chart.width, chart.height]) - _DEPTH - size * scale) / 2
    origin = np.minimum(centred, np.array(room[2:]) - _MARGIN - _DEPTH - size * scale)
    face = filled([(ring - corner) * scale + origin for ring in outline], chart.width, chart.height)
    gap = spread(face)
    if chart.style.artifacts:  # a lit pixel or a dark one alone would be a speck of colour
        face = face | shifted(lone(face), 1, 0)
        face |= lone(~face)
        gap = spread(face) | shifted(face, 2, 0)
    side = np.logical_or.reduce([shifted(face, step, step) for step in range(1, _DEPTH + 1)])
    return face, side & ~gap


@cache
def _locator_area(chart: Chart) -> Rect:
    height, width = chart.land[::_LOCATOR_SHRINK, ::_LOCATOR_SHRINK].shape
    x, y = (chart.width - width) // _CELL * _CELL, (chart.height - height) // _CELL * _CELL
    return Rect(x, y, width, height)


def _locate(pens: Grid, chart: Chart, number: int) -> None:
    """The country dim, and the state bright, never too small to see."""
    style, small = chart.style, pens[under(_locator_area(chart))]
    land = chart.land[::_LOCATOR_SHRINK, ::_LOCATOR_SHRINK] > 0
    if style.two_colour_cells:
        small[::2, ::2][land[::2, ::2]] = WHITE
    else:
        small[land] = FLAG_BLUE if style.artifacts else SHADOW
    rows, columns = np.nonzero(chart.land == number)
    here = np.zeros(land.shape, np.bool_)
    here[rows // _LOCATOR_SHRINK, columns // _LOCATOR_SHRINK] = True
    if here.sum() < _LEAST_SPOT:
        here = spread(here)
    if style.clash:
        here |= shifted(lone(here), 1, 0)
        small[spread(here)] = BLACK
    small[here] = WHITE if style.clash else FOCUS
