"""Colour cycling: Deluxe Paint's CRNG and DRNG chunks, and Graphicraft's CCRT."""

import struct
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from platforms.formats.pictures.iff import Chunk
from platforms.formats.pictures.raster import Bytes

_ACTIVE, _REVERSE = 1, 2
_STEPS_PER_RATE = 60 / 16384
_PARKED_RATE = 36  # Deluxe Paint's way to say that an active range stands still


@dataclass(frozen=True)
class Cycle:
    """A ring of cells whose colours move along it: registers, or RGB that no register holds."""

    cells: tuple[int | tuple[int, ...], ...]
    steps_per_second: float  # negative runs backwards


def read_cycles(chunks: Iterable[Chunk]) -> list[Cycle]:
    """The ranges that move. A chunk too short to describe one is passed over."""
    cycles = [
        _READERS[name][1](body)
        for name, body in chunks
        if name in _READERS and len(body) >= _READERS[name][0]
    ]
    return [cycle for cycle in cycles if cycle.steps_per_second and len(cycle.cells) > 1]


def cycled(palette: Bytes, cycles: Iterable[Cycle], seconds: float) -> Bytes:
    """The palette after so many seconds."""
    palette = palette.copy()
    for cycle in cycles:
        cells = [cell for cell in cycle.cells if isinstance(cell, tuple) or cell < len(palette)]
        ring = np.array([cell if isinstance(cell, tuple) else palette[cell] for cell in cells])
        moved = np.roll(ring, int(seconds * cycle.steps_per_second), axis=0)
        for cell, colour in zip(cells, moved, strict=True):
            if isinstance(cell, int):
                palette[cell] = colour
    return palette


def _speed(rate: int, flags: int) -> float:
    if not flags & _ACTIVE or rate <= _PARKED_RATE:
        return 0
    return rate * _STEPS_PER_RATE * (-1 if flags & _REVERSE else 1)


def _crng(body: bytes) -> Cycle:
    rate, flags, low, high = struct.unpack_from(">2xhHBB", body)
    return Cycle(tuple(range(low, high + 1)), _speed(rate, flags))


def _ccrt(body: bytes) -> Cycle:
    direction, low, high, seconds, microseconds = struct.unpack_from(">hBBII", body)
    period = seconds + microseconds / 1e6
    return Cycle(tuple(range(low, high + 1)), direction / period if period else 0)


def _drng(body: bytes) -> Cycle:
    rate, flags, colour_count, register_count = struct.unpack_from(">2xhHBB", body)
    colours, registers = body[8:][: 4 * colour_count], body[8 + 4 * colour_count :]
    cells: dict[int, int | tuple[int, ...]] = {
        colours[at]: tuple(colours[at + 1 : at + 4]) for at in range(0, len(colours) - 3, 4)
    }
    cells.update(zip(registers[: 2 * register_count : 2], registers[1::2], strict=False))
    return Cycle(tuple(cells[place] for place in sorted(cells)), _speed(rate, flags & _ACTIVE))


_READERS: dict[bytes, tuple[int, Callable[[bytes], Cycle]]] = {
    b"CRNG": (8, _crng),
    b"CCRT": (12, _ccrt),
    b"DRNG": (8, _drng),
}
