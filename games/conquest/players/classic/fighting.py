"""When the classic player runs, and when it attacks."""

from random import Random

from games.conquest.players.classic.fleets import in_range
from games.conquest.rules import COMPUTER, HUMAN, BreakOff, Fire, Go, Planet, State, Withdraw
from games.conquest.rules.combat import HEAVY_WEIGHT, round_odds


def withdrawal(state: State, rng: Random) -> Withdraw | Go:
    near = list(in_range(state, state.star))
    if not near or not state.sides[HUMAN].ships_at(state.star).guns:
        return Go()
    ships = state.side.ships_at(state.star)
    leaving = ships if _outgunned(state) else ships.minus(ships.warships)
    if not any(leaving) or (leaving != ships and state.side.free_name() is None):
        return Go()
    return Withdraw(leaving, rng.choice(near))


def _outgunned(state: State) -> bool:
    survival = round_odds(state)[COMPUTER].survival
    prize = max(state.planets_at(state.star), key=lambda planet: planet.limit, default=None)
    limit, owner = (prize.limit, prize.owner) if prize else (0, None)
    return (
        (survival < 0.7 and limit < 30)
        or (survival < 0.5 and owner == HUMAN)
        or (survival < 0.3 and limit < 60)
        or survival < 0.2
    )


def attack(state: State) -> Fire | BreakOff:
    fleet = max(state.side.fleets_at(state.star), key=lambda fleet: fleet.ships.guns)
    strength = fleet.ships.cruisers + HEAVY_WEIGHT * fleet.ships.battlestars

    def value(planet: Planet) -> float:
        margin = 2 if planet.limit > 30 else 1.5
        return (state.lore[planet.name].defence / strength - margin) * planet.limit

    target = min((p for p in state.planets_at(state.star) if p.owner == HUMAN), key=value)
    return Fire(fleet.name, target.name) if value(target) < 0 else BreakOff()
