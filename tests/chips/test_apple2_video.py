import numpy as np
import pytest

from platforms.chips.apple2_video import HIRES_ROWS, PALETTE, TEXT_ROWS, Apple2Video
from tests.chips.eight_bit import assert_scan_shows, load, picture, scenes
from tests.oracle import mame8

SCENES = scenes("apple2")
COLOUR_SCENES = [scene for scene in SCENES if scene.with_suffix(".colour.png").exists()]
PURPLE, BLUE, ORANGE, GREEN, WHITE = 3, 6, 9, 12, 15
AMBER = 0xFFB000


def hires(*first_line):
    video = Apple2Video()
    video.write(0xC050, 0)
    video.write(0xC057, 0)
    video.ram[0x2000 : 0x2000 + len(first_line)] = first_line
    return video


def lit(line):
    return {int(x): int(line[x]) for x in np.flatnonzero(line)}


@pytest.mark.parametrize("scene", SCENES, ids=lambda path: path.stem)
def test_scene_is_exact(scene):
    video = load(scene)
    np.testing.assert_array_equal(video.indices(mono=True), picture(scene))
    assert_scan_shows(video.scan(phosphor=AMBER), video.indices(mono=True), (0, AMBER))
    assert_scan_shows(video.scan(), video.indices(), PALETTE)


@pytest.mark.parametrize("scene", COLOUR_SCENES, ids=lambda path: path.stem)
def test_solid_colours_are_exact(scene):
    solid = picture(scene, ".colour.mask.png") == 1
    expected = picture(scene, ".colour.png")
    np.testing.assert_array_equal(load(scene).indices()[solid], expected[solid])


def test_rows_are_interleaved():
    assert list(HIRES_ROWS) == mame8.APPLE_HIRES_OFFSETS[:, 0].tolist()
    assert [0x400 + TEXT_ROWS[row] for row in (0, 1, 8, 23)] == [0x400, 0x480, 0x428, 0x7D0]


@pytest.mark.parametrize(
    ("data", "dots"),
    [
        pytest.param((0x40, 0x80), [12, 13, 14], id="stretched over the gap"),
        pytest.param((0xC0, 0x80), [13, 14], id="delayed into a delayed byte"),
        pytest.param((0xC0, 0x00), [13], id="cut short by an undelayed byte"),
        pytest.param((0x20, 0x81), [10, 11, 15, 16], id="gap stays dark"),
    ],
)
def test_seam_between_bytes(data, dots):
    assert list(lit(hires(*data).indices(mono=True)[0])) == dots


def test_last_dot_of_a_line_does_not_reach_the_next():
    video = hires(*[0] * 39, 0x40)
    video.ram[0x2400] = 0x80
    assert not video.indices()[1].any()


@pytest.mark.parametrize(
    ("data", "colours"),
    [
        ((0x04,), {4: PURPLE, 5: PURPLE}),
        ((0x08,), {6: GREEN, 7: GREEN}),
        ((0x84,), {5: BLUE, 6: BLUE}),
        ((0x88,), {7: ORANGE, 8: ORANGE}),
        ((0x00, 0x01), {14: GREEN, 15: GREEN}),
        ((0x0C,), dict.fromkeys(range(4, 8), WHITE)),
        ((0x98,), dict.fromkeys(range(7, 11), WHITE)),
        ((0x40, 0x01), dict.fromkeys(range(12, 16), WHITE)),
        ((0x14,), dict.fromkeys(range(4, 10), PURPLE)),
        ((0x1B,), dict.fromkeys([0, 1, 2, 3, 6, 7, 8, 9], WHITE)),
    ],
)
def test_colour_comes_from_the_phase_of_the_dots(data, colours):
    assert lit(hires(*data).indices()[0]) == colours


def test_stretched_dot_changes_the_colour():
    light_blue = 0b0111
    assert set(lit(hires(0x40, 0x80).indices()[0]).values()) == {light_blue}


def test_lo_res_edge_has_a_fringe():
    video = Apple2Video()
    video.write(0xC050, 0)
    video.ram[0x400:0x402] = PURPLE, GREEN
    assert video.indices()[0, 12:16].tolist() == [WHITE] * 4


def test_thin_strokes_of_text_are_coloured():
    video = Apple2Video()
    video.font[8] = 0b100100  # the top row of "!"
    video.ram[0x400:0x800] = 0xA0
    video.ram[0x400] = 0xA1
    assert lit(video.indices()[0]) == {4: PURPLE, 5: PURPLE, 10: GREEN, 11: GREEN}


def test_only_flashing_text_changes_with_the_phase():
    video = Apple2Video()
    video.ram[0x400:0x403] = 0x20, 0x60, 0xA0  # an inverse, a flashing and a normal space
    assert video.indices(mono=True)[0, :42:14].tolist() == [1, 0, 0]
    assert video.indices(flash=True, mono=True)[0, :42:14].tolist() == [1, 1, 0]


def test_other_addresses_are_not_video_switches():
    video = Apple2Video()
    for address in (0xC030, 0xC04F, 0xC058, 0xC059):
        video.write(address, 0)
    assert (video.text, video.mixed, video.page2, video.hires) == (True, False, False, False)
