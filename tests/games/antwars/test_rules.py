from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.antwars import rules
from games.antwars.rules import BLACK, HOLES, RED, Kind, Move, Spider
from tests.games.antwars.fields import ant, position

FAR_RED = {"A": ((20, 2), 5)}


def play(state, *moves):
    for move in moves:
        state = rules.apply(state, move)
    return state


@given(st.integers())
def test_a_new_game_is_as_the_manual_says(seed):
    state = rules.new_game(seed)
    black, red = state.ants[::2], state.ants[1::2]
    assert "".join(ant.label for ant in black) == "JKLMNOPQRSTUVWXYZ"
    assert "".join(ant.label for ant in red) == "ABCDEFG0123456789"
    assert all(1 <= ant.strength <= 10 for ant in state.ants)
    assert sum(ant.strength for ant in black) == sum(ant.strength for ant in red)
    assert max(ant.square[0] for ant in black) < min(ant.square[0] for ant in red)
    assert (len(state.crumbs), state.spider.strength, state.ant.label) == (12, 50, "J")
    rules.validate(state)


def test_the_options():
    state = rules.new_game(1, spider=False, strong_black=True)
    assert state.spider is None
    assert {ant.strength for ant in state.ants[::2]} == {10}
    with pytest.raises(ValueError, match="two players"):
        rules.new_game(1, seats=3)


def test_a_view_holds_only_the_strengths_that_were_heard():
    state = rules.new_game(1, strong_black=True)
    seen = rules.view(state, RED)
    assert [ant.strength for ant in seen.ants] == [10] + [5] * 33
    assert not hasattr(seen, "dice")


def test_five_moves_then_the_next_ant_of_the_other_colony():
    state = play(position({"J": ((10, 2), 5), **FAR_RED}), *[Move.DOWN] * 4)
    assert (state.ant.label, state.moves_left) == ("J", 1)
    state = play(state, Move.DOWN_RIGHT)
    assert (ant(state, "J").square, state.ant.label, state.moves_left) == ((11, 7), "A", 5)


@pytest.mark.parametrize(
    ("move", "reason"), [(Move.UP, "edge"), (Move.LEFT, "friend"), ("up", "not a Move")]
)
def test_blocked_moves_are_refused(move, reason):
    state = position({"J": ((10, 0), 5), "K": ((9, 0), 5)})
    assert move not in rules.legal_moves(rules.view(state, BLACK))
    with pytest.raises(ValueError, match=reason):
        rules.apply(state, move)


def test_a_crumb_feeds_the_ant_and_ends_its_turn():
    state = play(position({"J": ((10, 2), 9), **FAR_RED}, crumbs=((11, 2),)), Move.RIGHT)
    assert (ant(state, "J").strength, state.crumbs, state.ant.label) == (15, (), "A")


def test_an_ant_at_home_counts_double_and_rests():
    state = play(position({"J": ((5, 9), 7), **FAR_RED}), Move.LEFT)
    assert (state.defence(BLACK), state.ant.label) == (64, "A")
    state = play(state, Move.STAY, Move.STAY)
    assert (ant(state, "J").strength, state.defence(BLACK)) == (8, 66)


def test_stepping_out_and_in_gains_nothing():
    state = play(position({"J": (HOLES[BLACK], 7), **FAR_RED}), Move.UP)
    assert state.defence(BLACK) == 50
    assert play(state, Move.DOWN).defence(BLACK) == 64


def test_striking_from_the_hole_is_no_rest():
    state = position({"J": (HOLES[BLACK], 7), "A": ((5, 9), 1)})
    assert ant(play(state, Move.RIGHT, Move.STAY), "J").strength == 7


def test_fights_favour_the_attacker_and_move_nobody():
    dealt, taken = set(), set()
    for dice in range(300):
        state = play(position({"J": ((10, 2), 9), "A": ((11, 2), 11)}, dice=dice), Move.RIGHT)
        dealt.add(11 - ant(state, "A").strength)
        taken.add(9 - ant(state, "J").strength)
        assert (state.ant.square, state.moves_left) == ((10, 2), 4)
    assert (dealt, taken) == ({5, 6, 7, 8, 9}, {0, 1, 2, 3, 4, 5})


def test_a_raid_damages_the_hole_and_gambles_for_the_game():
    ends = [
        play(position({"J": ((26, 9), 10), **FAR_RED}, dice=dice), Move.RIGHT)
        for dice in range(1000)
    ]
    assert {end.defence(RED) for end in ends} == {30}
    wins = sum(rules.winners(end) == (BLACK,) for end in ends)
    assert wins / 1000 == pytest.approx(10 / (10 + 0.35 * 50), abs=0.04)
    failed = next(end for end in ends if rules.winners(end) is None)
    assert play(failed, Move.STAY).ant.label == "A"


@pytest.mark.parametrize(("before", "after"), [(50, 42), (8, None)])
def test_attacking_the_spider_is_fatal(before, after):
    state = position({"J": ((10, 2), 8), **FAR_RED}, spider=Spider((11, 2), before))
    state = play(state, Move.RIGHT)
    assert ant(state, "J").strength == 0
    assert (state.spider and state.spider.strength) == after


def test_the_spider_moves_one_or_two_squares_and_sometimes_eats_a_neighbour():
    strides, chances, meals = set(), 0, 0
    for dice in range(1500):
        state = position({"J": ((10, 5), 8), **FAR_RED}, spider=Spider((11, 5), 50), dice=dice)
        state = play(state, Move.STAY)
        strides.add(rules.distance((11, 5), state.spider.square))
        near, eaten = rules.distance((10, 5), state.spider.square) == 1, not state.ants[0].strength
        assert near or not eaten
        chances, meals = chances + near, meals + eaten
    assert strides == {1, 2}
    assert meals / chances == pytest.approx(1 / 6, abs=0.05)


@pytest.mark.parametrize(("red", "winners"), [(4, (BLACK,)), (6, ()), (7, (RED,))])
def test_after_ten_turns_the_stronger_hole_wins(red, winners):
    state = position({"J": (HOLES[BLACK], 6), "A": (HOLES[RED], red)}, turn=10)
    state = play(state, Move.STAY, Move.STAY)
    assert rules.winners(state) == winners
    with pytest.raises(ValueError, match="over"):
        rules.apply(state, Move.STAY)


def test_the_turns_run_out_when_no_ant_is_left():
    state = position({"J": ((10, 2), 8)}, spider=Spider((11, 2), 8), turn=8)
    story = rules.events(state, Move.RIGHT)
    assert [event.kind for event in story] == [Kind.SPIDER_ATTACKED] + [Kind.TURN_OVER] * 3
    assert rules.winners(story[-1].state) == ()


@pytest.mark.parametrize(
    "change",
    [
        {"turn": 0},
        {"mover": 34},
        {"moves_left": 0},
        {"ants": ()},
        {"crumbs": ((40, 1),)},
        {"crumbs": (HOLES[RED],)},
        {"damage": (-1, 0)},
        {"spider": Spider((15, 9), 51)},
        {"conqueror": 2},
    ],
)
def test_impossible_states_are_refused(change):
    with pytest.raises(ValueError):
        rules.validate(replace(rules.new_game(1), **change))


@settings(max_examples=3)
@given(st.integers())
def test_random_play_stays_valid_and_ends(seed):
    state, rng = rules.new_game(seed), Random(seed)
    while rules.winners(state) is None:
        moves = rules.legal_moves(rules.view(state, rules.to_move(state)))
        state = rules.apply(state, rng.choice(moves))
        rules.validate(state)
    assert msgspec.json.decode(msgspec.json.encode(state), type=rules.State) == state
