"""A campaign's records as DataFrames. Each is a copy."""

from collections.abc import Sequence
from fractions import Fraction

import pandas as pd

from politik.core.contract import system_of
from politik.core.declarations import Row
from politik.core.people import fates_of, kinds_of, links_of
from politik.core.secrets import Veil
from politik.core.world import World
from politik.storage.reading import TimelineReader
from politik.storage.secret_list import secrets_kept

JOURNAL_COLUMNS = [
    "day",
    "system",
    "turn",
    "kind",
    "actors",
    "text",
    "outcome",
    "typed",
    "secret",
    "note",
    "date",
]


class ProseFrame(pd.DataFrame):
    """A DataFrame of sentences, shown whole and with blanks where pandas would write NaN."""

    @property
    def _constructor(self) -> type["ProseFrame"]:
        return ProseFrame

    def _repr_html_(self) -> str | None:
        shown = pd.DataFrame(self).apply(_blanks_for_gaps)
        with pd.option_context("display.max_colwidth", None):
            html: str | None = shown._repr_html_()  # type: ignore[operator]
        return html


def _blanks_for_gaps(column: pd.Series) -> pd.Series:
    if pd.api.types.is_numeric_dtype(column):
        return column
    return column.astype(object).where(column.notna(), "")


def indexed_frame(rows: Sequence[Row], columns: Sequence[str]) -> pd.DataFrame:
    """These columns, even with no rows, indexed by the first."""
    return ProseFrame(rows, columns=list(columns)).set_index(columns[0])


def rows_frame(rows: Sequence[Row], exact: bool = False) -> pd.DataFrame:
    """Rows indexed by their first column, with Fractions as floats unless `exact`."""
    if not rows:
        return pd.DataFrame()
    plain = [
        {
            column: float(value) if isinstance(value, Fraction) and not exact else value
            for column, value in row.items()
        }
        for row in rows
    ]
    return ProseFrame(plain).set_index(next(iter(rows[0])))


def actors_frame(world: World) -> pd.DataFrame:
    members = {
        name: system_of(instance).members(instance.state)
        for name, instance in world.systems.items()
    }
    columns = ["name", "secret", "notes", "systems"]
    rows = [
        {
            "name": actor.name,
            "secret": actor.secret,
            "notes": actor.notes,
            "systems": ", ".join(name for name in members if key in members[name]),
            **{
                f"{label} (detail)" if label in columns else label: value
                for label, value in actor.details.items()
            },
        }
        for key, actor in world.cast().items()
    ]
    frame = ProseFrame(rows, columns=None if rows else columns).set_index("name")
    cast, kinds, fates = world.cast(), kinds_of(world), fates_of(world)
    later: dict[str, Sequence[str]] = {
        "kind": [kinds[key] for key in cast],
        "about": [actor.about for actor in cast.values()],
        "aliases": [", ".join(it.text for it in actor.aliases) for actor in cast.values()],
        "fate": [fates.get(key, "") for key in cast],
    }
    # A GM's own detail keeps a heading that it had before there was such a column.
    return frame.assign(**{f"{it} (actor)" if it in frame else it: later[it] for it in later})


def links_frame(world: World) -> pd.DataFrame:
    name_of = world.name_of
    rows = [
        (name_of(it.source), it.words, name_of(it.target), it.role, it.secret)
        for it in links_of(world)
    ]
    return ProseFrame(rows, columns=["source", "link", "target", "role", "secret"])


def consequences_frame(world: World) -> pd.DataFrame:
    name_of = world.name_of
    columns = ["number", "when", "then", "ask", "repeat", "status", "times", "day"]
    rows = [
        (
            it.number,
            it.cause_text(name_of),
            it.effects_text(name_of),
            it.ask,
            it.repeat,
            it.status,
            it.times,
            it.day,
        )
        for it in world.consequences.values()
    ]
    return ProseFrame(rows, columns=columns).astype({"day": "Int64"}).set_index("number")


def secrets_frame(timeline: TimelineReader) -> pd.DataFrame:
    def names(actors: Sequence[str]) -> str:
        return ", ".join(dict.fromkeys(map(timeline.world.name_of, actors)))

    kept = [] if timeline.viewer.is_player else secrets_kept(timeline)
    rows = [
        (it.secret.text, names(it.secret.about), names(it.known_to), it.since, it.secret.system)
        for it in kept
    ]
    frame = ProseFrame(rows, columns=["what", "about", "known_to", "since", "system"])
    return frame.assign(date=[timeline.world.date(it.since) for it in kept])


def ties_frame(world: World) -> pd.DataFrame:
    name_of = world.name_of
    return pd.DataFrame(
        [
            (name_of(tie.source), name_of(tie.target), tie.sentiment, tie.label, tie.secret)
            for tie in world.ties.values()
        ],
        columns=["source", "target", "sentiment", "label", "secret"],
    )


def journal_frame(timeline: TimelineReader, actor: str | None = None) -> pd.DataFrame:
    world = timeline.world
    veil = Veil(world)
    rows, selves = {}, actor and world.selves(actor)
    for key, entry in timeline.entries():
        if selves and not entry.concerns(selves):
            continue
        mark = world.marks.get(key)
        rows[key] = (
            entry.day,
            entry.system,
            entry.turn,
            entry.kind,
            ", ".join(dict.fromkeys(map(world.name_of, entry.actors))),
            entry.text(world.name_of),
            entry.outcome,
            entry.typed,
            veil.wording(key, entry) is None,
            mark.note if mark else "",
            world.date(entry.day),
        )
    index = pd.Index(list(rows), name="entry")
    return ProseFrame(list(rows.values()), index=index, columns=JOURNAL_COLUMNS)


def history_frame(timeline: TimelineReader, system: str) -> pd.DataFrame:
    name_of = timeline.world.name_of
    return pd.DataFrame(
        [
            (reading.turn, name_of(actor), metric, value)
            for reading in timeline.readings(system)
            for metric, values in reading.values.items()
            for actor, value in values.items()
        ],
        columns=["turn", "actor", "metric", "value"],
    )
