import asyncio
from collections import deque
from dataclasses import dataclass

import pytest

from platforms import SaveFormat
from platforms.testing import Playtest
from tests.programs import game_of


@dataclass
class Tally:
    score: int


@pytest.mark.parametrize("state", [Tally(1.5), Tally(None), Tally(deque()), {"points": 1}, None])
def test_a_state_that_would_not_load_is_refused_and_the_last_one_stands(state):
    async def main(console):
        console.checkpoint(Tally(7))
        console.checkpoint(state)

    game = Playtest(game_of(main, saves=SaveFormat(type=Tally)))
    with pytest.raises(TypeError, match="cannot be saved"):
        game.run("wait 1")
    assert game.state == Tally(7)


def test_asyncio_is_pointed_to_the_consoles_own_wait():
    async def main(console):
        await asyncio.sleep(1)

    with pytest.raises(RuntimeError, match=r"console\.wait"):
        Playtest(main).run("wait 1")


def test_a_hint_for_no_button_is_refused_even_with_no_pad():
    async def main(console):
        console.ui.hints(fire="Shoot")

    with pytest.raises(ValueError, match="'fire' is not on the pad"):
        Playtest(main, "ti99").run("wait 1")
