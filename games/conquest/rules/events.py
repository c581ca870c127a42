"""What happens between two decisions, for a screen to tell."""

from collections.abc import Callable

from msgspec import Struct

from games.conquest.rules.odds import Odds
from games.conquest.rules.pieces import Ships
from games.conquest.rules.state import State
from games.dice import Dice


class Moved(Struct, frozen=True):
    """All fleets have moved."""


class Explored(Struct, frozen=True):
    fleet: str
    star: str
    lost: Ships
    survived: bool


class Revolted(Struct, frozen=True):
    planet: str
    owner: int


class Engaged(Struct, frozen=True):
    """A fleet battle is about to begin. Pairs, here and below, are in seat order."""

    star: str
    odds: tuple[Odds, Odds]


class Fought(Struct, frozen=True):
    star: str
    odds: tuple[Odds, Odds]
    losses: tuple[Ships, Ships]


class Fled(Struct, frozen=True):
    """The computer's ships have left a battle."""

    star: str
    ships: Ships


class Aimed(Struct, frozen=True):
    """A salvo is about to be fired at a planet."""

    attacker: int
    planet: str
    fleet_odds: Odds
    planet_odds: Odds


class Fired(Struct, frozen=True):
    aim: Aimed
    ships_lost: Ships
    bases_lost: int
    advanced_bases_lost: int
    captured: bool


Event = Moved | Explored | Revolted | Engaged | Fought | Fled | Aimed | Fired


class Table(Struct, frozen=True):
    """A move in progress: the state being changed, its dice, and someone to tell."""

    state: State
    dice: Dice
    tell: Callable[[Event], None]

    def casualties(self, count: int, survival: float) -> int:
        """Rolls for each of `count` ships or bases."""
        return sum(not self.dice.chance(survival) for _ in range(count))

    def losses(self, ships: Ships, survival: float) -> Ships:
        return Ships(*(self.casualties(count, survival) for count in ships))
