from pathlib import Path

import numpy as np
import pytest

from games.roman import rules
from games.roman.game import GAME
from games.roman.players import Advisor
from games.roman.screens.atlas import Atlas
from games.roman.screens.theme import PRIMARY
from platforms.testing import MACHINES, Playtest

SAMPLE = Path(__file__).with_name("sample-v1.json")


def keys(names, device="key"):
    return "".join(f"{device} {name}\nwait 1\n" for name in names.split())


def clicks(*labels):
    return "".join(f'click "{label}"\nwait 1\n' for label in labels)


def typed(move):
    match move:
        case rules.AddLegion(legion, army):
            return f"2 {army} {' '.join(str(legion))} return 0 0 0"
        case rules.RemoveLegion(legion, army):
            return f"2 {army} 0 {' '.join(str(legion))} return 0 0"
        case rules.Attack(country, army):
            return f"3 {country} {army}"
    return "6 space"


def begun(machine="spectrum", seed=3):
    game = Playtest(GAME, machine, seed=seed)
    game.run('expect "Choose a level"\npad red\nexpect "Period 0"')
    return game


# Each puts two legions in army 1, attacks Gaul and fights a period.
BY_KEYS = keys("2 1 2 3 0 0 0 3 1 1 6")
BY_STICK = keys("red red red red blue blue blue down red red red down down down red", "pad")
BY_MOUSE = (
    clicks("2 Countries/Armies", "Caesar")
    + "click 180 164\nclick 204 164\nwait 1\n"
    + clicks("0 Next", "0 Done", "0 Back", "3 Attack", "Gaul", "Caesar", "6 Next period")
)


@pytest.mark.parametrize(
    ("machine", "script"),
    [
        ("spectrum", BY_KEYS),
        ("apple2", BY_KEYS),
        ("ti99", BY_STICK),
        ("cd32", BY_STICK),
        ("amiga", BY_MOUSE),
    ],
    ids=lambda value: value if value in MACHINES else "",
)
def test_a_first_battle_with_the_machines_own_controls(machine, script):
    game = begun(machine)
    game.run(script + 'expect "Battle in Gaul"\nexpect "Period 1"')
    (battle,) = game.state.empire.report.battles
    assert (battle.country, battle.army, battle.romans) == (1, 1, 10_000)
    assert game.text_faults == []


@pytest.mark.parametrize("machine", MACHINES)
def test_random_input_clips_and_overprints_nothing(machine):
    game = Playtest(GAME, machine, load=SAMPLE)
    game.mash(150)
    rules.validate(game.state)
    assert game.text_faults == []


def test_a_whole_game_is_won_at_the_keyboard_and_its_rating_is_kept():
    game = begun()
    while not game.state.empire.over:
        before = game.state
        move = Advisor().advise(before.empire).move
        game.run(keys(typed(move)))
        assert game.state == rules.apply(before, move)
    game.run('expect "TRIUMPH"\nexpect "6 of 6"\nexpect "A new best"')
    game.run(keys("1") + f'expect "Difficult {rules.rating(game.state.empire)}%"')
    assert game.text_faults == []


@pytest.mark.parametrize(
    "presses", ["2 0", "2 1 0 0 0", "3 0", "3 1 0", "4 0", "5 0", "h 0", "a 0"]
)
def test_0_escapes_from_every_prompt(presses):
    game = begun()
    before = game.state
    game.run(keys(presses))
    assert "6 Next period" in game.text
    assert game.state == before


@pytest.mark.parametrize(
    ("presses", "reason"),
    [
        ("2 2 2", "Legion 2 is with army 1."),
        ("2 1 0 9", "Legion 9 is not in army 1."),
        ("3 2 1", "Army 1 is busy in Gaul."),
        ("3 1", "Army 1 is already in Gaul."),
        ("4 2", "You have no army in Spain."),
        ("3 9", "There is no number 9 here."),
    ],
)
def test_a_refusal_changes_nothing_and_says_why(presses, reason):
    game = begun()
    game.run(keys("2 1 2 0 0 0 3 1 1"))
    before = game.state
    game.run(keys(presses))
    assert reason in game.text
    assert game.state == before


