"""An error in a game or a bot, told in terms of its own code."""

from pathlib import Path

_PLATFORM = Path(__file__).parent.parent


class GameCrashed(Exception):
    """The game raised the exception that is this one's cause."""


def report(error: BaseException) -> str:
    """The traceback, without the frames of vblank and of the import machinery."""
    from traceback import TracebackException

    account = TracebackException.from_exception(error)
    account.stack[:] = [
        frame
        for frame in account.stack
        if not (
            frame.filename.startswith("<frozen") or Path(frame.filename).is_relative_to(_PLATFORM)
        )
    ]
    return "".join(account.format()).rstrip()
