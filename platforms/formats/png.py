"""A machine's picture as a PNG."""

from io import BytesIO

from platforms.machines.machine import Still


def encode(still: Still) -> bytes:
    """Paletted, in the machine's own colour numbers, if it has them."""
    from PIL import Image

    size, data = still.pixels.shape[::-1], still.pixels.tobytes()
    if still.palette:
        image = Image.frombytes("P", size, data)
        image.putpalette(b"".join(colour.to_bytes(3) for colour in still.palette))
    else:
        image = Image.frombytes("RGB", size, data, "raw", "BGRX")
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
