"""The playing screen. Set what it should show; `draw` repaints the parts that changed."""

import re
from collections.abc import Sequence
from dataclasses import astuple, replace

from games.conquest.rules import Fleet, View
from games.conquest.screens import theme
from games.conquest.screens.keybar import Gadget, KeyBar
from games.conquest.screens.starmap import Place, StarMap
from games.conquest.screens.theme import Area
from games.conquest.screens.wording import Line, Tone, phase_name, research_line
from platforms import Console

_RESEARCH_INDENT = 20
_TRAFFIC = (
    ("Player arrivals :", "In", Tone.FLEET),
    ("Enemy arrivals  :", "Enemy in", Tone.ENEMY),
    ("Enemy departures:", "Enemy out", Tone.ENEMY),
)


class Stage:
    view: View

    def __init__(self, console: Console) -> None:
        self.console, self.display = console, console.display
        self.display.setup(columns=theme.WIDE)
        colours = self.colours = (
            theme.OWN_PALETTE if self.display.has_copper else theme.FIXED_PALETTE
        )
        self.display.setup(columns=theme.WIDE, palette=astuple(colours))
        self.layout = theme.layout_for(self.display)
        self.map = StarMap(self.display, self.layout, colours)
        self.keybar = KeyBar(self.display, self.layout, colours)
        if self.display.clash and self.display.spelling("a") == "a":
            # Narrow letters straddle attribute cells, so requesters keep to two colours.
            window = colours.plain, colours.gadget
            console.ui.look = replace(
                console.ui.look, window=window, bar=window[::-1], focus=window[::-1]
            )
        self.prompt = Line()
        self.dialogue: list[Line] = []
        self.outcome = Line()
        self.guide = ""
        self.panel: list[Line] = []
        self.gadgets: Sequence[Gadget] = ()
        self.hints: dict[str, str] = {}
        self.chosen: Fleet | None = None  # whose range shows
        self.focus: Place | Gadget | None = None
        self._drawn: dict[object, object] = {}

    def clear(self) -> None:
        self.display.clear(self.colours.space)
        if self.console.input.has_pointer:
            self.console.ui.title_bar("Conquest")
        self._drawn.clear()

    def refuse(self, reason: object) -> None:
        self.outcome = Line(f"! {reason}", Tone.ENEMY)

    def draw(self) -> None:
        layout = self.layout
        self._draw_map_and_panel()
        (self._draw_wide_status if layout.wide else self._draw_narrow_status)()
        self.write(layout.prompt, [self.prompt])
        dialogue = [line for line in self.dialogue if line.text or layout.wide]
        self.write(layout.dialogue, dialogue[-layout.dialogue.rows :])
        guide = Line(self.guide, Tone.FAINT)
        if layout.wide:
            self.write(layout.guide, [guide])
        self.write(layout.outcome, [self.outcome if self.outcome.text or layout.wide else guide])
        self.draw_keys()

    def draw_keys(self) -> None:
        lit = self.focus if isinstance(self.focus, Gadget) else None
        if self._changed("keys", (tuple(self.gadgets), lit)):
            self.keybar.draw(self.gadgets, lit)
        if self._changed("hints", self.hints):
            self.console.ui.hints(**self.hints)

    def write(self, area: Area, lines: Sequence[Line]) -> None:
        for offset in range(area.rows):
            line = lines[offset] if offset < len(lines) else Line()
            if self._changed((area.column, area.row + offset), line):
                self._write_line(area.column, area.row + offset, area.columns, line)

    def _changed(self, part: object, content: object) -> bool:
        before, self._drawn[part] = self._drawn.get(part), content
        return before != content

    def _write_line(self, column: int, row: int, columns: int, line: Line) -> None:
        ink, paper = self.colours.of(line.tone), self.colours.space
        room = columns - len(line.highlight)
        text = line.text if len(line.text) <= room else re.sub(" +", " ", line.text)[:room]
        self.display.text(column, row, text.ljust(columns), ink, paper)
        if line.highlight:
            self.display.text(column + len(text), row, line.highlight, paper, ink)

    def _draw_map_and_panel(self) -> None:
        panel, view = self.layout.panel, self.view
        if self.layout.wide:
            self.write(panel, self.panel)
        elif self.panel:
            if self._changed("map", self.panel):
                self.display.box(
                    *self.display.cells(*panel)._replace(width=self.display.width),
                    self.colours.space,
                )
                for row, line in enumerate(self.panel, panel.row):
                    self._write_line(panel.column, row, panel.columns, line)
            return
        cell = self.focus.cell if isinstance(self.focus, Place) else None
        if self._changed("map", (view, self.chosen, cell)):
            self.map.draw(view, self.chosen, cell)

    def _draw_wide_status(self) -> None:
        view, area = self.view, self.layout.status
        clock = [
            Line(f"Turn: {view.turn:3}"),
            Line(f"Production yr: {view.year}"),
            Line(phase_name(view), Tone.HEADING),
        ]
        self.write(Area(area.column, area.row, _RESEARCH_INDENT, len(clock)), clock)
        research = [research_line(field) for field in view.research.values()]
        beside = area.column + _RESEARCH_INDENT, area.row, area.columns - _RESEARCH_INDENT
        self.write(Area(*beside, len(research)), research)
        traffic = [
            Line(label + stars if stars else "", tone)
            for (label, _, tone), stars in zip(_TRAFFIC, view.traffic, strict=True)
        ]
        self.write(area._replace(row=area.row + len(clock), rows=len(traffic)), traffic)

    def _draw_narrow_status(self) -> None:
        view, area = self.view, self.layout.status
        levels = " ".join(f"{field.key}{field.level}" for field in view.research.values())
        clock = f" Turn: {view.turn}  Prod yr: {view.year}"
        if self._changed("status", (clock, levels)):
            colours, display = self.colours, self.display
            paper = colours.gadget if display.spelling("a") == "a" else colours.plain
            ink = colours.plain if paper == colours.gadget else colours.space
            display.box(0, 0, display.width, display.cell_height, paper)
            display.text(
                0, area.row, clock + f"{levels} ".rjust(area.columns - len(clock)), ink, paper
            )


def traffic_in_brief(view: View) -> list[Line]:
    """The arrivals and departures, for a screen with no rows set aside for them."""
    reports = zip(_TRAFFIC, view.traffic, strict=True)
    text = "  ".join(f"{label}:{stars}" for (_, label, _), stars in reports if stars)
    return [Line(text, Tone.ENEMY if view.traffic.enemy_arrivals else Tone.PLAIN)] if text else []
