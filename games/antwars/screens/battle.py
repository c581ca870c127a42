"""A war from its first ant to its last: whose move it is, and what they choose."""

from dataclasses import replace
from random import Random

from games.antwars import rules
from games.antwars.players import computer, step_towards
from games.antwars.rules import BLACK, HOLES, MOVES_PER_TURN, Move, Square, State
from games.antwars.screens.controls import Command, Controls
from games.antwars.screens.narrator import Narrator
from games.antwars.screens.opening import show_numbers, shows_numbers
from games.antwars.screens.pages import Pages, verdict
from games.antwars.screens.stage import Stage
from games.antwars.screens.voice import Voice
from games.antwars.war import War
from platforms import Click

_LIT_SECONDS, _DARK_SECONDS = 0.45, 0.15
_VERDICT_SECONDS = 2.5
_MENU = {"B": Command.BELLOW, "H": Command.HOME, "U": Command.UNDO, "N": Command.NUMBERS}


class Abandoned(Exception):
    """The player wants a new game."""


class Battle:
    def __init__(
        self, stage: Stage, pages: Pages, voice: Voice, controls: Controls, war: War
    ) -> None:
        console = self._console = stage.console
        self._pages, self._voice, self._war = pages, voice, war
        self._controls = controls
        self._narrator = Narrator(stage, self._controls, voice, numbers=shows_numbers(console))
        self._goal: Square | None = None
        self.state = war.field

    async def play(self) -> None:
        narrator = self._narrator
        narrator.open(self.state)
        undoable = self._console.saved == self._war
        if self.state.turn == 1 and not (self.state.mover or self._console.demo):
            narrator.say("You are red." if self._war.against_computer else "Black moves first.")
        while rules.winners(self.state) is None:
            before = self.state
            self._checkpoint(undoable)
            if before.moves_left == MOVES_PER_TURN:
                self._goal = None
                await narrator.call(before)
            await self._make(await self._ask() if self._is_human() else _computers_move(before))
            undoable = not _reveals(before, self.state)
        self._checkpoint(undoable=False)
        await self._conclude()

    def _is_human(self) -> bool:
        machines = self._war.against_computer and self.state.ant.seat == BLACK
        return not (self._console.demo or machines)

    def _checkpoint(self, undoable: bool) -> None:
        war = replace(self._war, field=self.state)
        self._console.checkpoint(war, human=self._is_human(), undoable=undoable)

    async def _make(self, move: Move) -> None:
        for event in rules.events(self.state, move):
            if event.state.moves_left == 0 or not event.state.ant.in_play:
                self._narrator.board.show(
                    event.state if event.kind is rules.Kind.STEP else self.state
                )
                await self._controls.let_go()
            await self._narrator.tell(self.state, event)
            self.state = event.state

    async def _conclude(self) -> None:
        self._narrator.board.show(self.state, marked=False)
        self._narrator.say(verdict(self.state))
        won = rules.winners(self.state)
        beaten = won == (BLACK,) and self._war.against_computer and not self._console.demo
        self._voice.fanfare(happy=bool(won) and not beaten)
        await self._console.wait(_VERDICT_SECONDS)
        self._controls.forget()

    async def _ask(self) -> Move:
        while True:
            if self._goal and (move := self._walk(self._goal)):
                return move
            order = await self._order()
            self._voice.hush()
            if order is Command.MENU:
                order = await self._menu()
            if move := await self._obey(order):
                return move

    async def _order(self) -> Move | Command | Square:
        """The ant flashes until its player gives an order."""
        board, lit = self._narrator.board, True
        while not (order := await self._controls.read(_LIT_SECONDS if lit else _DARK_SECONDS)):
            lit = not lit
            board.show(self.state, lit=lit)
        board.show(self.state)
        if isinstance(order, Click):
            command = self._narrator.panel.command_at(order.x, order.y)
            return board.square_at(order.x, order.y) or command or Command.UNKNOWN
        return order

    async def _obey(self, order: Move | Command | Square | None) -> Move | None:
        state, narrator = self.state, self._narrator
        match order:
            case Move() if order in rules.legal_moves(state):
                return order
            case Move():
                friend = state.index_at(order.leads_to(state.ant.square)) is not None
                self._refuse("A friend is in the way." if friend else "That is the edge.")
            case Command.STAY:
                return Move.STAY
            case Command.HOME:
                return await self._obey(HOLES[state.ant.seat])
            case (x, y) if (x, y) == state.ant.square:
                return Move.STAY
            case (x, y):
                self._goal = x, y
            case Command.BELLOW:
                await narrator.call(state)
            case Command.NUMBERS:
                narrator.numbers = not narrator.numbers
                show_numbers(self._console, narrator.numbers)
                narrator.show(state)
            case Command.UNDO:
                self._console.undo()
                self._refuse("Nothing can be undone.")
            case Command.UNKNOWN:
                self._voice.honk()
        return None

    def _walk(self, goal: Square) -> Move | None:
        """The next step towards a square. It never starts a fight that was not asked for."""
        state = self.state
        move = step_towards(state, goal, Random(0))
        ahead = move.leads_to(state.ant.square)
        at_goal = state.index_at(goal)
        friend_there = at_goal is not None and state.ants[at_goal].seat == state.ant.seat
        if (
            friend_there
            or move is Move.STAY
            or (ahead != goal and state.index_at(ahead) is not None)
        ):
            self._goal = None
            self._refuse("The way is blocked.")
            return None
        if ahead == goal:
            self._goal = None
        return move

    def _refuse(self, reason: str) -> None:
        self._voice.honk()
        self._narrator.say(reason)

    async def _menu(self) -> Command | None:
        pages = self._pages
        pages.open()
        pages.write("The war waits.")
        answer = await pages.choose(
            (
                "R Return to the field",
                "B Bellow again",
                "H Head for home",
                "U Undo a move",
                f"N {'Hide' if self._narrator.numbers else 'Show'} strength's number",
                "G New game",
                "Q Quit",
            )
        )
        if answer == "Q":
            self._console.quit()
        if answer == "G":
            pages.write("Give up this war?")
            if await pages.choose(("N No", "Y Yes")) == "Y":
                raise Abandoned
        self._narrator.open(self.state)
        return _MENU.get(answer or "")


def _computers_move(state: State) -> Move:
    """Its whims come from the position, so that a loaded game goes on as it would have."""
    whim = Random(f"{state.dice} {state.turn} {state.mover} {state.moves_left}")
    return computer(rules.view(state, state.ant.seat), whim)


def _reveals(before: State, after: State) -> bool:
    """Whether a die was rolled, or an ant was heard for the first time."""
    heard = ([ant.heard for ant in state.ants] for state in (before, after))
    return before.dice != after.dice or next(heard) != next(heard)
