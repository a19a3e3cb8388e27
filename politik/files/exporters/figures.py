"""Figures as PNG and SVG, drawn by the Chrome or Chromium on this computer."""

import socket
from typing import Any

import kaleido
import plotly.graph_objects as go
from kaleido import errors

from politik.core.errors import PolitikError

PAPER_INK = "#1f2328"
#: Twice the pixels, so that a PNG prints sharply.
PNG_SCALE = 2


def picture(figure: go.Figure, form: str, width: int, height: int) -> bytes:
    # Figures are transparent to suit a dark notebook; in a picture viewer that is unreadable.
    on_paper = go.Figure(figure).update_layout(paper_bgcolor="white", font_color=PAPER_INK)
    size = {"width": width, "height": height, "scale": PNG_SCALE if form == "png" else 1}
    # Chrome calls home on its own. Its proxy is a port that we hold and never listen on.
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        offline = {"mathjax": False, "proxy_server": f"127.0.0.1:{dead_end.getsockname()[1]}"}
        return _draw(on_paper, {"format": form, **size}, offline)


def _draw(figure: go.Figure, options: dict[str, Any], browser: dict[str, Any]) -> bytes:
    try:
        return bytes(kaleido.calc_fig_sync(figure, opts=options, kopts=browser))
    except errors.ChromeNotFoundError:
        raise PolitikError(
            "Saving a figure as a picture needs Chrome or Chromium, and neither was found on this "
            "computer. Install one, or use the camera button above the figure."
        ) from None
    except (
        errors.BrowserFailedError,
        errors.BrowserClosedError,
        errors.KaleidoError,
        errors.JavascriptError,
        TimeoutError,
    ) as error:
        raise PolitikError(
            f"Chrome could not draw the figure: {str(error) or type(error).__name__}"
        ) from error
