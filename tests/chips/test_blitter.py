import pytest

from platforms.chips import amiga_registers as reg
from tests.chips.amiga_rig import Rig, point

AT = 0x1000
COPY_A, SET_ALL = 0x09F0, 0x01FF
DMA_ON = reg.DMACON, reg.SETCLR | reg.DMAEN | reg.BLTEN
NO_MASKS = (reg.BLTAFWM, 0xFFFF), (reg.BLTALWM, 0xFFFF)


def words(rig, count):
    return rig.chipset.ram[AT:].view(">u2")[:count].tolist()


def test_a_blit_waits_for_its_dma():
    rig = Rig()
    rig.write((reg.BLTCON0, SET_ALL), *point(reg.BLTDPTH, AT), (reg.BLTSIZE, 0x41))
    assert words(rig, 2) == [0, 0]
    rig.write(DMA_ON)
    assert words(rig, 2) == [0xFFFF, 0]


@pytest.mark.parametrize(("aga", "filled"), [(False, 0), (True, 2 * 1500 * 100)])
def test_bltsizv_and_bltsizh_start_a_big_blit_on_aga_only(aga, filled):
    rig = Rig(aga)
    rig.write(DMA_ON, (reg.BLTCON0, SET_ALL), *point(reg.BLTDPTH, AT))
    rig.write((reg.BLTSIZV, 1500), (reg.BLTSIZH, 100))
    assert (rig.chipset.ram == 0xFF).sum() == filled


@pytest.mark.parametrize(("ahead", "after"), [(1, [1, 1, 2, 3, 4, 6]), (2, [1, 2, 1, 2, 1, 2])])
def test_a_word_is_stored_only_after_the_next_is_read(ahead, after):
    rig = Rig()
    rig.poke(AT, (1, 2), (3, 4), (5, 6))
    rig.write(DMA_ON, *NO_MASKS, (reg.BLTCON0, COPY_A), *point(reg.BLTAPTH, AT))
    rig.write(*point(reg.BLTDPTH, AT + 2 * ahead), (reg.BLTSIZE, 0x44))
    assert words(rig, 6) == after


def test_addresses_wrap_at_the_end_of_ram():
    rig = Rig()
    rig.write(DMA_ON, (reg.BLTCON0, SET_ALL), *point(reg.BLTDPTH, 0x7FFFE), (reg.BLTSIZE, 0x42))
    assert rig.chipset.ram.nonzero()[0].tolist() == [0, 1, 0x7FFFE, 0x7FFFF]
