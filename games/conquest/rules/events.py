"""What happens between two decisions, for a screen to tell."""

from collections.abc import Callable
from dataclasses import dataclass

from games.conquest.rules.odds import Odds
from games.conquest.rules.pieces import Ships
from games.conquest.rules.state import State
from games.dice import Dice


@dataclass(frozen=True, slots=True)
class Moved:
    """All fleets have moved."""


@dataclass(frozen=True, slots=True)
class Explored:
    fleet: str
    star: str
    lost: Ships
    survived: bool


@dataclass(frozen=True, slots=True)
class Revolted:
    planet: str
    owner: int


@dataclass(frozen=True, slots=True)
class Engaged:
    """A fleet battle is about to begin. Pairs, here and below, are in seat order."""

    star: str
    odds: tuple[Odds, Odds]


@dataclass(frozen=True, slots=True)
class Fought:
    star: str
    odds: tuple[Odds, Odds]
    losses: tuple[Ships, Ships]


@dataclass(frozen=True, slots=True)
class Fled:
    """The computer's ships have left a battle."""

    star: str
    ships: Ships


@dataclass(frozen=True, slots=True)
class Aimed:
    """A salvo is about to be fired at a planet."""

    attacker: int
    planet: str
    fleet_odds: Odds
    planet_odds: Odds


@dataclass(frozen=True, slots=True)
class Fired:
    aim: Aimed
    ships_lost: Ships
    bases_lost: int
    advanced_bases_lost: int
    captured: bool


Event = Moved | Explored | Revolted | Engaged | Fought | Fled | Aimed | Fired


@dataclass(frozen=True, slots=True)
class Table:
    """A move in progress: the state being changed, its dice, and someone to tell."""

    state: State
    dice: Dice
    tell: Callable[[Event], None]

    def casualties(self, count: int, survival: float) -> int:
        """Rolls for each of `count` ships or bases."""
        return sum(not self.dice.chance(survival) for _ in range(count))

    def losses(self, ships: Ships, survival: float) -> Ships:
        return Ships(*(self.casualties(count, survival) for count in ships))
