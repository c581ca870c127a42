"""What the window shows during a run: the machine's picture, and the host's panels over it."""

from functools import cached_property

import pygame

from platforms.host import overlay
from platforms.host.help import help_panel
from platforms.host.overlay import Panel
from platforms.host.scaling import Picture
from platforms.host.timing import Timing
from platforms.host.window import Window
from platforms.machines.machine import Machine
from platforms.runtime.run import Frame, Run

NOTICE_SECONDS = 1.5  # and as long again as it takes to read
LETTERS_A_SECOND = 20
GAUGE_FRAMES = 10  # between updates of the timing and the inspector
PICTURE_SHARE = 0.4  # of the window's width, beside the inspector


def picture_of(machine: Machine, frame: int = 0) -> Picture:
    """The picture now. The machine's next scan still reports it as a change."""
    machine.changed = True
    pixels = machine.scan(frame)
    assert pixels is not None
    machine.changed = True
    return Picture(pixels, machine.aspect, machine.border)


class View:
    """Presents only when the picture, a panel or the window has changed."""

    def __init__(self, window: Window, run: Run) -> None:
        self.timing = Timing(run.machine.frame_rate)
        self.helping = False
        self.timed = False
        self.panels: list[Panel] = []
        self._window, self._run = window, run
        self._picture = picture_of(run.machine)
        self._changed = True
        self._ticks = 0
        self._notice, self._notice_ends = "", 0
        self._gauges: list[Panel] = []
        self._page_number: int | None = None
        self._page: tuple[str, pygame.Surface] | None = None
        run.observers.append(self._watch)
        title = f"{run.game.title} ({run.machine.title}) - vblank"
        window.dress(title, system_pointer=not run.machine.controls.mouse)

    def tell(self, message: str) -> None:
        seconds = NOTICE_SECONDS + len(message) / LETTERS_A_SECOND
        self._notice = message
        self._notice_ends = self._ticks + round(seconds * self._run.machine.frame_rate)

    def rescan(self) -> None:
        """Show a change that came from outside the game, even while it is paused."""
        self._picture, self._changed = picture_of(self._run.machine, self._run.session.frame), True

    def turn_inspector(self) -> None:
        """Open the inspector, go to its next page, or close it after the last."""
        self._page_number = 0 if self._page_number is None else self._page_number + 1
        self._inspect()

    def present(self, badge: str) -> None:
        self._ticks += 1
        if notices := self._run.notices[:]:
            del self._run.notices[: len(notices)]  # a GIF's thread may be adding another
            self.tell("\n".join(dict.fromkeys(notices)))
        if self._ticks % GAUGE_FRAMES == 0:
            self._read_gauges()
        panels = self._panels(badge)
        if self._changed or self._window.stale or panels != self.panels:
            self.panels, self._changed = panels, False
            self._draw()

    @cached_property
    def _help(self) -> Panel:
        return help_panel(self._run.game, self._run.machine, self._window.settings)

    def _watch(self, frame: Frame) -> None:
        pixels, border = frame.pixels, self._run.machine.border
        if pixels is not None:
            self._picture, self._changed = Picture(pixels, self._picture.aspect, border), True
        elif border != self._picture.border:
            self.rescan()

    def _read_gauges(self) -> None:
        self._gauges = [overlay.lines_panel(self.timing.table(), "topleft")] if self.timed else []
        if self._page_number is not None:
            self._inspect()

    def _inspect(self) -> None:
        from platforms.host.inspector import pages

        found = pages(self._run.machine)
        if self._page_number is None or self._page_number >= len(found):
            self._page_number = self._page = None
        else:
            title, surface = found[self._page_number]
            self._page = f"{title} ({self._page_number + 1} of {len(found)})", surface
        self._changed = True

    def _panels(self, badge: str) -> list[Panel]:
        panels = list(self._gauges)
        if badge:
            panels.append(overlay.lines_panel([badge], "topright"))
        if self.helping:
            panels.append(self._help)
        elif self._page:
            panels.append(overlay.lines_panel([self._page[0]], "bottomleft"))
        if self._ticks < self._notice_ends:
            panels.append(overlay.notice_panel(self._notice))
        return panels

    def _draw(self) -> None:
        window, whole = self._window, self._window.surface.get_rect()
        if self._page:
            room = pygame.Rect(0, 0, whole.width * PICTURE_SHARE, whole.height)
            window.draw(self._picture, room)
            beside = pygame.Rect(room.right, 0, whole.width - room.width, whole.height)
            overlay.show_page(window, self._page[1], beside)
        else:
            window.draw(self._picture)
        for panel in self.panels:
            overlay.show(window, panel)
        window.flip()
