"""How the classic player spends a planet's production."""

from contextlib import suppress
from random import Random

from games.conquest.rules import COSTS, HUMAN, Action, Buy, Plan, Planet, State, production
from games.conquest.rules.pieces import FIELD_KEYS, IU_PER_PERSON

_FIELD_WEIGHTS = {"V": 3, "W": 6, "R": 1}
_SMALL_CHANGE = 9  # less than this goes to research


class Treasurer:
    """Makes the purchases on a copy of the state, and keeps a list of them."""

    def __init__(self, state: State, rng: Random) -> None:
        self.state, self.rng = state.copy(), rng
        self.actions: list[Action] = []

    @property
    def planet(self) -> Planet:
        return self.state.planets[self.state.planet]

    def plan(self) -> Plan:
        self._buy_defences()
        while self.state.budget >= _SMALL_CHANGE:
            self._buy_by_lot()
        self._research(self.state.budget)
        return Plan(tuple(self.actions))

    def _buy(self, item: str, count: int = 1) -> None:
        with suppress(ValueError):  # what it may not or cannot buy, it goes without
            production.buy(self.state, Buy(item, count))
            self.actions.append(Buy(item, count))

    def _buy_defences(self) -> None:
        planet, roll = self.planet, self.rng.randint
        advanced = planet.advanced_bases
        if not advanced:
            self._buy("M", min(planet.limit // 20 - planet.bases, self.state.budget // COSTS["M"]))
        if advanced >= 2 and roll(1, 5) > 1 and roll(1, 7) <= advanced + 3:
            self._buy("B")
        if advanced < 4 or roll(1, 2) == 1:
            self._buy("A")

    def _buy_by_lot(self) -> None:
        planet = self.planet
        match self.rng.randint(1, 12):
            case 1 | 2:
                self._research(8)
            case 3 | 4 | 10 if self.state.budget >= COSTS["C"]:
                self._buy("C")
            case 3 | 4 | 10 if planet.conquered:
                self._research(9)
            case 3 | 4 | 10:
                self._buy("M")
            case 11 | 12 if _can_spare_people(planet):
                count = min(6 + self.rng.randint(1, 2), planet.population - 1)
                surplus = planet.industry - COSTS["B"]
                self._buy("T", min(count, surplus) if surplus > 0 else count)
            case _:
                self._buy("I", min(3, IU_PER_PERSON * planet.population - planet.industry))

    def _research(self, amount: int) -> None:
        while amount:
            key = self._field()
            payment = min(amount, self.state.side.research[key].owing or amount)
            self._buy(key, payment)
            amount -= payment

    def _field(self) -> str:
        """The field that it is part way through, or else a fresh pick."""
        research = self.state.side.research
        for key in FIELD_KEYS:
            if research[key].paid:
                return key
        if self.state.sides[HUMAN].weapons >= self.state.side.weapons + 2:
            return "W"
        lots = [key for key, n in _FIELD_WEIGHTS.items() if research[key].owing for _ in range(n)]
        return self.rng.choice(lots or FIELD_KEYS)


def _can_spare_people(planet: Planet) -> bool:
    growing = planet.limit >= 37 and planet.industry < 85
    return planet.population >= 0.6 * planet.limit and not growing
