"""The title, and the closing screen with its graph."""

from contextlib import suppress
from itertools import pairwise

from games.conquest.rules import COMPUTER, HUMAN
from games.conquest.rules.pieces import LAST_TURN
from games.conquest.rules.views import Outcome
from games.conquest.screens import art
from games.conquest.screens.campaign import Opponent
from games.conquest.screens.keybar import Gadget
from games.conquest.screens.prompts import BackedOut, Prompter, Question
from games.conquest.screens.stage import Stage
from games.conquest.screens.theme import Area
from games.conquest.screens.wording import Line, Tone
from platforms import Colour, Image, Key, Rect

_CLASSIC = Gadget("1 Classic opponent", "1 Classic")
_ADMIRAL = Gadget("2 Admiral: a harder one", "2 Admiral (harder)")
_AGAIN, _LEAVE = Gadget("New game"), Gadget("Quit")
_DEMO_TITLE_SECONDS = 2
_AXIS_COLUMNS = 6
_SCALE_STEP = 50
_DASH = 3  # turns


def _centred(stage: Stage, row: int, text: str, ink: Colour) -> None:
    column = (stage.display.columns - len(text)) // 2
    stage.display.text(column, row, text, ink, stage.colours.space)


def _draw_title(stage: Stage) -> None:
    display, colours, wide = stage.display, stage.colours, stage.layout.wide
    stage.clear()
    words_row = stage.layout.keys.row - (5 if wide else 4)
    scale = 7 if wide else 4
    top = 24 if wide else 8
    sky = Rect(0, top + 8 * scale, display.width, (words_row - 1) * 8 - top - 8 * scale)
    art.scatter_stars(
        display, sky, (colours.plain, colours.faint, colours.grid) if wide else (colours.plain,)
    )
    left = (display.width - len("CONQUEST") * display.cell_width * scale) // 2
    display.write(left, top, "CONQUEST", colours.heading, scale=scale)
    shades = [colours.space, colours.fleet if display.colours[8:] else colours.grid]
    if wide:
        shades = [
            colours.space,
            colours.reach,
            colours.gadget,
            colours.grid,
            colours.faint,
            colours.fleet,
            colours.plain,
        ]
    ring = colours.heading if wide else shades[-1]
    planet = art.ringed_planet(sky.height // 2 - 2, display.pixel_aspect, shades, ring)
    display.blit(planet, display.width * 2 // 3 - planet.width // 2, sky.y + 2)
    ship = Image.from_text(art.WARSHIP).scaled(round(1 / display.pixel_aspect), 1)
    for across, down in ((1, 2), (3, 4), (1, 6)):
        display.blit(ship, sky.width * across // 18, sky.y + sky.height * down // 9, colours.plain)
    _centred(stage, words_row, "Two empires, 21 stars, 100 turns.", colours.plain)
    _centred(stage, words_row + 1, "The larger population wins.", colours.plain)
    _centred(stage, words_row + 2, "After Bob Shimbo's Amiga port", colours.faint)


async def title(prompter: Prompter) -> Opponent:
    """Any key but the admiral's starts a game against the classic opponent."""
    _draw_title(prompter.stage)
    if prompter.console.demo:
        await prompter.console.wait(_DEMO_TITLE_SECONDS, hurry=True)
        return "classic"
    with suppress(BackedOut):
        answer = await prompter.answer(Question("", gadgets=(_CLASSIC, _ADMIRAL), on_map=False))
        if answer == _ADMIRAL or (isinstance(answer, Key) and answer.name == _ADMIRAL.letter):
            return "admiral"
    return "classic"


def verdict(outcome: Outcome) -> Line:
    if outcome.quitter is not None:
        return Line("The computer wins: it did not quit.", Tone.ENEMY)
    if not outcome.winners:
        return Line("The game is a draw.", Tone.HEADING)
    if outcome.winners == (HUMAN,):
        return Line("The player wins. The stars are yours!", Tone.COLONY)
    return Line("The computer wins.", Tone.ENEMY)


def closing(stage: Stage, outcome: Outcome, turn: int) -> None:
    stage.clear()
    display, top = stage.display, 3 if stage.layout.wide else 0
    rows = [
        Line(f"{name:10}{score.in_transports:11}{score.on_colonies:10}{sum(score):7}", tone)
        for name, score, tone in zip(
            ("Player", "Computer"), outcome.scores, (Tone.COLONY, Tone.ENEMY), strict=True
        )
    ]
    heading = Line(
        f"{f'Turn {turn}':10}{'Transports':>11}{'Colonies':>10}{'Total':>7}", Tone.HEADING
    )
    lines, width = [heading, *rows, Line(), verdict(outcome)], len(heading.text)
    stage.write(Area((display.columns - width) // 2, top, width, len(lines)), lines)
    first = top + len(lines) + 1
    last = stage.layout.keys.row - (4 if stage.layout.wide else 2)
    _graph(
        stage,
        Area(_AXIS_COLUMNS, first, display.columns - _AXIS_COLUMNS - 2, last - first),
        outcome,
    )
    won = outcome.winners == (HUMAN,)
    stage.console.sound.tune("C4 E G C5:2 G4 C5:4" if won else "E4:2 D C B3 A3:4", tempo=420)


def _graph(stage: Stage, area: Area, outcome: Outcome) -> None:
    """Both populations over time. The computer's line is dashed, for screens without colour."""
    display, colours, plot = stage.display, stage.colours, stage.display.cells(*area)
    peak = (max(map(max, outcome.history)) // _SCALE_STEP + 1) * _SCALE_STEP
    turns = max(1, min(LAST_TURN, len(outcome.history) - 1))
    display.box(plot.x - 4, plot.y, 2, plot.height + 2, colours.faint)
    display.box(plot.x - 4, plot.bottom + 1, plot.width + 4, 1, colours.faint)
    below = area.row + area.rows + 1
    for row, label in ((area.row, peak), (area.row + area.rows - 1, 0)):
        display.text(0, row, f"{label:{_AXIS_COLUMNS - 1}}", colours.faint, colours.space)
    display.text(area.column, below, "__ player", colours.colony, colours.space)
    display.text(area.column + 11, below, "-- computer", colours.enemy, colours.space)
    display.text(
        area.column + area.columns - 8, below, f"turn {turns:3}", colours.faint, colours.space
    )
    for seat, ink in ((COMPUTER, colours.enemy), (HUMAN, colours.colony)):
        points = [
            (
                plot.x + turn * (plot.width - 2) // turns,
                plot.bottom - 2 - totals[seat] * (plot.height - 2) // peak,
            )
            for turn, totals in enumerate(outcome.history[: turns + 1])
        ]
        display.lines(
            (x0 + thick, y0, x1 + thick, y1, ink)
            for turn, ((x0, y0), (x1, y1)) in enumerate(pairwise(points), 1)
            if seat == HUMAN or turn % _DASH or y0 != y1
            for thick in (0, 1)
        )


async def again(prompter: Prompter) -> bool:
    question = Question("", gadgets=(_AGAIN, _LEAVE), on_map=False)
    while True:
        with suppress(BackedOut):
            if (key := await prompter.key(question)) in (_AGAIN.letter, _LEAVE.letter):
                return key == _AGAIN.letter
