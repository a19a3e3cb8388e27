"""Conducting a vote."""

from dataclasses import dataclass
from fractions import Fraction

from politik.core.actors import GM_ID
from politik.core.arguments import Name
from politik.core.chances import totals
from politik.core.commands import command
from politik.core.decisions import Question
from politik.core.errors import PolitikError
from politik.core.table import Table
from politik.core.voices import either
from .agenda import open_item
from .happenings import tell_verdict
from .state import Item, State
from .words import Stance


@dataclass(frozen=True, slots=True)
class Count:
    """The heads in the chamber."""

    voters: int
    bloc: int

    @property
    def unit(self) -> int:
        """Five percent of the voters, rounded up."""
        return -(-self.voters // 20)

    @property
    def modifier(self) -> int:
        return self.bloc // self.unit if self.voters else 0

    @property
    def to_next_modifier(self) -> int | None:
        """How many more nobles bring the next +1; None if the Moot has too few."""
        more = (self.modifier + 1) * self.unit - self.bloc
        return more if 0 < more <= self.voters - self.bloc else None


def count(state: State) -> Count:
    voters = [noble.disposition for noble in state.nobles.values() if noble.votes]
    return Count(len(voters), voters.count("bloc"))


def mood_modifier(item: Item) -> int:
    """The roll counts the characters' side, so a Moot that likes an item hinders its opponents."""
    mood = item.mood or 0
    return -mood if item.stance == "against" else mood


def share_for(state: State, heads: Count, item: Item, three_dice: int) -> int:
    steps = three_dice - 3 + mood_modifier(item) + heads.modifier
    least = max(10, -(-100 * heads.bloc // heads.voters)) if state.rules.bloc_floor else 10
    return min(max(5 * steps, least), 100)


def share_chances(state: State, heads: Count, item: Item) -> dict[int, Fraction]:
    """The exact chance of each share of the vote."""
    chances: dict[int, Fraction] = {}
    for total, chance in totals(3, 6).items():
        share = share_for(state, heads, item, total)
        chances[share] = chances.get(share, Fraction(0)) + chance
    return chances


def winning_chance(state: State, heads: Count, item: Item) -> Fraction | None:
    """The chance that the dice go the characters' way; None where it is not theirs to know."""
    if not item.open or item.stance == "abstain" or item.mood is None or not heads.voters:
        return None
    chances = share_chances(state, heads, item)
    return sum((chance for share, chance in chances.items() if share > 50), Fraction(0))


@command(rolls=True)
def vote(state: State, table: Table, title: Name, stance: Stance | None = None) -> None:
    """Hold the vote, on any day. `rolls` are its three dice. The bloc needs 55%."""
    title, item = open_item(state, title)
    item.stance = stance or item.stance
    if item.unheard:
        skipped = "its call for support and " * (item.kind == "submission") + "its committee"
        remedy = either(
            "call hear() first",
            "press “Hear”" if item.stage == "scheduled" else "say whether enough rise",
        )
        table.warn(
            f"“{title}” went to the vote without {skipped}. "
            f"To keep to the order of the Moot, undo this and {remedy}."
        )
    put_to_the_vote(state, table, title, count(state))


def put_to_the_vote(state: State, table: Table, title: str, heads: Count) -> None:
    item = state.items[title]
    if not heads.voters:
        raise PolitikError("Nobody at the Moot has a vote yet. Convene it first.")
    item.voters = heads.voters
    if state.days and not state.adjourned:
        item.day, item.vote_day = min(item.day or state.day, state.day), state.day
    if item.stance == "abstain":
        item.stage = "with the GM"
        table.log("The bloc abstains on “{title}”.", public=True, title=title)
        wording = "The bloc abstained on “{title}”. What does the rest of the Moot do?"
        table.ask("abstention", wording, options=("adopt", "reject"), title=title)
        return
    share = item.share = share_for(state, heads, item, table.roll(GM_ID, "vote", 3, 6))
    state.last_vote = title
    tied = share == 50 and state.rules.chair_breaks_ties
    adopted = (share > 50) == (item.stance == "for")
    if tied:
        item.stage = "with the chair"
        wording = "The vote on “{title}” is tied. How does the chair cast it?"
        table.ask("tie", wording, options=("adopt", "reject"), title=title)
    else:
        conclude(table, title, item, adopted)
    if table.recording:
        _report(table, title, item, heads, tied, adopted)


def heads_for(item: Item) -> int:
    """How many nobles voted with the bloc."""
    return ((item.share or 0) * (item.voters or 0) + 50) // 100


def _report(table: Table, title: str, item: Item, heads: Count, tied: bool, adopted: bool) -> None:
    share = item.share or 0
    table.log(
        "“{title}” {result}: {share}% vote {stance} with the bloc, about {heads} of {voters}.",
        public=True,
        kind="vote",
        modifiers={
            "by the rule": -3,
            "the Moot's disposition": mood_modifier(item),
            "the bloc": heads.modifier,
        },
        target=11,
        outcome="" if tied else "success" if share > 50 else "failure",
        title=title,
        result="is tied" if tied else "is adopted" if adopted else "is not adopted",
        share=share,
        stance=f"{item.stance} it",
        heads=heads_for(item),
        voters=heads.voters,
    )
    if heads_for(item) < heads.bloc:
        table.warn(
            f"On “{title}” the dice give the bloc's side fewer than its own {heads.bloc} votes. "
            "That is the rule as written; "
            + either("the house rule bloc_floor", "a tick on the House rules tab")
            + " prevents it."
        )


def conclude(table: Table, title: str, item: Item, adopted: bool) -> None:
    item.stage = "passed" if adopted else "failed"
    if item.kind == "review" and not adopted:
        item.stage = "with the Duke"
        wording = "“{title}” did not pass, and falls to the Duke. What does the Duke do with it?"
        table.ask("duke", wording, options=("grant", "deny"), title=title)
    tell_verdict(table, title, item)


def answer_vote(state: State, table: Table, question: Question, answer: str) -> None:
    title = str(question.facts["title"])
    who = "The chair" if question.kind == "tie" else "The Moot"
    conclude(table, title, state.items[title], answer == "adopt")
    table.log(f"{who} {answer}s “{{title}}”.", public=True, kind="vote", title=title)


def answer_duke(state: State, table: Table, question: Question, answer: str) -> None:
    title = str(question.facts["title"])
    state.items[title].stage = "granted by the Duke" if answer == "grant" else "failed"
    tell_verdict(table, title, state.items[title])
    verb = "grants" if answer == "grant" else "denies"
    table.log(f"The Duke {verb} “{{title}}”.", public=True, kind="vote", title=title)
