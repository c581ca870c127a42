"""What the game says, in lines of at most 40 characters."""

from games.states.rules import Reply, View, eligible, place
from games.states.rules.state import resting

_LINE = 40


def welcome(view: View, first: str) -> str:
    return f"{first} is drawn to go first." if len(view.seats) > 1 else f"Good luck, {first}!"


def spelling(*, strict: bool, by_pad: bool) -> str:
    if strict:
        return "Strict: every letter must be right."
    return "Easy: pick your answers from a list." if by_pad else "Easy: one slip is forgiven."


def verdict(reply: Reply) -> str:
    state = place(reply.number)
    match reply.question, reply.verdict:
        case "name", "right":
            return f"Right! {reply.number} is {state.name}."
        case "name", "slip":
            return f"Close enough! It is {state.name}."
        case "name", _:
            return f"No, {reply.number} is {state.name}."
        case _, "right":
            return f"Right! {state.name} is conquered."
        case _, "slip":
            return f"Conquered! It is spelled {state.capital}."
    return f"No, it is {state.capital}, {state.name}."


def offer(view: View) -> str:
    """Which states may be picked."""
    if view.base is not None:
        line = "Go on to " + _either(eligible(view))
        return line if len(line) <= _LINE else line.replace(", ", ",")
    closed = sorted(resting(view).difference(view.owners))
    return f"Any free state but {_either(closed)}" if closed else "Any free state will do."


def _either(numbers: list[int]) -> str:
    *most, last = map(str, numbers)
    return f"{', '.join(most)} or {last}." if most else f"{last}."


def correction(miss: Reply) -> str:
    state = place(miss.number)
    if miss.question == "name":
        return f"State {miss.number} is {state.name}"
    return f"Capital of {state.name}: {state.capital}"
