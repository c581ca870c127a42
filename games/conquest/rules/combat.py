"""Fleet battles, withdrawal, attacks on planets, capture and revolt."""

from msgspec.structs import replace

from games.conquest.rules import orders
from games.conquest.rules.events import Aimed, Engaged, Fired, Fled, Fought, Revolted, Table
from games.conquest.rules.moves import Fire, Withdraw
from games.conquest.rules.odds import Odds, battle_odds, salvo_odds
from games.conquest.rules.pieces import COMPUTER, HUMAN, NO_SHIPS, SEATS, Fleet, Planet, Ships
from games.conquest.rules.sight import look, note_bases
from games.conquest.rules.state import Lore, State

HEAVY_WEIGHT = 6  # the classic player counts a battlestar or advanced base as this many light ones


def defence(planet: Planet) -> int:
    """A planet's bases as the classic player counts them."""
    return planet.bases + HEAVY_WEIGHT * planet.advanced_bases


def battle_is_on(state: State) -> bool:
    human, computer = (side.ships_at(state.star) for side in state.sides)
    return any(human) and any(computer) and human.guns + computer.guns > 0


def round_odds(state: State) -> tuple[Odds, Odds]:
    human, computer = ((side.ships_at(state.star), side.weapons) for side in state.sides)
    return battle_odds(*human, *computer), battle_odds(*computer, *human)


def engage(table: Table) -> None:
    """Opens a battle, and fights the round that nobody can avoid."""
    state = table.state
    for seat in SEATS:
        _close_ranks(state, seat)
        if state.sides[seat].ships_at(state.star).guns:
            state.sides[1 - seat].enemy_weapons = state.sides[seat].weapons
    look(state)
    table.tell(Engaged(state.star, round_odds(state)))
    fight(table, may_be_bloodless=True)


def fight(table: Table, *, may_be_bloodless: bool = False) -> None:
    state, odds = table.state, round_odds(table.state)
    fleets = [side.fleets_at(state.star)[0] for side in state.sides]
    while True:
        human, computer = (table.losses(fleets[s].ships, odds[s].survival) for s in SEATS)
        if may_be_bloodless or any(human) or any(computer):
            break
    for side, fleet, lost in zip(state.sides, fleets, (human, computer), strict=True):
        side.crew(fleet.name, fleet.ships.minus(lost))
    look(state)
    table.tell(Fought(state.star, odds, (human, computer)))


def withdraw(state: State, move: Withdraw) -> None:
    fleet = state.side.fleets_at(state.star)[0]
    if move.star == state.star:
        raise ValueError("Withdraw to another star")
    trip = orders.plot_trip(state, state.star, move.star, orders.part_of(fleet, move.ships))
    orders.split(state, fleet, move.ships, replace(trip, retreat=True))


def carry_out_retreat(table: Table) -> None:
    """The ships that the computer chose in secret now leave."""
    state, retreat = table.state, table.state.retreat
    if retreat:
        state.seat, state.retreat = COMPUTER, None
        withdraw(state, retreat)
        table.tell(Fled(state.star, retreat.ships))


def may_attack(state: State, seat: int) -> bool:
    held = any(planet.owner == 1 - seat for planet in state.planets_at(state.star))
    return held and state.sides[seat].ships_at(state.star).guns > 0


def fire(table: Table, move: Fire) -> None:
    state = table.state
    fleet, planet = _combatants(state, move)
    attacker, defender = state.side, state.sides[1 - state.seat]
    ours, theirs = (fleet.ships.guns, attacker.weapons), (planet.guns, defender.weapons)
    aim = Aimed(state.seat, planet.name, salvo_odds(*ours, *theirs), salvo_odds(*theirs, *ours))
    table.tell(aim)
    defender.enemy_weapons = attacker.weapons
    attacker.enemy_weapons = aim.planet_odds.weapons or attacker.enemy_weapons
    ships, bases, advanced = _salvo(table, fleet, planet, aim)
    attacker.crew(fleet.name, fleet.ships.minus(ships))
    planet = replace(
        planet, bases=planet.bases - bases, advanced_bases=planet.advanced_bases - advanced
    )
    captured = not planet.guns and attacker.ships_at(state.star).guns > 0
    _settle(state, planet, captured)
    table.tell(Fired(aim, ships, bases, advanced, captured))


def revolts(table: Table, stars: str) -> None:
    state = table.state
    for planet in state.planets.values():
        holder = planet.owner
        if not planet.conquered or holder is None or planet.star not in stars:
            continue
        if not state.sides[holder].ships_at(planet.star).guns:
            _hand_over(state, replace(planet, owner=1 - holder, conquered=False))
            table.tell(Revolted(planet.name, 1 - holder))


def _close_ranks(state: State, seat: int) -> None:
    side = state.sides[seat]
    names = [fleet.name for fleet in side.fleets_at(state.star)]
    if len(names) > 1 and seat == HUMAN and side.free_name():
        names.insert(0, side.launch(state.star, NO_SHIPS))
    for other in names[1:]:
        side.merge(names[0], other)


def _combatants(state: State, move: Fire) -> tuple[Fleet, Planet]:
    fleet = orders.blaster(orders.fleet_named(state.side.fleets, move.fleet))
    if fleet.star != state.star:
        raise ValueError(f"Fleet {fleet.name} is not at star {state.star}")
    planet = orders.planet_by(state, fleet, move.planet)
    if planet.owner != 1 - state.seat:
        raise ValueError("That is no enemy colony")
    return fleet, planet


def _salvo(table: Table, fleet: Fleet, planet: Planet, aim: Aimed) -> tuple[Ships, int, int]:
    if not planet.guns:
        return NO_SHIPS, 0, 0
    while True:
        ships = table.losses(fleet.ships.warships, aim.fleet_odds.survival)
        bases = table.casualties(planet.bases, aim.planet_odds.survival)
        advanced = table.casualties(planet.advanced_bases, aim.planet_odds.survival)
        if any(ships) or bases or advanced or planet.name not in table.state.fired_on:
            return ships, bases, advanced


def _settle(state: State, planet: Planet, captured: bool) -> None:
    """Records what a salvo has left of a planet, and what each side learnt."""
    state.fired_on = tuple(sorted({*state.fired_on, planet.name}))
    if state.seat == COMPUTER:
        state.lore[planet.name] = Lore(state.lore[planet.name].owner, defence(planet))
    if captured:
        _hand_over(state, replace(planet, owner=state.seat, conquered=True))
        state.remember_owner(planet.name)
    else:
        state.planets[planet.name] = planet
        note_bases(state.side, planet)
    look(state)


def _hand_over(state: State, planet: Planet) -> None:
    state.planets[planet.name] = planet
    for side in state.sides:
        note_bases(side, planet)
