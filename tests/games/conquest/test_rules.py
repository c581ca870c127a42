"""Setting up, orders, production and the endings, against the manual and the rules sheet."""

from collections import Counter

import pytest
from msgspec.structs import replace

from games.conquest import rules
from games.conquest.rules import (
    Blast,
    Buy,
    Detach,
    Fleet,
    Go,
    Join,
    Land,
    Phase,
    Plan,
    Planet,
    Quit,
    Research,
    Send,
    Ships,
    Split,
    Start,
)
from games.conquest.rules.odds import position as cell
from games.conquest.rules.odds import trip_length
from games.conquest.rules.pieces import FLEET_NAMES, Point, Trip
from tests.games.conquest.positions import STARS, colony, end_turn, play, position

CRUISER = Ships(cruisers=1)


def test_galaxies_follow_the_stated_odds():
    games = [rules.new_game(seed) for seed in range(150)]
    counts = Counter(len(game.planets_at(star)) for game in games for star in game.stars)
    assert [counts[n] / counts.total() for n in range(3)] == pytest.approx(
        [0.25, 0.5, 0.25], abs=0.03
    )
    limits = Counter(planet.limit for game in games for planet in game.planets.values())
    expected = dict.fromkeys((5, 10, 15), 1 / 6) | dict.fromkeys((30, 40, 50, 60), 1 / 8)
    assert {k: n / limits.total() for k, n in limits.items()} == pytest.approx(expected, abs=0.025)
    computers = [game.sides[1] for game in games]
    assert {side.weapons for side in computers} == {3, 4, 5, 6}
    assert {side.research["V"].level for side in computers} == {1, 2, 3}
    assert {side.growth for side in computers} == {4, 5, 6, 7}


def test_start_up_spends_35_iu_into_fleet_a():
    state = play(rules.new_game(1), Start("C"), Buy("C"), Buy("S", 2))
    assert (state.budget, state.side.fleets) == (7, {"a": Fleet("a", "C", Ships(30, 2, 1))})
    for item in "TMAIBX":
        with pytest.raises(ValueError):
            play(state, Buy(item))
    assert play(state, Buy("V", 7)).seat == 1


def test_sharing_a_first_star_means_a_battle_at_once():
    outfit = (Start("C"), Buy("C", 2), Buy("V", 3))
    state = play(rules.new_game(1), *outfit, *outfit)
    assert (state.phase, state.turn) == (Phase.BATTLE, 1)


def test_research_carries_its_surplus_and_loses_it_at_the_top():
    assert Research("V", 1, 7).funded(100) == Research("V", 3, 7)
    assert Research("W", 9).funded(999) == Research("W", 10)
    assert [Research(key, 5).funded(9999).level for key in "VRW"] == [12, 15, 10]


@pytest.mark.parametrize(
    ("end", "human", "computer"),
    [((1, 1), 0, 0), ((4, 5), 5, 6), ((2, 2), 2, 2), ((12, 2), 11, 12)],
)
def test_the_seats_measure_trips_differently(end, human, computer):
    assert [trip_length(seat, Point(1, 1), Point(*end)) for seat in (0, 1)] == [human, computer]


def test_cells_on_the_way_round_halves_away_from_zero():
    assert cell(Fleet("a", "A", CRUISER, Trip("H", 2, 1)), STARS) == (1, 3)
    assert cell(Fleet("a", "H", CRUISER, Trip("A", 2, 1)), STARS) == (1, 2)


def test_range_binds_all_but_scouts():
    state = position(human=[("A", Ships(0, 1, 1))])
    with pytest.raises(ValueError, match="Too far"):
        play(state, Send("a", "D"))
    state = play(state, Detach("a", Ships(scouts=1), "G"))
    assert state.side.fleets["b"].trip == Trip("G", 12, 12)


def test_a_fleet_can_be_redirected_only_before_it_moves():
    state = play(position(human=[("A", CRUISER)]), Send("a", "B"), Send("a", "C"))
    assert play(state, Send("a", "A")).side.fleets["a"].trip is None
    with pytest.raises(ValueError, match="in space"):
        play(end_turn(state), Send("a", "B"))


def test_joining_needs_the_same_star_not_the_same_column():
    state = position(human=[("A", CRUISER), ("H", CRUISER), ("A", Ships(3))])
    with pytest.raises(ValueError, match="not at star A"):
        play(state, Join("a", "b"))
    assert play(state, Join("c", "a")).side.fleets["c"].ships == Ships(3, 0, 1)


def test_there_is_no_27th_fleet():
    state = position([colony("B1", 60, 0, 30)], human=[("A", Ships(cruisers=2))] * 25, turn=4)
    assert "".join(state.side.fleets) == FLEET_NAMES
    with pytest.raises(ValueError, match="26 fleets"):
        play(state, Split("a", CRUISER))
    with pytest.raises(ValueError, match="26 fleets"):
        play(end_turn(state), Buy("C"))
    state = position([colony("A1", 60, 0, 30)], human=[("A", CRUISER)] * 25, turn=4)
    assert play(end_turn(state), Buy("C")).side.fleets["a"].ships.cruisers == 2


