"""Orders in words."""

from games.roman.rules import (
    NATIONS,
    Abdicate,
    AddLegion,
    Attack,
    Move,
    NextPeriod,
    RemoveLegion,
    Retreat,
)


def describe(move: Move) -> str:
    """As advice."""
    match move:
        case AddLegion(legion, army):
            return f"Add legion {legion} to army {army}."
        case RemoveLegion(legion, army):
            return f"Remove legion {legion} from army {army}."
        case Attack(country, army):
            return f"Attack {NATIONS[country - 1].name} with army {army}."
        case Retreat(country):
            return f"Retreat from {NATIONS[country - 1].name}."
        case NextPeriod():
            return "Go to the next period."
        case Abdicate():
            return "Abdicate."


def announce(move: Move) -> str:
    """As news, for the orders that have no page of their own."""
    match move:
        case AddLegion(legion, army):
            return f"Legion {legion} joins army {army}."
        case RemoveLegion(legion, _):
            return f"Legion {legion} returns to Rome."
        case Attack(country, army):
            return f"Army {army} marches on {NATIONS[country - 1].name}."
        case Retreat(country):
            return f"You withdraw from {NATIONS[country - 1].name}."
    return ""
