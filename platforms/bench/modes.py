"""Every display mode, as a maker of random scenes."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal, NamedTuple

from platforms.bench import amiga_scenes
from platforms.chips import amiga_registers as reg
from platforms.chips import apple2_video as apple
from platforms.chips import tms9918a as vdp
from platforms.chips import ula
from platforms.chips.tms9918a_sprites import ATTRIBUTE_TABLE_SIZE, TERMINATOR
from platforms.machines.machine import Scene

Kind = Literal["still", "plain", "busy", "ham", "game"]

MOST_COPIES: dict[Kind, int] = {"still": 2, "plain": 20, "busy": 50, "ham": 150}

_APPLE_VIDEO = range(apple.TEXT_PAGES[0], apple.HIRES_PAGES[1])
_TI_SPRITES = 0x3B00
_TI_TABLES = {2: 0x0E, 3: 0xFF, 4: 0x03, 5: _TI_SPRITES // ATTRIBUTE_TABLE_SIZE, 6: 0x03, 7: 0xF4}


class Mode(NamedTuple):
    machine: str
    name: str
    kind: Kind
    scene: Callable[[Random], Scene]
    monitor: str = "colour"


def _apple2(dice: Random, text: bool = False, mixed: bool = False, hires: bool = False) -> Scene:
    switches = apple.TEXT_SWITCH + text, apple.MIXED_SWITCH + mixed, apple.HIRES_SWITCH + hires
    loads = [(_APPLE_VIDEO.start, dice.randbytes(len(_APPLE_VIDEO)))]
    font = dice.randbytes(apple.GLYPHS * 8)
    return Scene("apple2", loads, [(switch, 0) for switch in switches], font=font)


def _ti99(dice: Random, r0: int = 0, r1: int = 0) -> Scene:
    """With large sprites, all 32 are on the screen. Otherwise there are none."""
    attributes = bytes([TERMINATOR])
    if r1 & vdp.LARGE_SPRITES:
        attributes = b"".join(
            bytes([dice.randrange(vdp.HEIGHT - 32), *dice.randbytes(2), dice.randrange(1, 16)])
            for _ in range(32)
        )
    loads = [(0, dice.randbytes(vdp.VRAM_SIZE)), (_TI_SPRITES, attributes)]
    return Scene("ti99", loads, [(0, r0), (1, vdp.DISPLAY_ON | r1), *_TI_TABLES.items()])


def _spectrum(dice: Random) -> Scene:
    """Nothing flashes, since a screen that does is not still."""
    attributes = bytes(dice.choices(range(ula.FLASH), k=ula.SCREEN_END - ula.ATTRIBUTES))
    bitmap = dice.randbytes(ula.ATTRIBUTES - ula.BITMAP)
    return Scene("spectrum", [(ula.BITMAP, bitmap + attributes)], [])


_amiga, _cd32 = partial(amiga_scenes.scene, "amiga"), partial(amiga_scenes.scene, "cd32")
_crowded = partial(_amiga, heights=amiga_scenes.TALL_SPRITES, line_palettes=True)
_pointer = partial(_amiga, heights=amiga_scenes.POINTER)
_BIGGEST = vdp.LARGE_SPRITES | vdp.MAGNIFIED_SPRITES

MODES = (
    Mode("amiga", "still", "still", partial(_amiga, planes=5)),
    Mode("amiga", "lores, 5 planes", "plain", partial(_amiga, planes=5)),
    Mode("amiga", "hires, 4 planes", "plain", partial(_amiga, planes=4, flags=reg.HIRES)),
    Mode("amiga", "5 planes, 1 sprite", "busy", partial(_pointer, planes=5)),
    Mode("amiga", "half-brite", "busy", partial(_amiga, planes=6)),
    Mode("amiga", "dual playfield", "busy", partial(_amiga, planes=6, flags=reg.DBLPF)),
    Mode("amiga", "line palettes, 8 sprites", "busy", partial(_crowded, planes=5)),
    Mode("amiga", "HAM6", "ham", partial(_amiga, planes=6, flags=reg.HOMOD)),
    Mode("cd32", "still", "still", partial(_cd32, planes=8)),
    Mode("cd32", "lores, 8 planes", "busy", partial(_cd32, planes=8)),
    Mode("cd32", "hires, 8 planes", "busy", partial(_cd32, planes=8, flags=reg.HIRES)),
    Mode("cd32", "HAM8", "ham", partial(_cd32, planes=8, flags=reg.HOMOD)),
    Mode("apple2", "still", "still", partial(_apple2, hires=True)),
    Mode("apple2", "hi-res, colour", "plain", partial(_apple2, hires=True)),
    Mode("apple2", "hi-res, mono", "plain", partial(_apple2, hires=True), monitor="green"),
    Mode("apple2", "mixed", "plain", partial(_apple2, hires=True, mixed=True)),
    Mode("apple2", "lo-res", "plain", _apple2),
    Mode("apple2", "text", "plain", partial(_apple2, text=True)),
    Mode("ti99", "still", "still", partial(_ti99, r0=vdp.M3)),
    Mode("ti99", "Graphics I", "plain", _ti99),
    Mode("ti99", "Graphics II", "plain", partial(_ti99, r0=vdp.M3)),
    Mode("ti99", "multicolour", "plain", partial(_ti99, r1=vdp.M2)),
    Mode("ti99", "text", "plain", partial(_ti99, r1=vdp.M1)),
    Mode("ti99", "Graphics II, 32 sprites", "busy", partial(_ti99, r0=vdp.M3, r1=_BIGGEST)),
    Mode("spectrum", "still", "still", _spectrum),
    Mode("spectrum", "bitmap", "plain", _spectrum),
)
