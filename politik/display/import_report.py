"""What an import returns: what it read, assumed, changed and left out."""

from markupsafe import Markup
from plotly.graph_objects import Figure

from politik.core.contract import system_of
from politik.core.declarations import Row
from politik.core.guards import Guarded
from politik.core.people import kinds_of
from politik.core.voices import Voice, either, for_cell, for_screen, said
from politik.core.world import World
from politik.display.html import render, table_html
from politik.display.import_guesses import guesses_html
from politik.display.import_web import imported_scene
from politik.display.reports import Report
from politik.files.importers.applying import Tally
from politik.files.importers.findings import Findings, quoted
from politik.plots.web.graph import graph_figure
from politik.storage.reading import TimelineReader
from politik.storage.records import Step

#: How many lines of a list a cell shows. `print` gives them all.
MOST_LINES = 12
MOST_ROWS = 200
LONGEST_CELL = 60


class ImportReport(Report, Guarded):
    """What an import did, or with `preview=True` would do.

    `read`, `assumed`, `left_out` and `changes` are lists of sentences. `warnings` has all that
    was left out, and each assumption worth checking. `print` gives everything in full.
    `guesses` says how each group of things was read, in the words that `choices=` takes.
    """

    def __init__(
        self,
        timeline: TimelineReader,
        step: Step | None,
        title: str,
        remark: str,
        findings: Findings,
        tally: Tally,
        world: World,
    ) -> None:
        super().__init__(timeline, [step] if step else [], title, remark)
        before = timeline.store.moment(step.parent)[0] if step else timeline.world
        self.read = said(findings.read, for_cell)
        self.assumed = said(findings.assumed, for_cell)
        self.left_out = said(findings.left_out, for_cell)
        self.changes = said(tally.changes, for_cell)
        self.guesses = {it.key: it.taken for it in findings.guesses.made.values()}
        self._guesses, self._world, self._imported = findings.guesses, world, tally.actors
        self._warnings = findings.doubts + findings.left_out
        self._sections = {
            "Seen, and not understood": _not_understood(findings),
            "To check": findings.doubts,
            "Left out": findings.left_out,
            "Changes": tally.changes,
            "Read": findings.read,
            "Assumed": findings.assumed,
        }
        self._actors = _actor_rows(findings, tally, world)
        self._ties = [
            {"from": world.name_of(tie.source), "toward": world.name_of(tie.target)}
            | {"sentiment": tie.sentiment, "label": tie.label, "secret": tie.secret}
            for tie in tally.ties[:MOST_ROWS]
        ]
        self._links = [
            {"who": world.name_of(link.source), "link": link.words}
            | {"whom": world.name_of(link.target), "role": link.role, "secret": link.secret}
            for link, _ in tally.links[:MOST_ROWS]
        ]
        self._changes_something = world != before
        self._counts = len(tally.actors), len(tally.ties), len(tally.links)

    def plot_web(self) -> Figure:
        """The web that the import made, or would make. Of a crowd, the best connected."""
        return graph_figure(imported_scene(self._world, self._imported))

    def _parts(self, voice: Voice = for_cell) -> dict[str, list[str]]:
        parts = {title: said(lines, voice) for title, lines in self._sections.items()}
        return {title: lines for title, lines in parts.items() if lines}

    @property
    def text(self) -> str:
        """All that it read, assumed, changed and left out."""
        return "\n".join(
            "\n  ".join([f"{title}:", *lines]) for title, lines in self._parts().items()
        )

    def __repr__(self) -> str:
        title = self.title if self.branch == "main" else f"{self.title} (what if: {self.branch})"
        asked = [f"Decision {each.id}: {each.prompt}" for each in self.decisions]
        return "\n".join(filter(None, [title, self.remark, self.text, *asked]))

    def _html(
        self, editable: str = "", decisions: bool = True, voice: Voice = for_screen
    ) -> Markup:
        tables = zip(
            ("Actors", "Ties", "Links"),
            self._counts,
            (self._actors, self._ties, self._links),
            strict=True,
        )
        return render(
            "import_report.html",
            report=self,
            remark=voice(self._remark),
            sections=self._parts(voice),
            rest=voice(either("print(report) has the rest.", "The rest are not shown.")),
            most=MOST_LINES,
            tables=[
                (title, count, count - len(rows), table_html(_without_blank_columns(rows)))
                for title, count, rows in tables
                if rows
            ],
            decisions=self.decisions if decisions else [],
            guesses=guesses_html(self._guesses, controls=False)
            if voice is for_cell and self.guesses
            else "",
        )


def _not_understood(findings: Findings) -> list[str]:
    if 2 * (len(findings.ties) + len(findings.links)) > len(findings.actors):
        return []
    return [
        f"{sort}: {quoted((text for text, _ in seen.most_common()), MOST_LINES)}."
        for sort, seen in findings.unread.items()
        if seen
    ]


def _actor_rows(findings: Findings, tally: Tally, world: World) -> list[Row]:
    system = next((row.system for row in findings.actors if row.system), "")
    instance = world.systems.get(system)
    members = system_of(instance).roster_rows(instance.state, world) if instance else {}
    rows, kinds = [], kinds_of(world)
    for key in tally.actors[:MOST_ROWS]:
        actor = world.actors[key]
        state = "new" if key in tally.new_actors else "updated" * (key in tally.updated_actors)
        row = {"name": actor.name, " ": state, **members.get(key, {}), "secret": actor.secret}
        # The spaces keep these apart from a system's columns, and from details.
        row["kind  "] = kinds[key] if actor.kind or tally.links else ""
        row |= {"about  ": actor.about, "aliases  ": ", ".join(it.text for it in actor.aliases)}
        row = {**row, "notes": actor.notes, **{f"{it} ": v for it, v in actor.details.items()}}
        rows.append({column: _short(value) for column, value in row.items()})
    return rows


def _short(value: object) -> object:
    long = isinstance(value, str) and len(value) > LONGEST_CELL
    return f"{str(value)[:LONGEST_CELL]}…" if long else value


def _without_blank_columns(rows: list[Row]) -> list[Row]:
    def shown(value: object) -> bool:
        return value is not False and value not in (None, "", (), [])

    columns = dict.fromkeys(column for row in rows for column in row)
    kept = [column for column in columns if any(shown(row.get(column)) for row in rows)]
    return [{it: row[it] if shown(row.get(it)) else None for it in kept} for row in rows]
