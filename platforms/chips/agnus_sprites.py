"""Agnus's eight sprite DMA channels, and the registers in Denise that they fill.

    SPRxPT               where the next two words come from
    SPRxPOS              VSTART bits 7-0, HSTART bits 8-1
    SPRxCTL              VSTOP bits 7-0, ATTACH, VSTART bit 8, VSTOP bit 8, HSTART bit 0; disarms
    SPRxDATA, SPRxDATB   a line's two planes; DATA arms the sprite, which then shows on every line

A channel fetches POS and CTL after the vertical blank and at VSTOP, and data from VSTART on.
Left out: AGA's 32- and 64-pixel sprites, and the channels lost to a fetch that starts early.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from platforms.chips import amiga_registers as reg
from platforms.chips.amiga_beam import BOTTOM, LEFT, LINES, TOP
from platforms.chips.amiga_registers import Move
from platforms.chips.chip_ram import ChipRam

SPRITES = 8
FIRST_LINE = 25  # the end of the vertical blank
LINE_BYTES = 4


class Strip(NamedTuple):
    """A stretch of rows on which a sprite shows, placed in the picture's lores pixels."""

    sprite: int
    x: int
    y: int
    attached: bool
    data: bytes  # DATA and DATB for each row

    @property
    def height(self) -> int:
        return len(self.data) // LINE_BYTES


@dataclass(slots=True)
class Channel:
    number: int
    pointer: int = 0
    pos: int = 0
    ctl: int = 0
    data: bytes = bytes(LINE_BYTES)
    armed: bool = False
    fetching: bool = False
    line: int = 0  # how far down the frame it has run

    def write(self, register: int, value: int) -> None:
        """Write the register that is this channel's counterpart of sprite 0's `register`."""
        match register:
            case reg.SPR0PTH:
                self.pointer = value << 16 | self.pointer & 0xFFFF
            case reg.SPR0PTL:
                self.pointer = self.pointer & ~0xFFFF | value & 0xFFFE
            case reg.SPR0POS:
                self.pos = value
            case reg.SPR0CTL:
                self.ctl, self.armed = value, False
            case reg.SPR0DATA:
                self.data, self.armed = value.to_bytes(2) + self.data[2:], True
            case reg.SPR0DATB:
                self.data = self.data[:2] + value.to_bytes(2)

    def run(self, ram: ChipRam, until: int, dma: bool, strips: list[Strip]) -> None:
        """Carry on to the start of line `until`, adding what shows to `strips`."""
        while (line := self.line) < until:
            start, stop = self.pos >> 8 | (self.ctl & 4) << 6, self.ctl >> 8 | (self.ctl & 2) << 7
            if line < FIRST_LINE:
                self.line = min(until, FIRST_LINE)
                continue
            finished = line in (stop, FIRST_LINE)
            self.fetching = not finished and (self.fetching or line == start)
            if finished and dma:
                self.pos, self.ctl = ram.word(self.pointer), ram.word(self.pointer + 2)
                self.pointer += LINE_BYTES
                self.armed, self.line = False, line + 1
                continue
            self.line = min(until, start if start > line else until, stop if stop > line else until)
            if self.fetching and dma:
                data = ram.read(self.pointer, (self.line - line) * LINE_BYTES)
                self.pointer += len(data)
                self.data, self.armed = data[-LINE_BYTES:], True
                self._show(line, data, strips)
            elif self.armed:
                self._show(line, self.data * (self.line - line), strips)

    def _show(self, line: int, data: bytes, strips: list[Strip]) -> None:
        top, bottom = max(line, TOP), min(self.line, BOTTOM)
        if top < bottom:
            x = ((self.pos & 0xFF) << 1 | self.ctl & 1) + 1 - LEFT
            data = data[(top - line) * LINE_BYTES : (bottom - line) * LINE_BYTES]
            strips.append(Strip(self.number, x, top - TOP, bool(self.ctl & reg.ATTACH), data))


class SpriteDma:
    def __init__(self) -> None:
        self._channels = [Channel(number) for number in range(SPRITES)]

    def write(self, register: int, value: int) -> None:
        number, counterpart = _decode(register)
        self._channels[number].write(counterpart, value)

    def run(self, ram: ChipRam, dmacon: int, moves: Iterable[Move]) -> list[Strip]:
        """One frame, under the copper's `moves` to DMACON and the sprite registers."""
        strips: list[Strip] = []
        dma = reg.dma_enabled(dmacon, reg.SPREN)
        for line, register, value in moves:
            if register == reg.DMACON:
                for channel in self._channels:
                    channel.run(ram, line, dma, strips)
                dmacon = reg.set_or_clear(dmacon, value)
                dma = reg.dma_enabled(dmacon, reg.SPREN)
            else:
                number, counterpart = _decode(register)
                self._channels[number].run(ram, line, dma, strips)
                self._channels[number].write(counterpart, value)
        for channel in self._channels:
            channel.run(ram, LINES, dma, strips)
            channel.line = 0
        return strips


def _decode(register: int) -> tuple[int, int]:
    """The sprite that a register belongs to, and the same register of sprite 0."""
    if register < reg.SPR0POS:
        return (register - reg.SPR0PTH) // reg.POINTER_STRIDE, reg.SPR0PTH | register & 2
    return (register - reg.SPR0POS) // reg.SPRITE_STRIDE, reg.SPR0POS | register & 6
