"""Picture files built from the formats' descriptions, with none of the code under test."""

import shutil
import struct
import subprocess

import numpy as np
import pytest
from PIL import Image

from tests.paths import SHARED

PICTURES = SHARED / "pictures"
HAM, HALF_BRITE, HIRES, LACE = 0x800, 0x80, 0x8000, 0x4

needs_pictures = pytest.mark.skipif(not PICTURES.is_dir(), reason="the sample pictures are absent")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def noise(*shape, below=256, seed=1):
    return np.random.default_rng(seed).integers(below, size=shape, dtype=np.uint8)


def chunk(name, body, pad=True):
    return name + struct.pack(">I", len(body)) + body + bytes(pad and len(body) % 2)


def form(*chunks, kind=b"ILBM"):
    return chunk(b"FORM", kind + b"".join(chunks))


def bmhd(width, height, planes, masking=0, compression=0, transparent=0):
    fields = (width, height, planes, masking, compression, transparent, 1, 1, 320, 200)
    return chunk(b"BMHD", struct.pack(">HH4xBBBxHBBhh", *fields))


def planar(values, planes):
    values = np.asarray(values)
    padded = np.pad(values, ((0, 0), (0, -values.shape[1] % 16)))
    return b"".join(np.packbits(row >> n & 1).tobytes() for row in padded for n in range(planes))


def ilbm(values, planes, palette=None, mode=None, extra=b"", **header):
    height, width = np.shape(values)
    return form(
        bmhd(width, height, planes, **header),
        b"" if palette is None else chunk(b"CMAP", np.array(palette, np.uint8).tobytes()),
        b"" if mode is None else chunk(b"CAMG", struct.pack(">I", mode)),
        extra,
        chunk(b"BODY", planar(values, planes + (header.get("masking") == 1))),
    )


def crng(low, high, rate=16384, flags=1):
    return chunk(b"CRNG", struct.pack(">2xHHBB", rate, flags, low, high))


def photograph(width, height):
    """Smooth in all three channels, with thousands of colours."""
    return Image.fromarray(noise(4, 5, 3)).resize((width, height), Image.Resampling.BICUBIC)


def rgb(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB"))


def ffmpeg(path):
    command = ["ffmpeg", "-v", "error", "-i", path, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
    return np.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, np.uint8)
