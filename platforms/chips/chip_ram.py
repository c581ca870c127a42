"""The Amiga's chip RAM as DMA sees it: big-endian words, at addresses that wrap round."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

LONGEST_ROW = 512  # bytes; more than any one line of a bitplane


class ChipRam:
    def __init__(self, size: int) -> None:
        self.size = size
        self._with_overrun = np.zeros(size + LONGEST_ROW, np.uint8)
        self.data = self._with_overrun[:size]
        self.words: NDArray[np.uint16] = self.data.view(">u2")
        self._view = self.data.data
        self._start, self._overrun = self._view[:LONGEST_ROW], self._with_overrun.data[size:]
        self._rows: dict[int, NDArray[np.void]] = {}  # by their length

    def word(self, address: int) -> int:
        address &= self.size - 2
        return self._view[address] << 8 | self._view[address + 1]

    def store(self, address: int, word: int) -> None:
        address &= self.size - 2
        self._view[address], self._view[address + 1] = word >> 8, word & 0xFF

    def read(self, address: int, count: int) -> bytes:
        """`count` bytes, at most the size of the RAM."""
        address %= self.size
        head = self._view[address : address + count].tobytes()
        return head if len(head) == count else head + self._view[: count - len(head)].tobytes()

    def rows(self, addresses: NDArray[np.intp], length: int) -> NDArray[np.uint8]:
        """`length` bytes from each address, along a new last axis."""
        self._overrun[:] = self._start
        if (items := self._rows.get(length)) is None:
            items = np.ndarray(self.size, _row_type(length), self._with_overrun, strides=(1,))
            self._rows[length] = items
        return items[addresses.ravel()].view(np.uint8).reshape(*addresses.shape, length)

    def grid(
        self, first: int, shape: tuple[int, ...], strides: tuple[int, ...], length: int
    ) -> NDArray[np.uint8]:
        """As `rows`, and quicker, for evenly spaced addresses."""
        self._overrun[:] = self._start
        items = np.ndarray(shape, _row_type(length), self._with_overrun, first, strides)
        return np.ndarray((*shape, length), np.uint8, items.copy())


@cache
def _row_type(length: int) -> np.dtype[np.void]:
    """With one opaque item a row, numpy copies whole rows at a time."""
    return np.dtype((np.void, length))
