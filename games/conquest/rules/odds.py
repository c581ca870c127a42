"""The game's formulas: distances, travel times and chances of survival."""

import math
from typing import NamedTuple

from games.conquest.rules.pieces import BLAST_DIVISOR, HUMAN, Fleet, Planet, Point, Ships

_HUMAN_ROUNDING = 0.951
_SURVIVAL_AT_PARITY = 0.8
_WORST_RATIO = 14
_SCOUT_BULK = 2


class Odds(NamedTuple):
    """One side's position before a round or a salvo."""

    firepower: int
    weapons: int | None  # hidden while unarmed
    survival: float


def rounded(numerator: int, denominator: int) -> int:
    """The quotient, with halves taken away from zero."""
    size = (2 * abs(numerator) + denominator) // (2 * denominator)
    return size if numerator >= 0 else -size


def trip_length(seat: int, start: Point, end: Point) -> int:
    distance = math.sqrt((start.x - end.x) ** 2 + (start.y - end.y) ** 2)
    if seat == HUMAN:
        return int(distance + _HUMAN_ROUNDING)
    return int(distance) + 1 if distance else 0


def trip_turns(length: int, velocity: int) -> int:
    return -(-length // velocity)


def position(fleet: Fleet, stars: dict[str, Point]) -> Point:
    start, trip = stars[fleet.star], fleet.trip
    if trip is None:
        return start
    end, flown = stars[trip.target], trip.turns - trip.left
    return Point(
        *(a + rounded(flown * (b - a), trip.turns) for a, b in zip(start, end, strict=True))
    )


def growth(planet: Planet, tenths: int) -> int:
    """How many people the next production adds, at a growth rate in tenths."""
    born = rounded(planet.population * tenths, 10)
    return min(born // 2 if planet.conquered else born, planet.room)


def blast_power(ships: Ships, weapons: int) -> int:
    return ships.guns * weapons // BLAST_DIVISOR


def _odds(guns: int, weapons: int, incoming: int, bulk: int = 0) -> Odds:
    firepower = guns * weapons
    strength = firepower + bulk
    ratio = min(_WORST_RATIO, incoming / strength) if strength else _WORST_RATIO
    return Odds(firepower, weapons if guns else None, _SURVIVAL_AT_PARITY**ratio)


def battle_odds(ships: Ships, weapons: int, enemy: Ships, enemy_weapons: int) -> Odds:
    """The odds for `ships` in a round against `enemy`."""
    bulk = ships.transports + _SCOUT_BULK * ships.scouts
    return _odds(ships.guns, weapons, enemy.guns * enemy_weapons, bulk)


def salvo_odds(guns: int, weapons: int, enemy_guns: int, enemy_weapons: int) -> Odds:
    """The odds for either side of an attack on a planet."""
    return _odds(guns, weapons, enemy_guns * enemy_weapons)
