"""Ships, planets, fleets and research, with their prices."""

from __future__ import annotations

from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from msgspec import Struct

HUMAN, COMPUTER = SEATS = (0, 1)
GRID = 15
STAR_NAMES = ascii_uppercase[:21]
FLEET_NAMES = ascii_lowercase
LAST_TURN = 100
YEARS = 4  # turns from one production to the next
LARGE_LIMIT = 30  # the least of a large planet
MAX_LIMIT = 60
IU_PER_PERSON = 2
LIGHT_GUNS = 7  # a cruiser's or a missile base's
HEAVY_GUNS = 40  # a battlestar's or an advanced base's
BLAST_DIVISOR = 4

SHIP_KEYS = "TSCB"
FIELD_KEYS = "VRW"
COSTS = {"T": 1, "S": 6, "C": 16, "B": 75, "M": 8, "A": 35, "I": 3, "V": 1, "R": 1, "W": 1}
FIRST_LEVELS = {"V": 1, "R": 5, "W": 3}
STEP_COSTS = {
    "V": (40, 60, 80, 120, 150, 200, 250, 300, 400, 500, 600),
    "R": (20, 40, 70, 100, 150, 200, 300, 400, 600, 900),
    "W": (50, 70, 90, 120, 150, 250, 350),
}


class Point(NamedTuple):
    """A map cell; (1, 1) is at the bottom left."""

    x: int
    y: int


class Ships(NamedTuple):
    transports: int = 0
    scouts: int = 0
    cruisers: int = 0
    battlestars: int = 0

    @classmethod
    def of(cls, key: str, count: int) -> Ships:
        return cls(*(count if key == kind else 0 for kind in SHIP_KEYS))

    @property
    def guns(self) -> int:
        return LIGHT_GUNS * self.cruisers + HEAVY_GUNS * self.battlestars

    @property
    def warships(self) -> Ships:
        return Ships(0, 0, self.cruisers, self.battlestars)

    @property
    def only_scouts(self) -> bool:
        return self.scouts == sum(self)

    def plus(self, other: Ships) -> Ships:
        return Ships(*map(int.__add__, self, other))

    def minus(self, other: Ships) -> Ships:
        return Ships(*map(int.__sub__, self, other))

    def cut_to(self, other: Ships) -> Ships:
        return Ships(*map(min, self, other))


NO_SHIPS = Ships()


class Planet(Struct, frozen=True):
    name: str  # its star and number, such as "G4"
    limit: int
    owner: int | None = None
    conquered: bool = False
    population: int = 0
    industry: int = 0
    bases: int = 0
    advanced_bases: int = 0

    @property
    def star(self) -> str:
        return self.name[0]

    @property
    def room(self) -> int:
        return self.limit - self.population

    @property
    def guns(self) -> int:
        return LIGHT_GUNS * self.bases + HEAVY_GUNS * self.advanced_bases


class Trip(Struct, frozen=True):
    target: str
    turns: int
    left: int
    retreat: bool = False


class Fleet(Struct, frozen=True):
    name: str
    star: str  # where it is, or where its trip began
    ships: Ships
    trip: Trip | None = None
    blasted: bool = False

    @property
    def takes_orders(self) -> bool:
        """Whether it may still be given a destination this turn."""
        trip = self.trip
        return not self.blasted and (not trip or (trip.left == trip.turns and not trip.retreat))


class Research(Struct, frozen=True):
    key: str
    level: int
    paid: int = 0

    @property
    def step_cost(self) -> int | None:
        """The full price of the next level, or None at the top."""
        steps = STEP_COSTS[self.key][self.level - FIRST_LEVELS[self.key] :]
        return steps[0] if steps else None

    @property
    def owing(self) -> int:
        """What the next level still needs; 0 at the top."""
        return (self.step_cost or 0) - self.paid

    def funded(self, amount: int) -> Research:
        research = self
        while 0 < research.owing <= amount:
            amount -= research.owing
            research = Research(self.key, research.level + 1)
        return Research(self.key, research.level, research.paid + amount if research.owing else 0)
