"""Who wins an attack."""

from enum import Enum
from typing import NamedTuple

from games.powerwars.rules.board import TOWARDS
from games.powerwars.rules.ships import Ship


class Verdict(Enum):
    WIN = "win"
    LOSS = "loss"
    TIE = "tie"


class Forecast(NamedTuple):
    """The attacker's force and the defender's shield, with the square's bonus, and the verdict.

    `counterforce` is the defender's own force, which decides when the two are equal.
    """

    force: int
    shield: int
    counterforce: int
    verdict: Verdict


def forecast(attacker: Ship, defender: Ship, colour: int) -> Forecast:
    """What comes of attacking `defender` on a square of this colour."""
    bonus = colour * TOWARDS[attacker.side]
    force = attacker.stats.force + max(bonus, 0)
    shield = defender.stats.shield + max(-bonus, 0)
    margin = force - shield or force - defender.stats.force
    verdict = Verdict.WIN if margin > 0 else Verdict.LOSS if margin < 0 else Verdict.TIE
    return Forecast(force, shield, defender.stats.force, verdict)
