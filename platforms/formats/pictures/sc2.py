"""An MSX screen 2: video memory from address 0, as BSAVE with ,S writes it."""

import struct

import numpy as np

from platforms.chips.tms9918a import VRAM_SIZE
from platforms.formats.pictures.graphics2 import SPRITE_PATTERNS, Graphics2
from platforms.formats.pictures.raster import BadPicture, wrong_size

_HEADER = struct.Struct("<BHHH")  # mark, first address, last address, entry point
_MARK = 0xFE
_START = bytes([_MARK, 0, 0])
_RECORD = 128  # MSX-DOS pads files to whole records


def decode(data: bytes) -> Graphics2:
    if not data.startswith(_START):
        raise BadPicture("it is not an MSX screen 2: it has no BSAVE header for address 0")
    if not _HEADER.size + SPRITE_PATTERNS <= len(data) <= VRAM_SIZE + _RECORD:
        raise wrong_size(len(data), _HEADER.size + SPRITE_PATTERNS, "an MSX screen 2")
    _, _, last, _ = _HEADER.unpack_from(data)
    saved = data[_HEADER.size :][: VRAM_SIZE if last > SPRITE_PATTERNS else SPRITE_PATTERNS]
    return Graphics2(np.frombuffer(saved.ljust(VRAM_SIZE, b"\0"), np.uint8))


def encode(picture: Graphics2) -> bytes:
    size = VRAM_SIZE if picture.vram[SPRITE_PATTERNS:].any() else SPRITE_PATTERNS
    return _HEADER.pack(_MARK, 0, size - 1, 0) + picture.vram[:size].tobytes()
