"""The moves open to a seat.

Counts and mixes of ships are too many to list, so the list holds a single one and the most.
`apply` takes any other amount too, and also Detach, Plan, Quit and the redirection of a fleet.
"""

from collections.abc import Iterator
from itertools import combinations

from games.conquest.rules.moves import (
    Action,
    Blast,
    BreakOff,
    Buy,
    Fire,
    Go,
    Join,
    Land,
    Send,
    Split,
    Start,
    Withdraw,
)
from games.conquest.rules.odds import blast_power
from games.conquest.rules.orders import open_to_settlers
from games.conquest.rules.pieces import FLEET_NAMES, SHIP_KEYS, Fleet, Ships
from games.conquest.rules.production import supply, wares
from games.conquest.rules.state import Phase
from games.conquest.rules.views import View


def legal_moves(view: View) -> list[Action]:
    match view.phase:
        case Phase.START:
            return [Start(star) for star in view.stars]
        case Phase.OUTFIT | Phase.PRODUCTION:
            return list(_purchases(view))
        case Phase.ORDERS:
            return [Go(), *_orders(view)]
        case Phase.BATTLE:
            return [Go(), *_withdrawals(view)]
        case Phase.ATTACK:
            return [BreakOff(), *_salvos(view)]
    return []


def landings(view: View, fleet: Fleet) -> list[Land]:
    """The most that a fleet could land on each planet where it is."""
    if fleet.trip or fleet.star in view.enemies or not fleet.ships.transports:
        return []
    return [
        Land(fleet.name, planet.name, min(fleet.ships.transports, planet.room))
        for planet in view.planets_at(fleet.star)
        if planet.room and open_to_settlers(planet, view.seat)
    ]


def has_berth(view: View) -> bool:
    """Whether ships bought now would have a fleet to go to."""
    return _has_free_name(view) or bool(view.fleets_at(view.star))


def _has_free_name(view: View) -> bool:
    return len(view.fleets) < len(FLEET_NAMES)


def _purchases(view: View) -> Iterator[Buy]:
    planet = view.planets.get(view.planet)
    for item in wares(planet):
        most = supply(planet, item, view.budget)
        if most and (item not in SHIP_KEYS or has_berth(view)):
            yield from (Buy(item, count) for count in sorted({1, most}))


def _parts(view: View, ships: Ships) -> list[Ships]:
    """Each kind of ship that could leave a mixed fleet."""
    kinds = [Ships.of(key, count) for key, count in zip(SHIP_KEYS, ships, strict=True) if count]
    return kinds if len(kinds) > 1 and _has_free_name(view) else []


def _orders(view: View) -> Iterator[Action]:
    idle = [fleet for fleet in view.fleets.values() if not fleet.trip and not fleet.blasted]
    for fleet in view.fleets.values():
        yield from landings(view, fleet)
    for fleet in idle:
        yield from (Send(fleet.name, star) for star in view.reachable(fleet.star, fleet.ships))
        yield from (Split(fleet.name, ships) for ships in _parts(view, fleet.ships))
        power = blast_power(fleet.ships, view.weapons)
        for planet in view.planets_at(fleet.star):
            if power and planet.limit and planet.owner in (None, view.seat):
                yield Blast(fleet.name, planet.name, min(power, planet.limit))
    yield from (Join(a.name, b.name) for a, b in combinations(idle, 2) if a.star == b.star)


def _withdrawals(view: View) -> Iterator[Withdraw]:
    present = view.fleets_at(view.star)[0].ships
    for ships in (present, *_parts(view, present)):
        yield from (Withdraw(ships, star) for star in view.reachable(view.star, ships))


def _salvos(view: View) -> Iterator[Fire]:
    for planet in view.planets_at(view.star):
        for fleet in view.fleets_at(view.star):
            if fleet.ships.guns and planet.owner == 1 - view.seat:
                yield Fire(fleet.name, planet.name)
