"""Squares, explosions, a planet and the title, for screens with ramps of colour."""

from functools import cache
from random import Random

import numpy as np

from games.powerwars.art import paint
from games.powerwars.art.paint import Canvas, Field
from games.powerwars.rules.board import BLACK, ORANGE, RED, WHITE, YELLOW
from platforms import Image

SQUARE = 22
SWIRL_PHASES = 4
BLAST_PHASES = 8
PLATES = {
    BLACK: paint.NIGHT,
    RED: paint.EMBER,
    ORANGE: paint.AMBER,
    YELLOW: paint.GOLD,
    WHITE: paint.IVORY,
}


@cache
def plate(colour: int, steps: int) -> Image:
    """A square: a bevelled plate with a sheen, and a stud in each corner."""
    canvas = Canvas(SQUARE, SQUARE, steps)
    x, y, ramp, edge = canvas.x, canvas.y, PLATES[colour], (SQUARE - 1) / 2
    canvas.paint(True, ramp, 1 - (x + y) / SQUARE * 0.48, dither=steps > 1)
    canvas.paint((abs(x) == edge - 2) & (abs(y) == edge - 2), ramp, 0)
    canvas.paint((x == -edge) | (y == -edge), ramp, 2)
    canvas.paint((x == edge) | (y == edge), ramp, 0)
    return canvas.image()


def twist(canvas: Canvas, phase: int, arms: int) -> Field:
    """From -1 to 1 across the arms of a spiral."""
    turn = arms * np.arctan2(canvas.y, canvas.x) + canvas.radius * 1.5 / arms
    wave: Field = np.sin(turn + 2 * np.pi * phase / SWIRL_PHASES)
    return wave


@cache
def swirl(phase: int, steps: int) -> Image:
    """A hyperspace whirlpool."""
    canvas = Canvas(SQUARE, SQUARE, steps)
    radius, edge = canvas.radius, SQUARE / 2 - 1.5
    canvas.paint(radius < edge, paint.NIGHT, 0)
    glow = twist(canvas, phase, arms=2) * 1.3 + 2.9 - radius * 0.33
    canvas.paint((radius < edge - 1) & (glow > -0.4), paint.PLASMA, glow)
    canvas.paint(radius < 1, paint.PLASMA, 3)
    return canvas.image()


def heat(canvas: Canvas, phase: int) -> Field:
    """How hot, from 1 down to below 0, a fireball is at each pixel as it swells and burns out."""
    age, size = (phase + 1) / BLAST_PHASES, len(canvas.radius) / 2
    rng = Random(phase)
    sparks = np.reshape([rng.random() for _ in canvas.radius.flat], canvas.radius.shape)
    angle = np.arctan2(canvas.y, canvas.x)
    front = size * age**0.5 * (0.86 + 0.08 * np.sin(5 * angle + 1) + 0.06 * np.sin(8 * angle))
    depth = 1 - canvas.radius / front
    ring = 1 - abs(depth - (1 - age) * 0.9) * 1.2 - age**2 * (0.35 + sparks * 0.9)
    return np.where(depth > 0, ring + 0.15, -1)


@cache
def blast(phase: int, steps: int) -> Image:
    canvas = Canvas(SQUARE * 3 // 2, SQUARE * 3 // 2, steps)
    fire = heat(canvas, phase)
    canvas.paint(fire > 0, paint.FIRE, fire * (len(paint.FIRE) - 1), dither=0.6)
    return canvas.image()


@cache
def planet(ramp: paint.Ramp, size: int, steps: int) -> Image:
    """A gas giant with bands of cloud."""
    canvas = Canvas(size, size, steps)
    x, y = canvas.x / size, canvas.y / size
    latitude = y + x * 0.25 - x * x * 0.35 + np.sin(x * 19 + y * 31) * 0.008
    clouds = 0.86 + 0.09 * np.sin(latitude * 37) + 0.06 * np.sin(latitude * 83)
    light = canvas.ball(size / 2).clip(0) * clouds
    canvas.paint(canvas.radius < size / 2, ramp, light * (len(ramp) - 1.3), dither=1)
    return canvas.image()
