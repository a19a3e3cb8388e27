"""What a GM reads: the roster, the agenda, the calendar, the ledger and what is pending."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from politik.core.declarations import Notice, RollResult, RollTable, Row
from politik.core.names import counted
from politik.core.world import World
from . import social, voting
from .state import DAY, Noble, SocialEvent, State, moment_text
from .tables import D66, SENTIMENT
from .words import PERIODS, mood_word

COLUMNS = (
    "rank",
    "disposition",
    "points",
    "sentiment",
    "social",
    "role",
    "home",
    "service",
    "met",
    "status",
    "active",
)
AGENDA_COLUMNS = (
    "title",
    "day",
    "vote_day",
    "kind",
    "stance",
    "disposition",
    "stage",
    "chance",
    "share",
    "adopted",
    "committee",
)
EVENT_COLUMNS = ("title", "day", "period", "kind", "host", "bonus", "runs_late")
DIARY_COLUMNS = ("noble", "rank", "disposition", "stage", "spent")
SCHEDULE_COLUMNS = ("day", "kind", "hearings", "votes", "social_events")

_APPOINTMENTS = {
    "duel": "{noble} fights a duel in {when}.",
    "meeting": "{noble} will see {character} in {when}.",
    "party": "{character} is expected at a party in {when}.",
    "liaison": "{character} keeps {when} for {noble}.",
}


def role(noble: Noble) -> str:
    roles = {"player": noble.player, "chair": noble.chair, "Duke": noble.rank == "duke"}
    return ", ".join(name for name, held in roles.items() if held)


def status(state: State, noble: Noble) -> str:
    """What stands in the way of courting a noble, or makes it worth more."""
    if noble.disposition == "bloc" or not noble.active:
        return ""
    parts = [noble.lock]
    if noble.followers:
        parts.append(f"leads {counted(noble.followers, 'noble')}")
    if noble.cost_multiplier > 1:
        parts.append(f"bonuses cost ×{noble.cost_multiplier}")
    if noble.away_until > state.now:
        parts.append(f"away until {moment_text(noble.away_until)}")
    if noble.deaf_until > state.now:
        parts.append(f"cannot be swayed until {moment_text(noble.deaf_until)}")
    return "; ".join(filter(None, parts))


def standings(state: State) -> dict[str, Row]:
    return {
        key: {
            "rank": noble.rank,
            "disposition": noble.disposition,
            "points": noble.points,
            "sentiment": SENTIMENT.get(noble.disposition),
            "social": noble.social,
            "role": role(noble),
            "home": noble.home,
            "service": noble.service,
            "met": noble.met,
            "status": status(state, noble),
            "active": noble.active,
        }
        for key, noble in state.nobles.items()
    }


def agenda(state: State, world: World) -> list[Row]:
    heads = voting.count(state)
    rows: list[Row] = [
        {
            "title": title,
            "day": item.day,
            "vote_day": item.vote_day,
            "kind": item.kind,
            "stance": item.stance,
            "disposition": None if item.mood is None else mood_word(item.mood),
            "stage": item.stage,
            "chance": voting.winning_chance(state, heads, item),
            "share": item.share,
            "adopted": item.adopted,
            "committee": "; ".join(map(world.name_of, item.committee)),
        }
        for title, item in state.items.items()
    ]
    return sorted(rows, key=lambda row: (row["day"] is None, row["day"] or 0))


def vote_odds(state: State) -> list[Row]:
    """Each vote to come, if it were held now; and with one more +1."""
    heads = voting.count(state)
    more = heads.to_next_modifier
    grown = voting.Count(heads.voters, heads.bloc + (more or 0))
    rows: list[Row] = [
        {
            "item": title,
            "vote_day": item.vote_day,
            "stance": item.stance,
            "moot_modifier": voting.mood_modifier(item),
            "bloc_modifier": heads.modifier,
            "chance": chance,
            "with_next_bonus": voting.winning_chance(state, grown, item),
        }
        for title, item in state.items.items()
        if (chance := voting.winning_chance(state, heads, item)) is not None
    ]
    return sorted(rows, key=lambda row: (row["vote_day"] is None, row["vote_day"] or 0))


def schedule(state: State) -> list[Row]:
    def titles(found: Iterable[str]) -> str:
        return "; ".join(found)

    items = state.items.items()
    return [
        {
            "day": number,
            "kind": day.kind,
            "hearings": titles(t for t, it in items if it.day == number and it.kind != "major"),
            "votes": titles(
                t for t, it in items if it.vote_day == number and it.stage != "unsupported"
            ),
            "social_events": titles(event.title for event in day.events),
        }
        for number, day in enumerate(state.days, start=1)
    ]


def event_row(state: State, world: World, day: int, event: SocialEvent) -> Row:
    host = event.host or state.duke()
    return {
        "title": event.title,
        "day": day,
        "period": PERIODS[event.period],
        "kind": event.kind,
        "host": world.name_of(host) if host else "the Duke",
        "bonus": social.host_bonus(state, event),
        "runs_late": event.runs_late,
    }


def calendar(state: State, world: World) -> list[Row]:
    days = enumerate(state.days, start=1)
    return [event_row(state, world, number, each) for number, day in days for each in day.events]


def events_to_come(state: State, world: World) -> list[Row]:
    """What is on now, or later today."""
    return [
        event_row(state, world, state.day, event)
        for event in state.events_today
        if event.period > state.period or social.is_on(event, state.period)
    ]


def diary(state: State, world: World, character: str) -> list[Row]:
    held = state.diaries[character].meetings if character in state.diaries else {}
    return [
        {
            "noble": world.name_of(key),
            "rank": state.nobles[key].rank,
            "disposition": state.nobles[key].disposition,
            "stage": meeting.stage,
            "spent": meeting.spent,
        }
        for key, meeting in held.items()
    ]


def ledger(state: State, world: World) -> list[Row]:
    """Who paid what, the greatest first, and then all else that has moved the pool."""
    payers = [(world.name_of(key), noble) for key, noble in state.nobles.items() if noble.paid]
    payers.sort(key=lambda pair: (-pair[1].paid, pair[0]))
    rows = [{"entry": name, "kind": each.rank, "points": each.paid / 4} for name, each in payers]
    return rows + [
        {"entry": heading, "kind": "other", "points": quarters / 4}
        for heading, quarters in state.ledger.items()
        if quarters
    ]


def appointments(state: State, world: World) -> Iterator[Notice]:
    for each in state.appointments:
        text = _APPOINTMENTS[each.kind].format(
            noble=world.name_of(each.noble) if each.noble else "",
            character=world.name_of(each.character),
            when=moment_text(each.when),
        )
        yield Notice("clock", text, max(each.when // DAY - state.day, 0))


def gaps(state: State) -> Iterator[Notice]:
    if not state.characters():
        yield Notice("gap", "No player character is at the Moot. Add a noble who is a player.")
    if not state.days:
        yield Notice("gap", "The Moot is not convened yet.")
    elif not state.adjourned:
        for office, holder in (("Duke", state.duke()), ("chair", state.chair())):
            if holder is None:
                yield Notice("gap", f"The Moot has no {office}. Edit a noble to take the seat.")


def notices(state: State, world: World) -> Iterator[Notice]:
    yield from gaps(state)
    yield from appointments(state, world)
    if state.days and not state.adjourned:
        left, votes = len(state.days) - state.day + 1, sum(i.open for i in state.items.values())
        text = (
            f"The Moot adjourns in {counted(left, 'day')}, with {counted(votes, 'vote')} to come."
        )
        yield Notice("clock", text, left)


def roll_tables(state: State) -> Iterator[RollTable]:
    rules, ours = state.rules, "politik's own table"
    for title, results in (
        ("A noble's rank", rules.rank_table),
        ("A noble's disposition", rules.disposition_table),
        ("The Moot's disposition", {n: mood_word(mood) for n, mood in rules.item_table.items()}),
    ):
        runs = [(text, list(throws)) for text, throws in groupby(results, results.__getitem__)]
        rows = [RollResult(span(run), run[0], run[-1], text.capitalize()) for text, run in runs]
        yield RollTable(f"{title} ({ours})", "2d6", "2D", rows)
    events = [
        RollResult(
            str(throw),
            place,
            place,
            rules.event_table[throw].capitalize(),
            "crossed off" * (rules.event_table[throw] in state.crossed_off),
        )
        for place, throw in enumerate(D66, start=1)
    ]
    yield RollTable(f"Random events ({ours})", "1d36", "d66, after 8+ on 2D", events)


def span(throws: list[int]) -> str:
    return str(throws[0]) if len(throws) == 1 else f"{throws[0]}-{throws[-1]}"
