import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from platforms.formats.pictures import iff
from platforms.formats.pictures.cycling import cycled, read_cycles
from platforms.formats.pictures.ilbm import decode, encode
from tests.formats.pictures.samples import (
    HALF_BRITE,
    HAM,
    PICTURES,
    bmhd,
    chunk,
    crng,
    ffmpeg,
    form,
    ilbm,
    needs,
    needs_pictures,
    noise,
    planar,
)

VARIETY = {
    "one plane": ilbm(noise(5, 17, below=2), 1, noise(2, 3)),
    "grey": ilbm(noise(5, 16, below=16), 4),
    "ham8": ilbm(noise(9, 33), 8, noise(64, 3), HAM),
    "ham6": ilbm(noise(9, 33, below=64), 6, noise(16, 3), HAM),
    "half-brite": ilbm(noise(9, 33, below=64), 6, noise(64, 3), HALF_BRITE),
    "masked": ilbm(noise(9, 33, below=16), 3, noise(8, 3), masking=1),
    "deep": ilbm(noise(9, 33, 3) @ np.array([1, 1 << 8, 1 << 16]), 24),
}


def colours(data):
    return decode(data).raster().rgb


@needs("ffmpeg")
@pytest.mark.parametrize("name", VARIETY)
def test_ffmpeg_agrees_on_the_file_and_on_our_copy(name, tmp_path):
    (tmp_path / "copy.iff").write_bytes(encode(decode(VARIETY[name])))
    ours = colours(VARIETY[name])
    assert np.array_equal(ours, colours((tmp_path / "copy.iff").read_bytes()))
    assert np.array_equal(ours.ravel() >> 4, ffmpeg(tmp_path / "copy.iff") >> 4)


@needs("ffmpeg")
@needs_pictures
@pytest.mark.parametrize(
    "path", sorted(PICTURES.glob("*.[il][fb][fm]")), ids=lambda path: path.name
)
def test_real_pictures_agree_with_ffmpeg_and_survive_rewriting(path):
    picture = decode(path.read_bytes())
    assert np.array_equal(picture.raster().rgb.ravel() >> 4, ffmpeg(path) >> 4)
    copy = decode(encode(picture))
    assert np.array_equal(copy.raster().rgb, picture.raster().rgb)
    assert np.array_equal(copy.raster().opaque, picture.raster().opaque)
    assert read_cycles(copy.extras) == read_cycles(picture.extras)


def test_a_four_bit_palette_reaches_full_level():
    assert colours(ilbm([[1]], 1, [0, 0, 0, 0xF0, 0x80, 0])).tolist() == [[[255, 0x88, 0]]]


@pytest.mark.parametrize("mode", [HAM, None])
def test_ham_starts_from_colour_0_and_is_recognised_without_camg(mode):
    data = ilbm([[0x1F, 0x20, 0x38]], 6, [[0x11, 0x22, 0x33]] * 16, mode)
    assert colours(data).tolist() == [[[0x11, 0x22, 0xFF], [0, 0x22, 0xFF], [0, 0x88, 0xFF]]]


def test_transparency_comes_from_a_mask_plane_or_a_colour():
    assert decode(ilbm([[1, 3]], 1, masking=1)).raster().opaque.tolist() == [[False, True]]
    keyed = ilbm([[1, 0]], 1, masking=2, transparent=1)
    assert decode(keyed).raster().opaque.tolist() == [[False, True]]


@pytest.mark.parametrize("pad", [True, False])
def test_odd_chunks_are_read_with_or_without_their_pad_byte(pad):
    data = form(bmhd(1, 1, 1), chunk(b"ANNO", b"odd", pad), chunk(b"BODY", planar([[1]], 1)))
    assert colours(data + b"\x1a" * 50).tolist() == [[[255, 255, 255]]]


@pytest.mark.parametrize("body", [b"\1\2\3\0\4\5\6\0", b"\1\2\3\4\5\6"])
def test_pbm_rows_of_odd_width(body):
    picture = decode(form(bmhd(3, 2, 8), chunk(b"BODY", body), kind=b"PBM "))
    assert picture.values.tolist() == [[1, 2, 3], [4, 5, 6]]


def test_byte_run_literals_repeats_and_no_operation():
    assert iff.unpack(b"\x01ab\x80\xfec", 99) == b"abccc"


@given(st.lists(st.tuples(st.binary(max_size=200), st.integers(0, 300)), max_size=4))
def test_packing_is_undone_by_unpacking(parts):
    row = b"".join(literal + b"\n" * run for literal, run in parts)
    assert iff.unpack(iff.pack(row), len(row) + 1) == row


@pytest.mark.parametrize(
    ("extra", "seconds", "expected"),
    [
        (crng(1, 3), 1.01 / 60, [0, 3, 1, 2]),
        (crng(1, 3, rate=8192), 1.01 / 60, [0, 1, 2, 3]),
        (crng(1, 3, flags=3), 1.01 / 60, [0, 2, 3, 1]),
        (crng(1, 3, flags=0), 1.01 / 60, [0, 1, 2, 3]),
        (crng(2, 200), 1.01 / 60, [0, 1, 3, 2]),
        (crng(100, 200), 1.01 / 60, [0, 1, 2, 3]),
        (chunk(b"CCRT", struct.pack(">hBBIIh", -1, 0, 2, 0, 500000, 0)), 0.5, [1, 2, 0, 3]),
        (
            chunk(b"DRNG", b"\0\2\x40\0\0\1\1\2" + b"\1\x09\x09\x09" + b"\0\3\2\1"),
            0.02,
            [0, 9, 2, 1],
        ),
    ],
)
def test_colours_cycle(extra, seconds, expected):
    picture = decode(ilbm([[0]], 2, np.repeat(range(4), 3), extra=extra))
    assert (
        cycled(picture.registers, read_cycles(picture.extras), seconds)[:, 0].tolist() == expected
    )
