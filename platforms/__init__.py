"""vblank's whole public API. docs/api.md is its reference."""

from pathlib import Path

from platforms.api.colour import RGB, Colour
from platforms.api.console import Console
from platforms.api.display import Display, Patch
from platforms.api.errors import HardwareLimit
from platforms.api.events import (
    Click,
    Event,
    Key,
    Pad,
    PointerMove,
    Release,
    accepts,
    cancels,
    direction,
)
from platforms.api.game import Contest, Game, SaveFormat
from platforms.api.image import Image
from platforms.api.input import Input
from platforms.api.look import Look
from platforms.api.rect import Rect
from platforms.api.sample import Sample
from platforms.api.sequencer import Playing
from platforms.api.sound import Sound
from platforms.ui.chooser import Chooser, Target
from platforms.ui.widgets import UI

__version__ = "0.1.0"

__all__ = [
    "RGB", "UI", "Chooser", "Click", "Colour", "Console", "Contest", "Display", "Event", "Game",
    "HardwareLimit", "Image", "Input", "Key", "Look", "Pad", "Patch", "Playing", "PointerMove",
    "Rect", "Release", "Sample", "SaveFormat", "Sound", "Target", "accepts", "cancels",
    "direction", "load_image",
]  # fmt: skip


def load_image(path: str | Path) -> Image:
    """Read a PNG, GIF or JPEG, or a picture in one of the machines' own formats."""
    from platforms.formats import pictures  # most games never need the readers

    return pictures.load_image(Path(path))
