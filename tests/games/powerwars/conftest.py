import msgspec
import pytest

from games.powerwars.game import GAME
from games.powerwars.match import Match
from platforms.testing import Playtest
from tests.games.powerwars.scripts import SAMPLE, START, TWO_HUMANS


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
