"""What a player can do. Stars are "A" to "U", fleets "a" to "z", planets such as "G4"."""

from dataclasses import dataclass

from games.conquest.rules.pieces import Ships


@dataclass(frozen=True, slots=True)
class Start:
    """Choose the star to start from."""

    star: str


@dataclass(frozen=True, slots=True)
class Buy:
    """Spend on a key of `COSTS`. For research the count is in IU."""

    item: str
    count: int = 1


@dataclass(frozen=True, slots=True)
class Send:
    """Give a fleet a destination. Its own star cancels this turn's order."""

    fleet: str
    star: str


@dataclass(frozen=True, slots=True)
class Split:
    """Make a new fleet of some ships, under the lowest free letter."""

    fleet: str
    ships: Ships


@dataclass(frozen=True, slots=True)
class Detach:
    """Split and send in one."""

    fleet: str
    ships: Ships
    star: str


@dataclass(frozen=True, slots=True)
class Join:
    fleet: str
    other: str


@dataclass(frozen=True, slots=True)
class Land:
    fleet: str
    planet: str
    transports: int


@dataclass(frozen=True, slots=True)
class Blast:
    fleet: str
    planet: str
    units: int


@dataclass(frozen=True, slots=True)
class Go:
    """End the orders, or stay for another round of a fleet battle."""


@dataclass(frozen=True, slots=True)
class Withdraw:
    ships: Ships
    star: str


@dataclass(frozen=True, slots=True)
class Fire:
    """One salvo at a planet."""

    fleet: str
    planet: str


@dataclass(frozen=True, slots=True)
class BreakOff:
    """End an attack on a star's planets."""


@dataclass(frozen=True, slots=True)
class Quit:
    """Concede, in place of giving orders."""


Action = (
    Start
    | Buy
    | Send
    | Split
    | Detach
    | Join
    | Land
    | Blast
    | Go
    | Withdraw
    | Fire
    | BreakOff
    | Quit
)


@dataclass(frozen=True, slots=True)
class Plan:
    """Several actions by one seat as a single move. If one is illegal, none happens."""

    actions: tuple[Action, ...]


Move = Action | Plan