@pytest.mark.parametrize(
    ("presses", "legions"),
    [("1 0", (10,)), ("1 return", (1,)), ("1 2", (1, 2)), ("2 return 3 return", (2, 3))],
)
def test_legions_are_typed_with_or_without_return(presses, legions):
    game = begun()
    game.run(keys(f"2 1 {presses}"))
    assert game.state.empire.army(1).legions == legions


def test_undo_takes_back_an_order_but_not_a_period():
    game = begun()
    start = game.state
    game.run(keys("h 1"))
    assert game.state != start
    game.run(keys("u"))
    assert game.state == start
    game.run(keys("6 space u") + 'expect "No order to undo"')
    assert game.state.empire.period == 1


def test_the_displays_show_the_manuals_status_codes():
    game = begun()
    game.run(keys("2 2 2 0 0 0 3 6 2"))
    while game.state.empire.legions[1].men:
        game.run(keys("6 space"))
    game.run(keys("1"))
    assert [line.split()[-1] for line in game.text.splitlines()[2:5]] == ["0", "X", "0"]
    game = Playtest(GAME, load=SAMPLE)
    game.run(keys("2"))
    assert sorted(line.split()[-1] for line in game.text.splitlines()[2:8]) == [*"00001", "99"]


def test_barbarians_are_warned_of_and_reported():
    game = begun()
    game.run(keys("2 1 1 2 3 4 5 6 7 8 9 1 0 0 0 0") + 'expect "No legion guards Rome"')
    while not game.state.empire.report.raid_losses:
        game.run(keys("space 6" if game.state.empire.period else "6"))
    assert "BARBARIANS SACK ROME!" in game.text
    assert "2500 men" in game.text


def test_a_loaded_game_goes_on_as_the_uninterrupted_one(tmp_path):
    game = begun()
    game.run(BY_KEYS + keys("space"))
    game.save(tmp_path / "save.json")
    loaded = Playtest(GAME, "apple2", load=tmp_path / "save.json")
    for each in game, loaded:
        each.run(keys("6 space 6 space"))
    assert loaded.state == game.state
    assert loaded.state.empire.period == 3


def test_the_sample_save_loads_and_plays_on():
    game = Playtest(GAME, load=SAMPLE)
    period = game.state.empire.period
    game.run(keys("6") + f'expect "Period {period + 1}"')
    assert game.state.empire.report.battles


def test_the_demo_asks_nothing_and_ends_on_its_summary():
    game = Playtest(GAME, demo=True, load=SAMPLE, audible=False)
    while not game.finished:
        game.run("wait 500")
    assert "Generalship rating" in game.text


def test_the_opening_fanfare_starts_on_the_g_above_middle_c():
    wave = Playtest(GAME).listen("wait 5")
    spectrum = np.abs(np.fft.rfft(wave - wave.mean(), 48_000))
    assert spectrum.argmax() == pytest.approx(392, abs=5)


@pytest.mark.parametrize(
    ("place", "colour"),
    [
        ("2.3,48.9", PRIMARY.hostile),  # Paris
        ("-3.7,40.4", PRIMARY.hostile),  # Madrid
        ("23.7,41.5", PRIMARY.roman),  # Macedonia
        ("30.5,50.5", PRIMARY.wilds),  # Kyiv
        ("18,35", PRIMARY.sea),  # the Ionian Sea
        ("34,43", PRIMARY.sea),  # the Black Sea
    ],
)
def test_places_are_where_an_atlas_has_them(place, colour):
    atlas = Atlas(256, 120, PRIMARY, clash=(8, 8))
    picture, (x, y) = atlas.picture((False,) * 6), atlas.place(place)
    shown = picture.colours[picture.pixels[int(y), int(x)]]
    assert shown == tuple(int(digit * 2, 16) for digit in colour[1:])


def test_no_cell_of_the_map_needs_a_third_colour():
    pixels = Atlas(256, 120, PRIMARY, clash=(8, 8)).picture((True, False) * 3).pixels
    cells = pixels.reshape(15, 8, 32, 8).swapaxes(1, 2).reshape(-1, 64)
    assert max(len(set(cell)) for cell in cells) == 2
