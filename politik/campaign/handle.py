"""What a GM can do with any rule system."""

from __future__ import annotations

from typing import Annotated, Any, Generic

from markupsafe import Markup
from pydantic import Field

from politik.campaign.handle_base import HandleBase
from politik.campaign.importing import SystemImporting
from politik.campaign.whatif import SystemWhatIf
from politik.core.arguments import checked
from politik.core.contract import State
from politik.core.dates import system_title
from politik.core.deferring import deferred
from politik.core.errors import PolitikError, voiced
from politik.core.guards import Guarded
from politik.core.names import heading
from politik.core.play import MOST_TURNS_AT_ONCE
from politik.core.system_commands import plain_rules
from politik.core.table import find_among
from politik.core.typed_dice import Rolls
from politik.display.decisions import Decisions, open_decisions
from politik.display.html import in_cell, render, table_html
from politik.display.reports import Report
from politik.storage.records import Step

with deferred():
    import pandas as pd

    from politik.display import frames
    from politik.plots import history as history_plot
    from politik.plots import theme


class SystemPlots(Guarded, Generic[State]):
    """A system's charts, as in `court.plot.history()`."""

    def __init__(self, handle: HandleBase[State]) -> None:
        self._handle = handle

    def history(self, metric: str | None = None) -> theme.Figure:
        """The standings turn by turn: the system's main metric, or the one named."""
        _ = self._handle._instance
        return history_plot.history_figure(self._handle._timeline, self._handle.name, metric)

    def __repr__(self) -> str:
        charts = ", ".join(f".{name}()" for name in dir(self) if not name.startswith("_"))
        return f"Charts of {self._handle.name}: {charts}"


class Handle(SystemWhatIf[State], SystemImporting[State]):
    """One rule system in a campaign. A subclass sets `_system` and adds its own commands."""

    @property
    def turn(self) -> int:
        """How many turns have been played."""
        return self._instance.turn

    @property
    def turn_days(self) -> int:
        """How many days a turn lasts. Change it with `set_rules(turn_days=...)`."""
        return self._instance.turn_days

    @property
    def rules(self) -> dict[str, Any]:
        """A copy of the house rules and editable tables."""
        return {**plain_rules(self._system, self._state.rules), "turn_days": self.turn_days}

    @property
    def decisions(self) -> Decisions:
        """This system's open decisions, oldest first."""
        return open_decisions(self._timeline, self._name)

    @property
    def plot(self) -> SystemPlots[State]:
        """Its charts."""
        return SystemPlots(self)

    def play_turn(self, rolls: Rolls = None) -> Report:
        """Play one turn. `rolls` are your own dice: a list of faces, or a dict by roller."""
        return self._run("play_turn", rolls)

    def play_until(self, turn: int) -> Report:
        """Play up to a turn, each turn a step of its own. Running it again changes nothing."""
        turn = checked("turn", Annotated[int, Field(ge=0)], turn)
        if turn - self.turn > MOST_TURNS_AT_ONCE:
            raise PolitikError(f"Play at most {MOST_TURNS_AT_ONCE:,} turns at once.")
        word = self._system.turn_word
        steps: list[Step] = []
        for _ in range(turn - self.turn):
            try:
                step = self._timeline.run("play_turn", self._name)[0]
            except PolitikError as refusal:
                if not steps or isinstance(refusal.__cause__, OSError):
                    raise
                return Report(self._timeline, steps, remark=f"Play stopped here. {voiced(refusal)}")
            steps += [step] if step else []
        if not steps:
            remark = f"{self._name} is at {word} {self.turn}."
            return Report(self._timeline, title="Already played", remark=remark)
        title = f"{system_title(self._world, self._name)}, up to {word} {self.turn}"
        return Report(self._timeline, steps, title)

    def edit(self, name: str, reason: str = "", **changes: Any) -> Report:
        """Change anything about a member: `edit("Orrin", influence=9, reason="a bribe")`."""
        return self._run("edit", name=name, reason=reason, **changes)

    def remove(self, name: str, reason: str = "") -> Report:
        """Take a member out of this system. They stay in the campaign's cast."""
        return self._campaign._run("remove", system=self._name, name=name, reason=reason)

    def rename(self, name: str, new_name: str, reason: str = "") -> Report:
        """Rename a member everywhere in the campaign, the journal included."""
        find_among(self._world, self._system.member_word, name, self._system.members(self._state))
        return self._campaign._run("rename", name=name, new_name=new_name, reason=reason)

    def set_rules(self, reason: str = "", **changes: Any) -> Report:
        """Change house rules or tables, by the names in `rules`."""
        return self._campaign._run("set_rules", system=self._name, changes=changes, reason=reason)

    def table(self) -> pd.DataFrame:
        """The standings, by name. The fallen stay, with `active` False."""
        columns = ["name", *self._system.columns_of(self._state)]
        return frames.indexed_frame(self._reader.standings(), columns)

    def history(self) -> pd.DataFrame:
        """Every metric after every turn: turn, actor, metric, value."""
        _ = self._instance
        return frames.history_frame(self._timeline, self._name)

    def odds(self, exact: bool = False) -> pd.DataFrame:
        """The chances for the coming turn, worked out exactly. `exact=True` keeps Fractions."""
        return frames.rows_frame(self._system.odds(self._state, self._world), exact)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Handle) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[int, str, str]:
        return id(self._timeline.store), self._timeline.name, self._name

    def __repr__(self) -> str:
        return f"<{self._system.title} {self._name!r}, {self._system.turn_word} {self.turn}>"

    def _overview(self) -> Markup:
        return table_html(self._reader.standings(False), f"No {self._system.member_word} yet.")

    def _repr_html_(self) -> str:
        system, name = self._system, heading(self._name)
        return in_cell(
            render(
                "overview.html",
                title=system.title if self._name == system.kind else f"{name}: {system.title}",
                branch=self._timeline.name,
                facts=[f"{heading(system.turn_word)} {self.turn}", self._world.date()],
                body=self._overview(),
                decisions=self.decisions,
            )
        )


#: The handle of each registered system, by its kind.
HANDLES: dict[str, type[Handle[Any]]] = {}
