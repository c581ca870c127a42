"""Every mode and every game, a machine at a time."""

from collections.abc import Iterator, Sequence

from platforms import machines
from platforms.api.game import Game
from platforms.bench import measure
from platforms.bench.measure import Allowance
from platforms.bench.modes import MODES
from platforms.bench.results import Case

FOR_A_MODE = Allowance(frames=200, seconds=0.4)
FOR_A_DEMO = Allowance(frames=3000, seconds=2.0)


def size(games: Sequence[Game]) -> int:
    return len(MODES) + len(games)


def cases(games: Sequence[Game]) -> Iterator[Case]:
    """Each game plays the start of its demo, on its home machine."""
    for name in machines.NAMES:
        with measure.window_for(name) as window:
            for mode in MODES:
                if mode.machine == name:
                    yield measure.time_mode(mode, window, FOR_A_MODE)
            for game in games:
                if game.home == name:
                    yield measure.time_demo(game, name, window, FOR_A_DEMO)
