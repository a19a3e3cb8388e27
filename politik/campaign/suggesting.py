"""No blank boxes: suggested texts, and deciding for the GM."""

from __future__ import annotations

from functools import partial

from politik.campaign.base import CampaignBase
from politik.campaign.methods import method
from politik.core import suggestion_commands
from politik.core.contract import system_of
from politik.core.deferring import deferred
from politik.core.errors import PolitikError
from politik.core.names import fold, match
from politik.core.people import systems_of
from politik.core.suggestion_lines import tables_of, written_lines
from politik.display.reports import Report, report_of
from politik.story.deciding import decide_all
from politik.story.suggestions import suggester_for

with deferred():
    import pandas as pd


class Suggesting(CampaignBase):
    def decide_all(self) -> Report:
        """Settle all that waits for you as one step, with the first suggestion of each text.

        Whoever has no Aim or Agenda gets one. It leaves the players' choices, consequences that
        ask, and all that concerns a starred actor.
        """
        timeline = self._timeline
        timeline.require_writable()
        work = partial(decide_all, suggester=suggester_for(timeline))
        return report_of(timeline, timeline.transact("decide_all", work))

    def suggest(self, what: str, name: str) -> tuple[str, ...]:
        """Three texts for an actor: an "Aim" or a "rumor", an "Agenda" or "news"."""
        timeline, world = self._timeline, self._timeline.world
        actor = world.find(name)
        makers = {
            word: (system, make)
            for system in reversed(systems_of(world, actor))
            for word, make in system_of(world.systems[system]).blanks.items()
        }
        if not makers:
            raise PolitikError(f"{world.name_of(actor)} plays in no system that wants a text.")
        system, make = makers[match("kind of text", fold(what), makers)]
        blank = make(world.systems[system].state, world, actor)
        return suggester_for(timeline).texts_for(system, blank)

    def suggested(self) -> pd.DataFrame:
        """What `decide_all` wrote that is still in play, by the number that `reword` takes."""
        world = self._timeline.world
        rows = [
            (
                int(number),
                world.name_of(written.actor) if written.actor else "",
                written.label,
                written.text,
                world.suggested[number].system,
                world.suggested[number].day,
            )
            for number, written in suggestion_commands.still_suggested(world).items()
        ]
        columns = ["number", "actor", "what", "text", "system", "day"]
        return pd.DataFrame(rows, columns=columns).set_index("number")

    def suggestion_tables(self) -> dict[str, list[str]]:
        """A copy of the lines that suggestions are made from, by table."""
        world = self._timeline.world
        return {name: list(written_lines(world, it)) for name, it in tables_of(world).items()}

    edit_suggestions = method(suggestion_commands.edit_suggestions)
    give_plan = method(suggestion_commands.give_plan)
    reword = method(suggestion_commands.reword)
