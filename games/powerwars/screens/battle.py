"""A game on screen, from turn to turn until somebody restarts it."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.dice import player_stream
from games.powerwars import rules, sounds
from games.powerwars.match import Match
from games.powerwars.players import COMPUTERS
from games.powerwars.rules import Move, State
from games.powerwars.rules.play import QUIET_LIMIT, play
from games.powerwars.rules.ships import SIDES
from games.powerwars.screens.animation import Animator
from games.powerwars.screens.editor import Editor
from games.powerwars.screens.table import Table, faces_of
from games.powerwars.screens.turn import Command, Turn
from games.powerwars.themes.theme import PANEL_COLUMNS, Theme
from platforms import Console, Key, Pad, PointerMove, Target

_THINKING_SECONDS = 0.3  # at least, so that a quick answer does not startle
_BANNER_SECONDS = 4
_FIRST_CURSORS = (84, 15)
_SPECTATOR_KEYS = ("Press Space", "to Restart,", "S for SetUp")
_SPECTATOR_COMMANDS = {
    **dict.fromkeys(("space", "r", "red", "green"), Command.RESTART),
    **dict.fromkeys(("s", "yellow"), Command.SETUP),
}


class Battle:
    def __init__(self, console: Console, theme: Theme, match: Match) -> None:
        self._console = console
        self._table = Table(console, theme)
        self._match = match
        self._cursors = list(_FIRST_CURSORS)
        self._gadgets: list[Target[Command]] = []

    @property
    def _state(self) -> State:
        return self._match.state

    @property
    def _side(self) -> int:
        return rules.to_move(self._state)

    @property
    def _over(self) -> bool:
        return rules.winners(self._state) is not None

    @property
    def _watching(self) -> bool:
        return not any(map(self._is_human, SIDES))

    async def run(self) -> None:
        """Returns on Restart, or at the end of a demo."""
        self._reach(self._state, undoable=False)
        self._draw_panel()
        while not (self._over and self._console.demo):
            decision = await self._decide()
            if isinstance(decision, Move):
                await self._make(decision)
            elif decision is Command.UNDO:
                await self._undo()
            elif decision is Command.SETUP:
                await self._edit()
            elif await self._console.ui.confirm("Restart the game?"):
                return
        self._show_result()
        await self._console.wait(_BANNER_SECONDS)

    def _is_human(self, side: int) -> bool:
        return self._match.lineup.is_human(side) and not self._console.demo

    def _reach(self, state: State, *, undoable: bool) -> None:
        self._match = replace(self._match, state=state)
        self._console.checkpoint(
            self._match, human=self._is_human(self._side) and not self._over, undoable=undoable
        )

    def _draw_panel(self) -> None:
        table = self._table
        table.clear_panel(decorated=True)
        board = self._state.board
        table.identify(faces_of(board)[next(iter(board.power_sources(self._side)), 0)])
        table.show(self._match)
        if not self._watching:
            self._draw_gadgets()
        elif self._console.input.has_keyboard:
            self._draw_keys(_SPECTATOR_KEYS)

    def _draw_keys(self, lines: Sequence[str]) -> None:
        table = self._table
        for row, line in zip(table.layout.gadget_rows, lines, strict=True):
            table.centre(row * self._console.display.cell_height, line, table.theme.inks.label)

    def _draw_gadgets(self) -> None:
        table = self._table
        self._draw_keys([""] * len(Command))
        self._gadgets = [
            self._console.ui.button(
                table.panel_column + 2,
                row,
                command.value,
                command,
                columns=PANEL_COLUMNS - 3,
                key=command.value[0],
            )
            for command, row in zip(Command, table.layout.gadget_rows, strict=True)
        ]

    async def _decide(self) -> Move | Command:
        side, name = self._side, self._match.lineup.names[self._side]
        if self._over:
            self._draw_gadgets()
            prompt = self._result()[0]
        elif self._is_human(side):
            prompt = f"{name}, choose a ship"
        else:
            return await self._think()
        return await Turn(self._table, self._state, prompt, self._gadgets).run(self._cursors[side])

    async def _think(self) -> Move | Command:
        console, state = self._console, self._state
        if self._watching:
            console.ui.hints(green="Restart", yellow="SetUp")
        self._table.say(
            f"{self._match.lineup.names[self._side]} is thinking", self._table.theme.inks.label
        )
        started = console.frames
        move: Move = await console.think(
            COMPUTERS[self._side](
                rules.view(state, self._side), player_stream(state.dice, state.moves)
            )
        )
        await console.frame(
            round(_THINKING_SECONDS * console.frame_rate) - (console.frames - started)
        )
        return (await self._spectator_command() if self._watching else None) or move

    async def _spectator_command(self) -> Command | None:
        while event := self._console.input.poll():
            match event:
                case PointerMove():
                    self._console.input.show_pointer(True)
                case Key(name) | Pad(name) if name in _SPECTATOR_COMMANDS:
                    await self._until_released(name)
                    return _SPECTATOR_COMMANDS[name]
        return None

    async def _until_released(self, name: str) -> None:
        """A space bar that is held down repeats, and would answer the question that follows."""
        while self._console.input.held(name):
            self._table.say("Now let go")
            await self._console.frame()
        self._console.input.clear()

    async def _make(self, move: Move) -> None:
        table, before, side = self._table, self._state, self._side
        state, steps = play(before, move)
        self._cursors[side] = move.target
        animator = Animator(table, before.board)
        self._reach(state, undoable=state.dice == before.dice)  # undo must not preview the dice
        if not self._is_human(side):
            table.identify(faces_of(before.board)[self._of_interest(before, move)])
            table.say(f"{self._match.lineup.names[side]} moves", table.theme.inks.sides[side])
            for square in move:
                await animator.flash(square, self._match.lineup.flash)
        await animator.play(steps)
        table.show(self._match)
        if self._over:
            self._console.sound.tune(sounds.FANFARE, sounds.FANFARE_TEMPO)
        if self._over and not self._console.demo:
            self._console.input.clear()
            with self._console.display.overlay():
                self._show_result()
                await self._console.ui.pause(_BANNER_SECONDS)

    def _of_interest(self, state: State, move: Move) -> int:
        """The ship under the mouse, or else the one that moves."""
        pointed = (
            at
            for at, area in enumerate(self._table.board.areas)
            if area.contains(*self._console.input.pointer) and state.board.ships[at]
        )
        return next(pointed, move.origin) if self._console.input.has_mouse else move.origin

    async def _undo(self) -> None:
        self._console.undo()
        sounds.play(self._console.sound, sounds.Effect.REFUSE)
        await self._console.ui.message("There is no move to undo.\nTies and jumps are final.")

    async def _edit(self) -> None:
        if not await self._console.ui.confirm("Are you sure you want to go to SetUp?"):
            return
        board = await Editor(self._table, self._state.board).run(self._cursors[self._side])
        if board != self._state.board:
            self._reach(replace(self._state, board=board, quiet=0), undoable=True)
        self._draw_panel()

    def _result(self) -> tuple[str, str]:
        """Who won, and how."""
        state, winners = self._state, rules.winners(self._state)
        headline = f"{self._match.lineup.names[winners[0]]} wins!" if winners else "A draw!"
        if state.quiet >= QUIET_LIMIT:
            high, low = sorted(map(state.board.value, SIDES), reverse=True)
            return headline, f"On Value, {high} to {low}"
        return headline, "PowerSource down" if winners else "No PowerSources"

    def _show_result(self) -> None:
        """A window over the middle of the board."""
        display, ui, table = self._console.display, self._console.ui, self._table
        lines = self._result()
        table.say(lines[0])
        columns, rows = max(map(len, lines)) + 2, 2 * len(lines) + 1
        column = max(0, table.panel_column - columns) // 2
        row = table.board.areas[len(table.board.areas) // 2].y // display.cell_height - rows // 2
        ui.window(column, row, columns, rows)
        for number, line in enumerate(lines):
            display.text(
                column + 1, row + 1 + 2 * number, line.center(columns - 2), *ui.look.window
            )
