"""Denise's shift registers, which turn each plane's bytes into one bit of each pixel.

    BPLCON0   HIRES
    BPLCON1   how late the odd and the even planes are shown

Left out: writes to BPLxDAT, and AGA's scrolling by less than a lores pixel.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from platforms.chips import amiga_registers as reg
from platforms.chips.agnus import Setup
from platforms.chips.amiga_beam import LEFT, RIGHT

Pixels = NDArray[np.uint8]


class Shift(NamedTuple):
    """Columns of a row that ends at the picture's right edge, in the row's own resolution."""

    starts: tuple[int, ...]  # of the odd and the even planes' data
    hidden: int  # those left of the picture
    border: int  # those left of the window
    width: int


def shift_of(setup: Setup, origin: int, aga: bool) -> Shift:
    """For rows that start at the beam's position `origin`."""
    scale = 2 if setup.bplcon0 & reg.HIRES else 1
    starts = tuple((_first_pixel(setup, parity, aga) - origin) * scale for parity in (0, 1))
    return Shift(starts, *(max(edge - origin, 0) * scale for edge in (LEFT, setup.left, RIGHT)))


def serialise(planes: Pixels, shift: Shift) -> Pixels:
    """Each pixel's plane bits."""
    top = len(planes) - 1
    pixels = _bits(planes[top], shift.starts[top & 1], shift.width)
    for plane in reversed(range(top)):
        pixels += pixels  # numpy adds bytes far faster than it shifts them
        pixels |= _bits(planes[plane], shift.starts[plane & 1], shift.width)
    return pixels


def _first_pixel(setup: Setup, parity: int, aga: bool) -> int:
    """Fetched data waits until the beam's position, within a period, equals the delay."""
    scroll = setup.bplcon1 >> (4 * parity)
    delay = scroll & 0xF | (scroll >> 6 & 0x30 if aga else 0)
    arrival = setup.fetch.arrival
    return arrival + (LEFT + delay - arrival) % setup.fetch.period


def _bits(plane: Pixels, start: int, width: int) -> Pixels:
    """A plane's bits, a byte each, placed from column `start` in rows of `width`."""
    bits = np.unpackbits(plane).reshape(len(plane), -1)
    if start == 0 and bits.shape[1] == width:
        return bits
    placed = np.zeros((len(plane), width), np.uint8)
    shown = bits[:, max(-start, 0) : max(width - start, 0)]
    placed[:, max(start, 0) :][:, : shown.shape[1]] = shown
    return placed
