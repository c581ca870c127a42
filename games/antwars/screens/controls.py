"""What a key, a button or the stick means. Nothing that is typed ahead is lost."""

from collections import deque
from enum import Enum, auto

from games.antwars.rules import Move
from platforms import Click, Console, Event, Key, Pad, direction

_CHORD_FRAMES = 3  # the two switches of a diagonal never close quite together


class Command(Enum):
    STAY = auto()
    BELLOW = auto()
    HOME = auto()
    UNDO = auto()
    NUMBERS = auto()
    MENU = auto()
    UNKNOWN = auto()


_NAMES: dict[Move | Command, str] = {
    Move.UP: "e 8",
    Move.DOWN: "x 2",
    Move.LEFT: "s 4",
    Move.RIGHT: "d 6",
    Move.UP_LEFT: "w 7 home",
    Move.UP_RIGHT: "r 9 pageup",
    Move.DOWN_LEFT: "z 1 end",
    Move.DOWN_RIGHT: "c 3 pagedown",
    Command.STAY: "space 5 red",
    Command.BELLOW: "b yellow",
    Command.HOME: "h green",
    Command.UNDO: "u backspace rewind",
    Command.NUMBERS: "n forward",
    Command.MENU: "m escape blue play",
}
_MEANINGS = {name: meaning for meaning, names in _NAMES.items() for name in names.split()}


class Controls:
    def __init__(self, console: Console) -> None:
        self._console, self._input = console, console.input
        self._ahead: deque[Key | Pad | Click] = deque()
        self._lean: tuple[int, int] | None = None

    def _gather(self) -> None:
        while event := self._input.poll():
            if isinstance(event, Key | Pad | Click) and not self._console.demo:
                self._ahead.append(event)

    def forget(self) -> None:
        self._gather()
        self._ahead.clear()

    async def next(self) -> Event | None:
        return self._ahead.popleft() if self._ahead else await self._input.next()

    async def linger(self, seconds: float) -> bool:
        """Let a frame pass, and then the rest of the time unless a press is waiting."""
        for _ in range(max(1, round(seconds * self._console.frame_rate))):
            await self._console.frame()
            self._gather()
            if self._ahead:
                return False
        return True

    async def read(self, seconds: float) -> Move | Command | Click | None:
        """The next order, or None if there is none in that time."""
        if not self._ahead and await self.linger(seconds):
            return None
        event, self._lean = self._ahead.popleft(), None
        if isinstance(event, Click):
            return event if event.button == "left" else Command.MENU
        if step := direction(event):
            return Move(await self._chord(step))
        return _MEANINGS.get(
            event.name if isinstance(event, Key) else event.button, Command.UNKNOWN
        )

    async def _chord(self, step: tuple[int, int]) -> tuple[int, int]:
        """Two directions that are down together make one diagonal move."""
        for _ in range(_CHORD_FRAMES):
            lean = self._input.steering
            if step not in _parts(lean):
                break
            self._lean = lean
            if all(lean):
                self._gather()
                if self._ahead and direction(self._ahead[0]) in _parts(lean) - {step}:
                    self._ahead.popleft()
                return lean
            await self._console.frame()
        return step

    async def let_go(self) -> None:
        """A direction that is still held when an ant's turn ends must not move the next ant."""
        held = _parts(self._lean or (0, 0))
        self._lean = None
        while held & _parts(self._input.steering):
            self._gather()
            kept = len(self._ahead)
            await self._console.frame()
            self._gather()
            if len(self._ahead) > kept and _repeats(self._ahead[-1], held, self._input.steering):
                self._ahead.pop()


def _parts(lean: tuple[int, int]) -> set[tuple[int, int]]:
    return {(lean[0], 0), (0, lean[1])} - {(0, 0)}


def _repeats(event: Event, held: set[tuple[int, int]], lean: tuple[int, int]) -> bool:
    return direction(event) in held & _parts(lean)
