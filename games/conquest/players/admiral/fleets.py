"""The admiral's orders: settle the best planets, explore, and raid with one massed fleet."""

from games.conquest.players.admiral import doctrine
from games.conquest.players.admiral.survey import Route, Survey
from games.conquest.rules import (
    Action,
    Blast,
    Detach,
    Fleet,
    Go,
    Join,
    Land,
    Plan,
    Planet,
    Send,
    Ships,
    View,
)
from games.conquest.rules.pieces import FLEET_NAMES, LAST_TURN, NO_SHIPS, YEARS

_SCOUT = Ships(scouts=1)
_CRUISER = Ships(cruisers=1)
_BATTLESTAR = Ships(battlestars=1)


class Staff:
    """Plans one turn, star by star, keeping count of what is already on its way."""

    def __init__(self, view: View) -> None:
        self.view, self.survey = view, Survey(view)
        self.actions: list[Action] = []
        self.fleets = len(view.fleets)
        self.bound_for: dict[str, Ships] = {}
        self.vacancies = {name: self.survey.vacancies(p) for name, p in view.planets.items()}
        self.fleet = ""  # the one being given orders
        self.star = ""
        self.ships = NO_SHIPS
        self.free = NO_SHIPS  # those of its ships that have no duty here
        for fleet in view.fleets.values():
            if fleet.trip:
                self._expect(fleet.trip.target, fleet.ships)

    def plan(self) -> Plan:
        for fleet in sorted(self._muster(), key=lambda fleet: -fleet.ships.guns):
            self.fleet, self.star = fleet.name, fleet.star
            self.ships = self.free = fleet.ships
            self._land()
            self._send_scouts()
            self._garrison()
            self._guard(landed=fleet.ships.transports - self.ships.transports)
            self._send_settlers()
            self._send_warships()
            self._shelter_transports()
        return Plan((*self.actions, Go()))

    def _muster(self) -> list[Fleet]:
        """Joins the fleets at each star."""
        joined: dict[str, Fleet] = {}
        for fleet in self.view.fleets.values():
            if fleet.trip or fleet.blasted:
                continue
            first = joined.setdefault(fleet.star, fleet)
            if first is not fleet:
                self.actions.append(Join(first.name, fleet.name))
                joined[fleet.star] = Fleet(first.name, first.star, first.ships.plus(fleet.ships))
                self.fleets -= 1
        return list(joined.values())

    def _expect(self, star: str, ships: Ships) -> None:
        self.bound_for[star] = self.bound_for.get(star, NO_SHIPS).plus(ships)
        transports = ships.transports
        if transports:
            for planet in sorted(self.view.planets_at(star), key=lambda planet: -planet.limit):
                share = min(transports, self.vacancies[planet.name])
                self.vacancies[planet.name] -= share
                transports -= share

    def _dispatch(self, ships: Ships, first_stop: str, goal: str) -> None:
        self.free = self.free.minus(ships)
        if first_stop == self.star:
            return
        if ships == self.ships:
            self.actions.append(Send(self.fleet, first_stop))
        elif self.fleets < len(FLEET_NAMES):
            self.actions.append(Detach(self.fleet, ships, first_stop))
            self.fleets += 1
        else:
            return
        self.ships = self.ships.minus(ships)
        self._expect(goal, ships)

    def _land(self) -> None:
        if self.star in self.view.enemies or self.view.turn > LAST_TURN - YEARS:
            return
        for planet in sorted(self.view.planets_at(self.star), key=lambda planet: -planet.limit):
            count = min(self.free.transports, self.vacancies[planet.name])
            self.vacancies[planet.name] -= count
            self.free = self.free.minus(Ships(count))
            if count and not self.survey.waits_to_land:
                self.actions.append(Land(self.fleet, planet.name, count))
                self.ships = self.ships.minus(Ships(count))

    def _send_scouts(self) -> None:
        view = self.view
        for _ in range(self.free.scouts):
            others = [s for s in view.stars if s not in view.in_sight and s not in self.bound_for]
            unexplored = [star for star in others if star not in view.sightings]
            stale = [s for s in others if s in view.sightings and self._may_be_free(s)]
            if unexplored or stale:
                star = min(unexplored or stale, key=self._remoteness)
                self._dispatch(_SCOUT, star, star)

    def _may_be_free(self, star: str) -> bool:
        empty = any(p.owner is None and p.limit for p in self.view.planets_at(star))
        return empty and self.survey.is_stale(star)

    def _remoteness(self, star: str) -> int:
        homes = (self.view.length(planet.star, star) for planet in self.view.colonies)
        return self.view.length(self.star, star) + min(homes, default=0)

    def _garrison(self) -> None:
        conquests = [
            p for p in self.view.planets_at(self.star) if p.conquered and p.owner == self.view.seat
        ]
        if not conquests or not self.free.guns:
            return
        if self.free.cruisers:
            self.free = self.free.minus(_CRUISER)
        elif sum(planet.limit for planet in conquests) >= doctrine.HOLD_LIMIT:
            self.free = self.free.minus(_BATTLESTAR)
        else:
            self.actions.append(Blast(self.fleet, conquests[0].name, conquests[0].population))
            self.free = NO_SHIPS

    def _guard(self, landed: int) -> None:
        """A cruiser stays with a young colony until it has bases; all stay with a vital one."""
        young = self.view.turn < doctrine.NURSE_UNTIL
        if self.survey.is_vital(self.star, landed):
            self.free = self.free.minus(self.free.warships)
        elif (
            young
            and self.free.cruisers
            and any(
                not planet.guns
                and planet.limit >= doctrine.ROOMY
                and planet.owner != 1 - self.view.seat
                for planet in self.view.planets_at(self.star)
            )
        ):
            self.free = self.free.minus(_CRUISER)

    def _send_settlers(self) -> None:
        if not self.free.transports:
            return
        routes = self.survey.routes(self.star, NO_SHIPS)
        while self.free.transports:
            wanted = {
                name: min(self.free.transports, count)
                for name, count in self.vacancies.items()
                if count and name[0] in routes and name[0] != self.star
            }
            if not wanted:
                return
            best = max(wanted, key=lambda name: self._appeal(name, wanted[name], routes[name[0]]))
            self._dispatch(Ships(wanted[best]), routes[best[0]].first_stop, best[0])

    def _appeal(self, name: str, settlers: int, route: Route) -> float:
        planet = self.view.planets[name]
        return settlers * planet.limit / (route.turns + doctrine.CONVOY_PATIENCE)

    def _send_warships(self) -> None:
        if not self.free.guns:
            return
        self._send_patrols()
        force = self.free.warships
        if not force.guns:
            return
        routes = self.survey.routes(self.star, force)
        goal = self._raid(force, routes) or self._rally(routes)
        if goal:
            self._dispatch(force, routes[goal].first_stop, goal)

    def _send_patrols(self) -> None:
        """Cruisers explore, and take along any people who have nowhere to land."""
        if not self.free.cruisers or not self.survey.unexplored:
            return
        routes = self.survey.routes(self.star, _CRUISER)
        for _ in range(self.free.cruisers - (self.free.battlestars > 0)):
            goals = [s for s in self.survey.unexplored if s in routes and s not in self.bound_for]
            if not goals or not self.free.cruisers:
                return
            goal = min(goals, key=routes.__getitem__)
            settlers = self.free.transports if self.view.turn < doctrine.FARM_FROM else 0
            homeless = settlers > doctrine.PILGRIMS and not self.view.colonies
            escort = self.free.cruisers if homeless else 1
            self._dispatch(Ships(settlers, cruisers=escort), routes[goal].first_stop, goal)

    def _raid(self, force: Ships, routes: dict[str, Route]) -> str | None:
        worth: dict[str, float] = {}
        for planet in self.view.planets.values():
            star = planet.star
            if star in routes and star != self.star and self.survey.can_take(planet, force):
                worth[star] = worth.get(star, 0) + self._prize(planet)
        if force.battlestars:
            worth.update((s, doctrine.UNKNOWN_WORTH) for s in self.survey.unexplored if s in routes)
        rates = {
            star: prize / (routes[star].turns + doctrine.RAID_PATIENCE)
            for star, prize in worth.items()
            if prize
            and self.view.turn + routes[star].turns <= LAST_TURN + 1
            and self.bound_for.get(star, NO_SHIPS).guns < force.guns
        }
        return max(rates, key=rates.__getitem__, default=None)

    def _prize(self, planet: Planet) -> float:
        if planet.owner is None:
            return planet.limit * doctrine.SUSPECT_WORTH * self.survey.is_stale(planet.star)
        return 0 if planet.owner == self.view.seat else planet.limit

    def _rally(self, routes: dict[str, Route]) -> str | None:
        """Where the strongest fleet is, or is going."""
        flagship = max(self.view.fleets.values(), key=lambda fleet: fleet.ships.guns)
        sent = max(self.bound_for, key=lambda star: self.bound_for[star].guns, default="")
        leads = sent and 2 * self.bound_for[sent].guns > flagship.ships.guns
        star = sent if leads else flagship.star
        return star if star in routes else None

    def _shelter_transports(self) -> None:
        """People with nowhere to land keep away from the enemy."""
        if not self.free.transports or self.star not in self.view.enemies:
            return
        routes = self.survey.routes(self.star, NO_SHIPS)
        havens = [p.star for p in self.view.colonies if p.star in routes and p.star != self.star]
        if havens:
            haven = min(havens, key=routes.__getitem__)
            self._dispatch(Ships(self.free.transports), routes[haven].first_stop, haven)
