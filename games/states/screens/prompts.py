"""Questions in the last row: a few choices, or a line that is typed or dialled."""

from collections.abc import Sequence

from games.states.screens.keys import Keys
from games.states.screens.stage import COLUMNS, Stage
from platforms import Key, Target, accepts, cancels, direction

_LONGEST_ANSWER = 20
_FRAMES_A_LETTER = 2


class _Switched:
    """The player has gone from the keyboard to the joystick, or back."""


class Prompter:
    """Each question gives None if the player backs out."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._console = stage, stage.console
        self.keys = Keys(stage.console)

    async def choice(self, question: str, options: Sequence[str], start: int = 0) -> int | None:
        """An option answers to its first character, at once."""
        stage, ui = self._stage, self._console.ui
        stage.prompt(question)
        column = stage.left + len(question) + bool(question)
        targets: list[Target[int]] = []
        for number, label in enumerate(options):
            targets.append(ui.button(column, stage.prompt_row, label, number, key=label[0]))
            column += len(label) + 3
        with ui.chooser(targets, start) as chooser:
            while not (picked := chooser.handle(event := await self.keys.next())):
                if cancels(event):
                    break
        if picked and isinstance(event, Key) and event.name == picked.key.lower():
            self.keys.let_pass(picked.label[1:] if picked.label.isalpha() else "")
        stage.prompt("")
        return picked.value if picked else None

    async def yes(self, question: str, *, likely: bool = True) -> bool:
        self._console.ui.hints(cross="Move", red="Choose", blue="No")
        return await self.choice(question, ["Yes", "No"], 0 if likely else 1) == 0

    async def name(self, label: str, limit: int) -> str | None:
        """Typed, or spelled out on the screen's keyboard with a pad or joystick."""
        stage, typed = self._stage, await self._type(label, limit)
        if not isinstance(typed, _Switched):
            return typed
        self.echo(label, "", caret=False)
        column = stage.left + len(label) + 1
        return await self._console.ui.read_line(
            column, stage.prompt_row, limit, ink=stage.ink, paper=stage.paper
        )

    async def answer(self, question: str, label: str, choices: Sequence[str]) -> str | None:
        """Typed. With a pad or joystick it is dialled from `choices`, which are in order."""
        while True:
            if self.keys.by_pad:
                self._stage.news(question)
                given = await self._dial(label, choices)
            else:
                self._stage.advise(question)
                given = await self._type(label, _LONGEST_ANSWER)
            if given is None or (isinstance(given, str) and any(map(str.isalpha, given))):
                return given

    async def _type(self, label: str, limit: int) -> str | _Switched | None:
        typed = ""
        while not self.keys.by_pad:
            self.echo(label, typed)
            event = await self.keys.next()
            if cancels(event):
                return None
            if event == Key("return"):
                self.echo(label, typed, caret=False)
                return typed
            if isinstance(event, Key):
                typed = _edited(typed, event, limit)
        return _Switched()

    async def _dial(self, label: str, choices: Sequence[str]) -> str | _Switched | None:
        """Left and right go by initial letter, and up and down by word."""
        stage, at = self._stage, 0
        initials = sorted({choice[0] for choice in choices})
        self._console.ui.hints(cross="Letter, word", red="Answer", blue="Back")
        while True:
            letter = initials.index(choices[at][0])
            stage.advise(" ".join(initials))
            stage.text(2 * letter, stage.advice_y, initials[letter], stage.paper, stage.accent)
            fellows = [choice for choice in choices if choice[0] == initials[letter]]
            count = f"{fellows.index(choices[at]) + 1} of {len(fellows)}"
            stage.prompt(f"{label} {choices[at]}".ljust(COLUMNS - len(count)) + count)
            event = await self.keys.next()
            if accepts(event):
                self.echo(label, choices[at], caret=False)
                return choices[at]
            if cancels(event):
                return None
            if isinstance(event, Key) and event.text:
                self.keys.put_back(event)
                stage.news("")
                return _Switched()
            across, down = direction(event) or (0, 0)
            if across:
                wanted = initials[(letter + across) % len(initials)]
                at = [choice[0] for choice in choices].index(wanted)
            at = (at + down) % len(choices)

    def echo(self, label: str, typed: str, *, caret: bool = True) -> None:
        stage, display = self._stage, self._stage.display
        line = f"{label} {display.spelling(typed)}"[: COLUMNS - 1]
        stage.prompt(line)
        if caret:
            stage.text(len(line), stage.prompt_y, " ", paper=stage.ink)

    async def mime(self, label: str, answer: str) -> None:
        """A computer player types."""
        for length in range(1, len(answer) + 1):
            self.echo(label, answer[:length], caret=False)
            await self._console.frame(_FRAMES_A_LETTER)


def _edited(typed: str, key: Key, limit: int) -> str:
    """The left arrow rubs out too: the Apple II had no other key for it."""
    if key.name in ("backspace", "delete", "left"):
        return typed[:-1]
    return (typed + key.text).lstrip().replace("  ", " ")[:limit]
