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
from typing import Any

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.integer[Any]]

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
_RUN = 2 * CARRIER_DOTS  # dots decoded by one look-up
_WORD_DOTS = 4 * CELL_DOTS  # with their neighbours, they fit in 64 bits
_RUN_BITS = _RUN + 2 * _REACH
# Neighbourhoods of a dark hi-res pixel within white: too short to carry colour, it stays dark.
_GAPS_IN_WHITE = (0b1110011, 0b1100111)


def colour_numbers(cells: NDArray[np.uint16]) -> NDArray[np.uint8]:
    """The picture on a colour monitor, in lo-res colour numbers."""
    return _run_colours().take(_runs(cells), axis=0, mode="wrap").reshape(len(cells), -1)


def colour(cells: NDArray[np.uint16]) -> NDArray[np.uint32]:
    """The picture on a colour monitor, as 0x00RRGGBB."""
    return _run_rgb().take(_runs(cells), axis=0, mode="wrap").reshape(len(cells), -1)


def monochrome(cells: NDArray[np.uint16], phosphor: int) -> NDArray[np.uint32]:
    """The picture on a monochrome monitor: `phosphor` where a dot is lit, and 0 elsewhere."""
    return _cell_dots(phosphor).take(cells, axis=0).reshape(len(cells), -1)


def _runs(cells: NDArray[np.uint16]) -> Words:
    """For each run of dots, those dots and the ones within reach."""
    pairs = _close_up(np.ascontiguousarray(cells).view(np.uint32), CELL_DOTS)
    words = _close_up(pairs.view(np.int64), 2 * CELL_DOTS)
    before, after = np.zeros((2, *words.shape), np.int64)
    before[:, 1:], after[:, :-1] = words[:, :-1], words[:, 1:]
    in_reach = before >> _WORD_DOTS - _REACH | words << _REACH | after << _WORD_DOTS + _REACH
    runs: Words = in_reach.repeat(_WORD_DOTS // _RUN)
    runs >>= _run_starts(words.size)
    runs &= (1 << _RUN_BITS) - 1
    return runs


def _close_up(words: Words, dots: int) -> Words:
    """Join the `dots` low bits of each word's two halves."""
    joined = words & (1 << dots) - 1
    joined |= words >> 4 * words.itemsize << dots
    return joined


@cache
def _run_starts(words: int) -> NDArray[np.int64]:
    return np.tile(np.arange(0, _WORD_DOTS, _RUN, dtype=np.int64), words)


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
    """The colour numbers of the eight dots of every value that `_runs` can give."""
    patterns = 1 << _NEIGHBOURHOOD
    by_phase = [[_dot_colour(n, phase) for n in range(patterns)] for phase in range(CARRIER_DOTS)]
    dot = np.arange(_RUN)
    neighbourhoods = np.arange(1 << _RUN_BITS)[:, None] >> dot & patterns - 1
    colours: NDArray[np.uint8] = np.array(by_phase, np.uint8)[dot % CARRIER_DOTS, neighbourhoods]
    return colours


@cache
def _run_rgb() -> NDArray[np.uint32]:
    return np.array(PALETTE, np.uint32)[_run_colours()]


@lru_cache(maxsize=2)
def _cell_dots(phosphor: int) -> NDArray[np.uint32]:
    """The pixels of every possible cell."""
    cells = np.arange(1 << CELL_DOTS, dtype=np.uint32)[:, None]
    return ((cells >> np.arange(CELL_DOTS, dtype=np.uint32) & 1) * phosphor).astype(np.uint32)
