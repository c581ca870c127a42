"""What each side can see, and the notes that it keeps of it."""

from games.conquest.rules.pieces import NO_SHIPS, SEATS, Planet, Ships
from games.conquest.rules.state import Phase, Side, Sighting, State


def in_sight(state: State, seat: int) -> set[str]:
    """The stars where a side has a fleet or a colony."""
    if state.phase is Phase.OUTFIT and state.seat == seat:
        return set()  # the first purchase is made blind
    stars = {fleet.star for fleet in state.sides[seat].fleets.values() if not fleet.trip}
    return stars.union([name[0] for name, planet in state.planets.items() if planet.owner == seat])


def ships_by_star(side: Side) -> dict[str, Ships]:
    ships: dict[str, Ships] = {}
    for fleet in side.fleets.values():
        if not fleet.trip:
            star = fleet.star
            ships[star] = ships[star].plus(fleet.ships) if star in ships else fleet.ships
    return ships


def look(state: State) -> None:
    """Brings both sides' notes up to date with all that they have in sight."""
    for seat in SEATS:
        side, stars = state.sides[seat], in_sight(state, seat)
        enemies = ships_by_star(state.sides[1 - seat])
        for star in sorted(stars):
            side.sightings[star] = Sighting(state.turn, enemies.get(star, NO_SHIPS))
        for name, planet in state.planets.items():
            if name[0] in stars:
                _note(side, planet)


def note_bases(side: Side, planet: Planet) -> None:
    """Charts a planet with its bases, which only those who fight over it learn."""
    side.chart[planet.name] = Planet(
        planet.name,
        planet.limit,
        planet.owner,
        planet.conquered,
        bases=planet.bases,
        advanced_bases=planet.advanced_bases,
    )


def _note(side: Side, planet: Planet) -> None:
    old = side.chart.get(planet.name)
    outside = (planet.limit, planet.owner, planet.conquered)
    if old is None or (old.limit, old.owner, old.conquered) != outside:
        side.chart[planet.name] = Planet(planet.name, *outside)
