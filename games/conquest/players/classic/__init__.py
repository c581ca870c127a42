"""The original opponent. It plays seat 1, and reads the true state as the original did."""

from random import Random

from games.conquest.players.classic.fighting import attack, withdrawal
from games.conquest.players.classic.fleets import Commander, in_range
from games.conquest.players.classic.spending import Treasurer
from games.conquest.rules import Buy, Move, Phase, Plan, Start, State

_OUTFIT = Plan((Buy("C"), Buy("S", 2), Buy("V", 7)))


def classic(state: State, rng: Random) -> Move:
    match state.phase:
        case Phase.START:
            return Start(
                max(state.stars, key=lambda s: len(in_range(state, s)) + rng.randint(1, 5))
            )
        case Phase.OUTFIT:
            return _OUTFIT
        case Phase.PRODUCTION:
            return Treasurer(state, rng).plan()
        case Phase.BATTLE:
            return withdrawal(state, rng)
        case Phase.ATTACK:
            return attack(state)
    return Commander(state, rng).plan()
