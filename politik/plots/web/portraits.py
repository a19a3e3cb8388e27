"""Portraits, cut to the shape of their actor and framed in their colour."""

import base64
import io
from functools import lru_cache

from PIL import Image, ImageDraw

from politik.core.actors import Kind

SIDE = 96
RIM = 7
#: Shapes are drawn this much larger and then shrunk, which smooths their edges.
SMOOTHING = 3


@lru_cache(maxsize=1024)
def framed(address: str, kind: Kind, colour: str) -> str:
    """From one data address to another. plotly can only show a rectangle."""
    content = io.BytesIO(base64.b64decode(address.partition(",")[2]))
    face = Image.open(content, formats=["WEBP"]).convert("RGBA").resize((SIDE, SIDE))
    frame = Image.new("RGBA", face.size, colour)
    picture = Image.composite(Image.alpha_composite(frame, face), frame, _mask(kind, RIM))
    picture.putalpha(_mask(kind, 0))
    small = io.BytesIO()
    picture.save(small, "WEBP", quality=75, method=0)
    return "data:image/webp;base64," + base64.b64encode(small.getvalue()).decode()


@lru_cache
def _mask(kind: Kind, inset: int) -> Image.Image:
    side, gap = SIDE * SMOOTHING, inset * SMOOTHING
    mask = Image.new("L", (side, side))
    pen, box = ImageDraw.Draw(mask), (gap, gap, side - gap - 1, side - gap - 1)
    if kind == "group":
        pen.rectangle(box, fill=255)
    elif kind == "place":
        pen.regular_polygon((side / 2, side * 0.53, side * 0.52 - gap * 1.2), 5, fill=255)
    else:
        pen.ellipse(box, fill=255)
    return mask.reduce(SMOOTHING)
