"""The Emperor's orders, and why one may be refused."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.dice import Dice
from games.roman.rules.empire import GENERALS, NATIONS, State, View
from games.roman.rules.period import RETREAT_MORALE, averaged, bounded, next_period, with_morale

T = TypeVar("T")


class AddLegion(Struct, frozen=True):
    legion: int
    army: int


class RemoveLegion(Struct, frozen=True):
    legion: int
    army: int


class Attack(Struct, frozen=True):
    country: int
    army: int


class Retreat(Struct, frozen=True):
    country: int


class NextPeriod(Struct, frozen=True):
    pass


class Abdicate(Struct, frozen=True):
    pass


Move = AddLegion | RemoveLegion | Attack | Retreat | NextPeriod | Abdicate

ARMIES = range(1, len(GENERALS) + 1)


def legal_moves(view: View) -> Sequence[Move]:
    if view.over:
        return []
    moves: list[Move] = [NextPeriod()]
    for number, legion in enumerate(view.legions, 1):
        if legion.army:
            moves.append(RemoveLegion(number, legion.army))
        elif legion.men:
            moves += [AddLegion(number, army) for army in ARMIES]
    manned = {legion.army for legion in view.legions}
    engaged = {country.army for country in view.countries}
    ready = [army for army in ARMIES if army in manned and army not in engaged]
    for number, country in enumerate(view.countries, 1):
        if country.army:
            moves.append(Retreat(number))
        elif not country.conquered:
            moves += [Attack(number, army) for army in ready]
    return [*moves, Abdicate()]


def apply(state: State, move: Move) -> State:
    empire, dice = state.empire, Dice(state.dice)
    if empire.over:
        raise ValueError("The war is over.")
    match move:
        case AddLegion(legion, army):
            empire = _add(empire, legion, army)
        case RemoveLegion(legion, army):
            empire = _remove(empire, legion, army)
        case Attack(country, army):
            empire = _attack(empire, country, army)
        case Retreat(country):
            empire = _retreat(empire, country)
        case NextPeriod():
            empire = next_period(empire, dice)
        case Abdicate():
            empire = replace(empire, abdicated=True)
        case _:
            raise ValueError("That is not an order.")
    return State(empire, dice.position)


def check_open(empire: View, number: int) -> None:
    """Refuse a country that no army could attack."""
    country, name = _numbered(empire.countries, number, "Countries"), NATIONS[number - 1].name
    if country.conquered:
        raise ValueError(f"{name} is already conquered.")
    if country.army:
        raise ValueError(f"Army {country.army} is already in {name}.")


def _numbered(items: Sequence[T], number: int, kind: str) -> T:
    if type(number) is not int or not 1 <= number <= len(items):
        raise ValueError(f"{kind} run from 1 to {len(items)}.")
    return items[number - 1]


def _with(items: tuple[T, ...], number: int, item: T) -> tuple[T, ...]:
    return (*items[: number - 1], item, *items[number:])


def _add(empire: View, number: int, army: int) -> View:
    legion = _numbered(empire.legions, number, "Legions")
    _numbered(GENERALS, army, "Armies")
    if not legion.men:
        raise ValueError(f"Legion {number} is wiped out.")
    if legion.army:
        raise ValueError(f"Legion {number} is with army {legion.army}.")
    legions = _with(empire.legions, number, replace(legion, army=army))
    return replace(empire, legions=averaged(legions, army))


def _remove(empire: View, number: int, army: int) -> View:
    legion = _numbered(empire.legions, number, "Legions")
    _numbered(GENERALS, army, "Armies")
    if legion.army != army:
        raise ValueError(f"Legion {number} is not in army {army}.")
    return replace(empire, legions=_with(empire.legions, number, replace(legion, army=0)))


def _attack(empire: View, number: int, army: int) -> View:
    check_open(empire, number)
    _numbered(GENERALS, army, "Armies")
    if front := empire.front(army):
        raise ValueError(f"Army {army} is busy in {NATIONS[front - 1].name}.")
    if not empire.army(army).troops:
        raise ValueError(f"Army {army} has no legions.")
    invaded = replace(empire.countries[number - 1], army=army)
    return replace(empire, countries=_with(empire.countries, number, invaded))


def _retreat(empire: View, number: int) -> View:
    country = _numbered(empire.countries, number, "Countries")
    if not country.army:
        raise ValueError(f"You have no army in {NATIONS[number - 1].name}.")
    freed = replace(country, army=0, morale=bounded(country.morale + RETREAT_MORALE))
    # Every legion feels it, or emptying the army first would make a retreat free.
    legions = with_morale(empire.legions, -RETREAT_MORALE)
    return replace(empire, legions=legions, countries=_with(empire.countries, number, freed))
