import pytest

from games.powerwars.game import GAME
from games.powerwars.match import Lineup, Match, validate
from platforms.testing import Playtest
from tests.games.powerwars.boards import position
from tests.games.powerwars.scripts import SAMPLE, clicks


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
