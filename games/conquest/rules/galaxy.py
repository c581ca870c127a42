"""A new game: the stars, their planets, and what each side begins with."""

from itertools import product

from games.conquest.rules.pieces import (
    FIRST_LEVELS,
    GRID,
    SEATS,
    STAR_NAMES,
    Planet,
    Point,
    Research,
)
from games.conquest.rules.state import Lore, Side, State
from games.dice import Dice

START_TRANSPORTS = 30
START_BUDGET = 35
_PLANET_COUNTS = (0, 1, 1, 2)
_PLANET_NUMBERS = ((1, 2), (3, 4))
_LIMITS = ((30, 40, 50, 60), (5, 10, 15))
_HUMAN_GROWTH = 3
_COMPUTER_GROWTH = 5
_COMPUTER_RANGE = 7


def new_game(seed: int, seats: int = 2, level: int = 1) -> State:
    """A fresh galaxy. Seat 0 is the human's, and seat 1 has the computer's advantages."""
    if seats != len(SEATS):
        raise ValueError("Conquest is for two players")
    if level != 1:
        raise ValueError("Conquest has only level 1")
    dice = Dice(seed)
    cells = dice.shuffled([Point(x, y) for x, y in product(range(1, GRID + 1), repeat=2)])
    planets = {planet.name: planet for star in STAR_NAMES for planet in _planets(star, dice)}
    sides = (_side(FIRST_LEVELS, _HUMAN_GROWTH), _computer(dice))
    return State(
        dice.position,
        dict(zip(STAR_NAMES, cells, strict=False)),
        planets,
        sides,
        dict.fromkeys(planets, Lore()),
        history=((START_TRANSPORTS, START_TRANSPORTS),),
    )


def _planets(star: str, dice: Dice) -> list[Planet]:
    return [
        Planet(f"{star}{dice.choice(numbers)}", dice.choice(dice.choice(_LIMITS)))
        for numbers in _PLANET_NUMBERS[: dice.choice(_PLANET_COUNTS)]
    ]


def _side(levels: dict[str, int], growth: int) -> Side:
    return Side({key: Research(key, level) for key, level in levels.items()}, growth)


def _computer(dice: Dice) -> Side:
    levels, growth = {**FIRST_LEVELS, "R": _COMPUTER_RANGE}, _COMPUTER_GROWTH
    match dice.choice(("weapons", "velocity", "growth")):
        case "weapons":
            levels["W"] = 2 + dice.roll(4)
        case "velocity":
            levels["V"] = dice.roll(3)
        case _:
            growth = 3 + dice.roll(4)
    return _side(levels, growth)
