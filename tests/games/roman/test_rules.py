from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from games.roman import rules
from games.roman.players import PLAYERS
from games.roman.rules import (
    Abdicate,
    AddLegion,
    Attack,
    Legion,
    NextPeriod,
    RemoveLegion,
    Retreat,
)

GAUL, SPAIN = 1, 2


def after(state, *moves):
    for move in moves:
        state = rules.apply(state, move)
    return state


def changed(state, **changes):
    return replace(state, empire=replace(state.empire, **changes))


def with_gaul(state, **changes):
    gaul, *rest = state.empire.countries
    return changed(state, countries=(replace(gaul, **changes), *rest))


def in_gaul(legions=2, seed=1):
    muster = [AddLegion(number, 1) for number in range(1, legions + 1)]
    return after(rules.new_game(seed), *muster, Attack(GAUL, 1))


def history(seed, player="random", moves=150):
    state, rng = rules.new_game(seed, level=seed % 3 + 1), Random(seed)
    for _ in range(moves):
        if state.empire.over:
            return
        move = PLAYERS[player](state.empire, rng)
        before, state = state, rules.apply(state, move)
        yield before, move, state


def test_the_game_opens_as_the_manual_says():
    empire = rules.new_game(1).empire
    assert [(legion.men, legion.army) for legion in empire.legions] == [(5000, 0)] * 10
    assert [empire.army(number).troops for number in range(1, 6)] == [0] * 5
    assert [country.army for country in empire.countries] == [0] * 6


def test_generals_all_differ_and_all_improve_on_a_legion():
    efficiencies = {general.efficiency for general in rules.GENERALS}
    assert len(efficiencies) == 5
    assert min(efficiencies) > rules.LEGION_EFFICIENCY == 6


def test_enemies_vary_by_game_and_grow_with_the_level():
    assert rules.new_game(1).empire.countries != rules.new_game(2).empire.countries
    easy, hard = (rules.new_game(1, level=level).empire.countries for level in (1, 3))
    assert all(a.troops < b.troops for a, b in zip(easy, hard, strict=True))
    assert sum(a.efficiency for a in easy) < sum(b.efficiency for b in hard)


def test_point_1_an_engaged_army_must_withdraw_before_it_attacks_again():
    with pytest.raises(ValueError, match="Army 1 is busy in Gaul"):
        after(in_gaul(), Attack(SPAIN, 1))
    assert after(in_gaul(), Retreat(GAUL), Attack(SPAIN, 1)).empire.army(1).country == SPAIN


def test_point_2_one_army_to_a_country_but_legions_come_and_go():
    state = after(in_gaul(), AddLegion(3, 2))
    with pytest.raises(ValueError, match="Army 1 is already in Gaul"):
        after(state, Attack(GAUL, 2))
    assert after(state, Retreat(GAUL), Attack(GAUL, 2)).empire.countries[0].army == 2
    assert after(state, AddLegion(4, 1), RemoveLegion(1, 1)).empire.army(1).legions == (2, 4)


def test_point_3_a_conquering_army_withdraws_by_itself():
    empire = after(with_gaul(in_gaul(), troops=10), NextPeriod()).empire
    assert empire.countries[0].conquered
    assert empire.army(1).country == 0


def test_point_3_a_wiped_out_army_can_be_rebuilt_and_attack_at_once():
    state = in_gaul(legions=1)
    while state.empire.legions[0].men:
        state = after(state, NextPeriod())
    with pytest.raises(ValueError, match="Legion 1 is wiped out"):
        after(state, AddLegion(1, 1))
    assert after(state, AddLegion(2, 1), Attack(SPAIN, 1)).empire.army(1).country == SPAIN


def test_point_3_an_emptied_army_stays_engaged_but_neither_fights_nor_stops_recruits():
    state = after(in_gaul(legions=1), RemoveLegion(1, 1))
    empire = after(state, NextPeriod()).empire
    assert empire.army(1).country == GAUL
    assert empire.report.battles == ()
    assert empire.countries[0].troops > state.empire.countries[0].troops


def test_point_4_barbarians_come_only_when_every_legion_is_away_engaged_or_not():
    waiting = [NextPeriod()] * 6
    guarded = after(rules.new_game(1), *(AddLegion(number, 2) for number in range(1, 10)))
    assert after(guarded, *waiting).empire.men == 50_000
    sacked = after(guarded, AddLegion(10, 3), *waiting).empire
    assert sacked.men < 50_000
    assert sacked.defeats > 0
    assert all(legion.morale < guarded.empire.legions[0].morale for legion in sacked.legions)


