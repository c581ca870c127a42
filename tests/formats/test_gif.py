import io
import tracemalloc

import numpy as np
from PIL import Image, ImageSequence

from platforms.formats.gif import GifRecorder


def decode(recorder):
    """Each picture as 0xRRGGBB, with its milliseconds, as Pillow's decoder sees them."""
    frames = []
    for frame in ImageSequence.Iterator(Image.open(io.BytesIO(recorder.encode()))):
        rgb = np.asarray(frame.convert("RGB"), np.uint32)
        frames.append((rgb[..., 0] << 16 | rgb[..., 1] << 8 | rgb[..., 2], frame.info["duration"]))
    return frames


def flat(colour, shape=(24, 32)):
    return np.full(shape, colour, np.uint32)


def test_changes_come_back_exactly_and_at_their_times():
    rng = np.random.default_rng(1)
    first = rng.choice(rng.integers(1 << 24, size=256, dtype=np.uint32), (48, 64))
    second = first.copy()
    second[5:9, 20:30] = 0x123456
    recorder = GifRecorder(50)
    for pixels in first, None, first, second, None:
        recorder.add(pixels)
    (one, early), (two, late) = decode(recorder)
    assert np.array_equal(one, first)
    assert np.array_equal(two, second)
    assert (early, late) == (60, 40)


def test_only_the_last_ten_seconds_are_kept():
    recorder, pixels = GifRecorder(60), flat(0)
    for second in range(15):
        pixels[second] = 0xFF0000  # the same array each time, as a machine's is
        recorder.add(pixels)
        for _ in range(59):
            recorder.add(None)
    frames = decode(recorder)
    assert [int(pixels[:, 0].astype(bool).sum()) for pixels, _ in frames] == list(range(6, 16))
    assert [duration for _, duration in frames] == [1000] * 10


def test_sixty_hertz_keeps_time_without_a_delay_that_browsers_would_stretch():
    recorder = GifRecorder(60)
    for frame in range(120):
        recorder.add(flat(frame))
    frames = decode(recorder)
    assert min(duration for _, duration in frames) >= 20
    assert sum(duration for _, duration in frames) == 2000
    assert frames[-1][0][0, 0] == 119


def test_low_and_high_resolution_share_one_well_shaped_canvas():
    recorder = GifRecorder(50)
    recorder.add(flat(0xFF, (256, 320)))
    recorder.add(flat(0xFF00, (256, 640)))
    (low, _), (high, _) = decode(recorder)
    assert np.array_equal(low, flat(0xFF, (512, 640)))
    assert np.array_equal(high, flat(0xFF00, (512, 640)))


def test_memory_stays_level():
    recorder = GifRecorder(10)

    def memory_after(frames):
        for frame in range(frames):
            recorder.add(flat(frame % 2))
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    early, late = memory_after(400), memory_after(2000)
    tracemalloc.stop()
    assert late < early * 1.2
