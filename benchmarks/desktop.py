"""An X server of our own, and programs running on it. Linux only."""

import compileall
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.peers import find_program

BARE_IMPORT = "import pygame, numpy"
ROOT = Path(__file__).parent.parent
PACKAGES = ("platforms", "games", "roms_free", "vblank")
WIDTH, HEIGHT = 1920, 1080
PIXELS_A_SAMPLE = 997


class Desktop:
    def __init__(self, display: str, folder: Path) -> None:
        self.folder = folder
        pixels = np.memmap(folder / "Xvfb_screen0", np.uint32, "r")[-WIDTH * HEIGHT :]
        self._samples = pixels[::PIXELS_A_SAMPLE]
        self._environment = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",  # takes samples in real time, as a sound card would
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "VBLANK_HOME": str(folder / "home"),
        }

    @property
    def is_black(self) -> bool:
        return not (self._samples & 0xFFFFFF).any()

    @contextmanager
    def start(self, *arguments: str) -> Iterator[subprocess.Popen[str]]:
        """Python with these arguments, until it ends or the context does."""
        command = [sys.executable, *arguments]
        with subprocess.Popen(
            command, cwd=ROOT, env=self._environment, stdout=PIPE, text=True
        ) as p:
            try:
                yield p
            finally:
                p.kill()

    def run(self, *arguments: str) -> str:
        with self.start(*arguments) as process:
            return output_of(process)


def output_of(process: subprocess.Popen[str]) -> str:
    output, _ = process.communicate()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return output


def playing(game: str, *flags: str) -> tuple[str, ...]:
    """Python's arguments for `vblank play` in a window, with sound."""
    return "-m", "vblank", "play", game, "--scale", "3", "--audio", "sdl", "--seed", "1", *flags


@contextmanager
def open_desktop() -> Iterator[Desktop]:
    command = [find_program("Xvfb"), "-displayfd", "1", "-noreset", "-nocursor"]
    command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir"]
    for package in PACKAGES:  # as installing them would have
        compileall.compile_dir(ROOT / package, quiet=1)
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen([*command, folder], stdout=PIPE, stderr=DEVNULL) as server,
    ):
        try:
            assert server.stdout
            yield Desktop(f":{int(server.stdout.readline())}", Path(folder))
        finally:
            server.terminate()
