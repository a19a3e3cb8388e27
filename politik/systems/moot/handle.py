"""The Moot, as a GM types it."""

from collections.abc import Sequence
from typing import Any

from politik.core.errors import PolitikError
from politik.core.typed_dice import Rolls
from politik.display.html import in_cell, render
from politik.display.reports import Report
from politik.systems.moot.display import overview
from politik.systems.moot.records import MootPapers
from politik.systems.moot.rules.system import MOOT
from politik.systems.moot.sector_files import Worlds, home_worlds


class Moot(MootPapers):
    """A Traveller Subsector Moot: the players build a bloc among the nobles, and win its votes."""

    _system = MOOT

    # Setting up

    def add_noble(
        self,
        name: str,
        rank: str | None = None,
        disposition: str | None = None,
        player: bool = False,
        social: int | str | None = None,
        service: str | None = None,
        chair: bool = False,
        home: str | None = None,
        met: bool = True,
        again: bool = False,
    ) -> Report:
        """Seat a player character or a noble whom they know; with `met=False`, a stranger.

        `rank` runs from "knight" to "duke", or is "commoner"; it sets `social`, the Social
        Standing, unless you give that. `disposition` is "negative", "unfavorable", "neutral" (the
        default), "favorable" or "bloc". `service` matters if it is "army", "marines" or "navy".
        """
        return self._run(
            "add_noble",
            again=again,
            name=name,
            rank=rank,
            disposition=disposition,
            player=player,
            social=social,
            service=service,
            chair=chair,
            home=home,
            met=met,
        )

    def roll_cast(self, count: int = 6, again: bool = False) -> Report:
        """Invent nobles whom the characters know. With no player character, the first is one."""
        return self._run("roll_cast", again=again, count=count)

    def convene(
        self,
        population: int | None = None,
        worlds: "Worlds | None" = None,
        attendance: int | None = None,
        subsector: str | None = None,
        rolls: Rolls = None,
        again: bool = False,
    ) -> Report:
        """Fill the remaining seats and the agenda, and draw up the schedule and social calendar.

        Give the subsector's `population` total, or its `worlds`: a sector file (with `subsector`),
        pasted UWPs, or the table from `pk.read_worlds`. `attendance` counts the Duke and the chair,
        and takes the place of the first die. After a Moot adjourns, `again=True` holds the next.
        """
        if worlds is None and subsector is not None:
            raise PolitikError("subsector chooses among worlds. Give worlds= too.")
        homes, doubts = (None, []) if worlds is None else home_worlds(worlds, subsector)
        report = self._run(
            "convene", rolls, again, population=population, worlds=homes, attendance=attendance
        )
        report.warnings += doubts
        return report

    def promote(self, noble: str, rank: str, reason: str = "") -> Report:
        """Raise a noble's rank, as at an acclamation. The pool gains what they now owe."""
        return self._run("promote", noble=noble, rank=rank, reason=reason)

    # The days

    def next_period(self, rolls: Rolls = None) -> Report:
        """End this period. Each character at a social event checks for a random one.

        `rolls` are that 2D, the d66, and the event's own dice. What the day's session did not vote
        on is tabled.
        """
        return self._run("next_period", rolls)

    def play_period(
        self, meetings: str | None = None, spending: str | None = None, rolls: Rolls = None
    ) -> Report:
        """Let the policy play the rest of this period. Its choices are those of `play_turn`."""
        return self._run("play_period", rolls, meetings=meetings, spending=spending)

    def play_turn(
        self, rolls: Rolls = None, meetings: str | None = None, spending: str | None = None
    ) -> Report:
        """Let the policy play the rest of the day, votes included.

        `meetings` is "courting" (the default), "chance" or "idle". `spending` is "careful" (the
        default), "lavish" or "never".
        """
        return self._run("play_turn", rolls, meetings=meetings, spending=spending)

    def add_social_event(
        self,
        title: str,
        hosts: str | Sequence[str] | None = None,
        day: int | None = None,
        period: str = "evening",
        kind: str = "party",
        runs_late: bool = False,
        honoree: str | None = None,
        again: bool = False,
    ) -> Report:
        """Put an event on the calendar, today unless you give a `day`. No `hosts` means the Duke.

        With an `honoree` it is an acclamation, which raises that noble one rank.
        """
        return self._run(
            "add_social_event",
            again=again,
            title=title,
            hosts=hosts,
            day=day,
            period=period,
            kind=kind,
            runs_late=runs_late,
            honoree=honoree,
        )

    def cancel_social_event(self, title: str, day: int | None = None) -> Report:
        """Take an event off the calendar."""
        return self._run("cancel_social_event", title=title, day=day)

    # Courting

    def attend(self, character: str, event: str) -> Report:
        """Go to one of `social_events()`, before this period's `meetings`."""
        return self._run("attend", character=character, event=event)

    def meetings(self, character: str, rolls: Rolls = None) -> Report:
        """Roll how many nobles a character meets in this period, and draw them. See `diary`."""
        return self._run("meetings", rolls, character=character)

    def discuss(self, character: str, noble: str, spend: int = 0, rolls: Rolls = None) -> Report:
        """Open a meeting. `rolls` are the character's 2D, then the noble's.

        `spend` is points: 1, 3, 6 or 10 buy +1 to +4. A noble whom the dice did not bring takes
        one of the period's meetings.
        """
        return self._run("discuss", rolls, character=character, noble=noble, spend=spend)

    def sway(self, character: str, noble: str, spend: int = 0, rolls: Rolls = None) -> Report:
        """After a discussion is won: 8+ moves the noble one level toward the bloc, and 12+ two."""
        return self._run("sway", rolls, character=character, noble=noble, spend=spend)

    def trigger(
        self, event: str, character: str, noble: str | None = None, rolls: Rolls = None
    ) -> Report:
        """Make one of the eighteen random events happen now, such as "head of a bloc"."""
        return self._run("trigger", rolls, event=event, character=character, noble=noble)

    def record_deed(
        self,
        reason: str,
        points: int = 0,
        noble: str | None = None,
        item: str | None = None,
        shift: int = 0,
    ) -> Report:
        """Record what anyone achieves behind the scenes. The players can read the `reason`.

        It is worth `points` for the pool, or a `shift` in levels: of a `noble` toward the bloc, or
        of the Moot toward an `item`.
        """
        return self._run(
            "record_deed", reason=reason, points=points, noble=noble, item=item, shift=shift
        )

    # Business

    def add_item(
        self,
        title: str,
        disposition: str | int | None = None,
        stance: str | None = None,
        kind: str | None = None,
        day: int | None = None,
        rolls: Rolls = None,
        again: bool = False,
    ) -> Report:
        """Put an item on the agenda: a "major" one (the default), a "review" or a "submission".

        `disposition` is the Moot's, from "very unfavorable" to "very favorable" or -2 to 2; left
        out, it is rolled. `stance` is the bloc's: "for" (the default), "against" or "abstain".
        """
        return self._run(
            "add_item",
            rolls,
            again,
            title=title,
            disposition=disposition,
            stance=stance,
            kind=kind,
            day=day,
        )

    def edit_item(self, title: str, reason: str = "", **changes: Any) -> Report:
        """Change an item's `disposition`, `stance`, `kind`, `day`, `committee` or `new_title`."""
        return self._run("edit_item", title=title, reason=reason, **changes)

    def remove_item(self, title: str, reason: str = "") -> Report:
        """Strike an item from the agenda."""
        return self._run("remove_item", title=title, reason=reason)

    def table_item(self, title: str, day: int | None = None, reason: str = "") -> Report:
        """Put an item off to a later `day`: by default, the next open one."""
        return self._run("table_item", title=title, day=day, reason=reason)

    def hear(
        self, title: str, supporters: int | None = None, committee: Sequence[str] | None = None
    ) -> Report:
        """Present an item now. A review goes to a committee, and a submission calls for support.

        This happens unasked as its day's session ends. Seats that `committee` leaves are drawn.
        """
        return self._run("hear", title=title, supporters=supporters, committee=committee)

    def vote(self, title: str, stance: str | None = None, rolls: Rolls = None) -> Report:
        """Hold the vote, on any day. `rolls` are its three dice. The bloc needs 55%."""
        return self._run("vote", rolls, title=title, stance=stance)

    def _repr_html_(self) -> str:
        return in_cell(
            render(
                "overview.html",
                branch=self._timeline.name,
                decisions=self.decisions,
                **overview(self._name, self._state, self._world),
            )
        )
