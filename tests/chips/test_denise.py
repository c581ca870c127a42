import numpy as np
import pytest

from platforms.chips import amiga_registers as reg
from tests.chips.amiga_rig import PLANES, Rig, colour, point, screen, sprite_control, wait

SOLID = (0xFFFF, 0)


def row_of(rig, planes, *values):
    rig.paint([*values, *[0] * (320 - len(values))], planes)


def test_a_ham_line_starts_from_colour_0():
    rig = Rig()
    pixels = np.full((2, 320), 0x2F)  # red = 15
    pixels[0, 1:] = 0x1A  # blue = 10
    rig.paint(pixels, 6)
    picture = rig.show(*screen(6, reg.HOMOD), colour(0, 0x123))
    assert picture[0, [0, 1, 319]].tolist() == [0xFF2233, 0xFF22AA, 0xFF22AA]
    assert (picture[1] == 0xFF2233).all()


def test_ham8_keeps_the_two_low_bits_of_a_gun():
    rig = Rig(aga=True)
    row_of(rig, 8, 0b100000_10)
    assert rig.show(*screen(8, reg.HOMOD), colour(0, 0x3AB))[0, 0] == 0x83AABB


@pytest.mark.parametrize(
    ("aga", "bplcon2", "expected"),
    [(False, 0, 0x774400), (False, reg.KILLEHB, 0x774400), (True, 0, 0x7F4C08), (True, 0x200, 0)],
)
def test_six_planes_are_half_brite_unless_aga_kills_it(aga, bplcon2, expected):
    rig = Rig(aga)
    row_of(rig, 6, 33)
    assert rig.show(*screen(6), (reg.BPLCON2, bplcon2), colour(1, 0xF91))[0, 0] == expected


@pytest.mark.parametrize(("aga", "expected"), [(False, 0x111111), (True, 0x777777)])
def test_bplam_is_xored_with_the_colour_number_on_aga_only(aga, expected):
    rig = Rig(aga)
    row_of(rig, 1, 1)
    moves = (reg.BPLCON4, 0x0611), colour(1, 0x111), colour(7, 0x777)
    assert rig.show(*screen(1), *moves)[0, 0] == expected


def test_without_bitplane_dma_there_is_only_the_border():
    rig = Rig()
    rig.paint(np.ones((256, 320), int), 1)
    assert rig.show(*screen(1), colour(0, 0x00F), colour(1, 0xFFF)).min() == 0xFFFFFF
    rig.write((reg.DMACON, reg.BPLEN))
    assert (rig.chipset.scan(False) == 0x0000FF).all()


def test_hstart_80_is_the_first_pixel():
    rig = Rig()
    picture = rig.show(*screen(1), *rig.sprite(0, 0, 0, [(0x8001, 0)]), colour(17, 0xFFF))
    assert sprite_control(0, 0, 1) == (0x2C40, 0x2D00)
    assert np.argwhere(picture).tolist() == [[0, 0], [0, 15]]


def test_a_sprite_behind_the_playfield_shows_through_colour_0():
    rig = Rig()
    row_of(rig, 1, 1, 0, 1)
    moves = (reg.BPLCON2, 0), colour(1, 0x111), colour(17, 0xFFF)
    picture = rig.show(*screen(1), *rig.sprite(0, 0, 0, [SOLID]), *moves)
    assert picture[0, :4].tolist() == [0x111111, 0xFFFFFF, 0x111111, 0xFFFFFF]


def test_a_manual_sprite_shows_from_its_data_until_its_control_word():
    rig = Rig()
    pos, _ = sprite_control(100, 0, 0)
    arm = (reg.SPR0POS, pos & 0xFF), (reg.SPR0DATA, 0x8000)
    disarm = reg.SPR0CTL, 0
    picture = rig.show(*screen(1), colour(17, 0xFFF), wait(5), *arm, wait(8), disarm)
    assert np.argwhere(picture).tolist() == [[5, 100], [6, 100], [7, 100]]


def test_a_sprite_follows_its_control_words_and_data_from_frame_to_frame():
    rig = Rig()
    rig.show(*screen(1), *rig.sprite(0, 0, 0, [SOLID]), colour(17, 0xFFF))
    for x, word, shown in [(0, 0x4000, 1), (30, 0x4000, 31)]:
        rig.sprite(0, x, 0, [(word, 0)])
        assert np.argwhere(rig.chipset.scan(False)).tolist() == [[0, shown]]


@pytest.mark.parametrize("planes", range(1, 7))
@pytest.mark.parametrize("scroll", [0, 3])
def test_each_pixel_shows_the_colour_that_its_planes_number(planes, scroll):
    rig, dice = Rig(aga=True), np.random.default_rng(planes)
    pixels, colours = dice.integers(1 << planes, size=(256, 320)), dice.permutation(0x1000)[:64]
    rig.paint(pixels, planes)
    moves = [(reg.BPLCON2, reg.KILLEHB), (reg.BPLCON1, scroll * 0x11)]
    for number, value in enumerate(colours.tolist()):
        moves += [(reg.BPLCON3, number // 32 << 13), colour(number % 32, value)]
    rgb = np.array([int("".join(digit * 2 for digit in f"{c:03x}"), 16) for c in colours])
    picture = rig.show(*screen(planes), *moves)
    assert (picture[:, scroll:] == rgb[pixels[:, : 320 - scroll]]).all()


def test_a_negative_modulo_turns_the_picture_over():
    rig = Rig()
    rig.paint(np.eye(256, 320, dtype=int), 1)
    last_row = point(reg.BPL1PTH, PLANES + 255 * 40)
    picture = rig.show(*screen(1), *last_row, (reg.BPL1MOD, -80 & 0xFFFF), colour(1, 0xFFF))
    assert (picture == np.eye(256, 320)[::-1] * 0xFFFFFF).all()
