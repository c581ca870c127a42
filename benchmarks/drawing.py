"""Draw the same frame through our API and through Pyxel's, turn and turn about.

A frame is a clear, 24 rows of 32 characters, 32 masked 16x16 blits, 32 boxes and 32 lines, all
within 256x192. Ours is timed until it is in video memory. Neither side scans out or presents.
Pyxel's characters are 4x6 pixels, where ours are 7x8 or 8x8.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from statistics import median
from string import ascii_uppercase
from time import perf_counter
from typing import Any

import numpy as np

from benchmarks.peers import Figure, import_peer
from platforms import Console, Game, Image, machines
from platforms.machines.machine import Machine
from platforms.runtime.session import Session

WIDTH, HEIGHT, COLUMNS, ROWS = 256, 192, 32, 24
SHAPES, SIDE = 32, 16
INKS = ("white", "green", "blue", "magenta")
VARIANTS = 16  # different frames, shown in rotation
TURNS = 25
PER_CALL_TARGET, BATCHED_TARGET = 12, 4

BALL = (np.hypot(*(np.indices((SIDE, SIDE)) - 7.5)) < 8) * (1 + np.indices((SIDE, SIDE))[0] // 8)
IMAGE = Image(BALL, [None, *INKS[:2]])


@dataclass(frozen=True)
class Work:
    rows: list[str]
    places: list[tuple[int, int]]
    boxes: list[tuple[int, int, int, int, Any]]
    lines: list[tuple[int, int, int, int, Any]]


def plan(seed: int, inks: tuple[Any, ...]) -> Work:
    dice = Random(seed)

    def spot(margin: int = 0) -> tuple[int, int]:
        return dice.randrange(WIDTH - margin), dice.randrange(HEIGHT - margin)

    def side() -> int:
        return dice.randint(SIDE // 2, 2 * SIDE)

    return Work(
        rows=["".join(dice.choices(ascii_uppercase, k=COLUMNS)) for _ in range(ROWS)],
        places=[spot(SIDE) for _ in range(SHAPES)],
        boxes=[(*spot(2 * SIDE), side(), side(), dice.choice(inks)) for _ in range(SHAPES)],
        lines=[(*spot(), *spot(), dice.choice(inks)) for _ in range(SHAPES)],
    )


def pyxel_painter(pyxel: Any) -> Callable[[Work], None]:
    pyxel.init(WIDTH, HEIGHT, headless=True)
    pyxel.images[0].set(0, 0, ["".join(map(str, row)) for row in BALL])

    def paint(work: Work) -> None:
        pyxel.cls(0)
        for row, text in enumerate(work.rows):
            pyxel.text(0, row * 8, text, 7)
        for x, y in work.places:
            pyxel.blt(x, y, 0, 0, 0, SIDE, SIDE, 0)
        for box in work.boxes:
            pyxel.rect(*box)
        for line in work.lines:
            pyxel.line(*line)

    return paint


async def _idle(console: Console) -> None:
    """The benchmark draws from outside the game."""


def our_painters(machine: Machine) -> tuple[Callable[[Work], None], Callable[[Work], None]]:
    """One that makes a call for each shape, and one that makes a call for each kind."""
    display = Session(Game(name="idle", title="Idle", main=_idle), machine).console.display
    display.setup(palette=("black", *INKS))

    def per_call(work: Work) -> None:
        display.clear()
        for row, text in enumerate(work.rows):
            display.text(0, row, text)
        for x, y in work.places:
            display.blit(IMAGE, x, y)
        for box in work.boxes:
            display.box(*box)
        for line in work.lines:
            display.line(*line)
        machine.screen.flush()

    def batched(work: Work) -> None:
        display.clear()
        display.text(0, 0, "\n".join(work.rows))
        display.blits(IMAGE, work.places)
        display.boxes(work.boxes)
        display.lines(work.lines)
        machine.screen.flush()

    return per_call, batched


def medians(*entrants: tuple[Callable[[Work], None], list[Work]]) -> list[float]:
    """Seconds a frame. Entrants take turns, so that a busy spell slows them alike."""
    times: list[list[float]] = [[] for _ in entrants]
    for _ in range(TURNS):
        for taken, (paint, frames) in zip(times, entrants, strict=True):
            for work in frames:
                started = perf_counter()
                paint(work)
                taken.append(perf_counter() - started)
    return [median(taken) for taken in times]


def figures() -> Iterator[Figure]:
    theirs = pyxel_painter(import_peer("pyxel")), [plan(n, (7, 3, 5, 2)) for n in range(VARIANTS)]
    frames = [plan(n, INKS) for n in range(VARIANTS)]
    for name in machines.NAMES:
        per_call, batched = our_painters(machines.machine_type(name)())
        peer, *ours = medians(theirs, (per_call, frames), (batched, frames))
        targets = ("a call a shape", PER_CALL_TARGET), ("batched", BATCHED_TARGET)
        for seconds, (way, most) in zip(ours, targets, strict=True):
            yield Figure(f"{name}, {way}", seconds * 1e6, peer * 1e6, "µs", at_most=most)
