"""Colours a chart in. The whole map is painted afresh, so it depends on the position alone."""

from collections.abc import Collection, Mapping
from functools import cache

import numpy as np
from msgspec import Struct, field

from games.pixels import shifted, spread
from games.states.art import digits
from games.states.art.chart import Chart
from games.states.art.clash import two_to_a_cell
from games.states.art.masks import Grid, Mask, lone, rim, under
from games.states.art.styles import (
    BLACK,
    BORDER,
    FOCUS,
    LAND,
    SEA,
    SEAT_PENS,
    SECOND_PENS,
    SHADOW,
    WHITE,
    cloth,
)
from games.states.rules import NUMBERS
from platforms import Image, Rect


class Markings(Struct, frozen=True):
    owners: Mapping[int, int] = field(default_factory=dict)
    conquered: Collection[int] = ()
    offered: Collection[int] = ()
    """States that the turn may go on to."""
    lit: Collection[int] = ()


def paint(chart: Chart, markings: Markings) -> Image:
    style = chart.style
    pens = _blank(chart).copy()
    for seat in set(markings.owners.values()):
        held = [number for number, owner in markings.owners.items() if owner == seat]
        np.copyto(pens, _cloth(chart, seat), where=_pixels_of(chart.interiors, held))
        if "." in style.patterns[seat]:
            pens[_inner_borders(chart, held)] = WHITE
    if markings.lit:
        lit = _pixels_of(chart.interiors, markings.lit)
        pens[lit] = FOCUS
        if style.artifacts:
            pens[rim(lit, style.stroke) & ~_beside_blank_land(chart, markings)] = WHITE
    lettering = np.zeros(pens.shape, np.bool_)
    for number in NUMBERS:
        _letter(pens, lettering, chart, markings, number)
    if cell := style.two_colour_cells:
        pens = _fitted(pens, lettering, chart, markings, cell)
    return Image(pens, style.colours)


def _fitted(
    pens: Grid, lettering: Mask, chart: Chart, markings: Markings, cell: tuple[int, int]
) -> Grid:
    grounds = _grounds(markings).take(chart.regions)
    alike = np.zeros(pens.shape, np.bool_)
    for step in (-1, 0), (0, -1):
        beside = shifted(chart.regions, *step)
        alike |= (beside != chart.regions) & (beside > 0) & (shifted(grounds, *step) == grounds)
    plates = (pens == BLACK) & ~lettering
    plain = np.where(chart.borders | plates | (pens >= SECOND_PENS.start), grounds, pens)
    return two_to_a_cell(pens, plain, lettering, alike & chart.borders | plates, cell)


def _beside_blank_land(chart: Chart, markings: Markings) -> Mask:
    """Here a black state needs no white rim, which would only eat its shape away."""
    blank = set(NUMBERS).difference(markings.owners, markings.lit)
    near = spread(spread(_pixels_of(chart.interiors, blank)))
    return near | shifted(near, 2, 0) | shifted(near, -2, 0)


def _pixels_of(grid: Grid, numbers: Collection[int]) -> Mask:
    chosen = np.zeros(NUMBERS.stop, np.bool_)
    chosen[list(numbers)] = True
    return chosen.take(grid)


def _inner_borders(chart: Chart, held: Collection[int]) -> Mask:
    """Those between one player's states, which would be lost in black on a dark pattern."""
    ours = _pixels_of(chart.regions, held)
    inner = chart.borders & ours & ~spread(~ours & (chart.regions > 0))
    return inner & ~lone(inner)


def _grounds(markings: Markings) -> Grid:
    """The plain colour of each state, by its number."""
    grounds = np.full(NUMBERS.stop, LAND, np.uint8)
    grounds[list(markings.owners)] = [SEAT_PENS[seat] for seat in markings.owners.values()]
    grounds[list(markings.lit)] = FOCUS
    return grounds


@cache
def _blank(chart: Chart) -> Grid:
    ashore = chart.regions > 0
    pens = np.full(ashore.shape, SEA, np.uint8)
    if not chart.style.clash:
        pens[shifted(spread(ashore), 1, 2)] = SHADOW
        pens[spread(ashore)] = BORDER
    pens[chart.borders] = BORDER
    pens[chart.leaders] = LAND
    pens[chart.interiors > 0] = LAND
    return pens


@cache
def _cloth(chart: Chart, seat: int) -> Grid:
    pens = cloth(chart.style, seat, Rect(0, 0, chart.width, chart.height))
    if chart.style.two_colour_cells:
        for plate in chart.plates.values():
            pens[under(plate.grown(1, 1))] = SEAT_PENS[seat]
    if chart.style.artifacts:
        # Blue or orange would push a byte half a dot to the right, and bend any numeral in it.
        coloured = pens >= SEAT_PENS.start
        above = shifted(pens, 0, 1)
        above[above == WHITE] = BLACK  # a solid white bar would read as a 1
        np.copyto(pens, above, where=coloured & _odd_bytes_of_numerals(chart))
    return pens


@cache
def _odd_bytes_of_numerals(chart: Chart) -> Mask:
    assert chart.style.clash
    across = chart.style.clash[0]
    numerals = np.zeros(chart.land.shape, np.bool_)
    for plate in chart.plates.values():
        numerals[under(plate.grown(-1, -1))] = True
    numerals[::2] = False
    touched: Mask = numerals.reshape(chart.height, -1, across).any(axis=2).repeat(across, axis=1)
    return touched


def _highlight(pens: Grid, chart: Chart, number: int) -> None:
    plate = chart.plates[number]
    if cell := chart.style.two_colour_cells:
        across, down = cell
        top = (plate.y + 1) // down * down if down > 1 else plate.y
        pens[under(Rect(plate.x + 1, top, across, max(down, plate.height)))] = FOCUS
    else:
        pens[under(plate.grown(2, 1))] = BORDER
        pens[under(plate.grown(1, 0))] = FOCUS


def _letter(pens: Grid, lettering: Mask, chart: Chart, markings: Markings, number: int) -> None:
    style, plate = chart.style, chart.plates[number]
    lit = number in markings.lit
    light = style.artifacts if lit else number in markings.conquered
    ink, paper = (WHITE, BLACK) if light else (BLACK, LAND)
    numeral = digits.numeral(style.light_face if light else style.dark_face, number)
    width = numeral.shape[1]
    area = Rect(plate.x + (plate.width - width) // 2, plate.y + 1, width, digits.HEIGHT)
    underlined = number in markings.offered and style.artifacts
    if number in markings.offered and not (style.artifacts or lit):
        _highlight(pens, chart, number)
    if (style.plates and light) or (style.artifacts and number in markings.owners):
        pens[under(plate._replace(height=plate.height + 2 * underlined))] = paper
    if style.artifacts and light:  # or a pattern's white would run into the numerals
        wider = under(plate.grown(1, 0))
        pens[wider][chart.interiors[wider] == number] = paper
    pens[under(area)][numeral] = ink
    lettering[under(area)] |= numeral
    if underlined:
        line = under(Rect(area.x, area.bottom + 1, width, 1))
        pens[line] = ink
