"""`python -m benchmarks`: its verdicts and its page."""

import sys

import pytest

from benchmarks import __main__ as command
from benchmarks.peers import Figure, import_peer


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