def test_landing_is_refused_whole():
    planets = [Planet("A1", 10), colony("A3", 30, 0, 5, conquered=True)]
    state = position(planets, human=[("A", Ships(12, 0, 1))])
    assert play(state, Land("a", "A1", 10)).planets["A1"] == colony("A1", 10, 0, 10)
    for move in (Land("a", "A1", 11), Land("a", "A3", 1), Land("a", "A2", 1), Land("a", "A1", 0)):
        with pytest.raises(ValueError):
            play(state, move)
    watched = position(planets[:1], human=[("A", Ships(5))], computer=[("A", Ships(1))])
    with pytest.raises(ValueError, match="Enemy ships"):
        play(watched, Land("a", "A1", 1))


def test_blasting_takes_a_quarter_of_the_firepower_and_the_turn():
    state = position([colony("A1", 40, 0, 20, 39, bases=1)], human=[("A", Ships(cruisers=2))])
    state = play(state, Blast("a", "A1", 99))
    assert state.planets["A1"] == colony("A1", 30, 0, 10, 20, bases=1)
    for move in (Blast("a", "A1", 1), Send("a", "B"), Split("a", CRUISER)):
        with pytest.raises(ValueError, match="blasted"):
            play(state, move)
    assert play(end_turn(state), Blast("a", "A1", 10)).planets["A1"] == Planet("A1", 20)


@pytest.mark.parametrize(
    ("before", "people", "budget"),
    [
        (colony("A1", 60, 0, 46, 49), 60, 63),  # the manual's example
        (colony("A1", 60, 0, 55), 60, 60),
        (colony("A1", 60, 0, 15), 20, 20),
        (colony("A1", 60, 1, 15), 23, 23),
        (colony("A1", 60, 0, 15, conquered=True), 17, 17),
    ],
)
def test_growth(before, people, budget):
    state = end_turn(position([before], human=[("A", CRUISER)] * (1 - before.owner), turn=4))
    assert (state.planets["A1"].population, state.budget) == (people, budget)


def test_purchases():
    state = end_turn(position([colony("A1", 40, 0, 40, 76)], turn=4))
    with pytest.raises(ValueError, match="4 more industry"):
        play(state, Buy("I", 5))
    state = play(state, Buy("I", 4), Buy("A"), Buy("T", 10), Buy("S"))
    assert state.planets["A1"] == colony("A1", 40, 0, 30, 60, advanced_bases=1)
    assert (state.budget, state.side.fleets["a"].ships) == (13, Ships(10, 1))


def test_taking_everyone_abandons_the_planet():
    state = play(end_turn(position([colony("A1", 15, 0, 15, 30, bases=2)], turn=4)), Buy("T", 15))
    assert (state.planets["A1"], state.budget) == (Planet("A1", 15), 15)
    with pytest.raises(ValueError):
        play(state, Buy("M"))
    assert play(state, Buy("S"), Buy("R", 9)).turn == 5


def test_a_conquest_builds_no_transports_or_bases():
    conquest = colony("A1", 60, 0, 60, conquered=True)
    state = end_turn(position([conquest], human=[("A", CRUISER)], turn=4))
    assert {move.item for move in rules.legal_moves(rules.view(state, 0))} == set("SCIVRW")


def test_the_endings():
    assert rules.winners(play(position([colony("A1", 60, 0, 60)]), Quit())) == (1,)
    assert rules.winners(end_turn(position(turn=100))) == ()
    assert rules.winners(end_turn(position([colony("A1", 60, 0, 1)], turn=100))) == (0,)
    assert rules.winners(play(position(human=[("A", Ships(280))]), Go())) is None
    assert rules.winners(play(position(human=[("A", Ships(281))]), Go())) == (0,)


@pytest.mark.parametrize(
    "move",
    [None, "G", Go, Send("a", "@"), Send([], "A"), Split("a", (1, 0, 0, 0)),
     Split("a", Ships(-1, 0, 1)),
     Land("a", "A1", 1.0), Buy("C"), Plan(()), Plan((Go(), Go())), Plan((Plan((Go(),)),)),
     Plan((Send("a", "B"), Send("q", "B")))],
)  # fmt: skip
def test_an_illegal_move_changes_nothing(move):
    state = position([Planet("A1", 10)], human=[("A", Ships(5, 0, 1))])
    before = state.copy()
    with pytest.raises(ValueError):
        rules.apply(state, move)
    assert state == before


@pytest.mark.parametrize(
    "damage",
    [{"turn": 101}, {"seat": 2}, {"phase": Phase.BATTLE}, {"phase": Phase.ATTACK}, {"budget": 5},
     {"phase": Phase.PRODUCTION}, {"phase": Phase.START}, {"stars": {}}, {"lore": {}},
     {"history": ()}, {"planets": {"A1": colony("A1", 10, 0, 11)}}],
)  # fmt: skip
def test_impossible_states_are_refused(damage):
    with pytest.raises(ValueError):
        rules.validate(replace(position([Planet("A1", 10)]), **damage))
