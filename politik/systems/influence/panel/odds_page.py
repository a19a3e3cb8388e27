"""The odds of the coming week and of the season's reckoning."""

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.declarations import Row
from politik.display.html import percent, table_html
from politik.widgets.kit import Html, View, columns, section
from ..handle import InfluenceDice
from ..rules import listings, odds
from ..rules.tables import ACTIVITIES

#: More organizations than this make a grid of pairs too wide to read.
MOST_PAIRED = 12


def odds_page(handle: InfluenceDice) -> View:
    def season() -> Markup:
        threshold = read(handle).state.rules.threshold
        titles = {
            f"{track}_{way}": f"{track} {sign}{threshold}"
            for track in ("influence", "wealth")
            for way, sign in (("up", "+"), ("down", "−"))
        }
        rows = odds.season_odds(read(handle).state, read(handle).world)
        return table_html({titles.get(key, key): cell for key, cell in r.items()} for r in rows)

    def week() -> Markup:
        rows = odds.week_odds(read(handle).state, read(handle).world)
        return table_html(map(_in_brief, rows))

    def pairs() -> Markup | str:
        names = read(handle).names()
        if len(names) > MOST_PAIRED:
            return "Two dice match one time in the larger die's sides, rerolls apart."
        # The space keeps a name from being capitalized, or taken for the `active` column.
        return table_html(
            {"": name}
            | {f" {to}": "" if to == name else percent(p) for to, p in zip(names, row, strict=True)}
            for name, row in zip(names, odds.match_chances(read(handle).state), strict=True)
        )

    def conflicts() -> Markup:
        rows = odds.conflict_odds(read(handle).state, read(handle).world)
        return table_html(rows, "No Conflict is possible: it takes two peers of d10 or d12.")

    assumed = "If everyone acts each week, and nobody new is oppressed."
    return View(
        columns(
            section("Reaching a threshold this season", Html(season), about=assumed),
            section("The coming week", Html(week), about="With no legal target, it rolls again."),
        ),
        section("Who interacts with whom", Html(pairs)),
        columns(
            section("Conflicts", Html(conflicts)),
            section("The twelve activities", Html(table_html(listings.activities()))),
        ),
    )


def _in_brief(row: Row) -> Row:
    """Every activity that is open to an organization is as likely as the next."""
    possible = {n: row[each.name] for n, each in ACTIVITIES.items() if row[each.name]}
    barred = [str(number) for number in range(1, row["die"] + 1) if number not in possible]
    each = f"{percent(max(possible.values()))} each"
    return {
        "organization": row["organization"],
        "rolls": "Discretion only"
        if len(possible) == 1
        else f"d{row['die']}" + (f", not {', '.join(barred)}" if barred else ""),
        "activities": each if len(possible) > 1 else "",
        "interacts": row["interacts"],
        "success_roll": row["success_roll"],
    }