def test_point_5_the_summary_rates_conquest_above_failure_and_speed_above_delay():
    *_, (_, _, end) = history(3, "advisor", moves=1000)
    assert rules.winners(end) == (0,)
    assert rules.rating(rules.new_game(3).empire) == 0
    assert 0 < rules.rating(replace(end.empire, period=150)) < rules.rating(end.empire) <= 100


def test_men_are_averaged_and_the_remainder_is_kept():
    state = changed(rules.new_game(1), legions=(Legion(men=1001), *[Legion()] * 9))
    legions = after(state, AddLegion(1, 1), AddLegion(2, 1)).empire.legions
    assert [legion.men for legion in legions[:3]] == [3001, 3000, 5000]


def test_fighting_tires_and_rest_restores():
    fought = after(in_gaul(), NextPeriod(), NextPeriod())
    rested = after(fought, RemoveLegion(1, 1), NextPeriod())
    assert rested.empire.legions[1].energy < fought.empire.legions[0].energy
    assert fought.empire.legions[0].energy < rested.empire.legions[0].energy


def test_morale_follows_victory_defeat_and_retreat():
    def morale(state):
        return state.empire.army(1).morale

    assert morale(after(in_gaul(9), NextPeriod())) > morale(in_gaul())
    assert morale(after(in_gaul(1), NextPeriod())) < morale(in_gaul())
    assert morale(after(in_gaul(), Retreat(GAUL))) < morale(in_gaul())


def test_recruitment_stops_at_twice_the_first_troops():
    start = rules.new_game(1)
    end = after(start, *[NextPeriod()] * 50)
    assert [c.troops for c in end.empire.countries] == [
        2 * c.troops for c in start.empire.countries
    ]


def test_losing_every_man_or_abdicating_ends_the_game():
    last_man = changed(in_gaul(1), legions=(Legion(men=1, army=1), *[Legion(men=0)] * 9))
    for end in after(last_man, NextPeriod()), after(in_gaul(), Abdicate()):
        assert rules.winners(end) == ()
        assert not rules.legal_moves(end.empire)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (AddLegion(1, 2), "Legion 1 is with army 1"),
        (AddLegion(0, 1), "Legions run from 1 to 10"),
        (AddLegion("3", 1), "Legions run"),
        (AddLegion(3, 6), "Armies run from 1 to 5"),
        (RemoveLegion(3, 1), "Legion 3 is not in army 1"),
        (RemoveLegion(3, 0), "Armies run"),
        (Attack(SPAIN, 2), "Army 2 has no legions"),
        (Attack(7, 1), "Countries run from 1 to 6"),
        (Retreat(SPAIN), "no army in Spain"),
        ("attack", "not an order"),
    ],
)
def test_a_refused_order_says_why(move, reason):
    with pytest.raises(ValueError, match=reason):
        after(in_gaul(), move)


@given(st.integers(0, 2**32))
def test_men_are_never_created_and_lost_only_to_battles_and_raids(seed):
    for before, move, state in history(seed):
        report, lost = state.empire.report, 0
        if move == NextPeriod():
            lost = report.raid_losses + sum(battle.roman_losses for battle in report.battles)
        assert state.empire.men == before.empire.men - lost
        rules.validate(state)


def test_legal_moves_are_exactly_those_that_apply_accepts():
    orders = [NextPeriod(), Abdicate(), *(Retreat(country) for country in range(8))]
    for kind in AddLegion, RemoveLegion, Attack:
        orders += [kind(number, army) for number in range(12) for army in range(7)]

    def accepted(state, move):
        try:
            return rules.apply(state, move)
        except ValueError:
            return None

    for state, _, _ in list(history(5))[::10]:
        assert {m for m in orders if accepted(state, m)} == set(rules.legal_moves(state.empire))


def test_a_state_survives_json():
    for _, _, state in history(2, "advisor", moves=40):
        assert msgspec.json.decode(msgspec.json.encode(state), type=rules.State) == state


@pytest.mark.parametrize(
    "state",
    [
        changed(in_gaul(), level=4),
        changed(in_gaul(), period=-1),
        changed(in_gaul(), victories=3),
        changed(in_gaul(), legions=(Legion(),) * 9),
        changed(in_gaul(), legions=(Legion(men=5001),) * 10),
        changed(in_gaul(), legions=(Legion(men=0, army=1),) * 10),
        changed(in_gaul(), report=rules.Report((rules.Battle(9, 1, 5, 5, 1, 1),))),
        with_gaul(in_gaul(), troops=0),
        with_gaul(in_gaul(), army=6),
        with_gaul(in_gaul(), energy=0),
    ],
)
def test_an_impossible_state_is_refused(state):
    with pytest.raises(ValueError, match=r"\w+"):
        rules.validate(state)
