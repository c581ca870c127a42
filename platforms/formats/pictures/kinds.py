"""The kinds of picture file, and the extensions that name them."""

from enum import Enum
from pathlib import Path


class Kind(Enum):
    ILBM = "IFF"
    HIRES = "Apple II hi-res"
    SCR = "a Spectrum screen"
    TI_ARTIST = "TI-Artist"
    SC2 = "MSX screen 2"
    MODERN = "PNG, GIF or JPEG"


_EXTENSIONS = {
    Kind.ILBM: (".iff", ".ilbm", ".lbm"),
    Kind.HIRES: (".hgr",),
    Kind.SCR: (".scr",),
    Kind.TI_ARTIST: (".tiap", ".tiac"),
    Kind.SC2: (".sc2",),
    Kind.MODERN: (".png", ".gif", ".jpg", ".jpeg"),
}


def kind_by_extension(path: Path) -> Kind | None:
    return next((kind for kind, ends in _EXTENSIONS.items() if path.suffix.lower() in ends), None)
