"""What the screens ask of a theme: where things go, and how they are drawn."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from games.powerwars.rules import Ship, Verdict
from platforms import Colour, Console, Image, Rect

PANEL_COLUMNS = 12


class Border(Enum):
    CURSOR = auto()
    FLASH = auto()
    SELECTED = auto()
    CURRENT_COLOUR = auto()


class Face(NamedTuple):
    """All that one square shows. `swirl` is the phase of a hyperspace whirlpool."""

    colour: int
    ship: Ship | None = None
    swirl: int | None = None
    in_range: bool = False
    verdict: Verdict | None = None
    border: Border | None = None


class SetupRows(NamedTuple):
    remark: int
    heading: int
    human: int
    computer: int
    go: int


class Layout(Struct, frozen=True, kw_only=True):
    """Places in pixels, but for the `_rows`, which are rows of text cells."""

    first_square: Rect
    panel: Rect
    message: Rect
    heading: int
    subheading: int
    stats: tuple[int, int, int]
    cards: tuple[int, int]
    card_value: int  # below the card's name
    counter: int
    gadget_rows: tuple[int, int, int]
    arrow_rows: tuple[int, int]
    preview: int
    swatches: int
    setup_rows: SetupRows
    flagships: int


class Inks(NamedTuple):
    paper: Colour
    text: Colour
    label: Colour
    alarm: Colour
    sides: tuple[Colour, Colour]
    beams: tuple[Colour, Colour]
    verdicts: dict[Verdict, Colour]


class Theme(ABC):
    """Making one sets the display up."""

    layout: Layout
    inks: Inks

    def __init__(self, console: Console) -> None:
        self._display = console.display

    @abstractmethod
    def draw_title(self) -> None:
        """The backdrop of the setup screen."""

    @abstractmethod
    def draw_panel(self, decorated: bool) -> None:
        """An empty side panel."""

    @abstractmethod
    def draw_names(self, names: tuple[str, ...], lit: int | None) -> None:
        """The heads of the two players' cards, with the side to move lit."""

    @abstractmethod
    def draw_square(self, area: Rect, face: Face) -> None: ...

    @abstractmethod
    def ship(self, ship: Ship) -> Image:
        """A ship in flight."""

    def flagship_middle(self, side: int) -> int:
        """Where a side's column on the setup screen is centred, between two cells."""
        display = self._display
        inset = display.columns // 5
        return (display.columns - inset if side else inset) * display.cell_width

    def flagship(self, ship: Ship) -> Image:
        """A ship at twice the size, to be seen against the sky."""
        return self.ship(ship).scaled(2, 2)

    @abstractmethod
    def blast(self, phase: int) -> Image: ...
