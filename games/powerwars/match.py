"""A game and who plays it: what gets saved."""

from msgspec import Struct

from games.powerwars import rules

NAME_LIMIT = 12
FLASHES = range(10)


def computer_name(side: int) -> str:
    return f"Computer {side + 1}"


class Lineup(Struct, frozen=True):
    """As in the original, a side is the computer's if it has the computer's name."""

    names: tuple[str, str] = ("Player 1", computer_name(rules.EVIL))
    flash: int = 2

    def is_human(self, side: int) -> bool:
        return self.names[side] != computer_name(side)

    def renamed(self, side: int, name: str) -> "Lineup":
        good, evil = self.names
        return Lineup((name, evil) if side == rules.GOOD else (good, name), self.flash)


class Match(Struct, frozen=True):
    lineup: Lineup
    state: rules.State


def validate(match: Match) -> None:
    rules.validate(match.state)
    if not all(0 < len(name) <= NAME_LIMIT and name.isprintable() for name in match.lineup.names):
        raise ValueError(f"a name must have 1 to {NAME_LIMIT} printable characters")
    if match.lineup.flash not in FLASHES:
        raise ValueError(f"Flash must be from {FLASHES[0]} to {FLASHES[-1]}")
