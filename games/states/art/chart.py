"""Where everything lies on a map of some size: states, borders, numbers and call-outs."""

from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from games.pixels import shifted
from games.states.art import digits
from games.states.art.masks import Grid, Mask, Ring, filled, lone, rings, under
from games.states.art.styles import Style
from games.states.rules.atlas import NUMBER_OF, NUMBERS
from platforms import Rect

Places = NDArray[np.intp]

_EXTENT = Rect(18, 14, 968, 592)  # the land and its call-outs, in the units of states.json
_MOST_STRETCH = 1.05

# For states too small for a number: where its tag goes, and the point that its line leads to.
_CALL_OUTS = {
    NUMBER_OF[postal]: points
    for postal, points in {
        "VT": ((800, 78), (868, 120)),
        "NH": ((856, 42), (888, 116)),
        "MA": ((960, 152), (908, 168)),
        "RI": ((958, 216), (906, 188)),
        "CT": ((958, 264), (892, 194)),
        "NJ": ((958, 322), (864, 240)),
        "DE": ((945, 384), (858, 266)),
        "MD": ((916, 442), (856, 278)),
        "HI": ((378, 574), (318, 584)),
    }.items()
}

# Margins round a number's plate, and what each pixel of its own state within them is worth.
_CLEARANCES = ((0, 20), (1, 6), (4, 0.5))
_PADDING = 12
_SPLIT_BYTE_COST = 2


