"""One frame's drawing, on its way into video memory.

Shapes are gathered here and written out together at the vertical blank, because one
read-modify-write of bitplanes or attribute cells costs far less than one for every shape.
Nothing stays: the machine's memory alone holds the picture.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from platforms.api.raster import line_pixels

Pens = NDArray[np.uint8]
Mask = NDArray[np.bool_]

UNDRAWN = 255


class Strokes:
    """Clips every shape. A pixel that is UNDRAWN keeps what video memory holds."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._pens: Pens = np.full((height, width), UNDRAWN, np.uint8)
        self._lines: list[int] = []
        self._pending = False

    def _ready(self) -> Pens:
        if self._lines:
            self._draw_lines()
        self._pending = True
        return self._pens

    def fill(self, x: int, y: int, width: int, height: int, pen: int) -> None:
        right, bottom = x + width, y + height
        if right > 0 and bottom > 0:
            self._ready()[y if y > 0 else 0 : bottom, x if x > 0 else 0 : right] = pen

    def paste(self, x: int, y: int, pens: Pens, mask: Mask | None = None) -> None:
        height, width = pens.shape
        if x < 0 or y < 0 or x + width > self.width or y + height > self.height:
            left, top = max(0, -x), max(0, -y)
            seen = np.s_[top : max(0, self.height - y), left : max(0, self.width - x)]
            pens, mask = pens[seen], None if mask is None else mask[seen]
            x, y, (height, width) = x + left, y + top, pens.shape
        target = self._ready()[y : y + height, x : x + width]
        if mask is None:
            target[...] = pens
        else:
            np.copyto(target, pens, where=mask)

    def stencil(self, x: int, y: int, mask: Mask, pen: int) -> None:
        self.paste(x, y, np.full(mask.shape, pen, np.uint8), mask)

    def line(self, x0: int, y0: int, x1: int, y1: int, pen: int) -> None:
        """Lines wait until something else is drawn, so that a run of them is walked at once."""
        self._lines += (x0, y0, x1, y1, pen)
        self._pending = True

    def _draw_lines(self) -> None:
        lines = np.array(self._lines, np.int64).reshape(-1, 5)
        self._lines = []
        xs, ys, counts = line_pixels(lines)
        self.points(xs, ys, lines[:, 4].astype(np.uint8).repeat(counts))

    def points(self, xs: NDArray[np.int64], ys: NDArray[np.int64], pens: Pens) -> None:
        # As unsigned numbers, negative places are too large.
        seen = (xs.view(np.uint64) < self.width) & (ys.view(np.uint64) < self.height)
        places = ys * self.width + xs
        if not seen.all():
            places, pens = places[seen], pens[seen]
        self._ready().reshape(-1)[places] = pens

    def drain(self, paint: Callable[[int, Pens], None], band: int) -> None:
        """Call `paint(top, rows)` with the rows drawn on, in whole bands of so many rows."""
        if not self._pending:
            return
        touched = np.flatnonzero(self._ready().reshape(-1, band * self.width).min(1) != UNDRAWN)
        self._pending = False
        if len(touched):
            top = int(touched[0]) * band
            rows = self._pens[top : (touched[-1] + 1) * band]
            paint(top, rows)
            rows.fill(UNDRAWN)
