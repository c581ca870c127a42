"""PNG, GIF and JPEG, through Pillow, which is imported only when one turns up."""

import io
import warnings
from typing import TYPE_CHECKING

import numpy as np

from platforms.formats.pictures.raster import BadPicture, Bytes, Raster, check_size

if TYPE_CHECKING:
    from PIL import Image

MOST_PIXELS = 8192 * 8192
_HALF_OPAQUE = 128
_DARK = 48


def decode(data: bytes) -> Raster:
    """The first frame, upright."""
    image = _load(data)
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey, not scale it
        grey = (np.asarray(image) >> 8).astype(np.uint8)
        return Raster(np.dstack([grey] * 3))
    if not image.has_transparency_data:
        return Raster(np.asarray(image.convert("RGB")))
    rgba = np.array(image.convert("RGBA"))
    rgb, opaque = rgba[..., :3], rgba[..., 3] >= _HALF_OPAQUE
    if opaque.all():
        return Raster(rgb)
    # A format with no transparency shows this backdrop, which must not swallow a dark drawing.
    rgb[~opaque] = 255 if opaque.any() and rgb[opaque].max() < _DARK else 0
    return Raster(rgb, opaque=opaque)


def _load(data: bytes) -> "Image.Image":
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "GIF", "JPEG"))
            check_size(*image.size, MOST_PIXELS)
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
    except BadPicture:
        raise
    except Image.DecompressionBombError:
        raise BadPicture(f"it has more than the limit of {MOST_PIXELS:,} pixels") from None
    except UnidentifiedImageError:
        raise BadPicture("its header is truncated or damaged") from None
    except Exception as error:  # Pillow's decoders raise a dozen kinds
        raise BadPicture(f"it is truncated or damaged: {error}") from None
    return image


def encode_png(raster: Raster) -> bytes:
    """Paletted if the raster is, unless part of it is transparent."""
    from PIL import Image

    if raster.opaque is not None and not raster.opaque.all():
        image = Image.fromarray(np.dstack([raster.rgb, raster.opaque * np.uint8(255)]))
    else:
        image = Image.fromarray(raster.pixels)
        if raster.palette is not None:
            image.putpalette(raster.palette.tobytes())
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def resize(pixels: Bytes, size: tuple[int, int]) -> Bytes:
    """Whole multiples keep their hard edges; anything else is filtered."""
    from PIL import Image

    image = Image.fromarray(pixels)
    whole = size[0] % image.width == 0 and size[1] % image.height == 0
    resampling = Image.Resampling.NEAREST if whole else Image.Resampling.LANCZOS
    return np.asarray(image.resize(size, resampling, reducing_gap=3))
