"""The gadgets that the platform lacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from platforms import Console, Image, Patch, Target

T = TypeVar("T")

_FRAME_MARGIN = 2  # between a label and its gadget's frame
_ARROW = Image.from_text("...#... ..###.. .#####. ####### ..###.. ..###.. ..###.. .......")


@dataclass(frozen=True, kw_only=True)
class _Arrow(Target[T]):
    shape: Image


def arrow(console: Console, column: int, row: int, value: T, *, up: bool, key: str) -> Target[T]:
    """A gadget three cells wide, with an arrow on it."""
    area = console.ui.button(column, row, " ", value).area
    shape = _ARROW.flipped(down=not up)
    console.display.tile(column + 1, row, shape, *console.ui.look.gadget, label="^" if up else "v")
    return _Arrow(area, value, key=key, shape=shape)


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
            display.blit(gadget.shape, area.x + display.cell_width, area.y, ink)
        return under
