"""The title picture: the country as its flag."""

from functools import cache

import numpy as np

from games.pixels import shifted, spread
from games.states.art.chart import Chart
from games.states.art.masks import lone
from games.states.art.styles import BORDER, FLAG_BLUE, FLAG_RED, SEA, SHADOW, WHITE
from games.states.rules import NUMBERS, place
from platforms import Image

_STRIPE = 8  # a cell high, so that no cell needs a third colour
_STRIPES, _CANTON_STRIPES = 13, 7
_CANTON_SHARE = 0.42
_STAR = Image.from_text(
    """
    ...#....
    ...#....
    #######.
    .#####..
    ..###...
    .##.##..
    .#...#..
    ........
    """
).mask


@cache
def banner(chart: Chart, top: int) -> Image:
    """The flag starts at the first whole cell below `top`."""
    land = np.isin(chart.land, [number for number in NUMBERS if place(number).neighbours])
    land = land[land.any(axis=1)][:, land.any(axis=0)]
    height = _STRIPES * _STRIPE
    width = land.shape[1] * height // len(land)
    land = land[np.arange(height) * len(land) // height][
        :, np.arange(width) * land.shape[1] // width
    ]
    x, y = (chart.width - width) // 2, -(-top // _STRIPE) * _STRIPE
    shape = np.pad(land, ((y, chart.height - y - height), (x, chart.width - x - width)))
    shape &= ~lone(shape)

    rows, columns = np.indices(shape.shape)
    flag = np.where((rows - y) // _STRIPE % 2, WHITE, FLAG_RED)
    canton = shape & (rows < y + _CANTON_STRIPES * _STRIPE)
    canton &= columns < (x + width * _CANTON_SHARE) // _STRIPE * _STRIPE
    flag[canton] = FLAG_BLUE
    whole_cells = canton.reshape(-1, _STRIPE).all(axis=1).repeat(_STRIPE).reshape(shape.shape)
    for row, column in np.argwhere(whole_cells[::_STRIPE, ::_STRIPE]):
        cell = np.s_[row * _STRIPE : (row + 1) * _STRIPE, column * _STRIPE : (column + 1) * _STRIPE]
        if (row + column) % 2 and whole_cells[cell].all():
            flag[cell][_STAR] = WHITE

    pens = np.full(shape.shape, SEA)
    if not chart.style.clash:
        pens[shifted(spread(shape), 2, 3)] = SHADOW
        pens[spread(shape)] = BORDER
    return Image(np.where(shape, flag, pens), chart.style.colours)
