"""Roman Empire, as the platform finds it."""

from games.roman import rules
from games.roman.players import PLAYERS
from games.roman.screens import ceremony
from games.roman.screens.campaign import Campaign
from games.roman.screens.prompts import Prompter
from games.roman.screens.stage import Stage
from platforms import Console, Contest, Game, SaveFormat

DEMO_SUMMARY_SECONDS = 5


async def main(console: Console) -> None:
    stage = Stage(console)
    prompter = Prompter(stage)
    state: rules.State | None = console.saved
    while True:
        if state is None:
            level = await ceremony.opening(stage, prompter)
            if level == ceremony.QUIT:
                return
            state = rules.new_game(console.new_seed(), level=level)
        campaign = Campaign(stage, prompter, state)
        await campaign.play()
        ceremony.summary(stage, campaign.empire)
        if console.demo:
            await console.wait(DEMO_SUMMARY_SECONDS)
            return
        if not await ceremony.again(stage, prompter):
            return
        state = None


GAME = Game(
    name="roman",
    title="Roman Empire",
    main=main,
    home="spectrum",
    blurb="Ten legions, five generals, six hostile countries, and no reinforcements.",
    how_to_play=(
        "Add legions to an army, attack a country, then go to the next period to fight. "
        "Wipe out the troops of all six countries to win. Tired legions fight badly, so rest "
        "and rotate them, but enemies recruit while you wait. Keep a legion in Rome, or "
        "barbarians will come."
    ),
    keys={
        "1 to 6": "Choose an option",
        "0": "Leave any question",
        "Arrows, Return": "Step to a choice, and take it",
        "H": "Ask the advisor",
        "U": "Undo an order of this period",
        "A": "Abdicate",
        "Q": "Quit",
    },
    saves=SaveFormat(type=rules.State, validate=rules.validate),
    contest=Contest(rules=rules, players=PLAYERS, seats=range(1, 2), levels=range(1, 4)),
)
