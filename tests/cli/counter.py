"""A game for tests: Space adds a die to the total, A adds 1, and X crashes."""

from dataclasses import dataclass, replace

from games.dice import Dice
from platforms import Game, Key, SaveFormat


@dataclass(frozen=True)
class State:
    dice: int
    total: int = 0


def validate(state):
    if state.total < 0:
        raise ValueError("the total is below zero")


async def main(console):
    state = console.saved or State(console.new_seed())
    rolled = True
    while True:
        console.checkpoint(state, undoable=not rolled)
        console.display.text(0, 0, f"TOTAL {state.total} BEST {console.recall('best', 0)}   ")
        console.sound.tone(200 + state.total, 0.1)
        match await console.input.next():
            case Key("space"):
                dice = Dice(state.dice)
                total = state.total + dice.roll(1000)
                state, rolled = State(dice.position, total), True
            case Key("a"):
                state, rolled = replace(state, total=state.total + 1), False
            case Key("b"):
                console.remember("best", state.total)
            case Key("x"):
                raise RuntimeError("the game's own fault")


GAME = Game(
    name="counter",
    title="Counter",
    home="spectrum",
    main=main,
    saves=SaveFormat(
        type=State, validate=validate, migrations=[lambda old: {"dice": old[0], "total": old[1]}]
    ),
)
