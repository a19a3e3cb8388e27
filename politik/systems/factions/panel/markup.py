"""The panel's templates."""

from typing import Any

from jinja2 import PackageLoader
from markupsafe import Markup

from politik.display.html import TEMPLATES

_TEMPLATES = TEMPLATES.overlay(loader=PackageLoader("politik.systems.factions.panel"))


def render(template: str, /, **values: Any) -> Markup:
    return Markup(_TEMPLATES.get_template(template).render(values))
