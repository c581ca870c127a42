"""The monitor at the end of the Apple II's video cable.

The machine sends only dots, on or off, four to a cycle of the NTSC colour carrier. So any four
dots in a row are a colour: the dot at x is bit x mod 4 of its lo-res colour number. Each dot lies
in four such windows. A lit dot shows the brightest of them and a dark dot the dimmest, which
keeps edges as sharp as a monitor's wide luminance band does. Thus a repeating pattern is a solid
colour, four lit dots are white, and a lone pair has the colour of its phase.

A line arrives as 40 cells of 14 dots, each a number whose bit 0 is leftmost.

Left out: the blur of an analogue filter, and so any colour beyond the sixteen.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

CELL_DOTS = 14
CARRIER_DOTS = 4

PALETTE: tuple[int, ...] = (
    0x000000,  # black
    0xA70B40,  # magenta
    0x401CF7,  # dark blue
    0xE628FF,  # purple
    0x007440,  # dark green
    0x808080,  # grey 1
    0x1990FF,  # medium blue
    0xBF9CFF,  # light blue
    0x406300,  # brown
    0xE66F00,  # orange
    0x808080,  # grey 2
    0xFF8BBF,  # pink
    0x19D700,  # green
    0xBFE308,  # yellow
    0x58F4BF,  # aqua
    0xFFFFFF,  # white
)

_REACH = CARRIER_DOTS - 1  # how many dots on each side bear on a dot's colour
_NEIGHBOURHOOD = 2 * _REACH + 1
_RUN = CELL_DOTS // 2  # dots decoded by one look-up
_RUN_BITS = _RUN + 2 * _REACH
# Neighbourhoods of a dark hi-res pixel within white: too short to carry colour, it stays dark.
_GAPS_IN_WHITE = (0b1110011, 0b1100111)


def colour_numbers(cells: NDArray[np.uint16]) -> NDArray[np.uint8]:
    """The picture on a colour monitor, in lo-res colour numbers."""
    return _run_colours().take(_runs(cells), axis=0).reshape(len(cells), -1)


def colour(cells: NDArray[np.uint16]) -> NDArray[np.uint32]:
    """The picture on a colour monitor, as 0x00RRGGBB."""
    return _run_rgb().take(_runs(cells), axis=0).reshape(len(cells), -1)


def monochrome(cells: NDArray[np.uint16], phosphor: int) -> NDArray[np.uint32]:
    """The picture on a monochrome monitor: `phosphor` where a dot is lit, and 0 elsewhere."""
    return _cell_dots(phosphor).take(cells, axis=0).reshape(len(cells), -1)


def _runs(cells: NDArray[np.uint16]) -> NDArray[np.uint16]:
    """For each half cell, its dots and those within reach, under two bits of carrier phase."""
    before, after = np.zeros_like(cells), np.zeros_like(cells)
    before[:, 1:], after[:, :-1] = cells[:, :-1], cells[:, 1:]
    runs = np.empty((len(cells), 2 * cells.shape[1]), np.uint16)
    runs[:, 0::2] = cells << _REACH | before >> CELL_DOTS - _REACH
    runs[:, 1::2] = cells >> _RUN - _REACH | after << _RUN + _REACH
    runs &= (1 << _RUN_BITS) - 1
    runs |= _phase_bits(*runs.shape)
    return runs


@cache
def _phase_bits(lines: int, runs: int) -> NDArray[np.uint16]:
    phases = np.arange(runs) * _RUN % CARRIER_DOTS
    return np.tile(phases << _RUN_BITS, (lines, 1)).astype(np.uint16)


def _dot_colour(neighbourhood: int, phase: int) -> int:
    """The colour of the middle dot of seven, which is sent at `phase` of the carrier."""
    if neighbourhood in _GAPS_IN_WHITE:
        return 0
    windows = []
    for start in (1, 2, 0, 3):  # the central windows first, so that they win ties
        turned = (neighbourhood >> start & 15) << (phase - _REACH + start) % CARRIER_DOTS
        windows.append((turned | turned >> CARRIER_DOTS) & 15)
    choose = max if neighbourhood >> _REACH & 1 else min
    return choose(windows, key=int.bit_count)


@cache
def _run_colours() -> NDArray[np.uint8]:
    """The colour numbers of the seven dots of every value that `_runs` can give."""
    patterns = 1 << _NEIGHBOURHOOD
    by_phase = [[_dot_colour(n, phase) for n in range(patterns)] for phase in range(CARRIER_DOTS)]
    dot = np.arange(_RUN)
    phases = (np.arange(CARRIER_DOTS)[:, None, None] + dot) % CARRIER_DOTS
    neighbourhoods = np.arange(1 << _RUN_BITS)[:, None] >> dot & patterns - 1
    colours: NDArray[np.uint8] = np.array(by_phase, np.uint8)[phases, neighbourhoods]
    return colours.reshape(-1, _RUN)


@cache
def _run_rgb() -> NDArray[np.uint32]:
    return np.array(PALETTE, np.uint32)[_run_colours()]


@lru_cache(maxsize=2)
def _cell_dots(phosphor: int) -> NDArray[np.uint32]:
    """The pixels of every possible cell."""
    cells = np.arange(1 << CELL_DOTS, dtype=np.uint32)[:, None]
    return ((cells >> np.arange(CELL_DOTS, dtype=np.uint32) & 1) * phosphor).astype(np.uint32)
