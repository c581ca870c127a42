import numpy as np
import pytest

from platforms.chips import amiga_registers as reg
from tests.chips.amiga_rig import Rig, point

WAVE, SILENCE, RATE, PAL_CLOCK = 0x1000, 0x100, 48_000, 3_546_895
SQUARE = [100] * 4 + [-100] * 4


def start(wave, period, volume=64, voice=0):
    rig = Rig()
    rig.chipset.ram.view(np.int8)[WAVE : WAVE + len(wave)] = wave
    moves = [*point(reg.AUD0LCH, WAVE), (reg.AUD0LEN, len(wave) // 2)]
    moves += [(reg.AUD0PER, period), (reg.AUD0VOL, volume)]
    rig.write(*[(register + 16 * voice, value) for register, value in moves])
    rig.write((reg.DMACON, reg.SETCLR | reg.DMAEN | 1 << voice))
    return rig


def spectrum(rig):
    return np.abs(np.fft.rfft(rig.chipset.audio(RATE)[:, 0] * np.hanning(RATE)))


@pytest.mark.parametrize("period", [124, 447, 5000])
def test_pitch_is_the_clock_over_period_and_length(period):
    assert spectrum(start(SQUARE, period)).argmax() == round(PAL_CLOCK / period / len(SQUARE))


def test_audible_aliases_of_a_high_square_wave_stay_under_2_percent():
    levels = spectrum(start(SQUARE, 200))[:12_000]
    pitch, peak = PAL_CLOCK / 200 / len(SQUARE), levels.max()
    off_harmonic = np.abs((np.arange(len(levels)) + pitch / 2) % pitch - pitch / 2) > 20
    assert levels[off_harmonic].max() < peak / 50


@pytest.mark.parametrize(("voice", "side"), [(0, 0), (1, 1), (2, 1), (3, 0)])
@pytest.mark.parametrize(("volume", "level"), [(64, -0.5), (16, -0.125), (100, -0.5)])
def test_side_and_volume(voice, side, volume, level):
    samples = start([-128, -128], 300, volume, voice).chipset.audio(100)
    assert samples.dtype == np.float32
    assert np.allclose(samples[:, side], level)
    assert not samples[:, 1 - side].any()


def test_voices_add_up():
    rig = start(SQUARE, 300)
    rig.write(*point(reg.AUD0LCH + 48, WAVE), (reg.AUD0LEN + 48, 4), (reg.AUD0PER + 48, 171))
    rig.write((reg.AUD0VOL + 48, 20), (reg.DMACON, reg.SETCLR | 8))
    apart = start(SQUARE, 300).chipset.audio(999) + start(SQUARE, 171, 20).chipset.audio(999)
    assert np.allclose(rig.chipset.audio(999), apart, atol=1e-6)


def test_chunks_join_without_a_seam():
    wave = np.random.default_rng(1).integers(-128, 128, 500)
    chipset = start(wave, 213).chipset
    pieces = np.concatenate([chipset.audio(count) for count in (960, 1, 333, 960)])
    assert np.allclose(pieces, start(wave, 213).chipset.audio(len(pieces)), atol=1e-5)


def test_a_new_location_waits_for_the_end_of_the_pass():
    rig = start([64] * 100, 400)
    rig.write(*point(reg.AUD0LCH, SILENCE), (reg.AUD0LEN, 1))
    heard = np.count_nonzero(np.abs(rig.chipset.audio(960)) > 1e-6)
    assert heard == np.ceil(100 * 400 / PAL_CLOCK * RATE)
    assert rig.chipset.audio(960) is None


def test_dma_off_is_silence_and_on_again_restarts():
    rig = start(range(100), 400)
    first = rig.chipset.audio(200)
    rig.write((reg.DMACON, 1), (reg.DMACON, reg.SETCLR | 1))
    assert (rig.chipset.audio(200) == first).all()
    rig.write((reg.DMACON, reg.DMAEN))
    assert rig.chipset.audio(200) is None
