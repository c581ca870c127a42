"""Judging what a player typed."""

import unicodedata
from functools import cache, lru_cache
from typing import Literal

from games.states.rules.atlas import NUMBERS, place

Verdict = Literal["right", "slip", "wrong"]

_SHORTEST_WITH_SLIP = 5


@lru_cache(maxsize=256)
def fold(text: str) -> str:
    """Only the letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def judge(typed: str, truth: str, *, strict: bool = False) -> Verdict:
    answer, spellings = fold(typed), _spellings(truth)
    if answer in spellings:
        return "right"
    if strict or len(fold(truth)) < _SHORTEST_WITH_SLIP or answer in _every_answer():
        return "wrong"
    return "slip" if any(_one_slip(answer, spelling) for spelling in spellings) else "wrong"


def _spellings(truth: str) -> set[str]:
    return {fold(truth), fold(truth.replace("Saint ", "St "))}


@cache
def _every_answer() -> frozenset[str]:
    truths = [truth for n in NUMBERS for truth in (place(n).name, place(n).capital)]
    return frozenset(spelling for truth in truths for spelling in _spellings(truth))


def _one_slip(typed: str, truth: str) -> bool:
    """Whether one letter is wrong, extra or missing, or two have changed places."""
    while typed and truth and typed[0] == truth[0]:
        typed, truth = typed[1:], truth[1:]
    swapped = typed[1:2] + typed[:1] + typed[2:]
    return typed[1:] == truth[1:] or typed == truth[1:] or truth in (typed[1:], swapped)
