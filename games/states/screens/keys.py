"""The player's keys and buttons, with those that work at every prompt taken out."""

from collections import deque
from collections.abc import Iterable

from platforms import Click, Console, Event, Key, Pad

_HABIT_SECONDS = 1
_WORD_GAP_SECONDS = 1.5


class EndWanted(Exception):
    """Control-Q, or the pad's Play button."""


class Keys:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._ahead: deque[Event] = deque()
        self._held: list[Key] = []
        self._habits: list[str] = []
        self._habit_until = -1
        self.may_end = False
        """Whether there is a game to end."""
        self.by_pad = not console.input.has_keyboard
        """Whether the last press came from a pad or joystick."""

    def let_pass(self, words: Iterable[str]) -> None:
        """One key has answered. Drop the rest of any of its words, and a Return from habit."""
        self._habits = [word[1:] for word in words]
        self._habit_until = self._console.frames + _HABIT_SECONDS * self._console.frame_rate

    async def skip_word(self) -> None:
        """Drop what is being typed, so that the N of Austin is not taken for No."""
        while isinstance(event := await self.next(_WORD_GAP_SECONDS), Key) and event.text:
            pass
        if event:
            self.put_back(event)

    def put_back(self, event: Event) -> None:
        self._ahead.appendleft(event)

    async def next(self, seconds: float | None = None) -> Event | None:
        event = self._ahead.popleft() if self._ahead else await self._console.input.next(seconds)
        if isinstance(event, Key | Pad):
            self.by_pad = isinstance(event, Pad)
        if self.may_end and event in (Key("ctrl+q"), Pad("play")):
            raise EndWanted
        if event == Pad("rewind"):
            self._console.undo()
        return None if isinstance(event, Key) and self._from_habit(event) else event

    def _from_habit(self, key: Key) -> bool:
        """The O after an N is held back, until it turns out to end No or to begin Ohio."""
        if rests := [habit[1:] for habit in self._habits if habit[:1] == key.name]:
            self._habits = rests
            self._held.append(key)
            return True
        held, in_time = self._held, self._console.frames <= self._habit_until
        self._held, self._habits, self._habit_until = [], [], -1
        if key.name == "return":
            return in_time or bool(held)
        if held:
            self._ahead.extend([*held, key])
        return bool(held)

    async def linger(self, seconds: float, *, typing_ahead: bool = False) -> None:
        """Leave time to read, which a press cuts short. It may be the start of the next answer."""
        console = self._console
        if console.demo:
            await console.wait(seconds)
            return
        end = console.frames + seconds * console.frame_rate
        while end - console.frames >= 1:
            event = await self.next((end - console.frames) / console.frame_rate)
            if isinstance(event, Key | Pad | Click):
                if typing_ahead and isinstance(event, Key) and event.text.isalnum():
                    self.put_back(event)
                return
