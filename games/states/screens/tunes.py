"""Short tunes for one voice."""

from games.states.rules import Reply
from platforms import Sound

_TEMPO = 600

RIGHT = "E5 G5:2"
WRONG = "E3:2 C3:4"
CONQUERED = "G4 C5 E5 G5:2 E5 G5:3"
# The first bars of "Yankee Doodle" and of "The Star-Spangled Banner", both traditional.
OPENING = "C5:2 C5:2 D5:2 E5:2 C5:2 E5:2 D5:2 G4:2 C5:2 C5:2 D5:2 E5:2 C5:4 B4:4"
VICTORY = "G4:3 E4 C4:4 E4:4 G4:4 C5:8 E5:3 D5 C5:4 E4:4 F#4:4 G4:8"


def play(sound: Sound, tune: str) -> None:
    sound.stop()
    sound.tune(tune, tempo=_TEMPO)


def for_reply(reply: Reply) -> str:
    if reply.verdict == "wrong":
        return WRONG
    return RIGHT if reply.question == "name" else CONQUERED
