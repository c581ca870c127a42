"""Glyphs, which fit a cell of seven pixels or eight, and the eagle of the title."""

from functools import cache
from math import hypot

import numpy as np
from numpy.typing import NDArray

from games.roman.screens.theme import GILT
from platforms import Image

_FINE = """
eagle    flag     soldier  fallen   temple   frieze
...##... .#...... ..###... ........ ...#.... ########
#..#..#. .######. ..###... ........ .#####.. ........
##.#.##. .######. ...#.... ........ #######. ######.#
#######. .#####.. .#####.. ........ ........ #....#.#
.#####.. .######. #.###.#. ........ #.#.#.#. #.##.#.#
..###... .#...... ..#.#... ...#.... #.#.#.#. #.#..#.#
.#.#.#.. .#...... .##.##.. ##.####. #######. #.####.#
........ ........ ........ ........ ........ #......#
"""
# For a screen on which a lone pixel turns to colour.
_BOLD = """
eagle    flag     soldier  fallen   temple
..###... ##...... ..##.... ........ ..##....
..##.... ######.. ..##.... ........ ######..
######.. ######.. ######.. ........ ........
######.. ######.. .####... ........ ##..##..
.####... ##...... .####... ........ ##..##..
..##.... ##...... ##..##.. ..##.... ##..##..
.####... ##...... ##..##.. ######.. ######..
........ ........ ........ ........ ........
"""

Outline = list[tuple[float, float]]

EAGLE_WIDTH, EAGLE_HEIGHT = 128, 64
# Across from the middle, and down. All but the head is mirrored.
_HEAD: Outline = [
    (-6, 23), (-5, 10), (-3, 5), (2, 3), (7, 4), (12, 7), (13, 13), (10, 10), (5, 12), (6, 23),
]  # fmt: skip
_EYE: Outline = [(3, 6), (6, 6), (6, 8), (3, 8)]
_HALVES: list[Outline] = [
    [(0, 18), (7, 20), (10, 30), (8, 41), (3, 48), (0, 48)],
    [(7, 24), (15, 20), (22, 9), (38, 3), (62, 0), (48, 7), (33, 14), (25, 27), (9, 35)],
    [(3, 42), (9, 38), (13, 49), (12, 56), (17, 59), (6, 59), (9, 55), (7, 50)],
    [(0, 46), (2, 46), (5, 55), (0, 58)],
    [(0, 60), (30, 60), (36, 61.5), (30, 63), (0, 63)],
]
_FEATHERS = (  # root, then tip
    ((36, 8), (63, 9)),
    ((32, 11), (61, 18)),
    ((29, 14), (57, 27)),
    ((26, 17), (51, 35)),
    ((23, 20), (43, 41)),
    ((20, 23), (34, 45)),
    ((16, 25), (25, 46)),
    ((12, 27), (17, 44)),
)
_DITHERED = 12  # thirds of a row over which two shades of gilt mingle
_FEATHER_WIDTH = 2.6
_FEATHER_WIDEST = 0.75  # of the way to the tip


@cache
def glyph(name: str, bold: bool = False) -> Image:
    names, *rows = (line.split() for line in (_BOLD if bold else _FINE).strip().splitlines())
    return Image.from_text(" ".join(row[names.index(name)] for row in rows))


def _feather(root: tuple[int, int], tip: tuple[int, int]) -> Outline:
    across, down = tip[0] - root[0], tip[1] - root[1]
    x, y = root[0] + across * _FEATHER_WIDEST, root[1] + down * _FEATHER_WIDEST
    spread = _FEATHER_WIDTH / hypot(across, down)
    dx, dy = down * spread, -across * spread
    return [(root[0] + dx, root[1] + dy), (x + dx, y + dy), tip, (x - dx, y - dy), root]


@cache
def great_eagle() -> Image:
    def filled(outline: Outline) -> NDArray[np.bool_]:
        points = [(x + EAGLE_WIDTH / 2, y) for x, y in outline]
        return Image.from_polygon(points, EAGLE_WIDTH, EAGLE_HEIGHT, "white").mask

    outlines = [*_HALVES, *(_feather(*ends) for ends in _FEATHERS)]
    half = np.logical_or.reduce([filled(outline) for outline in outlines])
    return Image((half | half[:, ::-1] | filled(_HEAD)) & ~filled(_EYE), [None, "white"])


def gilded(shape: Image) -> Image:
    """A silhouette as cast metal, lit from above and to the left."""
    wide = np.pad(shape.mask, 2)
    rows, columns = np.indices(shape.mask.shape)
    dither = (rows + columns) % 2 * _DITHERED
    shade: NDArray[np.int_] = np.asarray(2 + (3 * rows + dither) // (shape.height + _DITHERED))
    shade[~wide[4:, 3:-1]] += 1
    shade[~wide[3:-1, 2:-2] | ~wide[2:-2, 3:-1]] = len(GILT)
    shade[~wide[1:-3, 2:-2]] = 1
    return Image(np.where(shape.mask, shade, 0).astype(np.uint8), [None, *GILT])
