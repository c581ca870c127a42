import numpy as np
import pytest

from games.roman.screens.atlas import Atlas, Ground
from games.roman.screens.theme import PRIMARY, SPARE
from tests.games.roman.driving import begun, keys


@pytest.mark.parametrize(
    ("place", "colour"),
    [
        ("2.3,48.9", PRIMARY.hostile),  # Paris
        ("-3.7,40.4", PRIMARY.hostile),  # Madrid
        ("23.7,41.5", PRIMARY.roman),  # Macedonia
        ("30.5,50.5", PRIMARY.wilds),  # Kyiv
        ("18,35", PRIMARY.sea),  # the Ionian Sea
        ("34,43", PRIMARY.sea),  # the Black Sea
    ],
)
def test_places_are_where_an_atlas_has_them(place, colour):
    atlas = Atlas(256, 120, PRIMARY, clash=(8, 8))
    picture, (x, y) = atlas.picture((False,) * 6), atlas.place(place)
    shown = picture.colours[picture.pixels[int(y), int(x)]]
    assert shown == tuple(int(digit * 2, 16) for digit in colour[1:])


def test_no_cell_of_the_map_needs_a_third_colour():
    pixels = Atlas(256, 120, PRIMARY, clash=(8, 8)).picture((True, False) * 3).pixels
    cells = pixels.reshape(15, 8, 32, 8).swapaxes(1, 2).reshape(-1, 64)
    assert max(len(set(cell)) for cell in cells) == 2


def test_names_leave_the_small_countries_whole_on_the_apple():
    hostile = Atlas(280, 120, SPARE, clash=(7, 1)).picture((False,) * 6).pixels == Ground.HOSTILE
    hostile[:, 200:] = False  # Parthia has room for its name
    lit = begun("apple2", mono=True).pixels[8:128, ::2] != 0
    assert np.mean(lit[hostile]) > 0.95


def test_idle_armies_are_named_or_counted():
    game = begun()
    game.run(keys("2 5 2 0 0 0"))
    assert "Army 5 idle" in game.text
    game.run(keys("2 4 3 0 0 0"))
    assert "2 are idle" in game.text
    game.run(keys("3 1 4 3 2 5"))
    assert "idle" not in game.text
