"""The policy: how the characters spend a period when nobody is playing them."""

from typing import Annotated, Literal

from politik.core.arguments import AnyCase
from politik.core.commands import command
from politik.core.contract import system_of
from politik.core.declarations import Assumption
from politik.core.play import resolve
from politik.core.policy import answer_decisions
from politik.core.settling import settle
from politik.core.table import Table
from . import days, meetings, social, voting
from .advice import POINTS_A_VOTE
from .appointments import best_recruit
from .state import Noble, State
from .tables import COSTS
from .words import EVENING, LATE_AFTERNOON

Courting = Annotated[Literal["courting", "chance", "idle"], AnyCase]
Spending = Annotated[Literal["careful", "lavish", "never"], AnyCase]

ASSUMPTIONS = {
    "meetings": Assumption(
        "The characters",
        {
            "courting": "attend the grandest events, and give one meeting a period to the best "
            "favorable noble they know",
            "chance": "attend the grandest events, and meet only whom the dice bring",
            "idle": "meet nobody",
        },
    ),
    "spending": Assumption(
        "Influence Points",
        {
            "careful": "spent on favorable nobles: +1 a throw, or +2 for a marquis or better or "
            "the head of a bloc",
            "lavish": "spent on everyone: +2 a throw, or +3 for those prizes",
            "never": "never spent",
        },
    ),
}
#: The players' choices that cannot wait, and what the policy makes of them.
QUICK_ANSWERS = {"invitation": "accept", "liaison": "accept"}


@command(rolls=True, before="meetings")
def play_turn(
    state: State, table: Table, meetings: Courting | None = None, spending: Spending | None = None
) -> None:
    """Let the policy play the rest of the day, votes included.

    `meetings` is "courting" (the default), "chance" or "idle". `spending` is "careful" (the
    default), "lavish" or "never".
    """
    today, characters = state.day, state.characters()
    while state.day == today:
        _play_period(state, table, characters, meetings, spending)


@command(rolls=True)
def play_period(
    state: State, table: Table, meetings: Courting | None = None, spending: Spending | None = None
) -> None:
    """Let the policy play the rest of this period. Its choices are those of `play_turn`."""
    _play_period(state, table, state.characters(), meetings, spending)


def _play_period(
    state: State, table: Table, characters: list[str], meetings: str | None, spending: str | None
) -> None:
    policy = table.policy or {}
    manner = meetings or policy.get("meetings", "courting")
    if not state.adjourned:
        _answer(state, table)
        if manner != "idle":
            purse = spending or policy.get("spending", "careful")
            living = [key for key in characters if state.nobles[key].active]
            _mingle(state, table, living, manner == "courting", purse)
        if state.period == LATE_AFTERNOON:
            _do_business(state, table)
    days.next_period(state, table)


def _answer(state: State, table: Table) -> None:
    """A forecast answers everything. In real play, all that can wait is left to the GM."""
    if not table.world.questions:
        return
    settle(system_of(table.instance), state, table)
    if table.policy is not None:
        answer_decisions(table, table.system)
        return
    for question in table.questions():
        if str(question.id) not in table.world.questions:
            continue
        if question.kind == "recruit":
            resolve(table, question, best_recruit(state, table, question))
        elif question.kind in QUICK_ANSWERS:
            resolve(table, question, QUICK_ANSWERS[question.kind])


def _do_business(state: State, table: Table) -> None:
    days.hear_items_due(state, table)
    _answer(state, table)
    for question in table.questions("support"):
        # Left unanswered until its vote, a submission is taken to have had its tenth.
        if question.facts["title"] in days.votes_due(state):
            resolve(table, question, "supported")
    if (due := days.votes_due(state)) and (heads := voting.count(state)).voters:
        for title in due:
            voting.put_to_the_vote(state, table, title, heads)


def _mingle(
    state: State, table: Table, characters: list[str], courting: bool, spending: str
) -> None:
    meetings.begin_day(state, table)
    nobles, crowd = state.nobles, meetings.uncommitted(state)
    for character in characters:
        if state.appointments and meetings.has_appointment(state, character, "liaison"):
            continue
        diary = meetings.diary_of(state, character)
        if diary.allowance is None:
            if state.period >= EVENING and not diary.event:
                _choose_event(state, table, character)
            meetings.roll_allowance(state, table, character, diary)
        if courting and meetings.free_slots(diary) > 0 and (best := _best_friend(state, crowd)):
            crowd.remove(best)
            meetings.meet(state, table, character, diary, best)
        meetings.meet_strangers(state, table, character, diary, crowd)
        for key, meeting in diary.meetings.items():
            noble = nobles[key]
            # With the negative and the immovable, the characters only exchange pleasantries.
            if noble.disposition in ("negative", "bloc") or meetings.obstacle(state, noble):
                continue
            if meeting.stage == "waiting":
                bonus = _bonus(state, noble, spending)
                meetings.hold_discussion(state, table, character, key, meeting, bonus)
            if meeting.stage == "may sway":
                bonus = _bonus(state, noble, spending)
                meetings.try_sway(state, table, character, key, meeting, bonus)


def _choose_event(state: State, table: Table, character: str) -> None:
    rank = state.nobles[character].rank
    choices = [
        event
        for event in state.events_today
        if social.is_on(event, state.period) and social.is_invited(event, rank)
    ]
    if choices:
        grandest = max(choices, key=lambda event: social.host_bonus(state, event))
        meetings.go_to(state, table, character, grandest)


def _best_friend(state: State, crowd: list[str]) -> str | None:
    best, most, now, nobles = None, 0, state.now, state.nobles
    for key in crowd:
        if nobles[key].disposition == "favorable" and (noble := nobles[key]).met and not noble.lock:
            worth = noble.points + POINTS_A_VOTE * (noble.votes + noble.followers)
            if worth > most and noble.deaf_until <= now:
                best, most = key, worth
    return best


def _bonus(state: State, noble: Noble, spending: str) -> int:
    if spending == "never" or (spending == "careful" and noble.disposition != "favorable"):
        return 0
    bonus = 1 + (spending == "lavish") + (noble.social >= 13 or noble.followers > 0)
    while 4 * COSTS[bonus] * noble.cost_multiplier > state.quarters:
        bonus -= 1
    return bonus
