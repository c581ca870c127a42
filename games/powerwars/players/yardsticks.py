"""Three simple players that stronger ones are measured against."""

from random import Random

from games.powerwars.rules import Board, Move, Rank, Ship, Verdict, View, forecast, legal_moves
from games.powerwars.rules.board import TOWARDS, promotes, stepped
from games.powerwars.rules.ships import PROMOTIONS, STATS

_WHOLE_GAME = 1000


def random_player(view: View, rng: Random) -> Move:
    return rng.choice(legal_moves(view))


def greedy(view: View, rng: Random) -> Move:
    """Takes the best material result one move ahead."""
    return max(legal_moves(view), key=lambda move: (_gain(view.board, move), rng.random()))


def turtle(view: View, rng: Random) -> Move:
    """Camps on its own colour, which its RepairShips deepen, and takes whatever it can there."""
    board = view.board

    def preference(move: Move) -> tuple[bool, float, int, float]:
        colour = board.colours[move.target]
        if board.ships[move.origin] == Ship(Rank.REPAIR_SHIP, view.seat):
            colour = stepped(colour, view.seat)
        shelter = colour * TOWARDS[view.seat]
        at_home = shelter > 0 and move.target not in board.hyperspace
        improvement = shelter - board.colours[move.origin] * TOWARDS[view.seat]
        return at_home, _gain(board, move), min(improvement, 0), rng.random()

    return max(legal_moves(view), key=preference)


def _gain(board: Board, move: Move) -> float:
    """The Value that a move wins, on average."""
    ship, defender = board.ships[move.origin], board.ships[move.target]
    assert ship is not None
    promotion = 0
    if ship.rank in PROMOTIONS and promotes(move.target, ship.side):
        promotion = STATS[PROMOTIONS[ship.rank]].value - ship.stats.value
    if defender is None:
        return promotion
    return {
        Verdict.WIN: _stake(defender) + promotion,
        Verdict.LOSS: -_stake(ship),
        Verdict.TIE: (_stake(defender) - _stake(ship)) / 2,
    }[forecast(ship, defender, board.colours[move.target]).verdict]


def _stake(ship: Ship) -> int:
    return _WHOLE_GAME if ship.rank is Rank.BARE_POWER_SOURCE else ship.stats.value
