"""The Moot, as a GM types it."""

from politik.campaign.methods import method
from politik.core.errors import PolitikError
from politik.core.typed_dice import Rolls
from politik.display.html import in_cell, render
from politik.display.reports import Report
from .display import overview
from .records import MootPapers
from .rules import agenda, autoplay, days, deeds, events, meetings, nobles, social, voting
from .rules.system import MOOT
from .sector_files import Worlds, home_worlds


class Moot(MootPapers):
    """A Traveller Subsector Moot: the players build a bloc among the nobles, and win its votes."""

    _system = MOOT

    # Setting up

    add_noble = method(nobles.add_noble)
    edit = method(nobles.edit)
    roll_cast = method(nobles.roll_cast)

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

    promote = method(nobles.promote)
    reveal_noble = method(nobles.reveal_noble)

    # The days

    next_period = method(days.next_period)
    play_period = method(autoplay.play_period)
    play_turn = method(autoplay.play_turn)
    add_social_event = method(social.add_social_event)
    cancel_social_event = method(social.cancel_social_event)
    remove_social_event = cancel_social_event

    # Courting

    attend = method(meetings.attend)
    discuss = method(meetings.discuss)
    sway = method(meetings.sway)
    meetings = method(meetings.meetings)
    trigger = method(events.trigger)
    record_deed = method(deeds.record_deed)

    # Business

    add_item = method(agenda.add_item)
    edit_item = method(agenda.edit_item)
    remove_item = method(agenda.remove_item)
    table_item = method(agenda.table_item)
    hear = method(agenda.hear)
    rename_item = method(agenda.rename_item)
    vote = method(voting.vote)

    def _repr_html_(self) -> str:
        return in_cell(
            render(
                "overview.html",
                branch=self._timeline.name,
                decisions=self.decisions,
                **overview(self._name, self._state, self._world),
            )
        )
