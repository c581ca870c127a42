"""Asking for a number: typed, pointed at, or stepped to. 0 always escapes."""

from collections.abc import Mapping, Sequence

from games.roman.rules import View
from games.roman.screens.stage import COLUMNS, Stage
from platforms import Click, Event, Key, Pad, Target, cancels

ESCAPE = 0
TEN = 10
HABIT_SECONDS = 0.5
DEMO_READING_SECONDS = 1.6


class Prompter:
    """A digit acts at once. A Return typed straight after it, from habit, is let pass."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._console = stage, stage.console
        self._habit_until = -1
        self._typed_ahead: Event | None = None

    async def number(
        self,
        question: str,
        targets: Sequence[Target[int]],
        start: int,
        way_out: str = "Back",
        keys: Mapping[str, int] | None = None,
    ) -> int:
        stage, label = self._stage, f"{ESCAPE} {way_out}"
        if question:
            stage.text(0, stage.question_row, question.ljust(COLUMNS))
        escape = stage.option(COLUMNS - len(label), stage.question_row, label, ESCAPE)
        self._console.ui.hints(cross="Move", red="Choose", blue=way_out)
        answer = await self.pick([*targets, escape], start, keys)
        stage.say("")
        return answer

    async def pick(
        self, targets: Sequence[Target[int]], start: int, keys: Mapping[str, int] | None = None
    ) -> int:
        """The value picked. `keys` names keys and buttons that are short cuts to some."""
        values = {target.value for target in targets}
        with self._console.ui.chooser(targets, start) as chooser:
            while True:
                if self._console.input.has_pad:  # it shows only where no option is lit
                    self._console.input.show_pointer(chooser.focus is None)
                match event := await self._next():
                    case Key("1") if TEN in values:
                        if (number := await self._one_or_ten()) is not None:
                            return number
                    case Key(name) if name.isdecimal() and int(name) in values:
                        return int(name)
                    case Key(name) if name.isdecimal() and int(name) != ESCAPE:
                        self._stage.say(f"There is no number {name} here.")
                    case Key(name) | Pad(name) if keys and name in keys:
                        return keys[name]
                    case _ if cancels(event) and ESCAPE in values:
                        return ESCAPE
                    case _ if picked := chooser.handle(event):
                        return picked.value

    async def linger(self, empire: View) -> None:
        """Leave a page up until it has been read."""
        console = self._console
        if console.demo:
            await console.wait(DEMO_READING_SECONDS)
            return
        if console.input.has_keyboard:
            self._stage.score(empire, "Any key")
        console.ui.hints(red="Go on")
        if console.input.has_pad:  # or red might find the pointer on the close gadget
            console.input.move_pointer(console.display.width - 1, console.display.height - 1)
        await self._press()
        self._stage.score(empire)

    async def _press(self) -> Event:
        while not isinstance(event := await self._next(), Key | Pad | Click):
            pass
        return event

    async def _one_or_ten(self) -> int | None:
        """None if the 1 is rubbed out."""
        self._stage.say("1_  Enter for 1, or 0 for 10.")
        self._habit_until = -1
        match event := await self._press():
            case Key("0"):
                return TEN
            case Key("backspace" | "delete"):
                self._stage.say("")
                return None
            case Key(name) if name.isdecimal():
                self._typed_ahead = event
        return ESCAPE if cancels(event) else 1

    async def _next(self) -> Event | None:
        console = self._console
        event, self._typed_ahead = self._typed_ahead or await console.input.next(), None
        if (
            isinstance(event, Key)
            and event.name == "return"
            and console.frames <= self._habit_until
        ):
            event = await console.input.next()
        digit = isinstance(event, Key) and event.name.isdecimal()
        self._habit_until = (
            console.frames + int(HABIT_SECONDS * console.frame_rate) if digit else -1
        )
        return event
