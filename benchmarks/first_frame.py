"""From starting `vblank play GAME` until its picture is on the screen, against a bare import."""

from collections.abc import Iterator
from time import perf_counter, sleep

from benchmarks.desktop import BARE_IMPORT, Desktop, open_desktop, playing
from benchmarks.peers import Figure
from platforms.runtime import catalogue

TURNS = 15
TARGET = 1.5
POLL_SECONDS = 0.002

LIBRARIES_ALONE = f"""
import gc, os, time
os.environ.update(OPENBLAS_NUM_THREADS="1", SDL_FRAMEBUFFER_ACCELERATION="0")
gc.disable()
import argparse, importlib.metadata, msgspec, numpy, pygame
importlib.metadata.entry_points(group={catalogue.GROUP!r})
pygame.display.init()
window = pygame.Window(size=(1024, 768))
window.get_surface().fill("white")
window.flip()
time.sleep(2)
"""


def _import_seconds(desktop: Desktop) -> float:
    started = perf_counter()
    desktop.run("-c", BARE_IMPORT)
    return perf_counter() - started


def _first_frame_seconds(desktop: Desktop, arguments: tuple[str, ...]) -> float:
    while not desktop.is_black:
        sleep(POLL_SECONDS)
    started = perf_counter()
    with desktop.start(*arguments) as process:
        while desktop.is_black:
            if process.poll() is not None:
                raise RuntimeError(f"{arguments} ended without showing anything")
            sleep(POLL_SECONDS)
        return perf_counter() - started


def figures() -> Iterator[Figure]:
    commands = {game: playing(game, "--frames", "100") for game in catalogue.installed()}
    commands["an empty window, with no vblank"] = "-c", LIBRARIES_ALONE
    with open_desktop() as desktop:
        turns = [
            [
                _import_seconds(desktop),
                *(_first_frame_seconds(desktop, c) for c in commands.values()),
            ]
            for _ in range(TURNS)
        ]
    bare, *ours = (min(seconds) * 1000 for seconds in zip(*turns, strict=True))
    for (name, command), time in zip(commands.items(), ours, strict=True):
        yield Figure(name, time, bare, "ms", at_most=None if LIBRARIES_ALONE in command else TARGET)
