"""Where things go and in what colours, chosen from what the display reports."""

from dataclasses import dataclass
from typing import NamedTuple

from games.conquest.screens.wording import Tone
from platforms import Colour, Display

WIDE = 80


class Area(NamedTuple):
    """A block of text cells."""

    column: int
    row: int
    columns: int
    rows: int = 1


@dataclass(frozen=True)
class Layout:
    wide: bool
    panel: Area  # summaries and help; on a narrow screen they are pages over the map
    prompt: Area
    dialogue: Area
    outcome: Area
    guide: Area  # on a narrow screen it shares the outcome's row
    status: Area
    keys: Area
    map_left: int  # pixels
    map_top: int
    map_pitch: int


# The original's 80 x 24 console begins two rows down, under the title bar.
_WIDE_LAYOUT = Layout(
    wide=True,
    panel=Area(49, 2, 31, 17),
    prompt=Area(0, 19, 32),
    dialogue=Area(0, 20, 32, 5),
    outcome=Area(0, 25, 80),
    guide=Area(0, 26, 80),
    status=Area(32, 19, 48, 6),
    keys=Area(0, 28, 80, 3),
    map_left=24,
    map_top=16,
    map_pitch=24,
)


def layout_for(display: Display) -> Layout:
    if display.columns >= WIDE:
        return _WIDE_LAYOUT
    columns = display.columns
    return Layout(
        wide=False,
        panel=Area(0, 1, columns, 15),
        prompt=Area(0, 17, columns),
        dialogue=Area(0, 18, columns, 4),
        outcome=Area(0, 16, columns),
        guide=Area(0, 16, columns),
        status=Area(0, 0, columns),
        keys=Area(0, 22, columns, 2),
        map_left=display.width // 16 * 8 - 112,
        map_top=8,
        map_pitch=16,
    )


@dataclass(frozen=True)
class Colours:
    space: Colour
    plain: Colour
    faint: Colour
    heading: Colour
    colony: Colour
    fleet: Colour
    enemy: Colour
    grid: Colour
    reach: Colour
    gadget: Colour

    def of(self, tone: Tone) -> Colour:
        colour: Colour = getattr(self, tone.name.lower())
        return colour


OWN_PALETTE = Colours(
    space="#001",
    plain="#fff",
    faint="#89b",
    heading="#fd5",
    colony="#5e7",
    fleet="#5df",
    enemy="#f65",
    grid="#458",
    reach="#126",
    gadget="#238",
)
FIXED_PALETTE = Colours(
    space="black",
    plain="white",
    faint="#ccc",
    heading="#fe6",
    colony="#3e5",
    fleet="cyan",
    enemy="#f44",
    grid="#45f",
    reach="black",
    gadget="#22e",
)
