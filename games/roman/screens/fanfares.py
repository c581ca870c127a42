"""Bugle calls and laments: a melody, and for some a lower part where there is a voice to spare."""

from platforms import Sound

TEMPO = 480
VOLUME, LOWER_VOLUME = 0.8, 0.5

Fanfare = tuple[str, ...]

OPENING = "G4 G:0.5 G:0.5 C5:3 G4 C5 E G:3 E G C6:5", "-:2 E4:3 E E G C5:3 C C E:5"
ADVANCE = ("G4 C5 E G:2 E G:3",)
WITHDRAWAL = ("G5 E C G4:3",)
VICTORY = ("C5 E G:2",)
DEFEAT = ("Eb4:2 D C:3",)
CONQUEST = "C5 C:0.5 C:0.5 G:2 E G C6:4", "E4 E:0.5 E:0.5 C5:2 G4 C5 E:4"
BARBARIANS = ("F#4 C F# C F# C B3:4",)
TRIUMPH = (
    "G4:2 G G C5:4 E:2 C E G:4 E:2 G:2 C6:3 G C6:8",
    "-:4 E4:4 G:2 E G C5:4 G4:2 C5:2 E:3 C E:8",
)
LAMENT = "C4:4 C:3 C Eb:4 D:3 C C:3 B3 C4:8", "C3:8 G:4 F:4 G:4 C:8"
REFUSAL = ("C3",)
ASSENT = ("G5:0.5",)


def play(sound: Sound, fanfare: Fanfare) -> None:
    """The last call is cut short, since two at once would be a discord."""
    sound.stop()
    for part, volume in zip(fanfare[: sound.voices], (VOLUME, LOWER_VOLUME), strict=False):
        sound.tune(part, TEMPO, volume=volume)
