"""Colours, in three sets: for a free palette, for a fixed one, and for a handful."""

from msgspec import Struct
from msgspec.structs import astuple

from platforms import Colour, Display


class Theme(Struct, frozen=True):
    paper: Colour
    ink: Colour
    heading: Colour
    gold: Colour
    good: Colour
    bad: Colour
    bar: Colour
    on_bar: Colour
    sea: Colour
    shallows: Colour
    coast: Colour
    wilds: Colour
    desert: Colour
    roman: Colour
    hostile: Colour

    @property
    def palette(self) -> tuple[Colour, ...]:
        return (*astuple(self), *GILT)

    @property
    def alarm(self) -> tuple[Colour, Colour]:
        """Ink and paper."""
        return (self.paper, self.ink) if self.bad == self.ink else (self.ink, self.roman)


PAINTED = Theme(
    paper="#112",
    ink="#eed",
    heading="#8bd",
    gold="#fc4",
    good="#7d6",
    bad="#f65",
    bar="#715",
    on_bar="#fc4",
    sea="#147",
    shallows="#369",
    coast="#321",
    wilds="#685",
    desert="#a96",
    roman="#b22",
    hostile="#ec7",
)
PRIMARY = Theme(
    paper="#000",
    ink="#fff",
    heading="#0ff",
    gold="#ff0",
    good="#0f0",
    bad="#f00",
    bar="#b33",
    on_bar="#fff",
    sea="#00c",
    shallows="#00c",
    coast="#000",
    wilds="#0c0",
    desert="#0c0",
    roman="#b33",
    hostile="#cc0",
)
SPARE = Theme(
    paper="black",
    ink="white",
    heading="white",
    gold="white",
    good="white",
    bad="white",
    bar="white",
    on_bar="black",
    sea="blue",
    shallows="blue",
    coast="white",
    wilds="black",
    desert="black",
    roman="orange",
    hostile="white",
)

GILT = ("#ffc", "#fd5", "#fc4", "#ea3", "#c82", "#851")  # from light to dark

_HANDFUL = 8
_FIXED_PALETTE = 16


def theme_for(display: Display) -> Theme:
    colours = display.most_colours()
    return SPARE if colours <= _HANDFUL else PRIMARY if colours <= _FIXED_PALETTE else PAINTED
