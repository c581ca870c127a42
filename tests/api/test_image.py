import pytest

from platforms import Image

ROW = Image([[0, 1, 2, 3]], ["black", "red", "green", "blue"])


@pytest.mark.parametrize(
    ("factors", "pixels"),
    [
        ((2, 1), [[0, 0, 1, 1, 2, 2, 3, 3]]),
        ((2,), [[0, 0, 1, 1, 2, 2, 3, 3]] * 2),
        ((1.5, 1), [[0, 1, 1, 2, 3, 3]]),
        ((0.5,), [[1, 3]]),
    ],
)
def test_scaling_repeats_or_drops_pixels(factors, pixels):
    assert ROW.scaled(*factors).pixels.tolist() == pixels


def test_scaling_to_nothing_is_refused():
    with pytest.raises(ValueError, match="more than 0"):
        ROW.scaled(0)
