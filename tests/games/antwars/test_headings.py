from games.antwars import rules
from games.antwars.rules import Move
from games.antwars.screens.headings import Headings
from tests.games.antwars.fields import APART, position


def facing(headings, field):
    return {ant.label: heading for ant, heading in headings.of(field, emerged=True)}


def test_ants_face_the_enemy_and_then_the_way_that_they_walk():
    headings = Headings()
    assert facing(headings, APART) == {"J": Move.RIGHT, "A": Move.LEFT}
    assert facing(headings, rules.apply(APART, Move.UP_LEFT))["J"] is Move.LEFT


def test_at_the_start_every_head_has_a_square_of_its_own():
    field = rules.new_game(1)
    heads = {way.leads_to(ant.square) for ant, way in Headings().of(field, emerged=True)}
    assert len(heads - {*field.crumbs, *rules.HOLES, *(ant.square for ant in field.ants)}) == 34


def test_a_cornered_ant_hides_no_neighbour():
    field = position({"J": ((0, 0), 5), "A": ((1, 0), 5), "B": ((0, 1), 5)})
    assert facing(Headings(), field)["J"] is None
