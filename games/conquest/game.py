"""Conquest, as the platform finds it."""

from games.conquest import rules
from games.conquest.players import PLAYERS
from games.conquest.screens import closing, commands
from games.conquest.screens.campaign import Campaign, Saved
from games.conquest.screens.prompts import Prompter
from games.conquest.screens.stage import Stage
from games.conquest.screens.title import title
from platforms import Console, Contest, Game, SaveFormat

DEMO_RESULT_SECONDS = 5


async def main(console: Console) -> None:
    prompter = Prompter(Stage(console))
    saved: Saved | None = console.saved
    while True:
        if saved is None:
            saved = Saved(await title(prompter), rules.new_game(console.new_seed()))
        outcome, turn = await Campaign(prompter, saved).run()
        closing.show_result(prompter.stage, outcome, turn)
        if console.demo:
            await console.wait(DEMO_RESULT_SECONDS)
            return
        if not await closing.again(prompter):
            return
        saved = None


GAME = Game(
    name="conquest",
    title="Conquest",
    main=main,
    home="amiga",
    blurb="Explore 21 stars, settle their planets and outgrow the computer's empire in 100 turns.",
    how_to_play=(
        "Pick a star and spend 35 industrial units (IU); a cruiser makes exploring safer. "
        "Send your fleet to a star with a large planet, and land its transports there.\n\n"
        "Every fourth turn each colony grows and spends its IU on ships, bases, industry or "
        "research. A colony with no bases falls to a single cruiser.\n\n"
        "The larger population wins after 100 turns, or at once if it is over eight times the "
        "other. The keys that work are always on screen, and ? gives a hint."
    ),
    keys={
        **{gadget.letter: gadget.meaning.capitalize() for gadget in commands.ORDERS},
        "Escape": "Back out of a command",
        "Arrows, Return": "Step to a star or a key, and pick it",
    },
    saves=SaveFormat(type=Saved, validate=lambda saved: rules.validate(saved.state)),
    contest=Contest(rules=rules, players=PLAYERS, rotates=False, house={"classic": rules.COMPUTER}),
)
