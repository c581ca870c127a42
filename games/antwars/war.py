"""A game in progress, as it is saved: the rules' state, and who plays black."""

from msgspec import Struct

from games.antwars import rules


class War(Struct, frozen=True):
    field: rules.State
    against_computer: bool


def validate(war: War) -> None:
    rules.validate(war.field)
