"""Short ways to reach a position. States go by their postal codes."""

from msgspec.structs import replace

from games.states import rules
from games.states.rules import Answer, GoOn, Pick, place
from games.states.rules.atlas import NUMBER_OF


def game(seats=2, **changes):
    return replace(rules.new_game(0, seats), turn=0, **changes)


def play(state, *moves):
    for move in moves:
        state = rules.apply(state, move)
    return state


def pick(postal):
    return Pick(NUMBER_OF[postal])


def own(postal):
    return pick(postal), Answer(place(NUMBER_OF[postal]).name)


def conquer(postal):
    return *own(postal), GoOn(True), Answer(place(NUMBER_OF[postal]).capital)


def numbers(postals):
    return sorted(NUMBER_OF[postal] for postal in postals.split())


def all_owned_but(postals, seat=1):
    return {number: seat for number in rules.NUMBERS if number not in numbers(postals)}
