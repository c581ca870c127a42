"""The blitter: Agnus's unit that combines three rectangles of words into a fourth, or draws lines.

    BLTCON0            A's shift, which of A, B, C and D are used, and the minterms
    BLTCON1            B's shift, fill, DESC (descending) and LINE
    BLTAFWM, BLTALWM   masks for the first and last word of each row of A
    BLTxPT, BLTxMOD    each channel's pointer, and what is added to it after a row
    BLTxDAT            what a source that is not used supplies
    BLTSIZE            height and width; starts the blit. AGA: also BLTSIZV, then BLTSIZH

A blit takes no time, so the busy and zero flags and the interrupt are left out. To bound the
work, a blit stops after as many words as chip RAM has, and one that reads its own output stops
after as many as BLTSIZE can ask for.
"""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from platforms.chips import amiga_registers as reg
from platforms.chips.amiga_registers import Registers
from platforms.chips.chip_ram import ChipRam

Grid = NDArray[np.intp]  # (row, word)
Words = TypeVar("Words", int, Grid)

USEA, USEB, USEC, USED = 0x800, 0x400, 0x200, 0x100
EFE, IFE, FCI, DESC, LINE = 0x10, 0x8, 0x4, 0x2, 0x1
SIGN, SUD, SUL, AUL, SING = 0x40, 0x10, 0x8, 0x4, 0x2  # BLTCON1 in line mode
CHANNELS = {
    USEA: (reg.BLTAPTH, reg.BLTAMOD),
    USEB: (reg.BLTBPTH, reg.BLTBMOD),
    USEC: (reg.BLTCPTH, reg.BLTCMOD),
    USED: (reg.BLTDPTH, reg.BLTDMOD),
}
DATA = {USEA: reg.BLTADAT, USEB: reg.BLTBDAT, USEC: reg.BLTCDAT}
WORD = 0xFFFF
MOST_ROWS, MOST_COLUMNS = 1024, 64
MOST_AGA_ROWS, MOST_AGA_COLUMNS = 32768, 2048


