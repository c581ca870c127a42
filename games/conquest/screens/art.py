"""The title's pictures, computed for the screen's pixel shape."""

from collections.abc import Sequence
from random import Random

import numpy as np

from platforms import Colour, Display, Image, Rect

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16
_LIGHT = (-0.62, -0.5, 0.6)
_BANDS = 13
_RING = (1.35, 1.75)  # radii, in planet radii
_RING_TILT = 0.22
_RING_LEAN = 0.16

WARSHIP = """
    ..###...............
    ...#####............
    .##########.........
    ###.############....
    .###################
    ###.############....
    .##########.........
    ...#####............
    ..###...............
"""


def ringed_planet(radius: int, aspect: float, shades: Sequence[Colour], ring: Colour) -> Image:
    """A banded ball, lit from the upper left and dithered between shades from dark to light."""
    half_width = round(radius * _RING[1] / aspect)
    rows, columns = np.mgrid[: 2 * radius + 1, : 2 * half_width + 1]
    x, y = (columns - half_width) * aspect / radius, (rows - radius) / radius
    ball = x * x + y * y < 1
    z = np.sqrt(np.maximum(0, 1 - x * x - y * y))
    latitude = y + _RING_LEAN * x
    light = np.maximum(0, _LIGHT[0] * x + _LIGHT[1] * y + _LIGHT[2] * z)
    light *= 0.85 + 0.15 * np.sin(_BANDS * (latitude - _RING_TILT * z))
    level = (light * (len(shades) - 1) + _BAYER[rows % 4, columns % 4]).astype(int)
    orbit = np.hypot(x, latitude / _RING_TILT)
    in_ring = (orbit > _RING[0]) & (orbit < _RING[1]) & (~ball | (latitude > 0))
    pixels = np.where(in_ring, len(shades) + 1, np.where(ball, level + 1, 0))
    return Image(pixels, [None, *shades, ring])


def scatter_stars(display: Display, sky: Rect, inks: Sequence[Colour]) -> None:
    rng, width = Random(0), round(1 / display.pixel_aspect)
    display.boxes(
        (
            rng.randrange(sky.right - width),
            rng.randrange(sky.y, sky.bottom),
            width,
            1,
            rng.choice(inks),
        )
        for _ in range(sky.height * 2 // 3)
    )
