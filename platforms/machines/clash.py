"""Attribute clash: drawing into cells that hold a bit a pixel and two colours.

A cell's pixels are the bits of one word, so every step here works on all cells at once.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from platforms.api.strokes import Pens

Words = NDArray[np.unsignedinteger[Any]]

PEN_BITS = 4


class Cells(NamedTuple):
    bits: Words
    ink: Pens
    paper: Pens


def draw_over(old: Cells, drawn: Words, planes: Words) -> Cells:
    """The cells once the `drawn` pixels have taken the pens in `planes`.

    The commonest colour of a cell is its paper, and all other pixels are ink, so no shape is
    lost. The ink is a colour just drawn, if there is one: it recolours what was there, as on the
    real machines.
    """
    merged = [
        plane & drawn
        | ~drawn
        & (
            old.bits & _where_set(old.ink, bit, drawn)
            | ~old.bits & _where_set(old.paper, bit, drawn)
        )
        for bit, plane in enumerate(planes)
    ]
    layers = ~np.zeros((1, len(drawn)), drawn.dtype)
    for plane in merged:
        layers = np.concatenate([layers & ~plane, layers & plane])
    paper = _commonest(layers)
    bits = np.bitwise_or.reduce(
        [plane ^ _where_set(paper, bit, drawn) for bit, plane in enumerate(merged)]
    )
    fresh = bits & drawn
    return Cells(bits, _commonest(layers & np.where(fresh, fresh, bits)), paper)


def _where_set(pens: Pens, bit: int, like: Words) -> Words:
    """All ones for the pens that have this bit, else all zeros."""
    return -(pens >> bit & 1).astype(like.dtype)


def _commonest(layers: Words) -> Pens:
    """For each cell, the pen whose layer has the most pixels; of equals, the lowest."""
    rank = np.uint8 if layers.itemsize == 1 else np.uint16
    ranks: Words = np.bitwise_count(layers).astype(rank, copy=False)
    ranks *= len(layers)
    ranks += np.arange(len(layers), dtype=rank)[::-1, None]
    pens: Pens = (~ranks.max(axis=0) & len(layers) - 1).astype(np.uint8)
    return pens
