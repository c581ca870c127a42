"""Native pictures of the five machines, and PNG, GIF and JPEG."""

from platforms.formats.pictures.loading import load_image

__all__ = ["load_image"]
