"""Conquest: how the admiral, in the human's seat, fares against each opponent."""

import argparse
from random import Random
from statistics import median

from games.conquest import rules
from games.conquest.players import PLAYERS

EARLY = 12


def play(opponent: str, seed: int) -> rules.State:
    state, rng = rules.new_game(seed), Random(seed)
    while rules.winners(state) is None:
        name = "admiral" if state.seat == rules.HUMAN else opponent
        known = state if name == "classic" else rules.view(state, state.seat)
        state = rules.apply(state, PLAYERS[name](known, rng))
    return state


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    for opponent in ("classic", "admiral"):
        games = [play(opponent, seed) for seed in seeds]
        wins = sum(rules.winners(game) == (rules.HUMAN,) for game in games)
        routs = sum(rules.winners(g) == (rules.COMPUTER,) and g.turn <= EARLY for g in games)
        ours, theirs = map(median, zip(*(game.totals() for game in games), strict=True))
        print(
            f"against {opponent}: won {wins} of {len(games)}, "
            f"lost {routs} by turn {EARLY}, "
            f"median populations {ours:.0f} to {theirs:.0f}"
        )


if __name__ == "__main__":
    main()
