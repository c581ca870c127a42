"""The admiral's reading of a view: routes, dangers and prizes."""

from functools import lru_cache
from typing import NamedTuple

from games.conquest.players.admiral import doctrine
from games.conquest.rules import HUMAN, Planet, Ships, View
from games.conquest.rules.odds import trip_length, trip_turns
from games.conquest.rules.orders import open_to_settlers
from games.conquest.rules.pieces import FIRST_LEVELS, YEARS, Point


class Route(NamedTuple):
    turns: int
    first_stop: str


class Lanes:
    """The trips that a range and a velocity allow."""

    def __init__(self, stars: dict[str, Point], seat: int, reach: int, velocity: int) -> None:
        self._hops = {
            start: {
                end: trip_turns(length, velocity)
                for end, there in stars.items()
                if 0 < (length := trip_length(seat, here, there)) <= reach
            }
            for start, here in stars.items()
        }

    def routes(self, start: str, shunned: frozenset[str]) -> dict[str, Route]:
        found: dict[str, Route] = {}
        frontier = {start: Route(0, start)}
        while frontier:
            star = min(frontier, key=frontier.__getitem__)
            turns, first_stop = found[star] = frontier.pop(star)
            for end, hop in self._hops[star].items():
                if end in found or end in shunned:
                    continue
                if end not in frontier or turns + hop < frontier[end].turns:
                    frontier[end] = Route(turns + hop, end if star == start else first_stop)
        return found


@lru_cache(maxsize=4)
def _lanes(stars: tuple[tuple[str, Point], ...], seat: int, reach: int, velocity: int) -> Lanes:
    return Lanes(dict(stars), seat, reach, velocity)


_routes = lru_cache(maxsize=32)(Lanes.routes)  # they seldom change


class Survey:
    def __init__(self, view: View) -> None:
        self.view = view
        guess = FIRST_LEVELS["W"] + view.turn // doctrine.TURNS_PER_ENEMY_WEAPON
        self.enemy_weapons = max(view.enemy_weapons, guess)
        self.unexplored = [star for star in view.stars if star not in view.sightings]
        self.threats = {
            star: seen.ships.guns * self.enemy_weapons
            for star, seen in view.sightings.items()
            if seen.ships.guns and view.turn - seen.turn <= doctrine.THREAT_MEMORY
        }

    def firepower(self, ships: Ships) -> int:
        return ships.guns * self.view.weapons

    def routes(self, start: str, ships: Ships) -> dict[str, Route]:
        """The quickest way to each star, by stars that are safe for these ships."""
        view, firepower = self.view, self.firepower(ships)
        shunned = {
            s for s, threat in self.threats.items() if threat * doctrine.STAND_MARGIN > firepower
        }
        if not firepower and self.view.seat == HUMAN:
            shunned.update(self.unexplored)
        reach, velocity = view.research["R"].level, view.research["V"].level
        lanes = _lanes(tuple(view.stars.items()), view.seat, reach, velocity)
        return _routes(lanes, start, frozenset(shunned))

    def is_stale(self, star: str) -> bool:
        return self.view.turn - self.view.sightings[star].turn > doctrine.STALE

    def is_vital(self, star: str, landing: int = 0) -> bool:
        """Whether most of our people live there, or are landing, with no bases to save them."""
        view = self.view
        exposed = landing + sum(p.population for p in view.planets_at(star) if not p.guns)
        afloat = sum(fleet.ships.transports for fleet in view.fleets.values())
        everyone = afloat + sum(planet.population for planet in view.colonies)
        return exposed > everyone * doctrine.VITAL_SHARE

    @property
    def waits_to_land(self) -> bool:
        """A first colony gains nothing before its production, and people aboard can flee."""
        return not self.view.colonies and self.view.year < YEARS

    def defences(self, planet: Planet) -> float:
        """The firepower to expect from an enemy planet."""
        armed_for = max(0, self.view.turn - doctrine.ENEMY_HEAD_START)
        supposed = doctrine.ENEMY_ARMING * armed_for * planet.limit
        return (planet.guns or supposed) * self.enemy_weapons

    def can_take(self, planet: Planet, ships: Ships) -> bool:
        if planet.conquered:  # it revolts once its garrison is gone
            return self.firepower(ships) > 0
        return self.firepower(ships) > self.defences(planet) * doctrine.ATTACK_MARGIN

    def keep(self, planet: Planet) -> int:
        """The population from which one production's growth fills a planet."""
        return -(-planet.limit * 10 // (10 + self.view.growth))

    def vacancies(self, planet: Planet) -> int:
        """How many settlers a planet should get."""
        if not open_to_settlers(planet, self.view.seat):
            return 0
        if planet.owner is None and self.is_stale(planet.star):
            return 0
        if planet.limit < doctrine.ROOMY and self.view.turn < doctrine.SMALL_PLANETS_FROM:
            return 0
        return max(0, self.keep(planet) - planet.population)
