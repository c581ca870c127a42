"""The map page: the Roman world, with names, armies and the garrison of Rome."""

from games.roman.rules import NATIONS, Country, View
from games.roman.rules.orders import ARMIES
from games.roman.screens.atlas import Atlas
from games.roman.screens.geography import PROVINCES, ROME, Province
from games.roman.screens.stage import PANEL_ROWS, TITLE, Stage
from games.roman.screens.theme import SPARE

SMALL_WIDTH = 4
LEGEND_COLUMNS = 13
MARGIN = 2


class World:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._display, self._theme = stage, stage.display, stage.theme
        self._top = stage.below_bar
        rows = stage.panel_row - self._top - (stage.top > 0)  # a tall screen spares a margin
        self._area = stage.display.cells(0, self._top, stage.display.columns, rows)
        self._atlas = Atlas(self._area.width, self._area.height, stage.theme, stage.display.clash)
        self._shown: object = None

    def hide(self) -> None:
        """Another page is about to take the screen."""
        self._shown = None

    def show(self, empire: View) -> None:
        """The map, above an empty panel."""
        stage = self._stage
        if self._shown is None:
            stage.blank(pillars_from=stage.panel_row)
        stage.erase(stage.panel_row, PANEL_ROWS + 1)
        self.update(empire)

    def update(self, empire: View) -> None:
        manned = {legion.army for legion in empire.legions}
        idle = [army for army in ARMIES if army in manned and not empire.front(army)]
        situation = idle, [(country.conquered, country.army) for country in empire.countries]
        if situation != self._shown:
            self._shown = situation
            self._draw(empire)
            if idle:
                words = f"{len(idle)} are idle" if idle[1:] else f"Army {idle[0]} idle"
                self._legend(1, "flag", words)
        self._legend(0, "eagle", f"{sum(legion.in_rome for legion in empire.legions)} in Rome")
        self._stage.bars(TITLE, empire)

    def _draw(self, empire: View) -> None:
        theme, conquered = self._theme, tuple(country.conquered for country in empire.countries)
        self._display.blit(self._atlas.picture(conquered), self._area.x, self._area.y)
        for nation, province, country in zip(NATIONS, PROVINCES, empire.countries, strict=True):
            self._name(nation.name, province, country)
            if country.army:
                self._flag(province, country.army)
        ground = theme.paper if theme is SPARE else theme.roman
        self._stage.stamp(*self._cell(ROME, 1), "temple", theme.ink, ground)

    def _cell(self, point: str, columns: int) -> tuple[int, int]:
        """Where so many cells start if they are centred on a point."""
        x, y = self._atlas.place(point)
        column = round(x / self._display.cell_width - columns / 2)
        return column, self._top + int(y / self._display.cell_height)

    def _clear_around(self, column: int, row: int, columns: int) -> None:
        """Keep white letters from running into white land."""
        plate = self._display.cells(column, row, columns).grown(MARGIN, 0)
        self._display.box(*plate, self._theme.paper)

    def _flag(self, province: Province, army: int) -> None:
        colours = self._theme.ink, self._theme.paper
        camp = province.camp or province.label
        column, row = self._cell(camp, 2)
        name = province.aside if self._theme is SPARE else province.label
        row += name == camp  # below the name
        if self._theme is SPARE:
            self._clear_around(column, row, 2)
        self._stage.stamp(column, row, "flag", *colours)
        self._display.text(column + 1, row, str(army), *colours, flash=True)

    def _name(self, name: str, province: Province, country: Country) -> None:
        display, theme, width = self._display, self._theme, len(name) * SMALL_WIDTH
        if theme is SPARE:  # small letters would break up into colours
            column, row = self._cell(province.aside, len(name))
            self._clear_around(column, row, len(name))
            display.text(column, row, name, theme.ink, theme.paper)
            return
        columns = -(-width // display.cell_width)
        plate = display.cells(*self._cell(province.label, columns), columns)
        ink, paper = (theme.ink, theme.roman) if country.conquered else (theme.coast, theme.hostile)
        if province.camp:
            ink, paper = theme.ink, theme.sea
        if display.clash:
            display.box(*plate, paper)
        display.write(plate.centre[0] - width // 2, plate.y + 1, name.upper(), ink, small=True)

    def _legend(self, line: int, glyph: str, words: str) -> None:
        """A line of the box that lies over the steppes."""
        theme, row = self._theme, self._top + 1 + line
        column = self._display.columns - LEGEND_COLUMNS - 1
        self._stage.stamp(column, row, glyph, theme.gold, theme.paper)
        self._display.text(
            column + 1, row, f" {words}".ljust(LEGEND_COLUMNS - 1), theme.ink, theme.paper
        )
