"""The two sides, and the manual's table of ranks."""

from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct

GOOD, EVIL = SIDES = (0, 1)
SIDE_NAMES = ("Good", "Evil")


class Rank(IntEnum):
    REPAIR_SHIP = 0
    FIGHTER = 1
    GUARD = 2
    ELITE_FIGHTER = 3
    ELITE_GUARD = 4
    POWER_SOURCE = 5
    BARE_POWER_SOURCE = 6


class Stats(NamedTuple):
    name: str
    force: int
    shield: int
    movement: int
    value: int


STATS = {
    Rank.REPAIR_SHIP: Stats("RepairShip", 1, 1, 1, 4),
    Rank.FIGHTER: Stats("Fighter", 2, 1, 2, 1),
    Rank.GUARD: Stats("Guard", 1, 2, 2, 2),
    Rank.ELITE_FIGHTER: Stats("EliteFighter", 3, 2, 3, 5),
    Rank.ELITE_GUARD: Stats("EliteGuard", 2, 3, 3, 3),
    Rank.POWER_SOURCE: Stats("PowerSource", 4, 3, 1, 6),
    Rank.BARE_POWER_SOURCE: Stats("PowerSource", 5, 1, 2, 7),
}
POWER_SOURCES = (Rank.POWER_SOURCE, Rank.BARE_POWER_SOURCE)
PROMOTIONS = {Rank.FIGHTER: Rank.ELITE_FIGHTER, Rank.GUARD: Rank.REPAIR_SHIP}


class Ship(Struct, frozen=True):
    rank: Rank
    side: int

    @property
    def stats(self) -> Stats:
        return STATS[self.rank]
