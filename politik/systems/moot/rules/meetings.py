"""Increasing the bloc: attending an event, meeting nobles, discussing and swaying."""

from politik.core.arguments import Name
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import counted
from politik.core.table import Table
from . import pool, social
from .nobles import bring_followers, find_character, find_noble, mind_id, move, shifted
from .state import Diary, Meeting, Noble, SocialEvent, State, moment_text
from .tables import (
    COSTS,
    LEVEL,
    MEETING_DIVISORS,
    ONE_LEVEL,
    PARTIES_ONLY,
    RANK_BONUS,
    TWO_LEVELS,
    social_modifier,
)
from .words import PERIODS


def begin_day(state: State, table: Table) -> None:
    """The standings before the day's first doings are those of the day before."""
    if not state.day_begun:
        state.day_begun = True
        table.take_reading()


def diary_of(state: State, character: str) -> Diary:
    if character not in state.diaries:
        state.diaries[character] = Diary()
    return state.diaries[character]


def has_appointment(state: State, character: str, kind: str, ahead: int = 0) -> bool:
    return any(
        (each.kind, each.when, each.character) == (kind, state.now + ahead, character)
        for each in state.appointments
    )


def free_character(state: State, table: Table, name: str) -> str:
    key = find_character(state, table, name)
    if state.adjourned:
        raise PolitikError("The Moot has adjourned, and its nobles have gone home.")
    if has_appointment(state, key, "liaison"):
        raise PolitikError(f"{table.name_of(key)} is otherwise engaged until the morning.")
    begin_day(state, table)
    return key


@command()
def attend(state: State, table: Table, character: Name, event: Name) -> None:
    """Go to one of `social_events()`, before this period's `meetings`."""
    key = free_character(state, table, character)
    chosen, diary = social.event_named(state.events_today, event), diary_of(state, key)
    if not social.is_on(chosen, state.period):
        raise PolitikError(
            f"{chosen.title} is in the {PERIODS[chosen.period]}, and it is {PERIODS[state.period]}."
        )
    if diary.event and (diary.event == chosen or not diary.stayed):
        raise PolitikError(f"{table.name_of(key)} is already at {diary.event.title}.")
    if diary.allowance is not None:
        raise PolitikError(
            f"{table.name_of(key)} has begun this period's meetings. Undo those to attend first."
        )
    if not social.is_invited(chosen, state.nobles[key].rank):
        table.warn(f"{chosen.title} is not for a {state.nobles[key].rank}, except as a guest.")
    go_to(state, table, key, chosen)


def go_to(state: State, table: Table, character: str, event: SocialEvent) -> None:
    diary = diary_of(state, character)
    diary.event, diary.stayed = event, False
    table.log("{0} attends: {title}.", character, public=True, title=event.title)


@command(rolls=True)
def meetings(state: State, table: Table, character: Name) -> None:
    """Roll how many nobles a character meets in this period, and draw them. See `diary`."""
    key = free_character(state, table, character)
    diary = diary_of(state, key)
    if diary.allowance is None:
        roll_allowance(state, table, key, diary)
    elif free_slots(diary) <= 0:
        raise PolitikError(
            f"{table.name_of(key)} has met everyone they can this {PERIODS[state.period]}."
        )
    meet_strangers(state, table, key, diary, uncommitted(state))
    if free_slots(diary) > 0:
        table.warn("Nobody else is left to meet in this period.")


