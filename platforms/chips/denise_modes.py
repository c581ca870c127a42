"""What a pixel's plane bits mean to Denise: tables with an entry for each value of them.

    BPLCON0   HOMOD (hold-and-modify), DBLPF (dual playfield); six planes alone are half-brite
    BPLCON2   PF2PRI, and each playfield's place among the sprite pairs; AGA: KILLEHB
    BPLCON3   AGA: PF2OF, where playfield 2's colours start
    BPLCON4   AGA: BPLAM, which is XORed with the colour number

Left out: HAM together with dual playfield, and the effects of priority codes above 4.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from platforms.chips import amiga_registers as reg
from platforms.chips.agnus import Setup, plane_count

SPRITE_PAIRS = 4
PLAYFIELD_2_OFFSETS = (0, 2, 4, 8, 16, 32, 64, 128)
HALF_BRITE = 32  # the first colour number that is dimmed
GUN_SHIFTS = (0, 0, 16, 8)  # by HAM's control bits: none, blue, red, green
RGB = 0xFFFFFF


@dataclass(frozen=True)
class Mode:
    numbers: NDArray[np.intp]  # the colour register shown
    pairs_in_front: NDArray[np.uint8]  # how many sprite pairs show over it
    half_brite_mask: int = 0  # the bits left of a halved colour; 0 in other modes
    ham: "Ham | None" = None

    def colours(self, palettes: NDArray[np.uint32]) -> NDArray[np.uint32]:
        """(palette, pixel value) as 0xRRGGBB. In HAM, just the bits that the pixel sets."""
        colours = palettes.take(self.numbers, axis=1)
        if self.half_brite_mask:
            dimmed = colours[:, HALF_BRITE:] >> 1 & self.half_brite_mask
            colours[:, HALF_BRITE:] = dimmed // 0x10 * 0x11 if self._ocs else dimmed
        if self.ham:
            return np.where(self.ham.held, self.ham.modified, colours)
        return colours

    @property
    def _ocs(self) -> bool:
        return not self.half_brite_mask & 1


@dataclass(frozen=True)
class Ham:
    held: NDArray[np.uint32]  # the bits kept from the pixel to the left
    modified: NDArray[np.uint32]  # the bits put in place of the others


def mode_of(setup: Setup, aga: bool) -> Mode:
    return _mode(setup.fetch.planes, setup.bplcon0, *setup[-3:], aga)


@lru_cache(maxsize=256)
def _mode(planes: int, bplcon0: int, bplcon2: int, bplcon3: int, bplcon4: int, aga: bool) -> Mode:
    values = np.arange(1 << planes)
    bplam = bplcon4 >> 8
    if bplcon0 & reg.DBLPF:
        numbers, pairs = _dual_playfield(values, bplcon2, bplcon3)
        return Mode(numbers ^ bplam, pairs)
    pairs = np.where(values, bplcon2 >> 3 & 7, SPRITE_PAIRS).astype(np.uint8)
    numbers = values ^ bplam
    if bplcon0 & reg.HOMOD and planes > 4:
        return _hold_and_modify(numbers, pairs, ham8=planes > 6)
    if planes == plane_count(bplcon0, aga) == 6 and not (aga and bplcon2 & reg.KILLEHB):
        return Mode(numbers % HALF_BRITE, pairs, 0x7F7F7F if aga else 0x707070)
    return Mode(numbers, pairs)


def _dual_playfield(
    values: NDArray[np.intp], bplcon2: int, bplcon3: int
) -> tuple[NDArray[np.intp], NDArray[np.uint8]]:
    first, second = _alternate_bits(values), _alternate_bits(values >> 1)
    second_shows = (second != 0) & ((first == 0) | bool(bplcon2 & reg.PF2PRI))
    offset = PLAYFIELD_2_OFFSETS[(bplcon3 & reg.PF2OF) >> 10]
    pairs = np.select([second_shows, first != 0], [bplcon2 >> 3 & 7, bplcon2 & 7], SPRITE_PAIRS)
    return np.where(second_shows, second + offset, first), pairs.astype(np.uint8)


def _alternate_bits(values: NDArray[np.intp]) -> NDArray[np.intp]:
    return values & 1 | values >> 1 & 2 | values >> 2 & 4 | values >> 3 & 8


def _hold_and_modify(values: NDArray[np.intp], pairs: NDArray[np.uint8], *, ham8: bool) -> Mode:
    if ham8:
        control, data = values & 3, values >> 2
        level, changed = data << 2, 0xFC
    else:
        control, data = values >> 4 & 3, values & 0xF
        level, changed = data * 0x11, 0xFF
    shifts = np.take(GUN_SHIFTS, control)
    held = np.where(control, RGB ^ changed << shifts, 0)
    return Mode(data, pairs, ham=Ham(held.astype(np.uint32), (level << shifts).astype(np.uint32)))
