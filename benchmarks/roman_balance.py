"""Roman Empire: how often the advisor wins, how long it takes, and what his habits are worth."""

import argparse
from random import Random
from statistics import median, quantiles

from games.roman import rules
from games.roman.players import PLAYERS, Advisor, Player

EMPERORS: dict[str, Player] = {
    "advisor": PLAYERS["advisor"],
    "never resting": Advisor(rests=False),
    "never rotating": Advisor(rotates=False),
    "no guard in Rome": Advisor(guards_rome=False),
}


def play(player: Player, seed: int, level: int) -> rules.View:
    state, rng = rules.new_game(seed, level=level), Random(seed)
    while rules.winners(state) is None:
        state = rules.apply(state, player(state.empire, rng))
    return state.empire


def describe(games: list[rules.View]) -> str:
    periods = [game.period for game in games if game.won]
    line = f"{len(periods) / len(games):6.1%} won"
    if len(periods) < 2:
        return line
    low, *_, high = quantiles(periods, n=20, method="inclusive")
    return f"{line}, in {median(periods):.0f} periods (nine in ten: {low:.0f} to {high:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    # The same wars as `vblank match` deals, so that the two agree.
    seeds = [Random(f"{options.seed} {game}").getrandbits(32) for game in range(options.games)]
    for level in rules.LEVELS:
        for name, player in EMPERORS.items():
            games = [play(player, seed, level) for seed in seeds]
            print(f"level {level}  {name:17}{describe(games)}", flush=True)


if __name__ == "__main__":
    main()
