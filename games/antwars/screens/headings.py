"""Which way each ant faces. Its body is on its square, and its head leans into a free one."""

from collections.abc import Iterator

from games.antwars.rules import HOLES, Ant, Move, Square, View, on_field, on_mound

_TO_THE_ENEMY = Move.RIGHT, Move.LEFT
_OTHERWISE = Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT


class Headings:
    def __init__(self) -> None:
        self._last: dict[str, tuple[Square, Move]] = {}

    def of(self, view: View, *, emerged: bool) -> Iterator[tuple[Ant, Move | None]]:
        """The ants in sight, with the mover if it has `emerged`. None has no room for a head."""
        mover = view.ant
        ants = [ant for ant in view.ants if ant.in_the_open]
        if emerged and mover.strength and not mover.in_the_open:
            ants.append(mover)
        taken = {*HOLES, *view.crumbs, *(ant.square for ant in ants)}
        if view.spider:
            taken.add(view.spider.square)
        for ant in ants:
            for heading in self._way_walked(ant), *_OTHERWISE:
                square = heading.leads_to(ant.square)
                uphill = on_mound(square) and not on_mound(ant.square)
                if square not in taken and on_field(square) and not uphill:
                    taken.add(square)
                    yield ant, heading
                    break
            else:
                yield ant, None

    def _way_walked(self, ant: Ant) -> Move:
        x, y = ant.square
        (from_x, from_y), heading = self._last.get(ant.label, (ant.square, _TO_THE_ENEMY[ant.seat]))
        if x != from_x:
            heading = Move.RIGHT if x > from_x else Move.LEFT
        elif y != from_y:
            heading = Move.DOWN if y > from_y else Move.UP
        self._last[ant.label] = ant.square, heading
        return heading
