"""Picking a state: by its number, with the mouse, or by stepping across the map."""

from dataclasses import replace

from games.states.art.painting import Markings
from games.states.rules import NUMBERS, View, eligible
from games.states.screens.keys import EndWanted
from games.states.screens.prompts import Prompter
from games.states.screens.stage import Stage
from platforms import Click, Key, Pad, PointerMove, Target, accepts, cancels, direction

_MOST_DIGITS = 3


def markings(view: View, lit: int | None = None) -> Markings:
    chaining = view.phase == "pick" and view.base is not None
    offered = eligible(view) if chaining else ()
    return Markings(view.owners, view.conquered, offered, (lit,) if lit else ())


class Picker:
    def __init__(self, stage: Stage, prompter: Prompter) -> None:
        self._stage, self._prompter = stage, prompter

    async def pick(self, view: View, label: str) -> int:
        """Any number at all: the rules say why one is refused."""
        stage, console = self._stage, self._stage.console
        plain, targets = markings(view), self._targets(view)
        undo = {"rewind": "Undo"} if console.can_undo else {}
        console.ui.hints(cross="Move", red="Pick", play="End", **undo)
        with console.ui.chooser(targets, _middle(targets), cursor=False) as chooser:
            typed = str(chooser.focus.value) if chooser.focus and console.input.has_pad else ""
            pointed = bool(typed)
            while True:
                number = int(typed or 0)
                stage.show_map(replace(plain, lit=(number,) if number in NUMBERS else ()))
                self._prompter.echo(label, typed, caret=console.input.has_keyboard)
                match event := await self._prompter.keys.next():
                    case _ if cancels(event) and console.input.has_keyboard and typed:
                        typed = ""
                    case _ if cancels(event):
                        raise EndWanted
                    case _ if accepts(event) and typed:
                        return number
                    case Click(x, y, "left") if self._at(x, y):
                        return self._at(x, y)
                    case PointerMove(x, y) if pointed or not typed:
                        chooser.handle(event)
                        typed, pointed = str(self._at(x, y) or ""), True
                    case Key(name) if name.isascii() and name.isdecimal():
                        typed, pointed = (("" if pointed else typed) + name)[:_MOST_DIGITS], False
                    case Key("backspace" | "delete" | "left") if typed and not pointed:
                        typed = typed[:-1]
                    case _ if direction(event) or event == Pad("red"):
                        if typed or not chooser.focus:
                            chooser.handle(event)
                        typed, pointed = str(chooser.focus.value) if chooser.focus else "", True

    def _targets(self, view: View) -> list[Target[int]]:
        stage = self._stage
        plates = ((number, stage.chart.plates[number]) for number in eligible(view))
        return [Target(plate._replace(y=plate.y + stage.area.y), n) for n, plate in plates]

    def _at(self, x: int, y: int) -> int:
        area = self._stage.area
        return int(self._stage.chart.regions[y - area.y, x]) if area.contains(x, y) else 0


def _middle(targets: list[Target[int]]) -> int:
    return sorted(targets, key=lambda target: target.area.x)[len(targets) // 2].value