class Blitter:
    def __init__(self, ram: ChipRam) -> None:
        self._ram = ram
        self._registers = Registers.at_power_on()
        self._b_shifted = 0  # B's shifter works as BLTBDAT is loaded, not as it is used
        self._size: tuple[int, int] | None = None  # of the blit that has been asked for

    def write(self, register: int, value: int) -> None:
        registers = self._registers
        registers[register] = value
        if register == reg.BLTSIZE:
            self._size = value >> 6 or MOST_ROWS, value % MOST_COLUMNS or MOST_COLUMNS
        elif register == reg.BLTSIZH:
            rows = registers[reg.BLTSIZV] % MOST_AGA_ROWS or MOST_AGA_ROWS
            self._size = rows, value % MOST_AGA_COLUMNS or MOST_AGA_COLUMNS
        elif register == reg.BLTCON0L:
            registers[reg.BLTCON0] = registers[reg.BLTCON0] & 0xFF00 | value & 0xFF
        elif register == reg.BLTBDAT:
            self._b_shifted = self._shift(0, value, reg.BLTCON1)

    @property
    def pending(self) -> int:
        """The words of the blit that waits to be run, if any."""
        return self._size[0] * self._size[1] if self._size else 0

    def cancel(self) -> None:
        self._size = None

    def run(self) -> None:
        if self._size is None:
            return
        (rows, columns), self._size = self._size, None
        if self._registers[reg.BLTCON1] & LINE:
            self._draw_line(rows)
        else:
            self._blit(min(rows, len(self._ram.words) // columns), columns)

    def _blit(self, rows: int, columns: int) -> None:
        used = [channel for channel in CHANNELS if self._registers[reg.BLTCON0] & channel]
        places = {channel: self._walk(channel, rows, columns) for channel in used}
        target = places.pop(USED, None)
        masks = np.full(columns, WORD)
        masks[0] &= self._registers[reg.BLTAFWM]
        masks[-1] &= self._registers[reg.BLTALWM]
        if target is not None and _feeds_back(list(places.values()), target):
            self._blit_in_order(places, target[: MOST_ROWS * MOST_COLUMNS // columns], masks)
            return
        result = self._combine_all(places, np.broadcast_to(masks, (rows, columns)))
        if target is not None:
            self._ram.words[target.reshape(-1)] = result.reshape(-1)

    def _walk(self, channel: int, rows: int, columns: int) -> Grid:
        """The numbers of the words that a channel visits. Leaves its pointer after them."""
        registers, (pointer, modulo) = self._registers, CHANNELS[channel]
        direction = -1 if registers[reg.BLTCON1] & DESC else 1
        start, stride = registers.pointer(pointer) // 2, columns + registers.signed(modulo) // 2
        registers.point(pointer, 2 * (start + direction * stride * rows))
        offsets = np.arange(rows)[:, None] * stride + np.arange(columns)
        places: Grid = (start + direction * offsets) & (len(self._ram.words) - 1)
        return places

    def _combine_all(self, sources: dict[int, Grid], masks: Grid) -> Grid:
        registers = self._registers
        words = {channel: np.full(masks.shape, registers[data]) for channel, data in DATA.items()}
        for channel, places in sources.items():
            words[channel] = self._ram.words.take(places).astype(np.intp)
            registers[DATA[channel]] = int(words[channel][-1, -1])
        a, b = words[USEA] & masks, np.full(masks.shape, self._b_shifted)
        a = self._shift(_delayed(a), a, reg.BLTCON0)
        if USEB in sources:
            b = self._shift(_delayed(words[USEB]), words[USEB], reg.BLTCON1)
            self._b_shifted = int(b[-1, -1])
        result = _minterms(registers[reg.BLTCON0], a, b, words[USEC])
        if registers[reg.BLTCON1] & (IFE | EFE):
            edges = np.bitwise_count(result).astype(np.intp)
            carries = (edges.cumsum(axis=1) - edges + bool(registers[reg.BLTCON1] & FCI)) & 1
            return _fill(result, carries, registers[reg.BLTCON1])
        return result

    def _blit_in_order(self, sources: dict[int, Grid], target: Grid, masks: Grid) -> None:
        """A word at a time. Each is stored only after the next one's sources have been read."""
        ram, registers, bltcon1 = self._ram, self._registers, self._registers[reg.BLTCON1]
        a_previous, b_previous, waiting = 0, 0, None
        for row, row_targets in enumerate(target.tolist()):
            reads = [(channel, places[row].tolist()) for channel, places in sources.items()]
            carry = int(bool(bltcon1 & FCI))
            for column, mask in enumerate(masks.tolist()):
                for channel, row_places in reads:
                    registers[DATA[channel]] = ram.word(2 * row_places[column])
                if waiting:
                    ram.store(*waiting)
                masked = registers[reg.BLTADAT] & mask
                a, a_previous = self._shift(a_previous, masked, reg.BLTCON0), masked
                if USEB in sources:
                    self._b_shifted = self._shift(b_previous, registers[reg.BLTBDAT], reg.BLTCON1)
                    b_previous = registers[reg.BLTBDAT]
                word = _minterms(registers[reg.BLTCON0], a, self._b_shifted, registers[reg.BLTCDAT])
                if bltcon1 & (IFE | EFE):
                    word, carry = _fill(word, carry, bltcon1), (carry + word.bit_count()) & 1
                waiting = 2 * row_targets[column], word
        if waiting:
            ram.store(*waiting)

    def _shift(self, previous: Words, current: Words, control: int) -> Words:
        distance = self._registers[control] >> 12
        if self._registers[reg.BLTCON1] & DESC:
            return (current << 16 | previous) >> (16 - distance) & WORD
        return (previous << 16 | current) >> distance & WORD

    def _draw_line(self, length: int) -> None:
        """Bresenham's walk: BLTAPT is the error, BLTAMOD and BLTBMOD its steps, B the texture."""
        ram, registers = self._ram, self._registers
        bltcon0, bltcon1 = registers[reg.BLTCON0], registers[reg.BLTCON1]
        major, minor = -1 if bltcon1 & AUL else 1, -1 if bltcon1 & SUL else 1
        bit, texture_bit, negative = bltcon0 >> 12, bltcon1 >> 12, bool(bltcon1 & SIGN)
        error, source = registers.pointer(reg.BLTAPTH), registers.pointer(reg.BLTCPTH)
        target, new_row = registers.pointer(reg.BLTDPTH), True
        for _ in range(length):
            if bltcon0 & USEC and (new_row or not bltcon1 & SING):
                dot = (registers[reg.BLTADAT] & registers[reg.BLTAFWM]) >> bit
                texture = WORD * (registers[reg.BLTBDAT] >> texture_bit & 1)
                ram.store(target, _minterms(bltcon0, dot, texture, ram.word(source)))
            sideways = 0 if negative else minor
            across, down = (major, sideways) if bltcon1 & SUD else (sideways, major)
            words, bit = divmod(bit + across, 16)
            source = target = source + 2 * words + down * registers.signed(reg.BLTCMOD)
            if bltcon0 & USEA:
                error += registers.signed(reg.BLTBMOD if negative else reg.BLTAMOD)
            negative, new_row, texture_bit = bool(error & 0x8000), down != 0, (texture_bit - 1) % 16
        registers.point(reg.BLTAPTH, error)
        registers.point(reg.BLTCPTH, source)
        registers.point(reg.BLTDPTH, target)
        registers[reg.BLTCON0] = bit << 12 | bltcon0 & 0xFFF
        registers[reg.BLTCON1] = texture_bit << 12 | bltcon1 & 0xFFF & ~SIGN | SIGN * negative


def _delayed(words: Grid) -> Grid:
    """For each word the one before it, across the ends of rows."""
    return np.concatenate(([0], words.reshape(-1)[:-1])).reshape(words.shape)


def _minterms(bltcon0: int, a: Words, b: Words, c: Words) -> Words:
    """Bit 4a + 2b + c of BLTCON0, for each of the sixteen bits."""
    result = a & 0
    for term in range(8):
        if bltcon0 >> term & 1:
            result |= (a if term & 4 else ~a) & (b if term & 2 else ~b) & (c if term & 1 else ~c)
    return result & WORD


def _fill(edges: Words, carry: Words, bltcon1: int) -> Words:
    """Fill from bit 0 upwards: each set bit switches the fill on or off."""
    inside = edges ^ carry
    for distance in (1, 2, 4, 8):
        inside = inside ^ inside << distance
    return (inside | edges if bltcon1 & IFE else inside) & WORD


def _feeds_back(sources: list[Grid], target: Grid) -> bool:
    """Whether a word is read after the same blit has stored it."""
    lowest, highest = target.min(), target.max()
    sources = [places for places in sources if places.min() <= highest and places.max() >= lowest]
    if not sources:
        return False
    order = np.arange(target.size)
    first_stored = np.full(highest - lowest + 3, target.size)  # and a spare at each end
    first_stored[target.reshape(-1)[::-1] - lowest + 1] = order[::-1]
    return any(
        (first_stored.take(places.reshape(-1) - lowest + 1, mode="clip") < order - 1).any()
        for places in sources
    )
