import numpy as np
import pytest

from platforms.chips.speaker import Speaker
from tests.chips.listening import RATE, pitch, worst_alias_db

NO_TOGGLES = np.empty(0)


def square(hertz, frame=800, length=32_000):
    speaker, toggles = Speaker(), np.arange(0, length, RATE / hertz / 2)
    frames = [
        speaker.render(toggles[(toggles >= start) & (toggles < start + frame)] - start, frame)
        for start in range(0, length, frame)
    ]
    return np.concatenate(frames)


@pytest.mark.parametrize("hertz", [110, 440, 1021.3, 4186, 9973])
def test_tone_is_in_tune_and_does_not_alias(hertz):
    samples = square(hertz)[8000:]
    assert pitch(samples) == pytest.approx(hertz, rel=2e-5)
    assert worst_alias_db(samples, hertz) < -60


def test_frames_join_without_a_seam():
    np.testing.assert_allclose(square(777), square(777, frame=32_000), atol=1e-6)


def test_click_dies_away_to_nothing():
    speaker = Speaker()
    assert speaker.render(NO_TOGGLES, 800) is None
    frames = [speaker.render(np.array([100.0]), 800)]
    frames += [speaker.render(NO_TOGGLES, 800) for _ in range(10)]
    assert frames[-1] is None
    samples = np.concatenate([frame for frame in frames if frame is not None])
    assert samples.dtype == np.float32
    assert samples.max() == pytest.approx(0.3, abs=0.04)
    assert abs(samples[-1]) < 1e-4


def test_toggle_at_the_very_end_is_heard_in_the_next_frame():
    speaker = Speaker()
    speaker.render(np.array([np.nextafter(800, 0)]), 800)
    assert speaker.render(NO_TOGGLES, 800).max() > 0.25
