"""Builds small Amiga programs for the chip tests: a copper list, planes and sprites in RAM."""

import struct

import numpy as np

from platforms.chips import amiga_registers as reg
from platforms.machines.amiga.chipset import Chipset

LIST, SPRITES, PLANES, PLANE_SIZE = 0x1000, 0x10000, 0x20000, 0x8000
EMPTY_SPRITE = 0x800
END = (0xFFFF, 0xFFFE)
ALL_DMA = reg.SETCLR | reg.DMAEN | reg.BPLEN | reg.COPEN | reg.SPREN | reg.BLTEN
TOP = 0x2C


def point(high, address):
    return [(high, address >> 16), (high + 2, address & 0xFFFF)]


def wait(row, position=0x07):
    return ((TOP + row) % 256 << 8 | position, 0xFFFE)


def colour(number, value):
    return (reg.COLOR00 + 2 * number, value)


def screen(planes, flags=0):
    """The moves for a standard window."""
    hires = flags & reg.HIRES
    moves = [(reg.DIWSTRT, 0x2C81), (reg.DIWSTOP, 0x2CC1), (reg.BPLCON2, 0x24)]
    moves += [(reg.DDFSTRT, 0x3C if hires else 0x38), (reg.DDFSTOP, 0xD4 if hires else 0xD0)]
    for plane in range(planes):
        moves += point(reg.BPL1PTH + 4 * plane, PLANES + plane * PLANE_SIZE)
    for number in range(8):
        moves += point(reg.SPR0PTH + 4 * number, EMPTY_SPRITE)
    return [*moves, (reg.BPLCON0, (planes & 7) << 12 | (planes & 8) << 1 | reg.COLOR | flags)]


def sprite_control(x, y, height, attach=0):
    """SPRxPOS and SPRxCTL for a place in the picture."""
    left, start, stop = 0x80 + x, TOP + y, TOP + y + height
    high_bits = start >> 8 << 2 | stop >> 8 << 1 | left & 1
    return (start % 256 << 8 | left >> 1, stop % 256 << 8 | attach | high_bits)


class Rig:
    def __init__(self, aga=False):
        self.aga = aga
        self.chipset = Chipset(aga=aga)
        self.writes = []

    def write(self, *moves):
        self.writes += moves
        for register, value in moves:
            self.chipset.write(register, value)

    def poke(self, address, *pairs):
        data = b"".join(struct.pack(">HH", *pair) for pair in pairs)
        self.chipset.ram[address : address + len(data)] = list(data)

    def paint(self, pixels, planes):
        """Store rows of pixel values as bitplanes."""
        for plane in range(planes):
            data = np.packbits(np.asarray(pixels) >> plane & 1)
            self.chipset.ram[PLANES + plane * PLANE_SIZE :][: len(data)] = data

    def sprite(self, number, x, y, rows, attach=0):
        """Store a sprite; returns the moves that point its channel at it."""
        address = SPRITES + 0x1000 * number
        self.poke(address, sprite_control(x, y, len(rows), attach), *rows, (0, 0))
        return point(reg.SPR0PTH + 4 * number, address)

    def show(self, *instructions, hires=False):
        self.poke(LIST, *instructions, END)
        self.write(*point(reg.COP1LCH, LIST), (reg.DMACON, ALL_DMA))
        return self.chipset.settle(hires)
