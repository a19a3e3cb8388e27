"""What all events share: who they happen to, and how they are announced."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from politik.core.actors import GM_ID, PARTY_ID
from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.deeds import log_deed
from politik.core.table import Table
from ..matters import offer_stands
from ..state import Court

YES_NO = ("accept", "refuse")


@dataclass(slots=True)
class Event:
    """One event in play, with those whom the GM named for it, if any."""

    name: str
    court: Court
    table: Table
    subject: str | None = None
    other: str | None = None
    #: The party or the character whom a Figure comes to, once `seat_player` has found one.
    player: str | None = None

    def is_outsider(self, actor: str | None) -> bool:
        return actor is not None and actor not in self.court.figures

    def seat_player(self) -> None:
        """In an event between a Figure and the players, the GM may name them in either order."""
        if self.is_outsider(self.subject):
            self.player, self.subject, self.other = self.subject, self.other, None
        elif self.is_outsider(self.other):
            self.player, self.other = self.other, None

    def facing(self, blank: str, usual: str = "the players") -> tuple[str, tuple[str, ...]]:
        """Words for the players' side, and the actors for them: a character's are `blank`."""
        return (blank, (self.player,)) if self.player and self.player != PARTY_ID else (usual, ())

    def roll(self, what: str, sides: int, count: int = 1) -> int:
        return self.table.roll(GM_ID, f"{self.name} {what}", count, sides)

    def first(self, among: Sequence[str]) -> str | None:
        """The GM's subject, or else one of `among`."""
        return self.subject or self._pick("subject", [a for a in among if a != self.other])

    def second(self, among: Sequence[str], first: str | None) -> str | None:
        return self.other or self._pick("other", [a for a in among if a != first])

    def casts_only(self, actor: str | None = None) -> None:
        """Say so if the GM named someone for an event that chooses no Figure."""
        for named in (self.subject, self.other):
            if named and named != actor:
                self.table.warn(f"{self.table.mention(named)} has no part in the {self.name}.")

    def _pick(self, role: str, among: Sequence[str]) -> str | None:
        return self.table.pick(f"{self.name} {role}", among) if among else None

    def announce(self, wording: str, *actors: str, public: bool | str = True, **facts: Any) -> None:
        if self.table.recording:
            titled = f"{self.name.capitalize()}. {wording}"
            self.table.log(titled, *actors, public=public, kind="event", **facts)

    def credit(self, wording: str, actor: str) -> None:
        """Record that the players, as {1}, brought it on a Figure. Only the doer knows."""
        if self.is_outsider(self.other):
            log_deed(self.table, wording, False, actor, self.other, "")

    def fizzle(self, why: str) -> None:
        self.announce(f"Nothing comes of it: {why}.", public=False)

    def ask(self, wording: str, *actors: str, options: Sequence[str] = YES_NO, **more: Any) -> None:
        """Leave a decision whose kind is the event's name."""
        self.table.ask(self.name, wording, *actors, options=options, **more)


def offer(
    resolve: Callable[[Court, Table, Question, Any], None],
    about: str = "",
    words: tuple[str, ...] = YES_NO,
    dice: str = "",
) -> DecisionKind:
    """A choice of the players, which lapses if it is left too long."""
    return DecisionKind(resolve, about, words, stands=offer_stands, dice=dice, whose="players")


def one_in(chances: int, word: str) -> Callable[[Court, Table, Question], str | None]:
    """A policy that settles a lasting matter now and then, and otherwise lets it run."""

    def choose(court: Court, table: Table, question: Question) -> str | None:
        lucky = table.draw(f"policy {question.kind}", range(chances)) == 0
        return word if lucky else None

    return choose
