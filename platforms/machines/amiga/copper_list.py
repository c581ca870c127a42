"""Writes the copper list that sets the display up each frame."""

from collections.abc import Sequence

import numpy as np

from platforms.api.errors import HardwareLimit
from platforms.chips import amiga_registers as reg
from platforms.machines.amiga import memory_map
from platforms.machines.amiga.chipset import Chipset
from platforms.machines.amiga.palette import twelve_bit

Instruction = tuple[int, int]

TOP_LINE, LINES = 0x2C, 256

_END, _PAST_LINE_255 = (0xFFFF, 0xFFFE), (0xFFDF, 0xFFFE)
_MOVES_BEFORE_THE_PICTURE = 12
_BANK = 32


def pointer_moves(register: int, address: int) -> list[Instruction]:
    return [(register, address >> 16), (register + 2, address & 0xFFFF)]


START = (
    *pointer_moves(reg.COP1LCH, memory_map.COPPER_LIST),
    (reg.COPJMP1, 0),
    (reg.DMACON, reg.SETCLR | reg.DMAEN | reg.BPLEN | reg.COPEN | reg.SPREN),
)
"""The CPU's writes. The list does everything else."""


class CopperList:
    def __init__(
        self, chips: Chipset, aga: bool, display: list[Instruction], colours: list[int]
    ) -> None:
        self._words = chips.ram[memory_map.COPPER_LIST : memory_map.BITPLANES].view(">u2")
        self._aga = aga
        self._display = display
        self._colours = list(colours)
        self._rasters: dict[int, dict[int, int]] = {}
        self._stale = True

    def recolour(self, pen: int, colour: int) -> None:
        self._stale |= colour != self._colours[pen]
        self._colours[pen] = colour

    def raster(self, pen: int, top: int, colours: Sequence[int]) -> None:
        self._stale = True
        self._rasters.pop(pen, None)
        if not colours:
            return
        most = _MOVES_BEFORE_THE_PICTURE // len(self._set(pen, [0]))
        if len(self._rasters) == most:
            raise HardwareLimit(
                f"the copper can change {most} colours between two lines: "
                "end another raster first, by giving it an empty list"
            )
        self._rasters[pen] = dict(enumerate(colours, top))

    def flush(self) -> None:
        if not self._stale:
            return
        self._stale = False
        instructions = list(self._display)
        for first in range(0, len(self._colours), _BANK):
            instructions += self._set(first, self._colours[first : first + _BANK])
        if self._rasters:
            instructions += self._line_by_line()
        instructions.append(_END)
        self._words[: 2 * len(instructions)] = np.ravel(instructions)

    def _line_by_line(self) -> list[Instruction]:
        instructions: list[Instruction] = []
        shown = {pen: self._colours[pen] for pen in self._rasters}
        for y in range(LINES):
            if TOP_LINE + y == 0x100:
                instructions.append(_PAST_LINE_255)
            moves = []
            for pen, raster in self._rasters.items():
                if (colour := raster.get(y, self._colours[pen])) != shown[pen]:
                    shown[pen] = colour
                    moves += self._set(pen, [colour])
            if moves:
                instructions += [((TOP_LINE + y) % 0x100 << 8 | 0x01, 0xFFFE), *moves]
        return instructions

    def _set(self, first: int, colours: list[int]) -> list[Instruction]:
        """Moves for registers of one bank. AGA takes each gun's high nibble, then its low one."""
        registers = range(reg.COLOR00 + first % _BANK * 2, reg.COLOR00 + 2 * _BANK, 2)
        if not self._aga:
            return list(zip(registers, map(_nibbles, map(twelve_bit, colours)), strict=False))
        moves: list[Instruction] = []
        for select, shift in ((0, 4), (reg.LOCT, 0)):
            moves.append((reg.BPLCON3, first // _BANK << 13 | 0x0C00 | select))
            moves += zip(registers, (_nibbles(colour >> shift) for colour in colours), strict=False)
        return moves


def _nibbles(colour: int) -> int:
    return colour >> 8 & 0xF00 | colour >> 4 & 0xF0 | colour & 0xF
