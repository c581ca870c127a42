"""The PAL Amiga's beam, and the part of its sweep that is the picture.

Agnus counts a line in colour clocks; Denise counts it in lores pixels, two to the clock.
"""

CLOCK_HZ = 3_546_895
CLOCKS_PER_LINE = 227
LINES = 313

FIRST_SPRITE_SLOT, SLOT_CLOCKS = 0x15, 4  # each sprite's DMA has two clocks in four

# The standard window, DIWSTRT $2C81 to DIWSTOP $2CC1.
TOP, HEIGHT = 0x2C, 256
LEFT, WIDTH = 0x81, 320
BOTTOM, RIGHT = TOP + HEIGHT, LEFT + WIDTH
