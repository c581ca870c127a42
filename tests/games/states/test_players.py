from random import Random

import pytest

from games.states import rules
from games.states.players import PLAYERS
from games.states.rules import Answer
from tests.games.states.positions import conquer, game, numbers, pick, play


@pytest.mark.parametrize(("level", "share"), [("novice", 0.55), ("scout", 0.75), ("expert", 0.9)])
def test_each_level_knows_its_share_and_mistakes_a_state_for_a_neighbour(level, share):
    view, rng = rules.view(play(game(), pick("ME")), 0), Random(1)
    answers = [PLAYERS[level](view, rng) for _ in range(1000)]
    assert set(answers) == {Answer("Maine"), Answer("New Hampshire")}
    assert answers.count(Answer("Maine")) / 1000 == pytest.approx(share, abs=0.04)


def test_a_rivals_state_is_taken_before_a_free_one():
    state = play(game(owners=dict.fromkeys(numbers("KY"), 1)), *conquer("OH"))
    assert {PLAYERS["scout"](state, Random(seed)) for seed in range(10)} == {pick("KY")}
