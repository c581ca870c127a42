"""What the comparisons share: finding a peer, and printing figures as Markdown."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any, NamedTuple


class MissingPeer(Exception):
    """Peers are not dependencies, so a comparison may have nothing to run against."""


class Figure(NamedTuple):
    """Two measurements from one run, and the target for their ratio, if there is one."""

    subject: str
    ours: float
    theirs: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def row(self) -> str:
        ratio, target = self.ours / self.theirs, ""
        if self.at_most is not None:
            target = f"at most {self.at_most:g}" + ": **missed**" * (ratio > self.at_most)
        if self.at_least is not None:
            target = f"at least {self.at_least:g}" + ": **missed**" * (ratio < self.at_least)
        sides = (f"{_rounded(side)} {self.unit}" for side in (self.ours, self.theirs))
        return f"| {' | '.join((self.subject, *sides, f'{ratio:,.2f}', target))} |"


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def import_peer(name: str) -> Any:
    try:
        return import_module(name)
    except ImportError as error:
        raise MissingPeer(f"{name} is not installed (`pip install {name}`)") from error


def show(title: str, peer: str, figures: Iterable[Figure]) -> None:
    print(f"### {title}\n")
    try:
        rows = [figure.row() for figure in figures]
    except MissingPeer as missing:
        print(f"Not measured: {missing}.\n")
        return
    print(f"| | vblank | {peer} | Ratio | Target |", "|---|--:|--:|--:|---|", *rows, "", sep="\n")
