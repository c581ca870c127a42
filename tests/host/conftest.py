import pytest

from platforms.formats.settings import Settings
from platforms.host.window import open_window
from tests.host.helpers import numbered_picture


@pytest.fixture
def unseen(monkeypatch):
    """Windows open on SDL's display-less driver, and sound goes nowhere."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def window(unseen):
    with open_window(numbered_picture(), Settings(), scale=2) as window:
        window.draw(numbered_picture())
        window.flip()
        yield window
