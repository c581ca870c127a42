"""PowerWars as the platform sees it."""

from games.powerwars import match, rules
from games.powerwars.match import Lineup, Match, computer_name
from games.powerwars.players import PLAYERS
from games.powerwars.screens.battle import Battle
from games.powerwars.screens.setup import Setup
from games.powerwars.screens.table import TITLE
from games.powerwars.themes import open_theme
from platforms import Console, Contest, Game, SaveFormat

_DEMO_LINEUP = Lineup((computer_name(rules.GOOD), computer_name(rules.EVIL)), flash=1)

_HOW_TO_PLAY = """\
Destroy the enemy PowerSource. It has two lives: the first defeat costs it only its shield.

Pick one of your ships, then a square in its range. To attack, move on to an enemy: your force \
must beat its shield. White and yellow squares add 2 and 1 for Good, black and red for Evil. You \
see the outcome before you commit yourself.

RepairShips turn squares towards your colour. A defender that wins is drawn to its attacker's \
square, so a sacrifice can lure a PowerSource into a trap. Fighters and Guards are promoted on \
the far row."""


async def main(console: Console) -> None:
    theme = open_theme(console)
    saved: Match | None = console.saved
    console.input.show_pointer(not console.demo)
    if console.demo:
        state = saved.state if saved else rules.new_game(console.new_seed())
        await Battle(console, theme, Match(_DEMO_LINEUP, state)).run()
        return
    lineup = saved.lineup if saved else Lineup()
    if saved:
        await Battle(console, theme, saved).run()
    while True:
        lineup = await Setup(console, theme, lineup).run()
        await Battle(console, theme, Match(lineup, rules.new_game(console.new_seed()))).run()


GAME = Game(
    name="powerwars",
    title=TITLE,
    main=main,
    home="amiga",
    blurb="Good and Evil fight it out like chess in space, on a board whose colours take sides.",
    how_to_play=_HOW_TO_PLAY,
    keys={
        "Click, or arrows and Return": "Select a ship, then move it",
        "Right click, Escape": "Deselect",
        "R, S, U": "Restart, SetUp (the board editor), Undo",
        "Space, S": "Restart and SetUp, when no human plays",
        "Y, N": "Answer a question",
        "1 to 5, P, N, E": "In SetUp: colour, previous piece, next piece, Exit",
    },
    saves=SaveFormat(type=Match, validate=match.validate),
    contest=Contest(rules=rules, players=PLAYERS),
)
