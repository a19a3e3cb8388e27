"""The pool's ledger, and the deeds of those who work behind the scenes."""

from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.display.html import table_html
from politik.display.reports import Report
from politik.widgets.kit import Chart, Form, Html, ScreenContext, View, columns, fields, section
from ..display import figures_html
from ..handle import Moot
from ..rules import listings
from .business import open_titles
from .nobles import names


def page(context: ScreenContext, moot: Moot) -> View:
    def ledger() -> Markup:
        rows = sorted(
            listings.ledger(read(moot).state, read(moot).world), key=lambda r: r["kind"] != "other"
        )
        shown = [
            {
                "entry": row["entry"],
                "rank": row["kind"].replace("other", ""),
                "points": row["points"],
            }
            for row in rows
        ]
        return figures_html(read(moot).state) + table_html(shown, "Nobody has paid yet.")

    about = "A bloc member gives all their points, and a favorable noble a quarter."
    charts = [
        section(title, Chart(context, lambda metric=metric: moot.plot.history(metric)))  # type: ignore[misc]
        for title, metric in (("The bloc, day by day", "bloc"), ("The pool, day by day", "pool"))
    ]
    books = section("The ledger", Html(ledger), about=about)
    return View(_deed_form(context, moot), columns(books, View(*charts)))


def _deed_form(context: ScreenContext, moot: Moot) -> Form:
    def record(points: int | None, shift: int | None, **values: Any) -> Report:
        report = moot.record_deed(points=points or 0, shift=shift or 0, **values)
        form.fields["noble"].value = form.fields["item"].value = None
        return report

    form = Form(
        context,
        "Record a deed",
        [
            fields.text(
                "reason", "What was achieved", "The pilot finds the count's debts", wide=True
            ),
            fields.number("points", "Points", "+5"),
            fields.choice("noble", "It moves a noble", lambda: names(moot), blank="nobody"),
            fields.choice("item", "Or the Moot, on", lambda: open_titles(moot), blank="nothing"),
            fields.number("shift", "By levels", "+1"),
        ],
        {"Record it": record},
        about="Dirt, a favor or a press release, by nobles or not. Plus is toward the bloc for a "
        "noble, and toward adopting it for an item. The players can read what was achieved.",
    )
    return form
