"""Conquest's rules: plain data and pure functions, with no display."""

from games.conquest.rules.galaxy import new_game
from games.conquest.rules.legal import legal_moves
from games.conquest.rules.moves import (
    Action,
    Blast,
    BreakOff,
    Buy,
    Detach,
    Fire,
    Go,
    Join,
    Land,
    Move,
    Plan,
    Quit,
    Send,
    Split,
    Start,
    Withdraw,
)
from games.conquest.rules.pieces import COMPUTER, COSTS, HUMAN, Fleet, Planet, Research, Ships
from games.conquest.rules.state import Phase, State
from games.conquest.rules.turn import apply, to_move
from games.conquest.rules.validation import validate
from games.conquest.rules.views import View, view, winners

__all__ = [
    "COMPUTER",
    "COSTS",
    "HUMAN",
    "Action",
    "Blast",
    "BreakOff",
    "Buy",
    "Detach",
    "Fire",
    "Fleet",
    "Go",
    "Join",
    "Land",
    "Move",
    "Phase",
    "Plan",
    "Planet",
    "Quit",
    "Research",
    "Send",
    "Ships",
    "Split",
    "Start",
    "State",
    "View",
    "Withdraw",
    "apply",
    "legal_moves",
    "new_game",
    "to_move",
    "validate",
    "view",
    "winners",
]
