"""The IFF container, and its ByteRun1 compression."""

import re
import struct
from collections.abc import Iterable

from platforms.formats.pictures.raster import BadPicture

Chunk = tuple[bytes, bytes]

MAGIC = b"FORM"
_HEADER = struct.Struct(">4sI")
_FIRST_CHUNK = _HEADER.size + 4
_MOST_CHUNKS = 4096
_NAME = re.compile(rb"[ -~]{4}")
_LONGEST_RUN = 128
_NO_OPERATION = 128
_REPEAT = re.compile(rb"(.)\1{2,127}", re.DOTALL)


def read_form(data: bytes) -> tuple[bytes, list[Chunk]]:
    """A FORM's type and its chunks, in order."""
    if len(data) < _FIRST_CHUNK:
        raise BadPicture("it is truncated inside its IFF header")
    _, length = _HEADER.unpack_from(data)
    if length > len(data):  # some writers count the header in the length, or an absent pad byte
        raise BadPicture(f"it is truncated: {len(data):,} bytes of {length + _HEADER.size:,}")
    chunks: list[Chunk] = []
    at = _FIRST_CHUNK
    while at + _HEADER.size <= len(data) and at < length + _HEADER.size and _NAME.match(data, at):
        if len(chunks) == _MOST_CHUNKS:
            raise BadPicture(f"it has more than the limit of {_MOST_CHUNKS:,} chunks")
        name, size = _HEADER.unpack_from(data, at)
        at += _HEADER.size + size
        chunks.append((name, data[at - size : at]))
        if size % 2 and _NAME.match(data, at + 1):  # some writers leave the pad byte out
            at += 1
    return data[_HEADER.size : _FIRST_CHUNK], chunks


def write_form(kind: bytes, chunks: Iterable[Chunk]) -> bytes:
    return _chunk(MAGIC, kind + b"".join(_chunk(name, body) for name, body in chunks))


def _chunk(name: bytes, body: bytes) -> bytes:
    return _HEADER.pack(name, len(body)) + body + bytes(len(body) % 2)


def unpack(packed: bytes, size: int) -> bytes:
    """Undo ByteRun1, up to `size` bytes. Runs may cross rows, as some writers let them."""
    plain = bytearray()
    at, end = 0, len(packed)
    while at < end and len(plain) < size:
        control = packed[at]
        at += 1
        if control < _NO_OPERATION:
            plain += packed[at : at + control + 1]
            at += control + 1
        elif control > _NO_OPERATION:
            plain += packed[at : at + 1] * (257 - control)
            at += 1
    return bytes(plain[:size])


def pack(row: bytes) -> bytes:
    """One row in ByteRun1."""
    parts, at = [], 0
    for run in _REPEAT.finditer(row):
        parts += [_literal(row[at : run.start()]), bytes([257 - len(run[0])]), run[1]]
        at = run.end()
    return b"".join(parts) + _literal(row[at:])


def _literal(data: bytes) -> bytes:
    pieces = (data[at : at + _LONGEST_RUN] for at in range(0, len(data), _LONGEST_RUN))
    return b"".join(bytes([len(piece) - 1]) + piece for piece in pieces)
