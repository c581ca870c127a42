"""Holding a machine to its own frame rate, whatever the monitor's."""

import time
from collections.abc import Callable

STALL_FRAMES = 2  # lateness up to this is jitter and is made up; more is written off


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

    def wait(self) -> None:
        """Sleep until the next frame is due."""
        left = self.time_left
        if left > 0:
            self._sleep(left)
        if self.time_left < -STALL_FRAMES * self._period:
            self._due = self._clock()
        self._due += self._period
