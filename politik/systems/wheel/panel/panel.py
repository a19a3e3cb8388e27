"""The panel's tabs, and its Play and Odds pages."""

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.reading import read
from politik.display.html import table_html
from politik.plots.clock_face import clock_face
from politik.widgets.kit import Html, View, button, cells, columns, section
from politik.widgets.system_panel import Pages, SystemPanel
from politik.widgets.web import WebChart
from ..handle import Wheel
from ..rules import odds
from ..rules.house_rules import MOST_INFLUENCE, SPHERES, modifier
from ..rules.long_aims import is_long
from .aims import AimsPage
from .dealings import events_page, requests_page
from .figures import figures_page
from .rumors import RumorsPage

_BAR = Markup(
    '<span class="pk-unbroken"><span class="pk-bar"><span style="width: {:.0%}"></span></span>'
    " {}</span>"
)
#: A usual name keeps to one line. A long one wraps, and leaves room for the Aim.
_NAME = Markup('<span style="display: inline-block; width: max-content; max-width: 10em">{}</span>')


class WheelPanel(SystemPanel[Wheel]):
    def pages(self) -> Pages:
        return {
            "Figures": lambda: figures_page(self.context, self.handle),
            "Aims": lambda: AimsPage(self.context, self.handle),
            "Requests": lambda: requests_page(self.context, self.handle),
            "Rumors": lambda: RumorsPage(self.context, self.handle),
            "Events": lambda: events_page(self.context, self.handle),
        }

    def play_bar(self, *controls: widgets.Widget) -> widgets.Widget:
        rumor = button("Draw a rumor", lambda: self.context.attempt(self.handle.rumor))
        return super().play_bar(rumor, *controls)

    def play_page(self) -> widgets.Widget:
        web = section("Who loves and hates whom", WebChart(self.context, self.handle.name))
        return View(super().play_page(), web)

    def standings(self) -> Markup:
        court = self.handle
        ranked = sorted(read(court).standings(), key=lambda row: -row["influence"])
        state, name_of = read(court).state, read(court).world.name_of
        clocks = {
            name_of(actor): clock_face(aim.progress, aim.successes, 22)
            for actor in state.active()
            for aim in state.figures[actor].aims[:1]
            if is_long(state, aim)
        }
        rows = [
            {
                "figure": cells.together(
                    _NAME.format(row["name"]),
                    _status_tag(row["status"]) if row["active"] else cells.tag("out"),
                ),
                "influence": _BAR.format(row["influence"] / MOST_INFLUENCE, row["influence"]),
                "to the players": _attitude_tag(row["sentiment"], row["attitude"]),
                "top Aim": cells.together(clocks.get(row["name"], ""), row["aim"]) or None,
                "active": row["active"],
            }
            for row in ranked
        ]
        players = cells.soft(f"The players have Influence {court.party_influence}.")
        return table_html(rows, "No Figure yet. Add some on the Figures page.") + players

    def odds_page(self) -> widgets.Widget:
        court = self.handle

        def aims() -> Markup:
            titles = {
                "figure": "Figure",
                "aim": "Aim",
                "roller": "who rolls",
                "bonus": "bonus",
                "success": "roll succeeds",
                "achieved": "Aim stands",
                "loses": "loses Influence",
                "falls": "falls",
            }
            if read(court).state.rules.long_aims:
                titles |= {"achieved": "Aim achieved", "headway": "makes headway"}
                titles["successes_left"] = "successes to go"
            rows = odds.turn_odds(read(court).state, read(court).world)
            return table_html({titles[key]: each[key] for key in titles} for each in rows)

        def requests() -> Markup:
            state, world, rows = read(court).state, read(court).world, []
            for actor in state.active():
                plain = odds.request_odds(state, world, actor, None)
                own = state.figures[actor].sphere
                suited = odds.request_odds(state, world, actor, own)["easy"]
                del plain["at_once"]
                plain["easy in their Sphere"] = suited if own in SPHERES else None
                if pressed := odds.leverage_odds(state, world, actor):
                    held = pressed["leverage"]
                    plain["granted with leverage"] = pressed["with_leverage"] if held else None
                rows.append(plain)
            return table_html(rows)

        def events() -> Markup:
            rows = odds.event_odds(read(court).state)
            return table_html(
                {"event": r["event"].capitalize(), "chance": r["chance"]} for r in rows
            )

        exact = "Worked out exactly, with helpers, conflicts and your house rules."
        return View(
            section("The coming turn's Aims", Html(aims), about=exact),
            columns(section("Requests", Html(requests)), section("Events", Html(events))),
        )


def _status_tag(status: str) -> str:
    return "" if status == "subject" else cells.tag(status, "gold" if status == "ruler" else "")


def _attitude_tag(sentiment: int, words: str) -> Markup:
    feeling = modifier(sentiment)
    return cells.tag(words, "good" if feeling > 0 else "bad" if feeling < 0 else "")
