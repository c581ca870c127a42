"""Holding a machine to its own frame rate, whatever the monitor's."""

import time
from collections.abc import Callable

STALL_FRAMES = 2  # lateness up to this is jitter and is made up; more is written off
FRAMES_A_LOOK = 2  # waking up is most of what an idle game costs


class Pacer:
    def __init__(
        self,
        frame_rate: float,
        clock: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._period = 1 / frame_rate
        self._clock = clock
        self._sleep = sleep
        self._due = clock() + self._period

    @property
    def time_left(self) -> float:
        """Seconds until the next frame is due; negative when it is late."""
        return self._due - self._clock()

    def wait(self, frames: int = 1) -> None:
        """Sleep until the next frame is due, or a later one."""
        self._due += (frames - 1) * self._period
        if (left := self._due - self._clock()) > 0:
            self._sleep(left)
        if (now := self._clock()) - self._due > STALL_FRAMES * self._period:
            self._due = now
        self._due += self._period

    def wait_unless(self, woken: Callable[[], object], frames: int) -> bool:
        """Wait for some frames, unless `woken` holds sooner. True if it did."""
        for left in range(frames, 0, -FRAMES_A_LOOK):
            self.wait(min(left, FRAMES_A_LOOK))
            if woken():
                return True
        return False
