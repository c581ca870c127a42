"""A fish tank, with hardware sprites where there are some. Steer the white fish."""

from dataclasses import dataclass
from math import sin

from platforms import Console, Display, Image, cancels

FISH = Image.from_text("""
    ......####......
    .......#####....
    ##...#########..
    ###.########..#.
    .###########..##
    ..##############
    .############...
    ###.###########.
    ##...#########..
    .......###......
    ......##........
""")
BUBBLE = Image.from_text(".####. ##..## #....# #....# ##..## .####.")
SCALES = ["white", "yellow", "orange", "magenta", "cyan", "green"]
WATER = "black"


@dataclass
class Fish:
    x: float
    y: float
    speed: float
    right: Image
    left: Image


def draw_tank(display: Display) -> None:
    floor = display.height - 16
    for column in range(1, display.columns - 1, 5):
        height = 24 + column * 37 % 32
        for y in range(floor - height, floor):
            display.box(column * display.cell_width + 3 + 2 * sin(y / 4), y, 3, 1, "green")
    sand = Image.from_text("#### ##.. #### #### ..## ####", {"#": "orange"})
    display.box(0, floor, display.width, 16, sand)
    for x in range(display.width):
        display.box(x, 16, 1, 4 + 2.5 * sin(x / 5), "blue")
    display.write(8, 4, f"{display.sprites or 'No'} hardware sprites")
    if display.has_copper:
        depths = [(0, 120 - y * 110 // floor, 220 - y * 160 // floor) for y in range(floor)]
        display.raster(WATER, depths, top=16)


async def main(console: Console) -> None:
    display, chance = console.display, console.random
    display.setup(palette=[WATER, "blue", *SCALES])
    console.input.show_pointer(False)
    draw_tank(display)
    tank = display.grab(0, 0, display.width, display.height)

    shoal = []
    for number, colour in enumerate(SCALES):
        art = FISH.silhouette(colour)  # make images once, not every frame
        x, y = chance.uniform(0, display.width - 16), 32 + number * (display.height - 80) / 6
        shoal.append(Fish(x, y, chance.uniform(0.4, 1.2), art, art.flipped(across=True)))
    player = shoal[0]

    while not ((event := console.input.poll()) and cancels(event)):
        across, down = console.input.steering
        player.x = min(max(player.x + 2 * across, 0), display.width - 16)
        player.y = min(max(player.y + 2 * down, 24), display.height - 28)
        player.speed = across or player.speed
        for fish in shoal[1:]:
            fish.x += fish.speed
            fish.y += sin(fish.x / 12) / 4
            if not 0 <= fish.x <= display.width - 16:
                fish.speed = -fish.speed

        display.restore(tank)  # rubs out what was blitted; a sprite leaves nothing behind
        for number in range(3):
            risen = (console.frames + 45 * number) % (display.height - 48)
            x = display.width * 0.7 + 4 * sin(risen / 9)
            display.blit(BUBBLE, x, display.height - 24 - risen)
        for number, fish in enumerate(shoal):
            art = fish.right if fish.speed > 0 else fish.left
            if number < display.sprites:
                display.sprite(number, art, fish.x, fish.y)
            else:
                display.blit(art, fish.x, fish.y)
        await console.frame()
