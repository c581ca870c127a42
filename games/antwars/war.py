"""A game in progress, as it is saved: the rules' state, and who plays black."""

from dataclasses import dataclass

from games.antwars import rules


@dataclass(frozen=True)
class War:
    field: rules.State
    against_computer: bool


def validate(war: War) -> None:
    rules.validate(war.field)
