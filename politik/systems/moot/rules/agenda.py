"""The agenda before the vote: entering items, hearings, support, committees and tabling."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from politik.core.actors import GM_ID
from politik.core.arguments import Name, OneOrMany, Text
from politik.core.commands import command
from politik.core.decisions import Question
from politik.core.errors import PolitikError
from politik.core.journal import blanks
from politik.core.names import fold
from politik.core.table import Table
from . import schedule
from .happenings import tell_verdict
from .nobles import find_noble
from .repeats import added_again
from .state import Item, State
from .tables import COMMITTEE_SEATS
from .words import Kind, Mood, Stance, mood_word

DayNumber = Annotated[int, Field(ge=1, le=200)]
Committee = Annotated[list[Name], Field(max_length=COMMITTEE_SEATS), OneOrMany]


def put_on_agenda(
    state: State, table: Table, title: str, kind: str, mood: int | None = None
) -> Item:
    if mood is None:
        mood = state.rules.item_table[table.roll(GM_ID, "the Moot's disposition", 2, 6)]
    item = state.items[title] = Item(kind, mood)
    table.log(
        "“{title}” is on the agenda. The Moot is {mood}.",
        public="“{title}” is on the agenda.",
        kind="setup",
        title=title,
        mood=mood_word(mood),
    )
    return item


def title_taken(state: State, title: str) -> str | None:
    return next((each for each in state.items if fold(each) == fold(title)), None)


@command(setup=True, rolls=True)
def add_item(
    state: State,
    table: Table,
    title: Name,
    disposition: Mood | None = None,
    stance: Stance | None = None,
    kind: Kind | None = None,
    day: DayNumber | None = None,
) -> None:
    """Put an item on the agenda: a "major" one (the default), a "review" or a "submission".

    `disposition` is the Moot's, from "very unfavorable" to "very favorable" or -2 to 2; left
    out, it is rolled. `stance` is the bloc's: "for" (the default), "against" or "abstain".
    """
    if taken := title_taken(state, title):
        before = replace(state.items[taken])
        edit_item(state, table, title, disposition=disposition, stance=stance, kind=kind, day=day)
        table.warn(added_again(f"“{taken}” was already on the agenda", before, state.items[taken]))
        return
    item = put_on_agenda(state, table, title, kind or "major", disposition)
    item.stance, item.fixed = stance or "for", day is not None
    schedule.place(state, item, day)


@command(edits=True)
def edit_item(
    state: State,
    table: Table,
    title: Name,
    reason: Text = "",
    *,
    disposition: Mood | None = None,
    stance: Stance | None = None,
    kind: Kind | None = None,
    day: DayNumber | None = None,
    new_title: Name | None = None,
    committee: Committee | None = None,
) -> None:
    """Change an item's `disposition`, `stance`, `kind`, `day`, `committee` or `new_title`."""
    title = state.item_named(title)
    item = state.items[title]
    before = replace(item)
    if disposition is not None:
        set_mood(table, item, disposition)
    item.stance, item.kind = stance or item.stance, kind or item.kind
    if day not in (None, item.day) or (item.kind != before.kind and item.stage == "scheduled"):
        schedule.place(state, item, day or (item.day and max(item.day, state.day)))
        item.fixed = item.fixed or day is not None
    if committee is not None:
        item.committee = _named_committee(state, table, committee)
    if not before.open and replace(item, committee=before.committee) != before:
        raise PolitikError(f'"{title}" has had its vote. Undo that to change it.')
    for what in ("stance", "kind", "day"):
        table.changed(None, what, getattr(before, what), getattr(item, what))
    if item != before or new_title not in (None, title):
        item.rolled = False
        _retitle(state, table, title, new_title or title)
        table.note_rename("item", title, new_title or title)
        table.log("“{title}” is edited.", kind="edit", reason=reason, title=new_title or title)


def set_mood(table: Table, item: Item, mood: int) -> None:
    table.changed(None, "the Moot's disposition", mood_word(item.mood or 0), mood_word(mood))
    item.mood = mood


def _retitle(state: State, table: Table, old: str, new: str) -> None:
    if title_taken(state, new) not in (None, old):
        raise PolitikError(f'"{new}" is already on the agenda.')
    table.changed(None, "title", old, new)
    state.last_vote = new if state.last_vote == old else state.last_vote
    state.items = {new if title == old else title: item for title, item in state.items.items()}
    for question in table.questions():
        if question.facts.get("title") == old:
            facts = {**question.facts, "title": new}
            table.world.questions[str(question.id)] = replace(question, facts=facts)


@command()
def remove_item(state: State, table: Table, title: Name, reason: Text = "") -> None:
    """Strike an item from the agenda."""
    title = state.item_named(title)
    del state.items[title]
    table.log("“{title}” is struck from the agenda.", public=True, reason=reason, title=title)


def open_item(state: State, title: str) -> tuple[str, Item]:
    title = state.item_named(title)
    item = state.items[title]
    if item.stage == "unsupported":
        raise PolitikError(f'"{title}" found too little support to be voted on.')
    if not item.open:
        raise PolitikError(f'"{title}" has had its vote. Undo that to hold it again.')
    return title, item


