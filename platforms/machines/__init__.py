"""A folder per machine: it wires its chips, and drives them behind the API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from platforms.machines.machine import Machine

NAMES = ("amiga", "cd32", "apple2", "ti99", "spectrum")


def machine_type(name: str) -> "type[Machine]":
    """Only the machine asked for is imported."""
    found: type[Machine] = import_module(f"{__name__}.{name}.machine").MACHINE
    return found
