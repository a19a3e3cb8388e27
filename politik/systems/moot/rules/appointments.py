"""What random events leave for later: the players' choices, duels and private meetings."""

from politik.core.actors import GM_ID
from politik.core.decisions import Question
from politik.core.errors import PolitikError
from politik.core.happenings import DIES
from politik.core.table import Table
from . import pool
from .leaving import vacate
from .meetings import diary_of, meet, refusal
from .nobles import bring_followers, move
from .state import Appointment, State
from .tables import SPURNED


def keep_appointments(state: State, table: Table) -> None:
    """As a period begins: duels and private meetings fall due, and a night together bears fruit."""
    for each in state.appointments:
        key = each.noble
        if key is None or each not in state.appointments:
            continue
        if each.kind == "duel" and each.when == state.now:
            _fight(state, table, key)
        elif each.kind == "meeting" and each.when == state.now:
            if not refusal(state, key, each.character):
                meet(
                    state, table, each.character, diary_of(state, each.character), key
                ).extra = True
        elif each.kind == "liaison" and each.when < state.now:
            _join(state, table, key)
    state.appointments = tuple(
        each for each in state.appointments if each.when + (each.kind != "duel") > state.now
    )


def _fight(state: State, table: Table, key: str) -> None:
    noble = state.nobles[key]
    result = table.roll(GM_ID, "duel", 2, 6)
    if result <= 5:
        _slay(state, table, key)
    elif result <= 8:
        half = 4 * -(-noble.paid // 8)
        pool.book(state, table, pool.EVENTS, -min(half, noble.paid))
        table.log("{0} is wounded in the duel.", key, public=True, kind="event")
    else:
        pool.book(state, table, pool.EVENTS, 4 * -(-noble.points // 4))
        table.log("{0} wins the duel.", key, public=True, kind="event")


def _slay(state: State, table: Table, key: str) -> None:
    vacate(state, table, key)
    table.happen(DIES, key)
    table.log("{0} is slain in the duel.", key, public=True, kind="event")


def _can_join(state: State, key: str) -> bool:
    noble = state.nobles.get(key)
    return bool(noble and noble.active and noble.disposition != "bloc" and not noble.lock)


def _join(state: State, table: Table, key: str) -> None:
    if _can_join(state, key):
        move(state, table, key, "bloc")
        table.log("{0} joins the bloc.", key, public=True, kind="event")
        bring_followers(state, table, key)
    elif state.nobles[key].lock:
        table.log("{0} {why}, and stays out.", key, public=True, why=state.nobles[key].lock)


def answer_recruit(state: State, table: Table, question: Question, key: str) -> None:
    if state.nobles[key].disposition == "bloc":
        raise PolitikError(f"{table.name_of(key)} has joined the bloc since. Choose another.")
    _join(state, table, key)


def best_recruit(state: State, table: Table, question: Question) -> str:
    """The one who brings the most followers, then the most points."""
    free = [key for key in question.candidates if _can_join(state, key)]
    return max(free, key=lambda key: (state.nobles[key].followers, state.nobles[key].points))


def recruit_stands(state: State, table: Table, question: Question) -> bool:
    return not state.adjourned and any(_can_join(state, key) for key in question.candidates)


def answer_invitation(state: State, table: Table, question: Question, answer: str) -> None:
    character = question.actors[0]
    if answer == "accept":
        state.appointments += (Appointment("party", question.number("when"), character),)
    table.log(f"{{0}} {answer}s the invitation.", character, public=True)


def answer_liaison(state: State, table: Table, question: Question, answer: str) -> None:
    character, key = question.actors
    if answer == "accept":
        state.appointments += (Appointment("liaison", question.number("when"), character, key),)
        table.log("{0} will keep the late night for {1}.", character, key, public=True)
    else:
        state.nobles[key].lock = SPURNED
        table.log("{0} turns {1} down, who can no longer be swayed.", character, key, public=True)


def present(state: State, table: Table, question: Question) -> bool:
    return all(key in state.nobles and state.nobles[key].active for key in question.actors)


def still_free(state: State, table: Table, question: Question) -> bool:
    """An offer stands until its period is over, or the character has spent it otherwise."""
    when, diary = question.number("when"), state.diaries.get(question.actors[0])
    unspent = diary is None or (diary.allowance is None and not diary.meetings)
    in_time = state.now < when or (state.now == when and unspent)
    return in_time and present(state, table, question)


def answer_challenge(state: State, table: Table, question: Question, answer: str) -> None:
    if answer == "ignore":
        table.log("{0} lets the slander of {1} pass.", *question.actors, public=True)
        return
    table.log("{0} calls {1} out.", *question.actors, public=True, kind="event")
    wording = "Play out {0}'s duel with {1} at your table. Is {1} slain?"
    table.ask("duel", wording, *question.actors, options=("slain", "lives"))


def answer_duel(state: State, table: Table, question: Question, answer: str) -> None:
    if answer == "slain":
        _slay(state, table, question.actors[1])
    else:
        table.log("{1} survives the duel with {0}.", *question.actors, public=True, kind="event")
