"""`python -m benchmarks`: its verdicts, its page, and that it does the work that it names."""

import sys

import numpy as np
import pytest

from benchmarks import __main__ as command
from benchmarks import drawing, idle
from benchmarks.peers import Figure, import_peer
from platforms import machines
from platforms.formats import script
from platforms.runtime import catalogue
from platforms.runtime.run import Plan, Run


@pytest.mark.parametrize(
    ("ours", "target", "missed"),
    [
        (20, {"at_most": 2}, False),
        (21, {"at_most": 2}, True),
        (50, {"at_least": 5}, False),
        (49, {"at_least": 5}, True),
        (49, {}, False),
    ],
)
def test_a_target_bounds_the_ratio(ours, target, missed):
    assert ("missed" in Figure("x", ours, 10, "ms", **target).row()) == missed


@pytest.fixture
def write(monkeypatch, tmp_path):
    """Runs `--write` on a copy of the page, with these figures for every comparison."""
    page = tmp_path / "page.md"
    page.write_bytes(command.PAGE.read_bytes())
    monkeypatch.setattr(command, "PAGE", page)
    monkeypatch.setattr(command, "hardware", lambda: "An abacus.")
    monkeypatch.setattr(sys, "argv", ["benchmarks", "--write"])

    def run(figures):
        for name in command.COMPARISONS:
            monkeypatch.setitem(command.COMPARISONS, name, command.Comparison(figures, "A", "B"))
        return command.main(), page.read_text("utf-8")

    return run


def test_the_page_has_a_place_for_each_table_and_keeps_only_the_last(write):
    status, page = write(lambda: [Figure("first", 3, 1, "ms", at_most=2)])
    row = "| first | 3.00 ms | 1.00 ms | 3.00 | at most 2: **missed** |"
    assert (status, page.count(row)) == (1, len(command.COMPARISONS))
    status, again = write(lambda: [Figure("second", 1, 1, "ms", at_most=2)])
    assert status == 0
    assert again == page.replace(row, "| second | 1.00 ms | 1.00 ms | 1.00 | at most 2 |")


def test_a_missing_peer_is_named(write):
    def figures():
        yield import_peer("no_such_peer")

    assert "Not measured: no_such_peer is not installed" in write(figures)[1]


@pytest.mark.parametrize("name", machines.NAMES)
def test_both_ways_of_drawing_leave_the_same_full_picture_in_video_memory(name):
    pictures = []
    for way in range(2):
        machine = machines.machine_type(name)()
        drawing.our_painters(machine)[way](drawing.plan(0, drawing.INKS))
        pictures.append(machine.scan(0))
    assert (pictures[0] == pictures[1]).all()
    assert len(np.unique(pictures[0])) > len(drawing.INKS)
    assert pictures[0][: drawing.HEIGHT].any(axis=1).mean() > 0.95


@pytest.mark.parametrize("name", catalogue.names())
def test_the_idle_comparison_gets_each_game_to_a_move_in_time(name):
    game, steps = catalogue.find(name), script.parse(idle.TO_THE_FIRST_MOVE[name])
    machine = machines.machine_type(game.home)()
    run = Run(game, machine, Plan(seed=1, script=steps, headless=True))
    while not run.done:
        run.step(see=False, hear=False)
    assert run.session.frame / machine.frame_rate < idle.SETTLING_SECONDS / 2
