"""Reading users' files within a limit, and writing them all or not at all."""

import os
from pathlib import Path

from platforms.api.errors import UserError


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise UserError(f"cannot read {path}: {_reason(error)}") from None
    if len(data) > limit:
        raise UserError(f"{path} is larger than the limit of {limit // 1024:,} KiB")
    return data


def read_text(path: Path, limit: int) -> str:
    try:
        return read_bytes(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text; save it as UTF-8") from None


def check_writable(path: Path) -> None:
    """Refuse an output before the work that would fill it."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on an overlong name)
        raise UserError(f"cannot write {path}: it is a folder")
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise UserError(f"cannot write {path}: there is no folder {path.parent}")
    if not os.access(path.parent, os.W_OK) and not os.access(path, os.W_OK):
        raise UserError(f"cannot write {path}: Permission denied")


def write_bytes(path: Path, data: bytes) -> None:
    """Replace a file atomically: a full disk or a kill leaves the old one whole."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except (OSError, ValueError) as error:
        raise UserError(f"cannot write {path}: {_reason(error)}") from None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
