"""The panel's templates and style."""

from pathlib import Path
from typing import Any

import ipywidgets as widgets
from jinja2 import PackageLoader
from markupsafe import Markup

from politik.campaign.display import TEMPLATES
from politik.widgets.kit import show

_TEMPLATES = TEMPLATES.overlay(loader=PackageLoader("politik.widgets.factions"))
_STYLE = Path(__file__).with_name("panel.css").read_text(encoding="utf-8")


def render(template: str, /, **values: Any) -> Markup:
    return Markup(_TEMPLATES.get_template(template).render(values))


def style_sheet() -> widgets.HTML:
    sheet = widgets.HTML(f"<style>{_STYLE}</style>")
    show(sheet, False)
    return sheet
