from random import Random

import pytest

from games.roman import rules
from games.roman.players import LAST_PERIOD, PLAYERS, Advisor


def finish(state, player, seed=0):
    rng = Random(seed)
    while rules.winners(state) is None:
        state = rules.apply(state, player(rules.view(state, 0), rng))
    return state.empire


def wins(player, level=1, games=25):
    return sum(finish(rules.new_game(s, level=level), player, s).won for s in range(games))


def test_the_advisor_mostly_wins_level_1_and_mostly_loses_level_3():
    assert wins(PLAYERS["advisor"]) >= 16
    assert wins(PLAYERS["advisor"], level=3) <= 5


def test_random_play_loses():
    assert wins(PLAYERS["random"], games=10) == 0


@pytest.mark.parametrize("habit", ["rests", "rotates", "guards_rome"])
def test_the_advisor_does_worse_without_each_habit(habit):
    assert wins(Advisor(**{habit: False})) < wins(Advisor())


@pytest.mark.parametrize("seed", range(10))
def test_the_advisor_can_take_over_from_any_muddle(seed):
    state, rng = rules.new_game(seed), Random(seed)
    for _ in range(30):
        state = rules.apply(state, PLAYERS["random"](state.empire, rng))
    assert finish(state, PLAYERS["advisor"]).period <= LAST_PERIOD