@command()
def table_item(
    state: State, table: Table, title: Name, day: DayNumber | None = None, reason: Text = ""
) -> None:
    """Put an item off to a later `day`: by default, the next open one."""
    title, item = open_item(state, title)
    due = item.day if item.stage == "scheduled" else item.vote_day
    day = day or schedule.next_open_day(state, max(state.day, due or 0))
    if day is None or not state.days:
        raise PolitikError(f'The Moot has no later day to which "{title}" could be tabled.')
    if item.stage == "scheduled":
        schedule.place(state, item, day)
    else:
        item.vote_day = schedule.checked_day(state, day)
    table.log("“{title}” is tabled to day {to}.", public=True, reason=reason, title=title, to=day)


def support_needed(state: State) -> int:
    return -(-len(state.voters()) // 10)


@command()
def hear(
    state: State,
    table: Table,
    title: Name,
    supporters: Annotated[int, Field(ge=0)] | None = None,
    committee: Committee | None = None,
) -> None:
    """Present an item now. A review goes to a committee, and a submission calls for support.

    This happens unasked as its day's session ends. Seats that `committee` leaves are drawn.
    """
    title, item = open_item(state, title)
    if item.stage not in ("scheduled", "seeking support"):
        raise PolitikError(f'"{title}" has been heard. It only awaits its vote.')
    if supporters is not None and item.kind != "submission":
        raise PolitikError("Only a submission has a call for support.")
    if committee and item.kind == "major":
        raise PolitikError("A major item has no committee.")
    for question in table.questions("support"):
        if question.facts["title"] == title:
            table.withdraw(question)
    if committee:
        item.committee = _named_committee(state, table, committee)
    item.day, item.vote_day = state.day, schedule.vote_day_after(state, item, state.day)
    if item.kind == "major":
        item.stage = "ready"
        table.log("The Moot debates “{title}”.", public=True, title=title)
    elif item.kind == "review":
        _appoint(state, table, title, state.voters())
    else:
        _call_for_support(state, table, title, supporters)


def _call_for_support(state: State, table: Table, title: str, supporters: int | None) -> None:
    item, needed, voters = state.items[title], support_needed(state), state.voters()
    backers = state.bloc() if item.stance == "for" else []
    if supporters is not None and supporters > len(voters):
        raise PolitikError(f"The Moot has only {len(voters)} voters.")
    if supporters is None and len(backers) < needed:
        item.stage = "seeking support"
        table.log("“{title}” is put to a call for support.", public=True, title=title)
        table.ask(
            "support",
            "“{title}” needs {needed} supporters, and has {backers} from the bloc. Do enough rise?",
            options=("supported", "unsupported"),
            title=title,
            needed=needed,
            backers=len(backers),
        )
        return
    count = max(supporters or 0, len(backers))
    if count < needed:
        item.stage, item.committee = "unsupported", ()
        tell_verdict(table, title, item)
        wording = "“{title}” lacks the {needed} supporters that it needs, and is dropped."
        table.log(wording, public=True, outcome="failure", title=title, needed=needed)
        return
    others = [key for key in voters if state.nobles[key].disposition != "bloc"]
    while len(backers) < count and others:
        backers.append(others.pop(table.draw("supporter", range(len(others)))))
    table.log(
        "“{title}” has the {needed} supporters that it needs.",
        public=True,
        title=title,
        needed=needed,
    )
    _appoint(state, table, title, backers)


def answer_support(state: State, table: Table, question: Question, answer: str) -> None:
    title = str(question.facts["title"])
    if answer == "supported":
        _call_for_support(state, table, title, support_needed(state))
    else:
        state.items[title].stage, state.items[title].committee = "unsupported", ()
        tell_verdict(table, title, state.items[title])
        table.log(
            "“{title}” finds too little support.", public=True, outcome="failure", title=title
        )


def _appoint(state: State, table: Table, title: str, nominees: list[str]) -> None:
    item = state.items[title]
    members = list(item.committee)
    nominees = [key for key in nominees if key not in members] if members else nominees
    while nominees and len(members) < COMMITTEE_SEATS:
        members.append(nominees.pop(table.draw("committee", range(len(nominees)))))
    item.stage, item.committee = "in committee", tuple(members)
    table.log(
        f"“{{title}}” goes to a committee of {blanks(len(members))}, for a vote on day {{due}}.",
        *members,
        public="“{title}” goes to a committee, for a vote on day {due}.",
        title=title,
        due=item.vote_day,
    )


def _named_committee(state: State, table: Table, names: list[str]) -> tuple[str, ...]:
    members = tuple(dict.fromkeys(find_noble(state, table, name) for name in names))
    for key in members:
        if not state.nobles[key].votes:
            raise PolitikError(f"{table.name_of(key)} has no vote, so cannot sit on a committee.")
    return members


@command()
def rename_item(
    state: State, table: Table, title: Name, new_title: Name, reason: Text = ""
) -> None:
    """Give an item another title."""
    edit_item(state, table, title, reason, new_title=new_title)
