"""The admiral's spending: people first, then industry, then one strong fleet."""

from games.conquest.players.admiral import doctrine
from games.conquest.players.admiral.survey import Survey
from games.conquest.rules import COSTS, Action, Buy, Plan, View
from games.conquest.rules.legal import has_berth
from games.conquest.rules.orders import depopulated
from games.conquest.rules.pieces import HEAVY_GUNS, LAST_TURN, LIGHT_GUNS, SHIP_KEYS, YEARS
from games.conquest.rules.production import supply, wares


class Purser:
    """Spends one planet's budget, the most pressing need first."""

    def __init__(self, view: View) -> None:
        self.view, self.survey = view, Survey(view)
        self.planet = view.planets[view.planet]
        self.budget = view.budget
        self.research = dict(view.research)
        self.actions: list[Action] = []

    def plan(self) -> Plan:
        self._embark()
        self._fortify()
        self._speed_up()
        self._patrol()
        if self.view.turn <= doctrine.INDUSTRY_UNTIL:
            self._buy("I", self.budget)
        self._arm()
        self._buy("W" if self.research["W"].owing else "V", self.budget)
        return Plan(tuple(self.actions))

    def _buy(self, item: str, count: int) -> None:
        if item not in wares(self.planet) or (item in SHIP_KEYS and not has_berth(self.view)):
            return
        count = min(count, supply(self.planet, item, self.budget))
        if count < 1:
            return
        self.actions.append(Buy(item, count))
        self.budget -= count * COSTS[item]
        if item == "T":
            self.planet = depopulated(self.planet, count)
        if item in self.research:
            self.research[item] = self.research[item].funded(count)

    def _embark(self) -> None:
        """Ships out the people whom the planet would regrow anyway."""
        view, survey = self.view, self.survey
        if view.turn >= LAST_TURN - YEARS:
            return
        vacancies = sum(map(survey.vacancies, view.planets.values()))
        afloat = sum(fleet.ships.transports for fleet in view.fleets.values())
        if view.turn >= doctrine.FARM_FROM or vacancies + doctrine.SPARE_TRANSPORTS > afloat:
            self._buy("T", self.planet.population - survey.keep(self.planet))

    def _fortify(self) -> None:
        view, planet = self.view, self.planet
        wanted = (doctrine.GUARD_BASE + doctrine.GUARD_RATE * view.turn) * planet.limit
        besiegers = self.survey.threats.get(planet.star, 0) / view.weapons
        if view.turn > doctrine.WARSHIPS_UNTIL:
            wanted = planet.guns + self.budget * HEAVY_GUNS / COSTS["A"]
        lacking = round(max(wanted, besiegers * doctrine.SIEGE_SHARE)) - planet.guns
        if lacking > HEAVY_GUNS // 2 and self.budget >= COSTS["A"]:
            self._buy("A", max(1, lacking // HEAVY_GUNS))
        else:
            self._buy("M", -(-lacking // LIGHT_GUNS))

    def _speed_up(self) -> None:
        for key, level, turn in doctrine.SCHEDULE:
            if self.view.turn >= turn and self.research[key].level < level:
                self._buy(key, self.research[key].owing)

    def _patrol(self) -> None:
        cruisers = sum(fleet.ships.cruisers for fleet in self.view.fleets.values())
        if cruisers < doctrine.PATROL_CRUISERS:
            self._buy("C", 1)
        if not any(fleet.ships.scouts for fleet in self.view.fleets.values()):
            self._buy("S", 1)

    def _arm(self) -> None:
        """Buys weapons or warships, whichever adds more firepower for the money."""
        weapons = self.research["W"]
        guns = sum(fleet.ships.guns for fleet in self.view.fleets.values())
        if weapons.step_cost:
            by_research = doctrine.WEAPONS_BIAS * (guns + doctrine.FUTURE_GUNS) / weapons.step_cost
            if by_research > weapons.level * HEAVY_GUNS / COSTS["B"] and self.budget < COSTS["B"]:
                self._buy("W", weapons.owing)
        self._buy("B", self.budget)
        if not weapons.step_cost or self.budget < doctrine.CRUISERS_BELOW:
            self._buy("C", self.budget)
