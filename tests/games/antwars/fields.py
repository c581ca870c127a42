"""Small positions for tests."""

from msgspec.structs import replace

from games.antwars import rules


def position(ants, *, mover="J", crumbs=(), spider=None, dice=0, turn=5, **changes):
    """A game in which only `ants`, given as label=(square, strength), are alive."""
    state = rules.new_game(0)
    placed = tuple(
        rules.Ant(ant.seat, ant.label, *ants.get(ant.label, (ant.square, 0)), heard=True)
        for ant in state.ants
    )
    return replace(
        state,
        ants=placed,
        mover=[ant.label for ant in placed].index(mover),
        crumbs=crumbs,
        spider=spider,
        dice=dice,
        turn=turn,
        **changes,
    )


def ant(state, label):
    return next(ant for ant in state.ants if ant.label == label)


APART = position({"J": ((10, 9), 5), "A": ((20, 9), 3)})
