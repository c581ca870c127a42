"""Lines of script for tests."""

from pathlib import Path

from games.powerwars.match import Lineup

SAMPLE = Path(__file__).with_name("sample-v1.json")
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
