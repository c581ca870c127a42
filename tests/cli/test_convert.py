from pathlib import Path

import pytest

from tests.formats.pictures.samples import photograph
from tests.paths import SCENES


@pytest.mark.parametrize("flags", [[], ["--mono"]])
def test_a_png_follows_the_convention_of_render(vblank, flags):
    memory = (SCENES / "apple2/hires-random.bin").read_bytes()
    Path("A.HGR").write_bytes(memory[0x2000 - 0x400 :][:0x2000])
    assert vblank("convert", "A.HGR", "converted.png", *flags) == (0, "", "")
    vblank("render", SCENES / "apple2/hires-random.json", "rendered.png", *flags)
    assert Path("converted.png").read_bytes() == Path("rendered.png").read_bytes()


def test_the_machine_picks_the_format_of_a_bin(vblank):
    photograph(64, 48).save("a.jpg")
    assert vblank("convert", "a.jpg", "a.bin", "--as", "Spectrum", "--dither").status == 0
    assert Path("a.bin").stat().st_size == 6912


def test_a_missing_picture_is_named(refusal):
    assert "absent.iff" in refusal("convert", "absent.iff", "a.png")


def test_the_input_is_never_replaced(refusal):
    photograph(64, 48).save("a.png")
    before = Path("a.png").read_bytes()
    assert "also an input" in refusal("convert", "a.png", "./a.png", "--as", "spectrum")
    assert Path("a.png").read_bytes() == before
