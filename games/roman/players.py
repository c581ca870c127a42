"""The computer's emperors: `advisor`, who also gives the hints, and `random`."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from msgspec import Struct

from games.roman.rules import (
    GENERALS,
    NATIONS,
    Abdicate,
    AddLegion,
    Attack,
    Country,
    Move,
    NextPeriod,
    RemoveLegion,
    Retreat,
    View,
    legal_moves,
)
from games.roman.rules.empire import HIGHEST

Player = Callable[[View, Random], Move]

LAST_PERIOD = 200
BEST_ARMY = 1  # the generals are listed best first
RESTED = 90
HOPELESS = 0.25  # of the weight of the weakest country left


class Advice(NamedTuple):
    move: Move
    reason: str


class Advisor(Struct, frozen=True):
    """Fights one country at a time, with all but one legion under the best general.

    Each of his three habits can be switched off, to measure what it is worth.
    """

    rests: bool = True
    rotates: bool = True
    guards_rome: bool = True

    def __call__(self, view: View, rng: Random) -> Move:
        return self.advise(view).move

    def advise(self, view: View) -> Advice:
        if view.period >= LAST_PERIOD or _hopeless(view):
            return Advice(Abdicate(), "The cause is hopeless.")
        return self._muster(view) or self._campaign(view)

    def _guard(self, view: View) -> int:
        """The legion to leave in Rome, or 0. It ignores men, whom the muster itself moves."""
        living = {n: legion for n, legion in enumerate(view.legions, 1) if legion.men}
        if not self.guards_rome or len(living) == 1:
            return 0
        if not self.rotates:
            return max(living)
        return min(living, key=lambda n: (living[n].energy, living[n].army != 0, -n))

    def _muster(self, view: View) -> Advice | None:
        guard = self._guard(view)
        if guard and (army := view.legions[guard - 1].army):
            reason = "It needs a rest." if view.guarded else "Rome needs a guard."
            return Advice(RemoveLegion(guard, army), reason)
        for number, legion in enumerate(view.legions, 1):
            if legion.in_rome and number != guard:
                return Advice(AddLegion(number, BEST_ARMY), "Strike with full force.")
            if legion.army not in (0, BEST_ARMY):
                return Advice(RemoveLegion(number, legion.army), "Gather one great army.")
        return None

    def _campaign(self, view: View) -> Advice:
        army = view.army(BEST_ARMY)
        if army.country:
            return Advice(NextPeriod(), f"Fight on in {NATIONS[army.country - 1].name}.")
        if self.rests and army.energy < RESTED:
            return Advice(NextPeriod(), "Let the legions rest.")
        hostile = {n: land for n, land in enumerate(view.countries, 1) if not land.conquered}
        target = max(hostile, key=lambda number: _weight(hostile[number]))
        if hostile[target].army:
            return Advice(Retreat(target), "Make way for the best general.")
        return Advice(Attack(target, BEST_ARMY), "It is the greatest threat.")


def _weight(country: Country) -> int:
    """Numbers count twice over in a fight to the end: more men strike, and more must fall."""
    return country.troops**2 * country.efficiency * country.morale


def _hopeless(view: View) -> bool:
    ours = view.men**2 * GENERALS[BEST_ARMY - 1].efficiency * HIGHEST
    return ours < HOPELESS * min(_weight(land) for land in view.countries if not land.conquered)


def choose_at_random(view: View, rng: Random) -> Move:
    """A kind of order, then one of that kind, so that time passes; abdicates only at the last."""
    if view.period >= LAST_PERIOD:
        return Abdicate()
    kinds: dict[type, list[Move]] = {}
    for move in legal_moves(view):
        kinds.setdefault(type(move), []).append(move)
    del kinds[Abdicate]
    return rng.choice(rng.choice(list(kinds.values())))


PLAYERS: dict[str, Player] = {"advisor": Advisor(), "random": choose_at_random}
