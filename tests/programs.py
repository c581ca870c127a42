"""Small programs on a machine, for tests of the platform."""

import numpy as np

from platforms import Game, machines
from platforms.runtime.session import Session
from platforms.testing import Playtest


def game_of(main, **details):
    return Game(name="test", title="Test", main=main, **details)


def play(main, machine, script="wait 1", **options):
    """Run `main`, which may return early: the last frame stays."""
    playtest = Playtest(game_of(main), machine, **options)
    playtest.run(script)
    return playtest


class Bench:
    """A machine to draw on from outside a game. `show` ends the frame."""

    def __init__(self, machine, *mode, **needs):
        async def idle(console):
            console.input.show_pointer(False)
            await console.frame(10**9)

        self.machine = machines.machine_type(machine)()
        self.session = Session(game_of(idle), self.machine, start_up=False)
        self.console, self.display = self.session.console, self.session.console.display
        self.display.setup(*mode, **needs)

    def show(self):
        """The machine's own pixels: colour numbers, or 0xRRGGBB on an Amiga."""
        self.session.step()
        return self.machine.still().pixels

    def lit(self):
        """Which of the game's pixels are not black."""
        self.machine.monitor = "white"
        self.session.step()
        pixels, palette = self.machine.still()
        colours = np.array(palette)[pixels] if palette else pixels
        step = colours.shape[1] // self.display.width
        return colours[:, step - 1 :: step] != 0

    @property
    def text(self):
        return self.session.transcript.lines()
