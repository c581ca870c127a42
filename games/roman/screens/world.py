"""The map page: the Roman world, with names, armies and the garrison of Rome."""

from games.roman.rules import NATIONS, Country, View
from games.roman.rules.orders import ARMIES
from games.roman.screens import geography
from games.roman.screens.art import glyph
from games.roman.screens.atlas import Atlas
from games.roman.screens.stage import PANEL_ROWS, Stage
from games.roman.screens.theme import SPARE
from platforms import Colour

MAP_ROW = 1
SMALL_WIDTH = 4


class World:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._display, self._theme = stage, stage.display, stage.theme
        self._area = stage.display.cells(0, MAP_ROW, stage.display.columns, stage.panel_row - 1)
        self._atlas = Atlas(self._area.width, self._area.height, stage.theme, stage.display.clash)
        self._shown: object = None

    def hide(self) -> None:
        """Another page is about to take the screen."""
        self._shown = None

    def show(self, empire: View) -> None:
        """Bring the map up to date, and empty the panel below it."""
        stage = self._stage
        fronts = tuple((country.conquered, country.army) for country in empire.countries)
        if self._shown is None:
            stage.blank(pillars_from=stage.panel_row)
        if fronts != self._shown:
            self._shown = fronts
            self._draw(empire)
        self._reserves(empire)
        stage.bars("ROMAN EMPIRE", empire)
        stage.erase(stage.panel_row, PANEL_ROWS + 1)

    def _draw(self, empire: View) -> None:
        conquered = tuple(country.conquered for country in empire.countries)
        self._display.blit(self._atlas.picture(conquered), self._area.x, self._area.y)
        for nation, province, country in zip(
            NATIONS, geography.PROVINCES, empire.countries, strict=True
        ):
            self._mark(nation.name, province.label, country)
        theme = self._theme
        ground = theme.paper if theme is SPARE else theme.roman
        self._display.tile(*self._cell(geography.ROME, 1), glyph("temple"), theme.ink, ground)

    def _cell(self, point: str, columns: int) -> tuple[int, int]:
        """Where so many cells start if they are centred on a point."""
        x, y = self._atlas.place(point)
        column = round(x / self._display.cell_width - columns / 2)
        return column, MAP_ROW + int(y / self._display.cell_height)

    def _mark(self, name: str, point: str, country: Country) -> None:
        display, theme = self._display, self._theme
        if theme is SPARE:  # small letters would break up into colours
            column, row = self._cell(point, len(name))
            display.text(column, row, name, theme.ink, theme.paper)
        else:
            self._name(name, point, country)
        if country.army:
            column, row = self._cell(point, 2)
            display.tile(column, row + 1, glyph("flag"), theme.on_bar, theme.bar)
            display.text(
                column + 1, row + 1, str(country.army), theme.on_bar, theme.bar, flash=True
            )

    def _name(self, name: str, point: str, country: Country) -> None:
        display, theme, width = self._display, self._theme, len(name) * SMALL_WIDTH
        columns = -(-width // display.cell_width)
        plate = display.cells(*self._cell(point, columns), columns)
        ink: Colour = theme.ink if country.conquered else theme.coast
        paper: Colour = theme.roman if country.conquered else theme.hostile
        if not self._atlas.on_land(point):
            ink, paper = theme.ink, theme.sea
        if display.clash:
            display.box(*plate, paper)
        display.write(plate.centre[0] - width // 2, plate.y + 1, name.upper(), ink, small=True)

    def _reserves(self, empire: View) -> None:
        """Over the Sahara: the legions in Rome, and the armies that have men but no campaign."""
        display, theme, row = self._display, self._theme, self._stage.panel_row - 1
        at_home = sum(legion.in_rome for legion in empire.legions)
        manned = {legion.army for legion in empire.legions}
        idle = "".join(str(army) for army in ARMIES if army in manned and not empire.front(army))
        home_ink = theme.ink if at_home else theme.bad
        lines = (
            ("eagle", f"{at_home} in Rome", home_ink),
            ("flag", f"{idle or 'none'} idle", theme.ink),
        )
        for line_row, (name, words, ink) in enumerate(lines, row - 1):
            display.tile(0, line_row, glyph(name), theme.gold, theme.paper)
            display.text(1, line_row, f"{words:10}", ink, theme.paper)
