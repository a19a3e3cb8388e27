"""A game's state as rows: the standings, odds, news, Timelines and what needs the GM."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, fields

from politik.core.declarations import Notice, Row, Sheet
from politik.core.names import fold
from politik.core.world import World
from .allocation import backing, coming_allocations
from .lineage import AgendaKey, AgendaRecord
from .odds import chances
from .phrasing import sentence
from .state import Game
from .timelines import step_turns

COLUMNS = (
    "power",
    "divine",
    "agenda",
    "progress",
    "theme",
    "motivation",
    "traits",
    "place",
    "status",
    "active",
)
ODDS_COLUMNS = ("faction", "for", "against", "success", "tie", "failure")
AGENDA_COLUMNS = ("faction", "number", *(each.name for each in fields(AgendaRecord)))
NEWS_COLUMNS = ("number", "turn", "faction", "place", "text", "seen")
TIMELINE_COLUMNS = (
    "title",
    "status",
    "steps_done",
    "steps",
    "next_step",
    "next_in",
    "doom",
    "doom_in",
    "stakes",
    "figures",
    "secret",
)


def standings(game: Game, world: World) -> dict[str, Row]:
    return {
        key: {
            "power": faction.power,
            "divine": faction.divine,
            "agenda": sentence(world.name_of(key), faction.agenda) if faction.agenda else "",
            "progress": faction.agenda.progress if faction.agenda else 0,
            "theme": faction.theme,
            "motivation": faction.motivation,
            "traits": ", ".join(faction.traits),
            "place": faction.place,
            "status": faction.status,
            "active": faction.active,
        }
        for key, faction in game.factions.items()
    }


def odds_rows(game: Game, world: World) -> list[Row]:
    rows = []
    allocations = coming_allocations(game, world, game.rules.allocation)
    for key, points in backing(game, allocations).items():
        sides = (points.support, points.hindrance)
        values = (world.name_of(key), *sides, *chances(points.support - points.hindrance))
        rows.append(dict(zip(ODDS_COLUMNS, values, strict=True)))
    return rows


def agenda_rows(records: Mapping[AgendaKey, AgendaRecord], world: World) -> list[Row]:
    def cited(key: AgendaKey | None) -> str:
        return f"{world.name_of(key[0])} {key[1]}" if key else ""

    return [
        {
            "faction": world.name_of(faction),
            "number": number,
            **asdict(record),
            "builds_on": cited(record.builds_on),
            "responds_to": cited(record.responds_to),
        }
        for (faction, number), record in records.items()
    ]


def status_quo_rows(agendas: list[Row]) -> list[Row]:
    achieved = [row for row in agendas if row["status"] == "achieved"]
    return [
        {"turn": row["ended"], "faction": row["faction"], "status_quo": row["status_quo"]}
        for row in sorted(achieved, key=lambda row: row["ended"])
    ]


def news_rows(game: Game, world: World) -> list[Row]:
    return [
        {
            "number": int(number),
            "turn": item.turn,
            "faction": world.name_of(item.faction) if item.faction else "",
            "place": item.place,
            "text": item.text,
            "seen": item.seen,
        }
        for number, item in game.news.items()
    ]


def news_at(game: Game, world: World, places: Iterable[str], seen: bool | None) -> list[Row]:
    """With no `places`, the news of everywhere."""
    wanted = list(map(fold, places))
    return [
        row
        for row in news_rows(game, world)
        if seen in (None, row["seen"])
        and (not wanted or any(each in fold(row["place"]) for each in wanted))
    ]


def timeline_rows(game: Game, world: World, turn: int) -> list[Row]:
    rows = []
    for timeline in game.timelines:
        due = step_turns(timeline)
        figures = [world.actors[key] for key in timeline.figures]
        rows.append(
            {
                "title": timeline.title,
                "status": timeline.status,
                "steps_done": timeline.done,
                "steps": len(timeline.steps),
                "next_step": timeline.steps[timeline.done].text if due else "",
                "next_in": due[0] - turn if due else None,
                "doom": timeline.doom,
                "doom_in": due[-1] - turn if due else None,
                "stakes": timeline.stakes,
                "figures": ", ".join(actor.name for actor in figures if not actor.removed),
                "secret": timeline.secret,
            }
        )
    return rows


def notices(game: Game, world: World, turn: int) -> Iterator[Notice]:
    for row in timeline_rows(game, world, turn):
        if row["status"] == "running":
            last = row["steps_done"] + 1 == row["steps"]
            coming = f"the Doom falls. {row['doom']}" if last else row["next_step"]
            yield Notice("clock", f"{row['title']}: {coming}", row["next_in"])
    if game.concealed:
        return
    mortals = game.mortals()
    if len(mortals) < 2:
        yield Notice("gap", "The Faction Game needs at least two mortal Factions.")
    for key in mortals:
        if game.factions[key].agenda is None and not game.rules.roll_agendas:
            yield Notice("gap", f"{world.name_of(key)} has no Agenda.", optional=True)


def sheets(game: Game, world: World, turn: int) -> Iterator[Sheet]:
    for_gm = () if game.concealed else ("faction", "seen")
    news = _only(news_rows(game, world), "turn", "place", "text", *for_gm)
    timelines = timeline_rows(game, world, turn)
    titled: dict[str, list[Row]] = {
        "News of the Week": sorted(news, key=lambda row: -row["turn"]),
        "Agendas": [
            {
                "faction": world.name_of(key),
                "wants": agenda.objective,
                "however": agenda.obstacle,
                "therefore": agenda.scheme,
            }
            for key, faction in game.factions.items()
            if (agenda := faction.agenda)
        ],
        "The status quo": [
            {"faction": world.name_of(key), "status quo": faction.status_quo}
            for key, faction in game.factions.items()
            if faction.status_quo
        ],
        "Timelines": _only(timelines, "title", "status", "next_step", "next_in", "doom", "stakes"),
    }
    return (Sheet(title, rows) for title, rows in titled.items() if rows)


def _only(rows: list[Row], *columns: str) -> list[Row]:
    return [{column.replace("_", " "): row[column] for column in columns} for row in rows]
