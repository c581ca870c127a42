"""JSON, checked against a type."""

from typing import Any, TypeVar

import msgspec

from platforms.api.errors import UserError

T = TypeVar("T")


def decode(text: str | bytes, shape: type[T] | Any, source: object) -> T:
    """`source` opens the message if the text is not JSON of that shape."""
    try:
        decoded: T = msgspec.json.decode(text, type=shape)
    except msgspec.ValidationError as error:
        raise UserError(f"{source}: {error}") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise UserError(f"{source} is damaged or not JSON: {error}") from None
    return decoded
