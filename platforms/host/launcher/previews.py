"""Pictures of games on machines, from their demos.

Each demo runs in a process of its own, so a slow or broken game cannot hold the launcher up.
"""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pygame

from platforms.formats.folders import HOME_VARIABLE
from platforms.host.scaling import Pixels, pixels_of

DEMO_FRAMES = 900
PATIENCE = 30  # seconds

Pair = tuple[str, str]  # game and machine


class _Job(NamedTuple):
    pair: Pair
    process: subprocess.Popen[bytes]
    deadline: float


class Previews:
    def __init__(self, scratch: Path) -> None:
        self.pictures: dict[Pair, Pixels | None] = {}  # None where the demo gave none
        self._scratch = scratch
        self._file = scratch / "picture.png"
        self._job: _Job | None = None

    def work(self, wanted: Sequence[Pair]) -> bool:
        """Get on with the missing pictures, the first before all others. True if one arrived."""
        job = self._job
        if job and (job.process.poll() is not None or time.monotonic() > job.deadline):
            self.close()
            self.pictures[job.pair] = self._read() if job.process.returncode == 0 else None
            return True
        missing = [pair for pair in wanted if pair not in self.pictures]
        if missing and (job is None or job.pair != missing[0] == wanted[0]):
            self.close()
            self._start(missing[0])
        return False

    def close(self) -> None:
        """End the demo under way, if any. `work` can start it again."""
        if self._job:
            self._job.process.kill()
            self._job.process.wait()
            self._job = None

    def _start(self, pair: Pair) -> None:
        game, machine = pair
        self._file.unlink(missing_ok=True)
        process = subprocess.Popen(
            [
                *(sys.executable, "-P", "-m", "vblank", "play", "--as", machine, "--demo"),
                *("--headless", "--seed", "1", "--frames", str(DEMO_FRAMES)),
                *("--screenshot", self._file, "--", game),
            ],
            env=os.environ | {HOME_VARIABLE: str(self._scratch)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self._job = _Job(pair, process, time.monotonic() + PATIENCE)

    def _read(self) -> Pixels | None:
        if not self._file.exists():
            return None
        picture = pygame.image.load(self._file)
        opaque = pygame.Surface(picture.size, depth=32)
        opaque.blit(picture)
        return pixels_of(opaque)
