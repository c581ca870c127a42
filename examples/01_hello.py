"""Shapes, text and a loop. Try: vblank play examples/01_hello.py --as spectrum"""

from platforms import Console

RAINBOW = ["red", "orange", "yellow", "green", "cyan", "blue", "purple"]


async def main(console: Console) -> None:
    display = console.display
    display.setup(palette=["black", "white", *RAINBOW])
    console.input.show_pointer(False)

    # Screens differ in size, so lay them out from what the display reports.
    def centred(row: int, words: str) -> None:
        display.text((display.columns - len(words)) // 2, row, words)

    middle = display.rows // 2
    sign = display.cells(display.columns // 2 - 10, middle - 5)
    display.write(sign.x, sign.y, "HELLO", "white", scale=4)
    centred(middle + 1, f"{display.width}x{display.height} at {console.frame_rate} Hz")
    centred(middle + 4, "Press a key or button")

    while not console.input.pressed:
        for ring in range(4):
            colour = RAINBOW[(console.frames // 8 + ring) % len(RAINBOW)]
            area = display.cells(ring, ring, display.columns - 2 * ring, display.rows - 2 * ring)
            display.outline(area.x, area.y, area.width, area.height, colour, thickness=4)
        await console.frame(8)  # show what was drawn, and let time pass

    await console.sound.tune("C5 E G C6:2", tempo=600)
