"""Ant Wars, as the platform finds it."""

from games.antwars import rules
from games.antwars.players import PLAYERS
from games.antwars.screens.battle import Abandoned, Battle
from games.antwars.screens.controls import Controls
from games.antwars.screens.opening import declare_war
from games.antwars.screens.pages import Pages
from games.antwars.screens.stage import TITLE, Stage
from games.antwars.screens.voice import Voice
from games.antwars.war import War, validate
from platforms import Console, Contest, Game, SaveFormat

DEMO_RESULT_SECONDS = 4


async def main(console: Console) -> None:
    stage, voice, controls = Stage(console), Voice(console.sound), Controls(console)
    pages = Pages(stage, voice, controls)
    war: War | None = console.saved
    while True:
        if war is None:
            pages.open()
            voice.march()
            war = await declare_war(console, pages)
        battle, war = Battle(stage, pages, voice, controls, war), None
        try:
            await battle.play()
        except Abandoned:
            continue
        pages.result(battle.state)
        if console.demo:
            await console.wait(DEMO_RESULT_SECONDS)
            return
        if await pages.choose(("Play again", "Quit"), below=4) == "Q":
            return


GAME = Game(
    name="antwars",
    title=TITLE,
    main=main,
    home="ti99",
    blurb="Two colonies, ten turns and a spider. You can hear how strong an ant is.",
    how_to_play=(
        "Ants take turns of five moves. The one that flashes bellows: the lower, the stronger. "
        "Eat crumbs to grow, and step on an enemy to fight. Ants in your hole rest and defend "
        "it; one that enters theirs may win at once. After ten turns the stronger hole wins."
    ),
    keys={
        "E, S, D, X": "Up, left, right, down; or arrows, or the keypad",
        "W, R, Z, C": "The diagonals; or two arrows together",
        "Space": "End the ant's turn; in its hole, rest",
        "B": "Bellow again",
        "H": "Head for home",
        "N": "Show or hide strength as a number",
        "U": "Undo a move",
        "M, Escape": "Menu",
    },
    saves=SaveFormat(type=War, validate=validate),
    contest=Contest(rules=rules, players=PLAYERS),
)
