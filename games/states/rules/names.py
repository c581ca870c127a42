"""Players' names, made fit for the scoreboard."""

import unicodedata
from collections.abc import Sequence
from itertools import count

from games.states.rules.answers import fold
from games.states.rules.state import Level, Seat

LONGEST_NAME = 12


def next_seat(seated: Sequence[Seat], typed: str, level: Level | None = None) -> Seat:
    """An empty name becomes "Player 2", a long one is cut, and a second Ann is "Ann 2"."""
    words = " ".join(unicodedata.normalize("NFC", typed).split())
    wanted = "".join(filter(str.isprintable, words)).strip() or f"Player {len(seated) + 1}"
    taken = {fold(seat.name) or seat.name for seat in seated}
    suffixes = ("" if copy == 1 else f" {copy}" for copy in count(1))
    names = (wanted[: LONGEST_NAME - len(suffix)].rstrip() + suffix for suffix in suffixes)
    return Seat(next(name for name in names if (fold(name) or name) not in taken), level)
