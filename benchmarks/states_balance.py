"""How the computer players of Conquest of the States fare: the figures in docs/games/states.md."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from statistics import median

from games.states import rules
from games.states.players import KNOWLEDGE, PLAYERS

GAMES = 1000


def play(seed: int, players: Sequence[str]) -> tuple[rules.State, int]:
    """The finished game, and the most states conquered in one turn of it."""
    state, rng, run, longest = rules.new_game(seed, len(players)), Random(seed), 0, 0
    while rules.winners(state) is None:
        before = state
        state = rules.apply(state, PLAYERS[players[state.turn]](rules.view(state, state.turn), rng))
        run += len(state.conquered) - len(before.conquered)
        longest = max(longest, run)
        if state.turn != before.turn:
            run = 0
    return state, longest


def main() -> None:
    for weaker, stronger in combinations(KNOWLEDGE, 2):
        games = [play(seed, (stronger, weaker)) for seed in range(GAMES)]
        wins = sum(rules.winners(state) == (0,) for state, _ in games)
        scores = [median(rules.score(state, seat) for state, _ in games) for seat in (0, 1)]
        runs = [run for _, run in games]
        print(
            f"{stronger} against {weaker}: wins {wins / GAMES:.1%}, "
            f"median score {scores[0]:g} to {scores[1]:g}, "
            f"longest turn of a game {median(runs):g} states, at most {max(runs)}"
        )


if __name__ == "__main__":
    main()
