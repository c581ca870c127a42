"""The whole of `vblank play GAME --frames 1` in a window, against a bare import."""

from collections.abc import Iterator
from time import perf_counter

from benchmarks.desktop import BARE_IMPORT, Desktop, open_desktop, playing
from benchmarks.peers import Figure
from platforms.runtime import catalogue

TURNS = 9
TARGET = 1.5


def _milliseconds(desktop: Desktop, arguments: tuple[str, ...]) -> float:
    started = perf_counter()
    desktop.run(*arguments)
    return (perf_counter() - started) * 1000


def figures() -> Iterator[Figure]:
    games = list(catalogue.installed())
    commands = [("-c", BARE_IMPORT), *(playing(game, "--frames", "1") for game in games)]
    with open_desktop() as desktop:
        turns = [[_milliseconds(desktop, command) for command in commands] for _ in range(TURNS)]
    bare, *ours = map(min, zip(*turns, strict=True))
    for game, time in zip(games, ours, strict=True):
        yield Figure(game, time, bare, "ms", at_most=TARGET)
