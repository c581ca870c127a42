"""Conquest of the States, as the platform finds it."""

from games.states import rules
from games.states.players import PLAYERS
from games.states.screens import ending, opening
from games.states.screens.prompts import Prompter
from games.states.screens.stage import TITLE, Stage
from games.states.screens.turns import Turns
from platforms import Console, Contest, Game, SaveFormat


async def main(console: Console) -> None:
    state: rules.State | None = console.saved
    while True:
        stage = Stage(console)
        prompter = Prompter(stage)
        if state is None:
            opening.title(stage)
            seats, strict = await opening.sign_in(stage, prompter)
            state = rules.new_game(console.new_seed(), seats, strict=strict)
        state = await Turns(stage, prompter, state).play()
        if not await ending.closing(stage, prompter, state):
            return
        state = None


GAME = Game(
    name="states",
    title=TITLE,
    main=main,
    home="apple2",
    blurb="Win the map of the U.S.A. by knowing its states and their capitals.",
    how_to_play=(
        "Pick a state by its number and name it to own it, for 1 point. Name its capital to "
        "conquer it, for 3, then go on to a state that touches it, even a rival's, until you "
        "miss. The game ends when every state is owned. For one to four players, people or "
        "computers."
    ),
    keys={
        "1 to 50, Return": "Pick a state",
        "Arrows, Return": "Step to a state, and pick it",
        "Y, N": "Try for the capital, or not",
        "Escape": "Take back a pick, before you answer",
        "Ctrl+Q": "End the game and declare a winner",
    },
    saves=SaveFormat(type=rules.State, validate=rules.validate),
    contest=Contest(rules=rules, players=PLAYERS, seats=rules.SEATS),
)
