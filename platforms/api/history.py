"""A game's decision points: the last one is its save, the earlier ones are what undo returns to."""

from collections import deque

_UNDO_DEPTH = 200


class History:
    """States are kept as JSON, so that a game cannot change one after handing it over."""

    def __init__(self) -> None:
        self.latest: bytes | None = None
        self._stops: deque[bytes] = deque(maxlen=_UNDO_DEPTH)

    def restart(self, state: bytes | None) -> None:
        self.latest = state
        self._stops.clear()

    def add(self, state: bytes, human: bool, undoable: bool) -> None:
        if not undoable and state != self.latest:
            self._stops.clear()
        self.latest = state
        if human and not (self._stops and self._stops[-1] == state):
            self._stops.append(state)

    @property
    def can_undo(self) -> bool:
        return bool(self._stops) and (len(self._stops) > 1 or self._stops[-1] != self.latest)

    def undo(self) -> None:
        if self._stops[-1] == self.latest:
            self._stops.pop()
        self.latest = self._stops[-1]
