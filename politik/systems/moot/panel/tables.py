"""The four tables that politik supplies, as grids in which a GM can put the real ones."""

from collections.abc import Mapping
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.names import heading
from politik.display.html import table_html
from politik.display.reports import Report
from politik.widgets.kit import Board, ScreenContext, cells, section
from ..handle import Moot
from ..rules.tables import D66, DISPOSITIONS, EVENTS, NOTHING, SOCIAL_STANDING, Rules

NAMES = ("rank_table", "disposition_table", "item_table", "event_table")
_TWO_DICE = {
    "rank_table": ("A noble's rank", [r for r in SOCIAL_STANDING if r not in ("commoner", "duke")]),
    "disposition_table": ("A noble's disposition", list(DISPOSITIONS[:-1])),
    "item_table": ("The Moot's disposition to an item", [str(mood) for mood in range(-4, 5)]),
}
_OURS = (
    "These are politik's own, for the article's tables were pictures and are lost. If you have the "
    "magazine, put in the real ones."
)


def boards(context: ScreenContext, moot: Moot) -> list[widgets.Widget]:
    def change(key: str, value: str) -> Report:
        name, throw = key.split(":")
        changed: dict[str, Any] = {name: moot.rules[name] | {throw: value}}
        return moot.set_rules(**changed)

    def restore(names: str, _: object) -> Report:
        return moot.set_rules(**{name: getattr(Rules(), name) for name in names.split()})

    def cell(name: str, throw: int, title: str, options: list[str]) -> Markup:
        chosen = str(getattr(read(moot).state.rules, name)[throw])
        words: Mapping[str, str] = {each: heading(each) for each in (*options, chosen)}
        return cells.select("change", f"{name}:{throw}", f"{title} on {throw}", words, chosen)

    def with_restore(grid: Markup, *names: str) -> Markup:
        button = cells.press(
            "restore", " ".join(names), "Restore the original", "Restore the original"
        )
        return grid + Markup('<div style="margin-top: 6px">{}</div>').format(button)

    def two_dice() -> Markup:
        rows: list[dict[str, object]] = [
            {"2D": str(throw)}
            | {
                title: cell(name, throw, title, options)
                for name, (title, options) in _TWO_DICE.items()
            }
            for throw in range(2, 13)
        ]
        return with_restore(table_html(rows), *_TWO_DICE)

    def events() -> Markup:
        choice = Markup('<div style="margin: 2px 0"><b>{}</b> {}</div>')
        choices = Markup("").join(
            choice.format(throw, cell("event_table", throw, "Event", [NOTHING, *EVENTS]))
            for throw in D66
        )
        grid = Markup('<div style="columns: 250px 3">{}</div>').format(choices)
        return with_restore(grid, "event_table")

    actions = {"change": change, "restore": restore}
    return [
        section("Ranks and dispositions", Board(context, two_dice, actions), about=_OURS),
        section(
            "Random events (d66)", Board(context, events, actions), about="Also politik's own."
        ),
    ]
