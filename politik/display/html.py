"""HTML for cells and panels. Everything goes through autoescaping templates."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache
from pathlib import Path

from markupsafe import Markup

from politik.core.calendar import mid_sentence
from politik.core.chances import percent as percent
from politik.core.deferring import deferred
from politik.core.names import heading

with deferred():
    import jinja2

STYLE = (Path(__file__).parent / "templates" / "politik.css").read_text(encoding="utf-8")


def cell_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction):
        return percent(value)
    if isinstance(value, float):
        return "" if value != value else f"{value:.3g}" if abs(value) < 100 else f"{value:,.0f}"
    if isinstance(value, list | tuple):
        return ", ".join(map(cell_text, value))
    return "" if value is None else str(value)


@cache
def _templates(package: str) -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(package),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "percent": percent,
        "cell": cell_text,
        "heading": heading,
        "mid_sentence": mid_sentence,
    }
    return templates


def renderer(package: str) -> Callable[..., Markup]:
    """`render(template, **values)` for the folder `templates` of a package."""
    return lambda name, /, **values: Markup(_templates(package).get_template(name).render(values))


render = renderer("politik.display")


def table_html(rows: Iterable[Mapping[str, object]], empty: str = "Nothing yet.") -> Markup:
    """Rows as a table. Fractions show as percentages, and a row with active=False is dimmed."""
    return render("table.html", rows=list(rows), empty=empty)


def framed(content: Markup) -> Markup:
    # Without these classes MathJax would read a GM's "$5 and $6" as mathematics.
    return Markup('<div class="pk tex2jax_ignore mathjax_ignore">{}</div>').format(content)


def in_cell(content: Markup) -> str:
    """What a `_repr_html_` returns."""
    return f"<style>{STYLE}</style>{framed(content)}"
