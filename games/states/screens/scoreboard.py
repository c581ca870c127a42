"""The row of scores, which is also the key to the map's colours."""

from games.states.art.styles import BLACK
from games.states.rules import View, score
from games.states.screens.stage import COLUMNS, SWATCH_HEIGHT, Stage

_WIDEST = 16
_INSET = 2  # or in inverse the first letter would run into the dark


def show_scores(stage: Stage, view: View) -> None:
    pitch = COLUMNS // len(view.seats)
    width = min(pitch - 1, _WIDEST)
    draw = _chip if stage.roomy else _label
    stage.line(stage.score_y, "")
    for seat in range(len(view.seats)):
        points = f" {score(view, seat)}"
        room = width - len(points)
        words = stage.name(view, seat)[:room].ljust(room) + points
        draw(stage, seat, seat * pitch, words, seat == view.turn and view.phase != "over")


def _chip(stage: Stage, seat: int, column: int, words: str, to_move: bool) -> None:
    """Written on the player's own pattern, and framed for the one to move."""
    display, cells = stage.display, stage.cells(column, stage.score_y, len(words))
    cells = cells._replace(x=cells.x + display.cell_width // 2)
    frame = cells.grown(3, 3)._replace(height=cells.height + 5)
    display.box(*frame, stage.accent if to_move else stage.paper)
    stage.swatch(seat, frame.grown(-1, -1))
    display.write(cells.x, cells.y, words, stage.ink if to_move else stage.style.colours[BLACK])


def _label(stage: Stage, seat: int, column: int, words: str, to_move: bool) -> None:
    """In inverse for the one to move. Where text has no colour, a swatch goes above it."""
    ink, paper = stage.seat_ink(seat), stage.paper
    if to_move:
        ink, paper = paper, ink
    cells = stage.cells(column, stage.score_y, len(words))
    x = cells.x - _INSET * bool(stage.left)
    label = cells._replace(x=x, width=cells.width + _INSET)
    stage.display.box(*label, paper)
    stage.display.write(x + _INSET, label.y, words, ink)
    if stage.style.artifacts:
        stage.swatch(seat, label._replace(y=label.y - SWATCH_HEIGHT, height=SWATCH_HEIGHT - 1))
