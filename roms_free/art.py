"""The pointer and the gadgets' art, from `art.txt`: each picture under its name."""

from functools import cache
from pathlib import Path


@cache
def _pictures() -> dict[str, str]:
    text = Path(__file__).with_name("art.txt").read_text(encoding="utf-8")
    return dict(block.split("\n", 1) for block in text.split("\n\n"))


def picture(name: str) -> str:
    return _pictures()[name]
