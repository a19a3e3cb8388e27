"""The Moot's kinds of decision, and when each still stands."""

from collections.abc import Callable

from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.table import Table
from . import agenda, appointments, voting
from .state import State


def _while(stage: str) -> Callable[[State, Table, Question], bool]:
    def stands(state: State, table: Table, question: Question) -> bool:
        item = state.items.get(str(question.facts["title"]))
        return item is not None and item.stage == stage

    return stands


_OFFER = ("accept", "refuse")
_VERDICT = ("adopt", "reject")

DECISIONS = {
    "recruit": DecisionKind(
        appointments.answer_recruit,
        choose=appointments.best_recruit,
        stands=appointments.recruit_stands,
        whose="players",
    ),
    "invitation": DecisionKind(
        appointments.answer_invitation,
        "An invitation to a party",
        _OFFER,
        "accept",
        stands=appointments.still_free,
        whose="players",
    ),
    "liaison": DecisionKind(
        appointments.answer_liaison,
        "An offer of a late night together",
        _OFFER,
        "accept",
        stands=appointments.still_free,
        whose="players",
    ),
    "challenge": DecisionKind(
        appointments.answer_challenge,
        "A slander",
        ("challenge", "ignore"),
        "ignore",
        stands=appointments.present,
        whose="players",
    ),
    "duel": DecisionKind(
        appointments.answer_duel, assume="lives", stands=appointments.present, whose="players"
    ),
    "support": DecisionKind(
        agenda.answer_support,
        "A submission that the bloc cannot carry to a committee alone",
        ("supported", "unsupported"),
        "supported",
        stands=_while("seeking support"),
    ),
    "tie": DecisionKind(
        voting.answer_vote, "The chair's casting vote", _VERDICT, stands=_while("with the chair")
    ),
    "abstention": DecisionKind(
        voting.answer_vote,
        "A vote on which the bloc abstains",
        _VERDICT,
        stands=_while("with the GM"),
    ),
    "duke": DecisionKind(
        voting.answer_duke,
        "A review that falls to the Duke",
        ("grant", "deny"),
        stands=_while("with the Duke"),
    ),
}


def close_unanswered(state: State, table: Table) -> None:
    """A vote must not hang for ever because its decision was set aside."""
    for title, item in state.items.items():
        if item.stage not in ("with the chair", "with the GM"):
            continue
        if any(question.facts.get("title") == title for question in table.questions()):
            continue
        if item.stage == "with the GM":
            item.stage, item.voters = "ready", None
            table.log("“{title}” still awaits its vote.", title=title)
        else:
            voting.conclude(table, title, item, adopted=item.stance == "against")
            table.log("The tie on “{title}” goes against the bloc.", public=True, title=title)
