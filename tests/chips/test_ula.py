import numpy as np
import pytest

from platforms.chips.ula import BITMAP_ROWS, PALETTE, ULA
from tests.chips.eight_bit import assert_scan_shows, load, picture, scenes


@pytest.mark.parametrize("scene", scenes("spectrum"), ids=lambda path: path.stem)
def test_scene_is_exact(scene):
    ula = load(scene)
    np.testing.assert_array_equal(ula.indices(), picture(scene))
    assert_scan_shows(ula.scan(), ula.indices(), PALETTE)


@pytest.mark.parametrize(("y", "address"), [(0, 16384), (1, 16640), (8, 16416), (191, 22496)])
def test_lines_are_interleaved(y, address):
    ula = ULA()
    ula.ram[22528:23296] = 7
    ula.ram[address] = 0x80
    assert BITMAP_ROWS[y] == address
    assert np.argwhere(ula.indices()).tolist() == [[y, 0]]


def test_second_flash_phase_swaps_only_flashing_cells():
    ula = ULA()
    ula.ram[16384:16386] = 0xF0
    ula.ram[22528:22530] = 0b11_001_010, 0b01_001_010
    assert ula.indices()[0, :16:4].tolist() == [10, 9, 10, 9]
    assert ula.indices(flash=True)[0, :16:4].tolist() == [9, 10, 10, 9]
    assert_scan_shows(ula.scan(flash=True), ula.indices(flash=True), PALETTE)


def test_border_is_three_bits_of_an_even_port():
    ula = ULA()
    ula.write(254, 0b11010)
    ula.write(255, 1)
    assert ula.border == 0xD70000
