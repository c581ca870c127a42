"""Copper bars: one colour register, changed on every line. With no copper, they are drawn."""

from math import cos, sin

from platforms import RGB, Console, cancels

HUES = [(255, 0, 0), (255, 200, 0), (0, 255, 0), (0, 220, 255), (40, 60, 255), (255, 0, 255)]
GLOW = [0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 1, 1, 1, 1, 0.9, 0.8, 0.65, 0.5, 0.35, 0.2]
SOLID = {2, 4, 5, 6, 7, 8, 9, 10, 11, 13}
BLACK = (0, 0, 0)
NEWS = "The beam draws a line at a time, and the copper changes a colour as it goes.     "


def bars(height: int, seconds: float, shaded: bool) -> list[RGB]:
    """A colour for each line. The bars go round a drum, and the far ones are drawn first."""
    lines: list[RGB] = [BLACK] * height
    angles = [(seconds * 1.8 + number * 0.7, hue) for number, hue in enumerate(HUES)]
    for angle, (red, green, blue) in sorted(angles, key=lambda bar: cos(bar[0])):
        top = round((height - len(GLOW)) * (1 + sin(angle)) / 2)
        for line, glow in enumerate(GLOW):
            level = glow if shaded else line in SOLID
            lines[top + line] = int(red * level), int(green * level), int(blue * level)
    return lines


async def main(console: Console) -> None:
    display = console.display
    display.setup(palette=[BLACK, "white"])
    console.input.show_pointer(False)
    stage = display.cells(0, 5, display.columns, display.rows - 9)
    news = NEWS if display.has_copper else "There is no copper here: these are boxes.     "
    display.write(display.cells(display.columns // 2 - 9, 0).x, 8, "COPPER", scale=3)

    while not ((event := console.input.poll()) and cancels(event)):
        seconds = console.frames / console.frame_rate
        lines = bars(stage.height, seconds, shaded=display.has_copper)
        if display.has_copper:
            display.raster(BLACK, lines, top=stage.y)  # not a pixel is drawn
        else:
            display.boxes((0, y, display.width, 1, ink) for y, ink in enumerate(lines, stage.y))

        first, shift = divmod(console.frames * 2, display.cell_width)
        words = (news * 2)[first % len(news) :][: display.columns + 1]
        display.box(0, display.height - 16, display.width, 8, BLACK)
        display.write(-shift, display.height - 16, words)
        await console.frame()
