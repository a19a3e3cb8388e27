"""The pool's ledger, and the deeds of those who work behind the scenes."""

from dataclasses import replace

from markupsafe import Markup

from politik.campaign.reading import read
from politik.display.html import table_html
from politik.widgets.kit import (
    Chart,
    Form,
    Html,
    ScreenContext,
    View,
    columns,
    fields,
    fields_of,
    section,
)
from ..display import figures_html
from ..handle import Moot
from ..rules import listings
from . import lists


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
    deed = fields.text(
        "reason", "What was achieved", "The pilot finds the count's debts", wide=True
    )
    noble = fields.thing("noble", "It moves a noble", lambda: lists.nobles(moot), "nobody")
    item = fields.thing("item", "Or the Moot, on", lambda: lists.items(moot), "nothing")
    return Form(
        context,
        "Record a deed",
        fields_of(
            moot.record_deed,
            reason=deed,
            points="+5",
            noble=replace(noble, blank=""),
            item=replace(item, blank=""),
            shift="+1",
        ),
        {"Record it": moot.record_deed},
        about="Dirt, a favor or a press release, by nobles or not. Plus is toward the bloc for a "
        "noble, and toward adopting it for an item. The players can read what was achieved.",
    )
