"""How PowerWars games between the two computers end, and what a move costs.

python benchmarks/powerwars_balance.py [--games N] [--seed N]
"""

import argparse
import time
from collections import Counter

from games.dice import player_stream
from games.powerwars import rules
from games.powerwars.players import COMPUTERS
from games.powerwars.rules.play import QUIET_LIMIT


def played(seed: int, first: int) -> rules.State:
    """A whole game, in which computer number `first`, from 0, is Good."""
    state = rules.new_game(seed)
    while rules.winners(state) is None:
        seat = rules.to_move(state)
        work = COMPUTERS[seat ^ first](
            rules.view(state, seat), player_stream(state.dice, state.moves)
        )
        try:
            while True:
                next(work)
        except StopIteration as stop:
            state = rules.apply(state, stop.value)
    return state


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    tally: Counter[str] = Counter()
    moves, started = 0, time.process_time()
    for number in range(arguments.games):
        first = number % 2
        state = played(arguments.seed + number, first)
        tally.update(f"won by computer{(seat ^ first) + 1}" for seat in rules.winners(state) or ())
        tally["ended with a PowerSource destroyed"] += state.quiet < QUIET_LIMIT
        moves += state.moves
    for outcome, games in sorted(tally.items()):
        print(f"{games} of {arguments.games} {outcome}")
    milliseconds = (time.process_time() - started) * 1000 / moves
    print(f"{moves / arguments.games:.0f} moves a game, {milliseconds:.0f} ms of CPU a move")


if __name__ == "__main__":
    main()
