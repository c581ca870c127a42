"""Which pixels a shape covers."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Points = Sequence[Sequence[float]]

_FRACTION = 24
_REACH = 1024  # no screen is this large


def line_pixels(
    lines: NDArray[np.int64],
) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
    """For rows of (x0, y0, x1, y1): the x and y of every pixel, and the count for each line."""
    starts, spans = lines[:, :2].T, (lines[:, 2:4] - lines[:, :2]).T
    steps = np.abs(spans).max(axis=0)
    # A line from far away is walked only where it could cross the screen.
    along = np.abs(np.where(np.abs(spans[0]) == steps, starts[0], starts[1]))
    skipped = np.clip(along - _REACH, 0, steps)
    counts = np.minimum(steps - skipped, 2 * _REACH) + 1
    slopes = (spans << _FRACTION) // np.maximum(steps, 1)
    origins = (starts << _FRACTION) + (1 << _FRACTION - 1)
    origins += slopes * (skipped + counts - counts.cumsum())
    places = slopes.repeat(counts, axis=1)
    places *= np.arange(places.shape[1])
    places += origins.repeat(counts, axis=1)
    places >>= _FRACTION
    return places[0], places[1], counts


def polygon_mask(points: Points, width: int, height: int) -> NDArray[np.bool_]:
    """The pixels whose centres lie inside, by the even-odd rule. Neighbours never overlap."""
    corners = np.asarray(points, np.float64).reshape(-1, 2)
    following = np.roll(corners, -1, axis=0)
    downwards = (corners[:, 1] <= following[:, 1])[:, None]
    x0, y0 = np.where(downwards, corners, following).T
    x1, y1 = np.where(downwards, following, corners).T
    first, last = (np.clip(np.ceil(y - 0.5), 0, height).astype(np.intp) for y in (y0, y1))
    counts = last - first
    edge = np.arange(len(counts)).repeat(counts)
    rows = np.arange(len(edge)) + (last - counts.cumsum())[edge]
    crossing = x0[edge] + (rows + 0.5 - y0[edge]) * (x1 - x0)[edge] / (y1 - y0)[edge]
    columns = np.clip(np.ceil(crossing - 0.5), 0, width).astype(np.intp)
    flips = np.zeros((height, width + 1), np.uint8)
    np.bitwise_xor.at(flips, (rows, columns), 1)
    return np.bitwise_xor.accumulate(flips, axis=1)[:, :width].astype(np.bool_)
