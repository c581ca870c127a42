"""The fifty states, from states.json, by their numbers on the map."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

# A path that winds up and down the map from east to west, so a number is near the one before it.
_ROUTE = (
    "ME NH VT MA RI CT NY NJ PA DE MD WV VA NC SC GA FL AL TN KY IN OH MI WI IL "
    "MO AR MS LA TX OK KS NE IA MN ND SD MT WY CO NM AZ UT ID WA OR NV CA AK HI"
)
NUMBER_OF = {postal: number for number, postal in enumerate(_ROUTE.split(), 1)}
NUMBERS = range(1, len(NUMBER_OF) + 1)


class Place(NamedTuple):
    name: str
    capital: str
    neighbours: tuple[int, ...]


class Record(msgspec.Struct):
    """A state as the file has it. Its outline stays undecoded until it is drawn."""

    name: str
    postal: str
    capital: str
    neighbours: list[str]
    tilt: float
    polygons: msgspec.Raw


class _File(msgspec.Struct):
    states: list[Record]


@cache
def records() -> dict[int, Record]:
    data = (Path(__file__).parents[1] / "states.json").read_bytes()
    by_postal = {record.postal: record for record in msgspec.json.decode(data, type=_File).states}
    return {number: by_postal[postal] for postal, number in NUMBER_OF.items()}


@cache
def place(number: int) -> Place:
    record = records()[number]
    neighbours = sorted(NUMBER_OF[postal] for postal in record.neighbours)
    return Place(record.name, record.capital, tuple(neighbours))
