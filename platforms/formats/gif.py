"""The last ten seconds of a run, as an animated GIF."""

import zlib
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint32]

SECONDS = 10
TICKS_PER_SECOND = 100
SHORTEST_DELAY = 2  # ticks: browsers slow a shorter delay down to ten
TRAILER = b";"


class _Change(NamedTuple):
    """The rows in which one frame differs from the one before, compressed."""

    frame: int
    shape: tuple[int, ...]
    rows: NDArray[np.bool_]
    packed: bytes

    def apply(self, pixels: Pixels) -> Pixels:
        """Bring `pixels` up to this frame, in place unless the picture changed size."""
        if pixels.shape != self.shape:
            pixels = np.empty(self.shape, np.uint32)
        band = np.frombuffer(zlib.decompress(self.packed), np.uint32)
        pixels[self.rows] = band.reshape(-1, self.shape[1])
        return pixels


class GifRecorder:
    """Keeps the picture of ten seconds ago and what changed since, so memory stays level."""

    def __init__(self, frame_rate: float) -> None:
        self._frame_rate = frame_rate
        self._frames = 0
        self._oldest: Pixels = np.empty((0, 0), np.uint32)
        self._newest = self._oldest
        self._changes: deque[_Change] = deque()

    def add(self, pixels: Pixels | None) -> None:
        """Take the next frame: its 0x00RRGGBB pixels, or None if they did not change."""
        if pixels is not None and (rows := changed_lines(pixels, self._newest, axis=1)).any():
            band = pixels[rows]
            packed = zlib.compress(band.data, zlib.Z_BEST_SPEED)
            self._changes.append(_Change(self._frames, pixels.shape, rows, packed))
            if self._newest.shape != pixels.shape:
                self._newest = np.empty_like(pixels)
            self._newest[rows] = band
        self._frames += 1
        if self._changes and self._changes[0].frame <= self._first_frame:
            self._oldest = self._changes.popleft().apply(self._oldest)

    def encode(self) -> bytes:
        """A looping GIF of the frames kept, of which there must be at least one."""
        from PIL import GifImagePlugin, Image

        height, width = self._canvas()
        header, _ = GifImagePlugin.getheader(Image.new("P", (width, height)), info={"loop": 0})
        parts = list(header)
        shown: Pixels = np.empty((0, 0), np.uint32)
        for pixels, ticks in self._pictures():
            pixels = _stretch(pixels, height, width)
            rows, columns = (_span(changed_lines(pixels, shown, axis)) for axis in (1, 0))
            patch = pixels[rows, columns]
            image = Image.frombytes("RGB", patch.shape[::-1], patch.tobytes(), "raw", "BGRX")
            parts += GifImagePlugin.getdata(
                image.quantize(),
                offset=(columns.start, rows.start),
                duration=ticks * 1000 // TICKS_PER_SECOND,
                include_color_table=True,
            )
            shown = pixels
        return b"".join([*parts, TRAILER])

    @property
    def _first_frame(self) -> int:
        return max(0, self._frames - round(SECONDS * self._frame_rate))

    def _canvas(self) -> tuple[int, int]:
        """Room for the widest picture, with lines doubled where its pixels are half as wide."""
        shapes = [self._oldest.shape, *(change.shape for change in self._changes)]
        height, width = (max(sizes) for sizes in zip(*shapes, strict=True))
        return (2 * height if width > 2 * height else height), width

    def _pictures(self) -> Iterator[tuple[Pixels, int]]:
        """Each picture with its ticks on screen, leaving out those too brief for a GIF."""
        pixels, since = self._oldest.copy(), self._tick(self._first_frame)
        for change in self._changes:
            now = self._tick(change.frame)
            if now - since >= SHORTEST_DELAY:
                yield pixels, now - since
                since = now
            pixels = change.apply(pixels)
        yield pixels, max(SHORTEST_DELAY, self._tick(self._frames) - since)

    def _tick(self, frame: int) -> int:
        return round(frame * TICKS_PER_SECOND / self._frame_rate)


def changed_lines(pixels: Pixels, before: Pixels, axis: int) -> NDArray[np.bool_]:
    """Which rows (axis 1) or columns (axis 0) differ."""
    if pixels.shape != before.shape:
        return np.ones(pixels.shape[1 - axis], np.bool_)
    changed: NDArray[np.bool_] = (pixels != before).any(axis=axis)
    return changed


def _span(changed: NDArray[np.bool_]) -> slice:
    """From the first changed line to the last. A GIF's frame needs one, even if none changed."""
    lines = np.flatnonzero(changed).tolist() or [0]
    return slice(lines[0], lines[-1] + 1)


def _stretch(pixels: Pixels, height: int, width: int) -> Pixels:
    rows = np.arange(height) * pixels.shape[0] // height
    columns = np.arange(width) * pixels.shape[1] // width
    stretched: Pixels = pixels[:, columns][rows]
    return stretched
