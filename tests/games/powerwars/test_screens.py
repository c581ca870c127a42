from pathlib import Path

import msgspec
import numpy as np
import pytest

from games.powerwars import sounds
from games.powerwars.game import GAME
from games.powerwars.match import Lineup, Match, validate
from games.powerwars.rules import GOOD, winners
from games.powerwars.rules.board import BLACK, COLOURS, RED, WHITE
from platforms.testing import MACHINES, Playtest
from tests.games.powerwars.boards import position, ship

SAMPLE = Path(__file__).with_name("sample-v1.json")
SELECTION_BLUE = 0x0033FF
TWO_HUMANS = Lineup(("Ada", "Bob"))
START = 'click "GO!"\ntype Ada\nkey return\nexpect "correct"\nkey y\nexpect "Ada, choose"\n'


def at(square):
    """The middle of a square on the Amiga."""
    return f"{12 + square % 10 * 22} {24 + square // 10 * 22}"


def clicks(*squares):
    return "".join(f"click {at(square)}\n" for square in squares)


def presses(machine, names):
    if machine == "cd32":
        return "".join(f"pad {name.replace('return', 'red')}\n" for name in names.split())
    return "".join(f"key {name}\n" for name in names.split())


@pytest.fixture
def loaded(tmp_path):
    def load(state, lineup=TWO_HUMANS, machine="amiga", **options):
        save = msgspec.json.decode(SAMPLE.read_bytes()) | {"state": Match(lineup, state)}
        (tmp_path / "save.json").write_bytes(msgspec.json.encode(save))
        game = Playtest(GAME, machine, load=tmp_path / "save.json", **options)
        game.run("wait 2")
        return game

    return load


@pytest.fixture
def game():
    game = Playtest(GAME, seed=1)
    game.run(START)
    return game


def test_a_whole_game_by_mouse():
    game = Playtest(GAME, seed=1)
    game.run('click 256 164\nclick "GO!"\ntype Ada\nkey return\ntype Bob\nkey return\nclick "Yes"')
    # Evil's PowerSource walks out on to a square that Good has repaired, and is hit twice.
    good = [
        (80, 60),
        (90, 80),
        (80, 70),
        (70, 71),
        (71, 72),
        (72, 73),
        (73, 74),
        (74, 64),
        (64, 63),
        (95, 76),
        (76, 64),
        (76, 64),
    ]
    evil = [
        (15, 24),
        (5, 15),
        (15, 25),
        (25, 35),
        (35, 45),
        (45, 55),
        (10, 20),
        (20, 30),
        (55, 65),
        (65, 64),
        (30, 31),
    ]
    for number, move in enumerate(good):
        game.run('expect "Ada, choose"\n' + clicks(*move))
        if number < len(evil):
            game.run('expect "Bob, choose"\n' + clicks(*evil[number]))
    game.run('expect "Ada wins!"\nexpect "PowerSource down"')
    assert winners(game.state.state) == (GOOD,)
    game.run('key space\nwait 2\nclick "Restart"\nclick "Yes"\nexpect "GO!"')
    assert game.text_faults == []


def test_names_are_cut_to_twelve_and_the_computers_own_is_refused():
    game = Playtest(GAME)
    game.run('click "GO!"\ntype  computer  1\nkey return\nexpect "is my name"\nclick "OK"')
    game.run('type Abcdefghijklmnop\nkey return\nexpect "correct"\nkey n\nwait 2')
    assert game.state is None
    game.run('click "GO!"\nkey return\nexpect "correct"\nkey y\nwait 2')
    assert game.state.lineup.names == ("Abcdefghijkl", "Computer 2")


def test_flash_stays_within_its_range():
    game = Playtest(GAME)
    game.run('click "^"\nexpect "Flash 3"\n' + 'click "v"\n' * 5 + 'expect "Flash 0"\n' + START)
    assert game.state.lineup.flash == 0


def test_only_a_long_click_angers_the_computer():
    game = Playtest(GAME)
    game.run('click "Computer" 20\nwait 80')
    assert "Let go" not in game.text
    assert abs(game.listen('click "Computer" 100')[-24000:]).max() > 0.01
    assert "Let go" in game.text


def test_pointing_identifies_a_ship_and_only_ones_own_flash(game):
    def flashes(square):
        game.run(f"move {at(square)}\nwait 2")
        before = game.pixels
        game.run("wait 12")
        return (game.pixels != before).any()

    assert flashes(92)
    game.run('expect "EliteFighter"\nexpect "Force 3 Shield 2 Move 3"')
    assert not flashes(5)
    game.run('expect "PowerSource"\n' + clicks(80))
    assert flashes(71)
    assert not flashes(72)


def test_selecting_deselecting_and_illegal_moves(game):
    game.run(
        clicks(10) + 'expect "not one of your ships"\n' + clicks(80, 50) + 'expect "out of range"'
    )
    game.run(clicks(81) + 'expect "your own ship"')
    assert (game.pixels == SELECTION_BLUE).any()
    game.run(clicks(80) + "wait 2")
    assert not (game.pixels == SELECTION_BLUE).any()
    assert game.state.state.moves == 0


@pytest.mark.parametrize(
    ("defender", "colour", "words"),
    [
        ("f", WHITE, "You win: force 4 v shield 1"),
        ("g", 0, "You win: 2 v 2, then force 2 v 1"),
        ("f", BLACK, "You lose: force 2 v shield 3"),
        ("f", RED, "A tie, 2 v 2"),
    ],
)
def test_the_outcome_shows_before_an_attack(loaded, defender, colour, words):
    game = loaded(position({54: "F", 44: defender}, {44: colour}))
    game.run(clicks(54) + f"move {at(44)}\nwait 2")
    assert words in game.text