class Chart:
    """Its grids hold a state's number for each pixel, and 0 for none.

    The title needs only `land`, so the rest waits until it is asked for.
    """

    def __init__(self, style: Style, width: int, height: int, pixel_aspect: float) -> None:
        self.style, self.width, self.height = style, width, height
        self.pixel_aspect = pixel_aspect
        across = (width - 2) / _EXTENT.width
        down = min((height - 2) / _EXTENT.height, across * pixel_aspect * _MOST_STRETCH)
        self._scale = np.array([across, down])
        self._origin = np.array([1, (height - down * _EXTENT.height) / 2])

        self._bounds: dict[int, Rect] = {}
        self.land = self._survey()
        """The true shapes."""

    @cached_property
    def plates(self) -> dict[int, Rect]:
        """The space that each number takes."""
        return {number: self._place_number(number) for number in NUMBERS}

    @cached_property
    def interiors(self) -> Grid:
        """The pixels that take a state's colour."""
        interiors: Grid = self.regions * ~(self.borders | self.leaders)
        if self.style.artifacts:
            interiors[lone(interiors > 0)] = 0
        return interiors

    def _projected(self, points: Ring | tuple[float, float]) -> Ring:
        projected: Ring = (np.asarray(points) - _EXTENT[:2]) * self._scale + self._origin
        return projected

    def _survey(self) -> Grid:
        land = np.zeros((self.height, self.width), np.uint8)
        for number in NUMBERS:
            outline = [self._projected(ring) for ring in rings(number)]
            points = np.concatenate(outline)
            left, top = corner = points.min(axis=0).astype(int)
            width, height = np.ceil(points.max(axis=0)).astype(int) - corner
            shape = filled([ring - corner for ring in outline], width, height)
            self._bounds[number] = Rect(left, top, width, height)
            land[under(self._bounds[number])][shape] = number
        if self.style.artifacts:  # an island of one pixel would be a speck of colour
            land += shifted(land * lone(land > 0), 1, 0)
        return land

    def _place_number(self, number: int) -> Rect:
        """The plate goes near the middle, where most of it and its margin are on the state."""
        size = self._plate_size(number)
        if number in _CALL_OUTS:
            reach = Rect(0, 0, self.width - size.width, self.height - size.height)
            columns, rows = self._footholds(reach)
            costs = _distances(self._projected(_CALL_OUTS[number][0]), size, rows, columns)
        else:
            bounds = self._bounds[number]
            columns, rows = self._footholds(bounds._replace(x=max(0, bounds.x - 2)))
            shape = self.land[under(bounds)] == number
            middle = np.argwhere(shape).mean(axis=0)[::-1] + bounds[:2]
            costs = _distances(middle, size, rows, columns)
            costs -= _clearance(shape, size, rows - bounds.y, columns - bounds.x)
        if self.style.artifacts and self.style.clash:
            across = self.style.clash[0]
            spare = (columns + 1) % across + -(columns + size.width - 1) % across
            costs += _SPLIT_BYTE_COST * spare
        row, column = np.unravel_index(costs.argmin(), costs.shape)
        return size._replace(x=int(columns[column]), y=int(rows[row]))

    def _plate_size(self, number: int) -> Rect:
        style = self.style
        dark = digits.numeral(style.dark_face, number).shape[1] + 2 * style.stroke
        light = digits.numeral(style.light_face, number).shape[1] + 2
        width = cell[0] + 1 if (cell := style.two_colour_cells) else max(dark, light)
        return Rect(0, 0, width, digits.HEIGHT + 2)

    def _footholds(self, reach: Rect) -> tuple[Places, Places]:
        """The columns and rows where a plate may start: its numerals must not straddle cells."""
        columns, rows = np.arange(reach.x, reach.right), np.arange(reach.y, reach.bottom)
        if self.style.artifacts:
            return columns, rows[rows % 2 == 1]
        if cell := self.style.two_colour_cells:
            across, down = cell
            columns = columns[(columns + 1) % across == 0]
            if down > 1:  # with a line of the cell's paper above and below
                rows = rows[rows % down < down - digits.HEIGHT - 1]
        return columns, rows

    @cached_property
    def regions(self) -> Grid:
        """The land with tags added. A border that would touch a number gives way."""
        regions, left = self.land.copy(), self.style.stroke - 1
        for number, plate in self.plates.items():
            if number in _CALL_OUTS:
                regions[under(plate.grown(*self.style.tag_margin))] = number
            else:
                room = Rect(plate.x - left, plate.y, plate.width + left + 1, plate.height + 1)
                regions[under(room)][regions[under(room)] > 0] = number
                regions[under(plate)] = number
        return regions

    @cached_property
    def borders(self) -> Mask:
        regions = self.regions
        steps = [(-1, 0), (0, -1), (1, 0)][: self.style.stroke + 1]
        borders = np.zeros(regions.shape, np.bool_)
        for across, down in steps:
            beside = shifted(regions, across, down)
            borders |= (beside != regions) & (beside > 0)
        return borders & (regions > 0)

    @cached_property
    def leaders(self) -> Mask:
        """Lines from the tags, as far as their states' shores."""
        leaders = np.zeros(self.land.shape, np.bool_)
        for number, (_, target) in _CALL_OUTS.items():
            start, end = np.array(self.plates[number].centre), self._projected(target).astype(int)
            xs, ys = np.linspace(start, end, abs(end - start).max() + 1).round().astype(int).T
            for step in range(self.style.stroke):
                leaders[ys, xs + step] |= self.regions[ys, xs + step] == 0
        return leaders


def _distances(point: Ring, size: Rect, rows: Places, columns: Places) -> NDArray[np.float64]:
    """How far the middle of a plate would be from a point, for each row and column."""
    x, y = point - (size.width / 2, size.height / 2)
    distances: NDArray[np.float64] = np.add.outer(abs(rows - y), abs(columns - x))
    return distances


def _clearance(shape: Mask, size: Rect, rows: Places, columns: Places) -> NDArray[np.float64]:
    """How well a plate would sit on a shape, for each row and column, from running sums."""
    sums = np.pad(shape, (_PADDING, 2 * _PADDING)).cumsum(axis=0).cumsum(axis=1)
    rows, columns = rows + _PADDING - 1, columns + _PADDING - 1
    worth = np.zeros((len(rows), len(columns)))
    for margin, weight in _CLEARANCES:
        area = size.grown(margin, margin)
        bands = sums[rows + area.bottom] - sums[rows + area.y]
        worth += weight * (bands[:, columns + area.right] - bands[:, columns + area.x])
    return worth


@cache
def chart(style: Style, width: int, height: int, pixel_aspect: float) -> Chart:
    return Chart(style, width, height, pixel_aspect)