def roll_allowance(state: State, table: Table, character: str, diary: Diary) -> None:
    divisor = MEETING_DIVISORS[state.period]
    rolled = -(-table.roll(character, "meetings", 1, 6) // divisor)
    host = social.host_bonus(state, diary.event) if diary.event and not diary.stayed else 0
    invited = state.appointments and has_appointment(state, character, "party")
    diary.allowance = rolled + host + (table.roll(character, "invitation", 1, 6) if invited else 0)
    if table.recording:
        table.log(
            "{0} has time for {meetings} this {period}"
            + (f", on 1D/{divisor}." if divisor > 1 else "."),
            character,
            modifiers={"the host's rank": host},
            meetings=counted(diary.allowance, "meeting"),
            period=PERIODS[state.period],
        )


def free_slots(diary: Diary) -> int:
    """Every roll allows one meeting, so the first needs no roll."""
    free = diary.allowance or 1
    for meeting in diary.meetings.values():
        free -= not meeting.extra
    return free


def can_seek(diary: Diary) -> bool:
    """Whether there may be time to seek out a noble, if need be in another's place."""
    waiting = any(each.stage == "waiting" and not each.extra for each in diary.meetings.values())
    return diary.allowance is None or free_slots(diary) > 0 or waiting


def uncommitted(state: State) -> list[str]:
    """The nobles outside the bloc who can be met, and whom no character has met in this period."""
    now = state.now
    found = [
        key
        for key, noble in state.nobles.items()
        if noble.disposition != "bloc" and noble.active and noble.away_until <= now
    ]
    for diary in state.diaries.values():
        if diary.meetings:
            found = [key for key in found if key not in diary.meetings]
    return found


def meet_strangers(
    state: State, table: Table, character: str, diary: Diary, crowd: list[str]
) -> None:
    """Fill a character's free slots at random. Those drawn are taken out of `crowd`."""
    nobles, event, free = state.nobles, diary.event, free_slots(diary)
    present = crowd
    if event and event.kind in social.GUESTS:
        present = [key for key in crowd if nobles[key].rank in social.GUESTS[event.kind]]
    while free > 0 and present:
        key = present.pop(table.draw("noble met", range(len(present)), character))
        if present is not crowd:
            crowd.remove(key)
        # The Duke is not met by chance, and a head of a bloc may have brought this one in.
        if nobles[key].rank not in ("duke", "commoner") and nobles[key].disposition != "bloc":
            meet(state, table, character, diary, key)
            free -= 1


def meet(state: State, table: Table, character: str, diary: Diary, key: str) -> Meeting:
    noble = state.nobles[key]
    meeting = diary.meetings[key] = Meeting(noble.disposition, noble.paid)
    state.opened = noble.met = True
    if noble.disposition == "favorable":
        pool.collect(state, table, noble)
    if table.recording:
        wording = "{0} meets {1}, a {rank}, who is {disposition}."
        table.log(
            wording,
            character,
            key,
            public=True,
            tells=mind_id(table.system, key),
            rank=noble.rank,
            disposition=noble.disposition,
        )
    return meeting


def obstacle(state: State, noble: Noble) -> str:
    """Why a sway cannot move this noble now, if it cannot."""
    if noble.deaf_until > state.now:
        return f"will hear nothing before {moment_text(noble.deaf_until)}"
    return "" if noble.lock == PARTIES_ONLY and noble.disposition != "favorable" else noble.lock


def refusal(state: State, key: str, character: str) -> str:
    """Why a character cannot open a discussion with this noble now, if they cannot."""
    noble = state.nobles[key]
    if noble.disposition == "bloc":
        return "is already in the bloc"
    if noble.away_until > state.now:
        return f"is away until {moment_text(noble.away_until)}"
    for other, diary in state.diaries.items():
        if key in diary.meetings and (other != character or diary.meetings[key].stage != "waiting"):
            return "has had a meeting in this period, and allows only one"
    return ""


@command(rolls=True)
def discuss(state: State, table: Table, character: Name, noble: Name, spend: int = 0) -> None:
    """Open a meeting. `rolls` are the character's 2D, then the noble's.

    `spend` is points: 1, 3, 6 or 10 buy +1 to +4. A noble whom the dice did not bring takes
    one of the period's meetings.
    """
    actor, key = free_character(state, table, character), find_noble(state, table, noble)
    diary, target = diary_of(state, actor), state.nobles[key]
    if why := refusal(state, key, actor):
        raise PolitikError(f"{table.name_of(key)} {why}.")
    sought = key not in diary.meetings
    if sought:
        if not target.met:
            table.warn(f"{table.name_of(key)} was a stranger, so someone made the introduction.")
        meet(state, table, actor, diary, key)
    if why := obstacle(state, target):
        table.warn(f"{table.name_of(key)} {why}, so no sway can succeed.")
    hold_discussion(
        state, table, actor, key, diary.meetings[key], pool.bonus_for(state, target, spend)
    )
    # After the discussion, so that the faces which a GM types go to that first.
    if sought and free_slots(diary) < 0:
        _find_a_slot(state, table, actor, diary)


def _find_a_slot(state: State, table: Table, character: str, diary: Diary) -> None:
    """A noble who is sought out takes the place of the least promising one still waiting."""
    if diary.allowance is None:
        roll_allowance(state, table, character, diary)
    if free_slots(diary) >= 0:
        return
    waiting = [key for key, m in diary.meetings.items() if m.stage == "waiting" and not m.extra]
    if not waiting:
        raise PolitikError(
            f"{table.name_of(character)} has used all {counted(diary.allowance or 1, 'meeting')} "
            f"of this {PERIODS[state.period]}. Go on to the next period."
        )
    dropped = min(
        waiting, key=lambda k: (LEVEL[state.nobles[k].disposition], state.nobles[k].points)
    )
    del diary.meetings[dropped]
    table.log("{0} only exchanges greetings with {1}.", character, dropped)


def _pay(
    state: State, table: Table, heading: str, noble: Noble, meeting: Meeting, bonus: int
) -> None:
    price = COSTS[bonus] * noble.cost_multiplier
    meeting.spent += price
    pool.book(state, table, heading, -4 * price)


def hold_discussion(
    state: State, table: Table, character: str, key: str, meeting: Meeting, bonus: int
) -> bool:
    noble, rank = state.nobles[key], RANK_BONUS[state.nobles[character].rank]
    if bonus:
        _pay(state, table, pool.DISCUSSIONS, noble, meeting, bonus)
    ours = table.roll(character, "discussion", 2, 6) + rank + bonus
    theirs = table.roll(key, "discussion", 2, 6) + RANK_BONUS[noble.rank]
    won = ours > theirs
    meeting.stage = "may sway" if won else "over"
    if table.recording:
        wording = "{0} has the ear of {1}" if won else "{0} gets nowhere with {1}"
        table.log(
            wording + ", {ours} to {theirs}.",
            character,
            key,
            public=f"{wording}.",
            kind="discussion",
            modifiers={
                "own rank": rank,
                "bought": bonus,
                "the noble's rank": RANK_BONUS[noble.rank],
            },
            outcome="success" if won else "failure",
            ours=ours,
            theirs=theirs,
        )
    return won


@command(rolls=True)
def sway(state: State, table: Table, character: Name, noble: Name, spend: int = 0) -> None:
    """After a discussion is won: 8+ moves the noble one level toward the bloc, and 12+ two."""
    actor, key = free_character(state, table, character), find_noble(state, table, noble)
    meeting = diary_of(state, actor).meetings.get(key)
    if state.nobles[key].disposition == "bloc":
        raise PolitikError(f"{table.name_of(key)} is already in the bloc.")
    if meeting and meeting.stage == "over":
        raise PolitikError(f"The meeting with {table.name_of(key)} is over. Try in another period.")
    if not meeting or meeting.stage == "waiting":
        raise PolitikError(
            f"{table.name_of(actor)} must first win a discussion with {table.name_of(key)}."
        )
    try_sway(state, table, actor, key, meeting, pool.bonus_for(state, state.nobles[key], spend))


def after_sway(state: State, noble: Noble, levels: int) -> str:
    if not levels or obstacle(state, noble):
        return noble.disposition
    reached = shifted(noble.disposition, levels)
    return "favorable" if noble.lock and reached == "bloc" else reached


def try_sway(
    state: State, table: Table, character: str, key: str, meeting: Meeting, bonus: int
) -> None:
    noble, standing = state.nobles[key], social_modifier(state.nobles[character].social)
    if bonus:
        _pay(state, table, pool.SWAYS, noble, meeting, bonus)
    total = table.roll(character, "sway", 2, 6) + standing + bonus
    meeting.stage = "over"
    reached = after_sway(state, noble, (total >= ONE_LEVEL) + (total >= TWO_LEVELS))
    why_not = obstacle(state, noble)
    if moved := reached != noble.disposition:
        move(state, table, key, reached)
    if table.recording:
        result = "into the bloc" if reached == "bloc" else f"to {reached}"
        table.log(
            f"{{0}} sways {{1}} {result}." if moved else "{0} fails to sway {1}.",
            character,
            key,
            public=True,
            kind="sway",
            tells=mind_id(table.system, key),
            modifiers={"Social Standing": standing, "bought": bonus},
            target=ONE_LEVEL,
            outcome="success" if moved else "failure",
            reason=why_not,
        )
    bring_followers(state, table, key, meeting)