def test_the_editor_lets_nobody_leave_without_one_power_source_each(game):
    game.run(
        'click "SetUp"\nkey y\nexpect "Exit"\nclick 235 108\n'
        + 'click "v"\n' * 6
        + 'expect "no shield"'
    )
    assert "Restart" not in game.text
    game.run(clicks(55) + 'click "Exit"\nexpect "Player 1 needs exactly one"')
    game.run('click "^"\n' * 7 + 'expect "Blank square"\n' + clicks(94, 42))
    game.run('click "^"\nexpect "Hyperspace"\n' + clicks(0) + 'click "Exit"\nexpect "Ada, choose"')
    board = game.state.state.board
    assert (board.ships[55], board.colours[55], board.ships[94]) == (ship("B"), WHITE, None)
    assert board.hyperspace == (0, 47, 52, 57)


def test_space_and_s_stand_in_for_the_gadgets_when_no_human_plays():
    game = Playtest(GAME, seed=1)
    game.run('click "Computer"\nclick "GO!"\nkey y\nexpect "Move 2"')
    assert "Restart" not in game.text
    game.run('key s\nexpect "go to SetUp"\nkey y\nclick "Exit"\nexpect "thinking"')
    game.run('key space\nexpect "Restart"\nkey y\nexpect "GO!"')


def test_the_close_gadget_works_while_the_computer_thinks(game):
    game.run(clicks(80, 60) + 'expect "thinking"\nclick 5 5\nwait 2')
    assert game.finished


def test_undo_takes_back_a_move_and_its_answer(game):
    before = game.state
    game.run(clicks(80, 60) + 'expect "Move 3"\nclick "Undo"\nexpect "Move 1"')
    assert game.state == before


def test_undo_gives_no_preview_of_the_dice(loaded):
    game = loaded(position({54: "F"}, hyperspace=(44,)))
    game.run(clicks(54, 44) + 'expect "Bob, choose"\nclick "Undo"\nexpect "No move can be"')
    assert game.state.state.moves == 1


def test_the_last_moves_are_counted_down_and_a_demo_ends_with_the_result(loaded):
    game = loaded(position({90: "Q"}, moves=200, quiet=98), demo=True)
    game.run('expect "Ends in 2"\nexpect "Computer 1 wins"\nwait 210')
    assert game.finished
    assert "On Value, 9 to 6" in game.text


@pytest.mark.parametrize("machine", MACHINES)
def test_a_game_is_won_without_a_mouse(loaded, machine):
    game = loaded(position({84: "F", 64: "b"}), Lineup(), machine)
    game.run(
        f"move {at(84)}\n" * (machine == "amiga")
        + presses(machine, "return up up")
        + 'expect "You win"'
    )
    assert abs(game.listen(presses(machine, "return") + 'expect "Player 1 wins"')).max() > 0.01
    assert game.text_faults == []


def test_a_pad_alone_sets_up_plays_edits_and_quits():
    game = Playtest(GAME, "cd32", seed=1)
    game.run(presses("cd32", "red red right red play red red up up red") + "wait 200")
    assert game.state.lineup.names[GOOD] == "AB"
    assert game.state.state.moves == 2
    game.run(presses("cd32", "yellow red forward yellow left red blue") + "wait 2")
    assert game.state.state.board.ships[63] == ship("F")
    game.run(presses("cd32", "left " * 3 + "up " * 7 + "red") + "wait 2")
    assert game.finished


@pytest.mark.parametrize("machine", MACHINES)
def test_random_input_spoils_no_text(machine):
    for game in (Playtest(GAME, machine), Playtest(GAME, machine, load=SAMPLE)):
        game.mash(100, seed=2)
        assert game.text_faults == []


@pytest.mark.parametrize(
    ("machine", "mono"), [*((name, False) for name in MACHINES), ("apple2", True)]
)
def test_every_colour_and_fleet_looks_different(loaded, machine, mono):
    pictures = {
        loaded(position({44: letter}, {44: colour}), machine=machine, mono=mono)
        .pixels[72:122]
        .tobytes()
        for letter, colour in [*(("E", colour) for colour in COLOURS), ("e", 0)]
    }
    assert len(pictures) == 6


def test_a_loaded_game_goes_on_as_the_uninterrupted_one(game, tmp_path):
    game.run(clicks(82, 62) + 'expect "Move 3"')
    game.save(tmp_path / "save.json")
    twin = Playtest(GAME, seed=99, load=tmp_path / "save.json")
    for each in (game, twin):
        each.run(clicks(62, 52) + 'expect "Move 5"')
    assert twin.state == game.state


def test_the_sample_save_plays_on():
    game = Playtest(GAME, load=SAMPLE)
    game.run('expect "Ada, choose"\n' + clicks(80, 70) + 'expect "Move 5"')
    assert game.state.state.moves == 4


@pytest.mark.parametrize(
    "lineup", [Lineup(("", "Bob")), Lineup(("A" * 13, "Bob")), Lineup(flash=-1)]
)
def test_an_impossible_lineup_is_refused(lineup):
    with pytest.raises(ValueError, match="must"):
        validate(Match(lineup, position({})))


@pytest.mark.parametrize("effect", sounds.Effect)
def test_samples_are_loud_and_neither_start_nor_end_with_a_click(effect):
    data = sounds.sample(effect).data.astype(np.int16)
    assert data[0] == data[-1] == 0
    assert 90 < abs(data).max() < 127
