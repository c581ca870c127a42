"""The expected figures are those of tests/oracle/tms9919.md."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from platforms.chips.tms9919 import TMS9919
from tests.chips.listening import RATE, pitch, worst_alias_db

LEVELS = [6143, 4879, 3875, 3078, 2444, 1942, 1542, 1225, 973, 773, 614, 487, 386, 307, 244]
WHITE_NOISE_START = "1000000000000011000000000000101000000000001111"
FILTER_DELAY = 7  # samples
NOISE_ON = 0xF0


def tone(divider, voice=0, attenuation=0):
    return 0x80 | voice << 5 | divider & 15, divider >> 4, 0x90 | voice << 5 | attenuation


def chip_after(*written):
    chip = TMS9919()
    for byte in written:
        chip.write(byte)
    return chip


def steady(*written):
    """Half a second, rendered a frame at a time, after the attack."""
    chip = chip_after(*written)
    return np.concatenate([chip.render(800) for _ in range(40)])[8000:]


def noise_bits(chip, shifts_a_second, count):
    """The bits from the first 1 on, read from the jumps between the middles of the shifts."""
    interval = RATE / shifts_a_second
    samples = chip.render(int((count + 20) * interval))
    middles = samples[(FILTER_DELAY + (np.arange(count + 16) + 0.5) * interval).astype(int)]
    bits = np.cumsum(np.round(np.diff(middles, prepend=0) / 0.25)).astype(int)
    return bits[bits.argmax() :][:count]


@pytest.mark.parametrize("voice", range(3))
@pytest.mark.parametrize(
    ("divider", "hertz"), [(16, 6991.28), (254, 440.396), (1023, 109.346), (0, 109.239)]
)
def test_pitch(voice, divider, hertz):
    assert pitch(steady(*tone(divider, voice))) == pytest.approx(hertz, rel=2e-5)


def test_attenuation_is_two_decibels_a_step():
    levels = np.array([steady(*tone(254, attenuation=step)).std() for step in range(15)])
    error_db = 20 * np.log10(levels / levels[0] * LEVELS[0] / LEVELS)
    assert abs(error_db).max() < 0.05


def test_there_is_no_dc():
    assert abs(steady(*tone(100)).mean()) < 1e-3


@pytest.mark.parametrize("divider", [6, 7, 9, 13, 16, 37, 100])
def test_high_notes_do_not_alias(divider):
    assert worst_alias_db(steady(*tone(divider)), 111_860.8 / divider) < -60


@pytest.mark.parametrize("divider", [1, 2, 3, 4])
def test_tones_above_hearing_are_not_heard(divider):
    assert abs(steady(*tone(divider))).max() < 1e-4


@pytest.mark.parametrize(("rate", "shifts"), [(0, 6991.28), (1, 3495.64), (2, 1747.82)])
def test_periodic_noise_is_one_pulse_in_fifteen(rate, shifts):
    bits = noise_bits(chip_after(0xE0 | rate, NOISE_ON), shifts, 300)
    assert np.flatnonzero(bits).tolist() == list(range(0, 300, 15))


def test_white_noise_sequence():
    bits = noise_bits(chip_after(0xE5, NOISE_ON), 3495.64, 5000)
    assert "".join(map(str, bits)).startswith(WHITE_NOISE_START)
    np.testing.assert_array_equal(bits[15:], bits[1:-14] ^ bits[:-15])


def test_noise_follows_the_third_tone_even_when_that_is_muted():
    chip = chip_after(*tone(50, voice=2, attenuation=15), 0xE7, NOISE_ON)
    assert "".join(map(str, noise_bits(chip, 111_860.8 / 50, 46))) == WHITE_NOISE_START


def test_writing_the_noise_control_restarts_it():
    chip = chip_after(0xE6, NOISE_ON)
    chip.render(round(1000 * RATE / 1747.82))
    chip.write(0xFF)
    chip.render(RATE // 4)
    chip.write(0xE6)
    chip.write(NOISE_ON)
    assert "".join(map(str, noise_bits(chip, 1747.82, 46))) == WHITE_NOISE_START


def test_either_half_of_a_divider_can_change_alone():
    assert chip_after(0x8E, 0x0F, 0x81).registers[0] == 0x0F1
    assert chip_after(0x8E, 0x0F, 0x01).registers[0] == 0x01E


def test_sound_does_not_depend_on_how_it_is_cut_up():
    written = (*tone(254), *tone(7, 1), *tone(1023, 2), 0xE4, NOISE_ON)
    whole, cut = chip_after(*written), chip_after(*written)
    pieces = [cut.render(count) for count in (800, 1, 0, 7, 960, 8232)]
    np.testing.assert_allclose(np.concatenate(pieces), whole.render(10_000), atol=1e-6)


def test_silence_is_none_once_the_last_note_has_died_away():
    assert TMS9919().render(800) is None
    chip = chip_after(*tone(254))
    chip.render(800)
    chip.write(0x9F)
    frames = [chip.render(800) for _ in range(10)]
    assert frames[0] is not None
    assert frames[-1] is None


@given(st.lists(st.binary(max_size=12), max_size=8))
def test_any_bytes_give_samples_within_range(frames):
    chip = chip_after(0x90, 0xB0, 0xD0, NOISE_ON)
    for written in frames:
        for byte in written:
            chip.write(byte)
        samples = chip.render(800)
        assert samples is None or (samples.dtype == np.float32 and abs(samples).max() <= 1)
