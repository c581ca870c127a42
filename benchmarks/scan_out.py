"""Each display mode's scan-out, against a copy of its frame."""

from collections.abc import Iterator

from benchmarks.peers import Figure
from platforms.bench import measure
from platforms.bench.modes import MODES, MOST_COPIES

ROUNDS = 5


def figures() -> Iterator[Figure]:
    """The modes take turns, and each is given its middle round."""
    rounds = [[measure.copies_of(mode) for mode in MODES] for _ in range(ROUNDS)]
    for mode, *times in zip(MODES, *rounds, strict=True):
        scan, copy = sorted(times, key=lambda pair: pair[0] / pair[1])[ROUNDS // 2]
        most = MOST_COPIES[mode.kind]
        yield Figure(f"{mode.machine}, {mode.name}", scan * 1e6, copy * 1e6, "µs", at_most=most)
