"""A round, in as many parts as the sound chip has voices."""

from platforms import Console, Display, Rect, cancels

ROUND = (  # Frère Jacques: a part comes in every eight beats
    "C4 D4 E4 C4 C4 D4 E4 C4 "
    "E4 F4 G4:2 E4 F4 G4:2 "
    "G4:.5 A4:.5 G4:.5 F4:.5 E4 C4 G4:.5 A4:.5 G4:.5 F4:.5 E4 C4 "
    "C4 G3 C4:2 C4 G3 C4:2"
)
TEMPO = 150
SCALE = ["G3", "A3", "B3", "C4", "D4", "E4", "F4", "G4", "A4"]
INKS = ["orange", "green", "cyan", "magenta"]
ENTRY = 8


def score(parts: int) -> list[tuple[float, float, str, str]]:
    """Every note's first beat, length, name and ink."""
    notes = []
    for part in range(parts):
        beat = float(part * ENTRY)
        for word in ROUND.split():
            name, _, beats = word.partition(":")
            notes.append((beat, float(beats or 1), name, INKS[part]))
            beat += float(beats or 1)
    return notes


def piano_key(display: Display, name: str) -> Rect:
    left = (display.columns - 3 * len(SCALE)) // 2
    return display.cells(left + 3 * SCALE.index(name), display.rows - 6, 3, 5)


def draw(display: Display, notes: list[tuple[float, float, str, str]], now: float) -> None:
    """Notes fall on to the keys, and light them."""
    roll = display.cells(0, 4, display.columns, display.rows - 10)
    display.box(*roll, "black")
    lit = {}
    for beat, beats, name, ink in notes:
        key = piano_key(display, name)
        bottom = key.y - round((beat - now) * 24)
        bar = Rect(key.x, bottom - int(beats * 24) + 4, key.width - 4, int(beats * 24) - 4)
        display.box(*bar.within(roll), ink)
        if beat <= now < beat + beats - 0.1:
            lit[name] = ink
    for name in SCALE:
        key = piano_key(display, name)
        display.box(key.x, key.y, key.width - 4, key.height, lit.get(name, "white"))
        if name[0] in "CDFGA":
            display.box(key.right - 8, key.y, 4, 24, "black")
        if name[0] in "DEGAB":
            display.box(key.x, key.y, 4, 24, "black")


async def main(console: Console) -> None:
    display, sound = console.display, console.sound
    display.setup(palette=["black", "white", *INKS])
    console.input.show_pointer(False)
    parts = min(sound.voices, len(INKS))
    title = f"Frere Jacques, {'solo' if parts == 1 else f'in {parts} parts'}"
    display.text((display.columns - len(title)) // 2, 1, title)
    notes = score(parts)

    while True:
        start = console.frames
        playing = [  # a tune plays on by itself, while the game goes on
            sound.tune(f"-:{2 + part * ENTRY} {ROUND}", TEMPO, volume=0.7, pan=(-1, 1)[part % 2])
            for part in range(parts)
        ]
        while not playing[-1].done:
            draw(display, notes, (console.frames - start) / console.frame_rate * TEMPO / 60 - 2)
            if (event := console.input.poll()) and cancels(event):
                return
            await console.frame()
