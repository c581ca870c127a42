"""Other people's packages join through the entry point."""

import json
import os
import subprocess
import sys

import pytest

GOOD = """
from platforms import Game

async def main(console):
    console.display.text(0, 0, "FROM ANOTHER PACKAGE")
    await console.ui.pause()

GAME = Game(name="visitor", title="A Visitor", main=main, home="ti99")
"""
BROKEN = {
    "raises": "raise RuntimeError('out of order')",
    "misspelt": "def (",
    "imports": "import a_module_that_is_not_installed",
    "empty": "",
    "impostor": "GAME = 42",
    "exits": "import sys; sys.exit('needs another Python')",
}


@pytest.fixture
def vblank(tmp_path):
    """Runs the command with all those packages installed."""
    site = tmp_path / "site"
    for name, source in {**BROKEN, "visitor": GOOD}.items():
        record = site / f"{name}-1.0.dist-info"
        record.mkdir(parents=True)
        (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
        (record / "entry_points.txt").write_text(f"[vblank.games]\n{name} = {name}:GAME\n")
        (site / f"{name}.py").write_text(source)

    def run(*arguments):
        return subprocess.run(
            [sys.executable, "-m", "vblank", *arguments],
            env={**os.environ, "PYTHONPATH": str(site)},
            capture_output=True,
            text=True,
            timeout=60,
        )

    return run


def test_a_package_is_listed_beside_ours_and_broken_ones_are_named(vblank):
    result = vblank("list", "--json")
    assert result.returncode == 0, result.stderr
    games = {game["name"]: game for game in json.loads(result.stdout)["games"]}
    assert (games["visitor"]["title"], games["visitor"]["home"]) == ("A Visitor", "ti99")
    assert "powerwars" in games
    for name in BROKEN:
        assert name not in games
        assert f"the game {name} cannot be loaded" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_package_plays_whatever_else_is_broken(vblank):
    result = vblank("play", "Visitor", "--headless", "--frames", "5", "--text")
    assert (result.returncode, result.stderr) == (0, "")
    assert "FROM ANOTHER PACKAGE" in result.stdout


def test_playing_a_broken_package_gives_the_cause(vblank):
    result = vblank("play", "raises", "--headless", "--frames", "5")
    assert result.returncode != 0
    assert "out of order" in result.stderr
