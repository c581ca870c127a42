"""Says where a game is when it stops giving frames back, which would otherwise look like a hang."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread, get_ident

from platforms.runtime import crash
from platforms.runtime.session import Session

SECONDS_A_LOOK = 1.0
_LOOKS = 5  # counted, not timed, so that a suspended process raises no alarm
_ADVICE = "vblank: the game is stuck in one frame. Every loop needs an `await console.frame()`"


@contextmanager
def watching(session: Session) -> Iterator[None]:
    over = Event()
    Thread(target=_watch, args=(session, get_ident(), over), daemon=True).start()
    try:
        yield
    finally:
        over.set()


def _watch(session: Session, thread: int, over: Event) -> None:
    frame, looks = -1, 0
    while looks < _LOOKS:
        if over.wait(SECONDS_A_LOOK):
            return
        looks = looks + 1 if session.in_game and session.frame == frame else 0
        frame = session.frame
    print(_ADVICE, crash.whereabouts(sys._current_frames()[thread]), sep="\n", file=sys.stderr)
