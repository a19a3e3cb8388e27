"""Portraits: a GM's picture, shrunk to a small square that the save keeps once."""

import base64
import io
import os
import warnings
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path

from PIL import Image, ImageOps

from politik.core.errors import PolitikError

MOST_BYTES = 20_000_000
MOST_PIXELS = 50_000_000
SIDE = 192
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")

Picture = str | os.PathLike[str] | bytes


def shrunk(picture: Picture) -> tuple[str, str]:
    """An id that depends on the picture alone, and the picture as a data address."""
    if not isinstance(picture, str | os.PathLike | bytes):
        raise PolitikError('A portrait is a picture\'s file, such as "nico.png".')
    name = "The portrait" if isinstance(picture, bytes) else Path(picture).name
    content = picture if isinstance(picture, bytes) else _read(Path(picture).expanduser())
    if len(content) > MOST_BYTES:
        raise PolitikError(f"{name} is too large. A portrait is at most {MOST_BYTES // 10**6} MB.")
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(content), formats=FORMATS)
        if image.width * image.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        image.draft("RGB", (2 * SIDE, 2 * SIDE))
        # A face is usually in the upper part of a tall picture.
        square = ImageOps.fit(
            ImageOps.exif_transpose(image).convert("RGBA"), (SIDE, SIDE), centering=(0.5, 0.2)
        )
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        most = f"{MOST_PIXELS // 10**6} million pixels"
        raise PolitikError(f"{name} is too large. A portrait has at most {most}.") from None
    except (OSError, ValueError, SyntaxError):
        raise PolitikError(
            f"{name} is no picture, or is damaged. Give a PNG, JPEG, WebP or GIF."
        ) from None
    small = io.BytesIO()
    square.save(small, "WEBP", quality=80)
    return _id_of(content), _address(small.getvalue())


@dataclass(frozen=True, slots=True)
class Portrait:
    id: str
    address: str = field(repr=False)

    @classmethod
    def of(cls, content: bytes) -> "Portrait":
        """One that politik exported stays as it is: shrinking it again would blur it."""
        key, address = shrunk(content)
        with Image.open(io.BytesIO(content), formats=FORMATS) as image:
            small = (image.format, image.size) == ("WEBP", (SIDE, SIDE)) and len(content) < SIDE**2
        return cls(key, _address(content) if small else address)

    @classmethod
    def unread(cls, content: bytes) -> "Portrait":
        """Its id alone."""
        return cls(_id_of(content), "")


def _id_of(content: bytes) -> str:
    return blake2b(content, digest_size=8).hexdigest()


def _address(webp: bytes) -> str:
    return "data:image/webp;base64," + base64.b64encode(webp).decode()


def webp_in(address: str) -> bytes:
    return base64.b64decode(address.partition(",")[2])


def _read(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise PolitikError(f"{path} is no file. Give a picture, such as portrait.png.")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise PolitikError(f"Could not open {path}: {getattr(error, 'strerror', error)}.") from None
