"""The classic player's orders. Its scores and thresholds are the original's, so they stand bare."""

from contextlib import suppress
from random import Random

from games.conquest.rules import (
    COMPUTER,
    HUMAN,
    Action,
    Blast,
    Detach,
    Fleet,
    Go,
    Land,
    Plan,
    Planet,
    Send,
    Ships,
    State,
    orders,
)
from games.conquest.rules.combat import defence
from games.conquest.rules.odds import trip_length
from games.conquest.rules.pieces import NO_SHIPS


def in_range(state: State, start: str) -> dict[str, int]:
    """The other stars in range, each with the length of the trip."""
    here, reach = state.stars[start], state.sides[COMPUTER].research["R"].level
    lengths = {star: trip_length(COMPUTER, here, there) for star, there in state.stars.items()}
    return {star: length for star, length in lengths.items() if 0 < length <= reach}


class Commander:
    """Gives each fleet its orders on a copy of the state, and keeps a list of them."""

    def __init__(self, state: State, rng: Random) -> None:
        self.state, self.rng = state.copy(), rng
        self.side = self.state.side
        self.actions: list[Action] = []

    def plan(self) -> Plan:
        for fleet in [fleet for fleet in self.side.fleets.values() if not fleet.trip]:
            near = in_range(self.state, fleet.star)
            self._send_scouts(fleet, near)
            self._send_transports(fleet, near)
            if self._left_in(fleet).guns:
                self._send_warships(fleet, near)
        return Plan((*self.actions, Go()))

    def _order(self, order: orders.Order) -> None:
        with suppress(ValueError):  # with every fleet letter in use, the ships stay
            orders.give(self.state, order)
            self.actions.append(order)

    def _left_in(self, fleet: Fleet) -> Ships:
        now = self.side.fleets.get(fleet.name)
        return now.ships if now and not now.trip else NO_SHIPS

    def _candidates(self, fleet: Fleet, near: dict[str, int]) -> list[Planet]:
        planets = self.state.planets.items()
        return [planet for name, planet in planets if name[0] in near or name[0] == fleet.star]

    def _send_scouts(self, fleet: Fleet, near: dict[str, int]) -> None:
        unvisited = [star for star in near if star not in self.side.sightings]
        for _ in range(fleet.ships.scouts if near else 0):
            star = self.rng.choice(unvisited or list(near))
            unvisited = [other for other in unvisited if other != star]
            self._order(Detach(fleet.name, Ships(scouts=1), star))

    def _send_transports(self, fleet: Fleet, near: dict[str, int]) -> None:
        while transports := self._left_in(fleet).transports:
            ranked = sorted(
                self._candidates(fleet, near),
                key=lambda planet: 2 * near.get(planet.star, 0) - self._settling_score(planet),
            )
            if not ranked:
                return
            if ranked[0].star != fleet.star:
                self._send_convoys(fleet, transports, ranked)
                return
            if not self._land(fleet, transports, ranked[0]):
                return

    def _settling_score(self, planet: Planet) -> int:
        if planet.star not in self.side.sightings:
            return 60
        owner = self.state.lore[planet.name].owner
        if owner == HUMAN:
            return 0
        roomy = planet.room > 40 - self.state.turn // 2
        return (40 if owner is None else 30) + (40 if roomy else 0)

    def _land(self, fleet: Fleet, transports: int, planet: Planet) -> bool:
        count = min(transports, planet.room // 3)
        if not count or planet.owner == HUMAN or self.state.sides[HUMAN].fleets_at(fleet.star):
            return False
        self._order(Land(fleet.name, planet.name, count))
        return True

    def _send_convoys(self, fleet: Fleet, transports: int, ranked: list[Planet]) -> None:
        divided = transports >= 10 and len(ranked) > 1
        loads = (transports // 2, transports - transports // 2) if divided else (transports,)
        exposed = any(
            planet.owner == COMPUTER
            and planet.industry > 10
            and defence(planet) < planet.industry // 15
            for planet in self.state.planets_at(fleet.star)
        )
        for load, planet in zip(loads, ranked, strict=False):
            escort = 0 if exposed else min(1, self._left_in(fleet).cruisers)
            self._order(Detach(fleet.name, Ships(load, cruisers=escort), planet.star))

    def _send_warships(self, fleet: Fleet, near: dict[str, int]) -> None:
        planets = self._candidates(fleet, near)
        if not planets:
            if near:
                self._order(Send(fleet.name, min(near)))
            return
        manned = {other.star for other in self.side.fleets.values() if not other.trip}
        best = max(
            planets,
            key=lambda planet: (
                self._war_score(planet)
                + self.rng.randint(1, 20)
                + (250 if planet.star == fleet.star else 0)
                - (150 if planet.star in manned else 0)
            ),
        )
        if best.star != fleet.star:
            self._order(Send(fleet.name, best.star))
        elif best.owner == COMPUTER and best.conquered:
            self._occupy(fleet, best, near)

    def _war_score(self, planet: Planet) -> int:
        if planet.star not in self.side.sightings:
            return 600
        owner = self.state.lore[planet.name].owner
        if owner is None:
            score = 100
        elif owner == HUMAN:
            score = 400 if planet.conquered else 200
        else:
            weak = planet.industry >= 8 and defence(planet) <= planet.industry // 15
            score = 1000 if planet.conquered else 300 if weak else 0
            score -= 250 if planet.advanced_bases >= 4 else 0
        return score - (100 if planet.limit < 40 and planet.industry < 15 else 0)

    def _occupy(self, fleet: Fleet, planet: Planet, near: dict[str, int]) -> None:
        if planet.industry < 20:
            self._order(Blast(fleet.name, planet.name, planet.population))
            return
        transports, _, cruisers, battlestars = self._left_in(fleet)
        spare = battlestars > 8 or (max(battlestars, cruisers) > 3 and self.rng.randint(1, 4) == 1)
        if spare and near:
            half = Ships(2 if transports > 3 else 0, 0, cruisers // 2, battlestars // 2)
            self._order(Detach(fleet.name, half, self.rng.choice(list(near))))
