"""The gadgets that the platform lacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from platforms import Colour, Console, Display, Image, Patch, Target

T = TypeVar("T")

_FRAME_MARGIN = 2  # between a label and its gadget's frame
_ARROW = Image.from_text("...#... ..###.. .#####. ####### ..###.. ..###.. ..###.. .......")


@dataclass(frozen=True, kw_only=True)
class _Arrow(Target[T]):
    up: bool

    def draw(self, display: Display, colours: tuple[Colour, Colour]) -> None:
        column, row = self.area.x // display.cell_width + 1, self.area.y // display.cell_height
        shape = _ARROW.flipped(down=not self.up)
        display.tile(column, row, shape, *colours, label="^" if self.up else "v")


def arrow(console: Console, column: int, row: int, value: T, *, up: bool, key: str) -> Target[T]:
    """A gadget three cells wide, with an arrow on it."""
    gadget = _Arrow(console.ui.button(column, row, " ", value).area, value, key=key, up=up)
    gadget.draw(console.display, console.ui.look.gadget)
    return gadget


class Highlight:
    """Lights the gadget in focus, for a chooser whose other targets draw their own cursor."""

    def __init__(self, console: Console, gadgets: Sequence[Target[object]]) -> None:
        self._console = console
        self._gadgets = gadgets
        self._lit: Target[object] | None = None
        self._under: Patch | None = None

    def follow(self, focus: Target[object] | None) -> None:
        if focus is self._lit:
            return
        if self._under:
            self._console.display.restore(self._under)
        self._lit = focus
        self._under = self._light(focus) if focus and focus in self._gadgets else None

    def _light(self, gadget: Target[object]) -> Patch:
        """Returns what was there."""
        display, look, area = self._console.display, self._console.ui.look, gadget.area
        face = area if look.style == "flat" else area.grown(-1, _FRAME_MARGIN)
        under = display.grab(*face)
        ink, paper = look.focus
        display.box(*face, paper)
        if gadget.label:
            display.write(
                area.x, area.y, gadget.label.center(area.width // display.cell_width), ink
            )
        elif isinstance(gadget, _Arrow):
            gadget.draw(display, look.focus)
        return under
