"""Two PNG files, the second with transparency, each fitted to the machine as it is drawn."""

from math import sin
from pathlib import Path

from platforms import Console, cancels, load_image

HERE = Path(__file__).parent
SCENE = load_image(HERE / "lighthouse.png")
BOAT = load_image(HERE / "boat.png")
CAPTION = "The lighthouse"


async def main(console: Console) -> None:
    display = console.display
    # A machine with colour registers takes the art's own colours; the others use their nearest.
    display.setup(palette=["black", *SCENE.used_colours(), *BOAT.used_colours()])
    console.input.show_pointer(False)

    # Starting on a cell's edge keeps colour clash where the artist expected it.
    column = (display.width - SCENE.width) // 2 // display.cell_width
    row = (display.height - SCENE.height) // 2 // display.cell_height - 1
    left, top, _, _ = display.cells(column, row)
    display.blit(SCENE, left, top)
    display.outline(left - 6, top - 6, SCENE.width + 12, SCENE.height + 12, "white", thickness=2)
    display.text((display.columns - len(CAPTION)) // 2, row + SCENE.height // 8 + 2, CAPTION)

    while not ((event := console.input.poll()) and cancels(event)):
        seconds = console.frames / console.frame_rate
        with display.overlay():  # puts back what the boat covered
            display.blit(BOAT, left + 70 + 40 * sin(seconds / 4), top + 72)
            await console.frame()
