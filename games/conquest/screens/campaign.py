"""One game from its first decision to its last. The true state stays in this file."""

from contextlib import suppress
from typing import Literal

from msgspec import Struct

from games.conquest import rules
from games.conquest.players import PLAYERS
from games.conquest.rules import HUMAN, Move, Phase, State, View
from games.conquest.rules.turn import Report, narrate
from games.conquest.rules.views import Outcome
from games.conquest.screens import briefing, fighting
from games.conquest.screens.desk import Desk, deeds
from games.conquest.screens.orders import Orders
from games.conquest.screens.prompts import BackedOut, Prompter
from games.conquest.screens.reports import Reporter
from games.conquest.screens.spending import Spending, choose_star
from games.conquest.screens.wording import Line, Tone
from games.dice import player_stream

Opponent = Literal["classic", "admiral"]

_DEMO_SECONDS = {Phase.START: 1.5, Phase.OUTFIT: 1.5, Phase.ORDERS: 0.6, Phase.PRODUCTION: 0.25}
_FIGHTS = (Phase.BATTLE, Phase.ATTACK)
_SPENDING = (Phase.OUTFIT, Phase.PRODUCTION)


class Saved(Struct, frozen=True):
    opponent: Opponent
    state: State


def _occasion(state: State | View) -> tuple[object, ...]:
    """What stays the same for as long as one prompt goes on."""
    return state.seat, state.turn, state.phase, state.star, state.planet


class Campaign:
    def __init__(self, prompter: Prompter, saved: Saved) -> None:
        self._prompter, self._stage, self._console = prompter, prompter.stage, prompter.console
        self._opponent, self._state = saved.opponent, saved.state
        self._desk = Desk(prompter, self._play)
        self._orders, self._spending = Orders(self._desk), Spending(self._desk)
        self._reporter = Reporter(prompter)
        self._reports: list[Report] = []
        self._undoable = False
        self._staged: tuple[object, ...] = ()

    async def run(self) -> tuple[Outcome, int]:
        """Plays to the end, and returns the outcome and the last turn."""
        self._stage.view = rules.view(self._state, HUMAN)
        self._stage.clear()
        while True:
            over = self._state.phase is Phase.OVER
            human = not over and self._state.seat == HUMAN
            saved = Saved(self._opponent, self._state)
            self._console.checkpoint(saved, human=human, undoable=self._undoable)
            while self._reports:
                await self._reporter.tell(self._reports.pop(0))
            if over and (outcome := rules.view(self._state, HUMAN).outcome):
                await self._reporter.catch_up()
                return outcome, self._state.turn
            await (self._human_move() if human else self._computer_move())

    def _play(self, move: Move) -> bool:
        before = self._state
        self._state, reports = narrate(before, move)
        self._reports += reports
        goes_on = not reports and _occasion(before) == _occasion(self._state)
        next_colony = before.phase is self._state.phase is Phase.PRODUCTION
        blind = before.phase is Phase.START
        ours = before.seat == self._state.seat == HUMAN
        self._undoable = ours and not reports and (goes_on or next_colony or blind)
        if goes_on and ours:
            self._stage.view = rules.view(self._state, HUMAN)
            if before.phase in _FIGHTS:
                self._stage.show_star(before.star)
            elif self._stage.layout.wide and before.phase is Phase.ORDERS:
                self._stage.panel = briefing.overview(self._stage.view, self._stage.layout.panel)
        return goes_on

    def _choice(self, name: str) -> Move:
        state = self._state
        known = state if name == "classic" else rules.view(state, state.seat)
        return PLAYERS[name](known, player_stream(state.dice, state.moves))

    async def _computer_move(self) -> None:
        await self._console.frame()
        self._play(self._choice(self._opponent))

    async def _human_move(self) -> None:
        view = rules.view(self._state, HUMAN)
        same_fight = view.phase in _FIGHTS and _occasion(view) == _occasion(self._stage.view)
        if same_fight and not self._console.demo:
            self._reporter.unread = False  # the prompt leaves the report on screen
        await self._reporter.catch_up()
        self._stage.view = view
        if _occasion(view) != self._staged:
            self._staged = _occasion(view)
            self._set_scene(view, keep_dialogue=same_fight)
        if self._console.demo:
            await self._demonstrate(view)
            return
        try:
            with suppress(BackedOut):
                await self._ask(view)
        except ValueError as reason:
            self._stage.refuse(reason)
            self._console.sound.tone(140, 0.08, volume=0.5)

    async def _ask(self, view: View) -> None:
        match view.phase:
            case Phase.START:
                await choose_star(self._desk)
            case Phase.OUTFIT | Phase.PRODUCTION:
                await self._spending.ask()
            case Phase.BATTLE:
                await fighting.battle(self._desk)
            case Phase.ATTACK:
                await fighting.attack(self._desk)
            case _:
                await self._orders.ask()

    def _set_scene(self, view: View, keep_dialogue: bool) -> None:
        """Shows, unasked, what bears on a new prompt."""
        stage, wide = self._stage, self._stage.layout.wide
        stage.dialogue = stage.dialogue if keep_dialogue else []
        if view.phase in _FIGHTS:
            stage.show_star(view.star)
        elif view.phase in _SPENDING and not self._console.demo:
            stage.panel, stage.pictured = self._spending.price_list(), view.star
        elif wide:
            stage.panel = briefing.overview(view, stage.layout.panel)
            stage.pictured = view.star or briefing.in_the_news(view)
        else:
            stage.panel = []
            if view.phase is Phase.ORDERS:
                stage.dialogue = briefing.digest(view, stage.layout.dialogue.rows)

    async def _demonstrate(self, view: View) -> None:
        stage = self._stage
        await self._console.frame()
        move = self._choice("admiral")
        await self._console.frame()
        if view.phase not in _FIGHTS:
            place = f" at {view.planet}" if view.planet else ""
            stage.prompt = Line(f"The admiral{place}:", Tone.HEADING)
            stage.dialogue = deeds(move)[: stage.layout.dialogue.rows]
            stage.guide = f"Demo: admiral against {self._opponent}"
            await self._prompter.pause(_DEMO_SECONDS[view.phase])
        self._play(move)
