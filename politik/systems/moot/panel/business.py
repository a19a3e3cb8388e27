"""The agenda: its board of items, the forms that change it, and the odds."""

from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.display.html import table_html
from politik.display.reports import Report
from politik.plots.theme import Figure, empty_figure
from politik.widgets.kit import (
    Board,
    Chart,
    Form,
    Html,
    ScreenContext,
    View,
    columns,
    fields,
    present,
    section,
    show,
)
from ..display import business_html, figures_html
from ..handle import Moot
from ..rules import advice, agenda, listings
from ..rules.words import MOODS
from . import lists

KINDS = ("major", "review", "submission")
STANCES = ("for", "against", "abstain")
MOST_PROSPECTS = 25


def board(context: ScreenContext, moot: Moot, everything: bool) -> Board:
    def items() -> dict[str, str]:
        return read(moot).things("item", read(moot).state.items)

    def content() -> Markup:
        unscheduled = not read(moot).state.days or moot.adjourned
        keys = {title: key for key, title in items().items()}
        return business_html(read(moot).state, read(moot).world, everything or unscheduled, keys)

    actions = {
        "stance": lambda title, stance: moot.edit_item(title, stance=stance),
        "hear": lambda title, _: moot.hear(title),
        "vote": lambda title, _: moot.vote(title),
        "table": lambda title, _: moot.table_item(title),
    }
    return Board(context, content, actions, echo=everything, things=items)


class LatestVote(View):
    """The result of the last vote, once there has been one."""

    def __init__(self, context: ScreenContext, moot: Moot) -> None:
        self._moot = moot
        super().__init__(section("The last vote", Chart(context, self._figure)))

    def _title(self) -> str | None:
        state = read(self._moot).state
        item = state.items.get(state.last_vote)
        return state.last_vote if item and item.share is not None else None

    def _figure(self) -> Figure:
        title = self._title()
        return self._moot.plot.vote(title) if title else empty_figure("")

    def refresh(self) -> None:
        show(self, self._title() is not None)
        super().refresh()


def page(context: ScreenContext, moot: Moot) -> View:
    about = (
        "The day of each vote, the bloc's stance, and its chance of winning if it were held now."
    )
    return View(
        _add_form(context, moot),
        section("The agenda", board(context, moot, everything=True), about=about),
        columns(_edit_form(context, moot), _hearing_form(context, moot)),
    )


def _add_form(context: ScreenContext, moot: Moot) -> Form:
    def add(title: str, **values: Any) -> Report:
        if taken := agenda.title_taken(read(moot).state, title):
            item = read(moot).state.items[taken]
            raise PolitikError(
                f"“{taken}” is already on the agenda, and would lose its kind and stance. "
                "Give this one another title, or use “Change an item”."
                if item.open
                else f"“{taken}” is already settled: {item.verdict}. Give this one another title."
            )
        return moot.add_item(title, **values, again=True)

    return Form(
        context,
        "Add an item",
        [
            fields.text("title", "Title", "Aid for Tallow", wide=True),
            fields.choice("kind", "Kind", KINDS),
            fields.choice("disposition", "The Moot is", list(MOODS), blank="as the dice say"),
            fields.choice("stance", "The bloc is", STANCES),
            fields.number("day", "Day", "any"),
        ],
        {"Add item": add},
    )


def _edit_form(context: ScreenContext, moot: Moot) -> Form:
    def load(title: str) -> dict[str, Any]:
        item = read(moot).state.items[title]
        return {"new_title": title, "kind": item.kind, "disposition": item.mood, "day": item.day}

    return Form(
        context,
        "Change an item",
        [
            fields.thing("title", "Item", lambda: lists.items(moot), wide=True),
            fields.text("new_title", "Its title", wide=True),
            fields.choice("kind", "Its kind", KINDS),
            fields.number("disposition", "Disposition"),
            fields.number("day", "Its day"),
            fields.reason(),
        ],
        {
            "Save item": moot.edit_item,
            "Strike it": lambda title, reason, **_: moot.remove_item(title, reason),
        },
        about="The Moot's disposition runs from -2, very unfavorable, to 2.",
        load=load,
    )


def _hearing_form(context: ScreenContext, moot: Moot) -> Form:
    def unheard() -> dict[str, str]:
        return lists.items(moot, lambda item: item.unheard)

    def known_voters() -> dict[str, str]:
        nobles = read(moot).state.nobles
        names = lists.nobles(moot).items()
        return {name: key for key, name in names if nobles[key].votes and nobles[key].met}

    def hear(committee: list[str], **values: Any) -> Report:
        named = [present(read(moot).members(), key) for key in committee]
        return moot.hear(committee=named, **values)

    def hint(title: str, **_: object) -> str:
        if read(moot).state.items[title].kind != "submission":
            return ""
        return f"It needs {agenda.support_needed(read(moot).state)} supporters."

    return Form(
        context,
        "Hold a hearing",
        [
            fields.thing("title", "Review or submission", unheard, wide=True),
            fields.number("supporters", "Supporters", "optional"),
            fields.several("committee", "On the committee", known_voters, rows=4),
        ],
        {"Hear it": hear},
        about="Only if you want to name them: otherwise the committee of five is drawn.",
        hint=hint,
    )


def odds_page(context: ScreenContext, moot: Moot) -> View:
    def prospects(character: str) -> Markup:
        state, world = read(moot).state, read(moot).world
        rows = advice.prospects(state, world, state.nobles[world.find(character)])
        shown = [
            {key: row[key] for key in ("noble", "rank", "disposition", "joins")}
            | {name: round(row[f"expected_{name}"], 2) for name in ("votes", "points")}
            for row in rows[:MOST_PROSPECTS]
        ]
        return table_html(shown, "The characters know nobody outside the bloc yet.")

    def votes() -> Markup:
        shown = [
            {
                "item": row["item"],
                "day": row["vote_day"],
                "stance": row["stance"],
                "modifier": f"{row['moot_modifier'] + row['bloc_modifier']:+d}",
                "chance": row["chance"],
                "with the next +1": row["with_next_bonus"],
            }
            for row in listings.vote_odds(read(moot).state)
        ]
        return figures_html(read(moot).state) + table_html(shown, "No vote is to come.")

    whom = Form(
        context,
        "Whom it pays to court",
        [fields.thing("character", "For", lambda: lists.characters(moot))],
        {},
        about="What one more meeting brings on average, with no points spent.",
        hint=prospects,
    )
    about = "The exact chance that each goes the bloc's way, if it were held now."
    return View(columns(section("The votes to come", Html(votes), about=about), whom))
