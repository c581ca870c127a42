"""The copper: Agnus's coprocessor, which writes registers in step with the beam.

    COP1LC, COP2LC     where the two lists are; every frame starts at the first
    COPJMP1, COPJMP2   a MOVE to one jumps to its list
    COPCON             CDANG lets a MOVE reach the blitter; a forbidden MOVE halts the frame's list

    MOVE   0000000r rrrrrrr0   data
    WAIT   vvvvvvvv hhhhhhh1   bVVVVVVV HHHHHHH0    until the beam, under the mask VH, reaches vh
    SKIP   vvvvvvvv hhhhhhh1   bVVVVVVV HHHHHHH1    the next MOVE, if it has

Instructions take their time, so a frame of any list ends. Left out: changes within a line (a
write counts for the whole of this line or from the next), the cycles lost to deep bitplanes,
waiting for the blitter (it is never busy) and jumps strobed from outside in mid-frame.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from platforms.chips import amiga_registers as reg
from platforms.chips.amiga_beam import CLOCKS_PER_LINE, LINES
from platforms.chips.amiga_registers import Move, Registers
from platforms.chips.chip_ram import ChipRam

LINE = CLOCKS_PER_LINE - 1  # the copper has only the even clocks
FRAME = LINES * LINE
MOVE_CLOCKS, COMPARE_CLOCKS, JUMP_CLOCKS = 4, 6, 4
JUMPS = {reg.COPJMP1: reg.COP1LCH, reg.COPJMP2: reg.COP2LCH}

# The clock from which a write is too late for its line. It is the middle of the picture, except
# for the registers that DMA uses at one moment.
MID_LINE, FETCH_END, FIRST_SPRITE_SLOT = 0x90, 0xD8, 0x15
DEADLINES = {reg.BPL1MOD: FETCH_END, reg.BPL2MOD: FETCH_END} | {
    register: FIRST_SPRITE_SLOT + (register - reg.SPR0PTH & ~2)
    for register in range(reg.SPR0PTH, reg.SPR0POS, 2)
}


class Instruction(NamedTuple):
    """One instruction as it ran. `line` is the first that a MOVE affects, or where a WAIT ends."""

    address: int
    first: int
    second: int
    line: int
    skipped: bool = False

    @property
    def kind(self) -> Literal["MOVE", "WAIT", "SKIP"]:
        if not self.first & 1:
            return "MOVE"
        return "SKIP" if self.second & 1 else "WAIT"

    @property
    def register(self) -> int:
        return self.first & reg.REGISTER_MASK


class Trace:
    """One frame of the copper's work, which holds until its list or registers are changed.

    The values of colours are not part of it: `colour_words` says where in RAM they are.
    """

    def __init__(self, ram: ChipRam, registers: Registers, *, aga: bool) -> None:
        self.moves: list[Move] = []
        words: list[int] = []
        colour_words: list[int] = []
        for step in execute(ram, registers, aga=aga):
            word = step.address // 2
            words.append(word)
            moved = step.kind == "MOVE" and not step.skipped
            if moved and (aga or step.register not in reg.AGA_REGISTERS):
                self.moves.append(Move(step.line, step.register, step.second))
            is_colour = moved and step.register in reg.COLOUR_REGISTERS
            (colour_words if is_colour else words).append((word + 1) % len(ram.words))
        self.colour_words = np.array(colour_words, np.intp)
        self._words = np.array(words, np.intp)
        self._program = ram.words.take(self._words).tobytes()

    def matches(self, ram: ChipRam) -> bool:
        return ram.words.take(self._words).tobytes() == self._program


def execute(ram: ChipRam, registers: Registers, *, aga: bool) -> Iterator[Instruction]:
    """The instructions of one frame, in the order that they run. Changes nothing."""
    registers = Registers(registers)
    address, clock, skip = registers.pointer(reg.COP1LCH), 0, False
    while clock < FRAME and registers.dma(reg.COPEN):
        at, first, second = address % ram.size, ram.word(address), ram.word(address + 2)
        address += 4
        if first & 1:
            clock += COMPARE_CLOCKS
            reached = _reached(clock, first, second)
            skip = bool(second & 1) and reached == clock
            clock = clock if second & 1 else reached
            yield Instruction(at, first, second, clock // LINE)
            continue
        register = first & reg.REGISTER_MASK
        if register < _lowest_register(registers, aga):
            yield Instruction(at, first, second, clock // LINE, skipped=True)
            return
        clock += MOVE_CLOCKS
        line, position = divmod(clock, LINE)
        late = position >= DEADLINES.get(register, MID_LINE)
        yield Instruction(at, first, second, line + late, skip)
        if skip:
            skip = False
        elif register in JUMPS:
            address, clock = registers.pointer(JUMPS[register]), clock + JUMP_CLOCKS
        else:
            registers.write(register, second)


def _lowest_register(registers: Registers, aga: bool) -> int:
    if not registers[reg.COPCON] & reg.CDANG:
        return reg.COP1LCH
    return 0 if aga else reg.BLTCON0


def _reached(clock: int, first: int, second: int) -> int:
    """The first clock from `clock` on at which the beam passes a comparison, or the frame's end.

    A SKIP asks only about the present, so its search stops there.
    """
    line_mask, position_mask = second >> 8 | 0x80, second & 0xFE
    wanted_line, wanted_position = first >> 8 & line_mask, first & position_mask
    now, start = divmod(clock, LINE)
    for line in range(now, now + 1 if second & 1 else LINES):
        if line & line_mask > wanted_line:
            return line * LINE + start
        if line & line_mask == wanted_line:
            for position in range(max(start, wanted_position), LINE, 2):
                if position & position_mask >= wanted_position:
                    return line * LINE + position
        start = 0
    return FRAME
