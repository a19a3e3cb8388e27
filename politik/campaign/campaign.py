"""The campaign: its systems, its calendar, its decisions and its steps."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import Field

from politik.campaign.cast import Cast
from politik.campaign.deeds import Deeds
from politik.campaign.exporting import Exporting
from politik.campaign.game_night import GameNights
from politik.campaign.handle import HANDLES, Handle
from politik.campaign.importing import Importing
from politik.campaign.methods import method
from politik.campaign.notes import Notes
from politik.campaign.player_view import players_timeline
from politik.campaign.relationships import Relationships
from politik.campaign.suggesting import Suggesting
from politik.campaign.whatif import WhatIf
from politik.core import calendar_commands
from politik.core.actors import PARTY_ID
from politik.core.arguments import Name, checked
from politik.core.calendar import mid_sentence
from politik.core.errors import PolitikError
from politik.core.expectations import shown
from politik.core.guards import guarded
from politik.core.names import counted, fold
from politik.core.people import find_characters
from politik.core.table import system_named
from politik.core.typed_dice import Rolls
from politik.core.viewers import PARTY_VIEW, Viewer
from politik.core.voices import either
from politik.display.decisions import Decision, Decisions, open_decisions
from politik.display.html import in_cell, render, table_html
from politik.display.reports import Report, report_of, step_title
from politik.storage.opening import save_store
from politik.storage.parsing import Place
from politik.storage.records import DRAFT_SUFFIX, Header
from politik.storage.store import Store
from politik.storage.timeline import Timeline

H = TypeVar("H", bound=Handle[Any])
Count = Annotated[int, Field(ge=0)]


class Campaign(
    Cast, Notes, Deeds, GameNights, Relationships, Suggesting, WhatIf, Importing, Exporting
):
    """A cast, its ties, and the rule systems that move them. Every change is one undoable step.

    The same `seed` gives the same dice. Without one, a seed is drawn and kept.
    """

    @guarded
    def __init__(self, name: str = "Campaign", seed: int | None = None) -> None:
        seed = secrets.randbelow(10**9) if seed is None else checked("seed", int, seed)
        header = Header(checked("name", Name, name), seed, secrets.token_hex(8))
        self._timeline = Timeline(Store(header))

    @property
    def seed(self) -> int | None:
        """The number that all its dice come from. The players' view has none."""
        return None if self._timeline.viewer.is_player else self._timeline.store.header.seed

    @property
    def path(self) -> Path | None:
        """The file that it autosaves to, if it has been saved."""
        file = self._timeline.store.file
        return file.path if file and file.path.suffix != DRAFT_SUFFIX else None

    # Systems

    @property
    def systems(self) -> list[str]:
        """The names of its systems."""
        return list(self._timeline.world.systems)

    def add(
        self, system: type[H], /, name: str | None = None, again: bool = False, **settings: Any
    ) -> H:
        """Add a rule system, such as `pk.Wheel`. Other keywords are its house rules and set-up."""
        if not (isinstance(system, type) and system in HANDLES.values()):
            kinds = ", ".join(f"pk.{each.__name__}" for each in HANDLES.values())
            raise PolitikError(
                either(
                    f"add takes a rule system, not {shown(system)}. Choose from: {kinds}.",
                    "Choose the rules under “Rules”.",
                )
            )
        kind = system._system.kind
        name = checked("name", Name, kind if name is None else name)
        self._run("add", again=again or name not in self, kind=kind, name=name, settings=settings)
        return system(self, system_named(self._timeline.world, name))

    def remove_system(self, name: str, reason: str = "") -> Report:
        """Stop playing a system. Its actors and its journal stay."""
        return self._run("remove_system", system=name, reason=reason)

    def __getitem__(self, name: str) -> Any:
        world = self._timeline.world
        name = system_named(world, name)
        return HANDLES[world.systems[name].kind](self, name)

    def __contains__(self, name: object) -> bool:
        return fold(str(name)) in map(fold, self.systems)

    set_calendar = method(calendar_commands.set_calendar)

    @property
    def date(self) -> str:
        """Today by the campaign's calendar, such as "3 Thaw 1492"."""
        return self._timeline.world.date()

    def advance(self, weeks: int = 0, days: int = 0) -> Report:
        """Move the date on, and play every turn that falls due, in date order."""
        total = 7 * checked("weeks", Count, weeks) + checked("days", Count, days)
        return self._run("advance", days=total)

    # Decisions

    @property
    def decisions(self) -> Decisions:
        """The open decisions, oldest first."""
        return open_decisions(self._timeline)

    def decide(
        self, decision: Decision | int, answer: str | Sequence[str], rolls: Rolls = None
    ) -> Report:
        """Answer a decision, with one of its options, a text, or a list of names."""
        return self._run("decide", rolls, decision=_number(decision), answer=answer)

    def dismiss(self, decision: Decision | int, reason: str = "") -> Report:
        """Close a decision without an answer."""
        return self._run("dismiss", decision=_number(decision), reason=reason)

    # Steps

    def undo(self) -> Report:
        """Take back the last step. There is no limit, and it works after a reload."""
        before = self._timeline.world
        step = self._timeline.undo()
        return Report(self._timeline, title=f"Undone: {step_title(step, before)}")

    def redo(self) -> Report:
        """Bring back the step that was last undone."""
        return report_of(self._timeline, self._timeline.redo())

    def amend(self, rolls: Rolls = None, **changes: Any) -> Report:
        """Play the last step again, with these dice and arguments merged in."""
        return report_of(self._timeline, self._timeline.replay_last(rolls, changes, reroll=False))

    def reroll(self) -> Report:
        """Play the last step again, with fresh dice."""
        return report_of(self._timeline, self._timeline.replay_last(None, {}, reroll=True))

    def save(self, path: Place, overwrite: bool = False) -> Report:
        """Save to a file, and autosave there after each step from now on.

        A file that this campaign did not come from is replaced only with `overwrite=True`.
        """
        self._timeline.require_writable()
        save_store(self._timeline.store, path, overwrite)
        return Report(self._timeline, title="Saved", remark=f"Every step now goes to {self.path}.")

    def player_view(self, character: str | None = None) -> Self:
        """A read-only campaign with no secrets: what the party, or one character, knows now."""
        own, world = self._timeline.viewer, self._timeline.world
        viewer = PARTY_VIEW
        if character is not None and world.lookup(character) != PARTY_ID:
            viewer = Viewer(find_characters(world, [character])[0])
        if own.is_player and character is not None and viewer != own:
            raise PolitikError("This view holds no other. Ask the campaign itself for that one.")
        return self if own.is_player else self._seen_by(viewer)

    def _seen_by(self, viewer: Viewer, journal: bool = True) -> Self:
        return self._on(players_timeline(self._timeline, viewer, journal))

    def __repr__(self) -> str:
        branch = "" if self.branch_name == "main" else f", what if: {self.branch_name}"
        date = mid_sentence(self._timeline.world.date(brief=True))
        return f"<Campaign {self.name!r}, {date}{branch}>"

    def _repr_html_(self) -> str:
        world, viewer = self._timeline.world, self._timeline.viewer
        handles: list[Handle[Any]] = [self[name] for name in self.systems]
        rows = [
            {
                "system": handle.name,
                "rules": handle._system.title,
                "turn": handle.turn,
                "in play": len(handle._reader.names()),
            }
            for handle in handles
        ]
        saved = f"autosaved to {self.path.name}" if self.path else "not saved"
        facts = [
            self.date,
            counted(len(world.cast()), "actor"),
            counted(len(world.ties), "tie"),
            f"{viewer.whose(world.name_of)} view" if viewer.is_player else saved,
        ]
        return in_cell(
            render(
                "overview.html",
                title=self.name,
                branch=self.branch_name,
                facts=facts,
                body=table_html(rows, "No rule system yet. Add one with camp.add(pk.Wheel)."),
                decisions=self.decisions,
            )
        )


def _number(decision: Decision | int) -> int:
    return decision.id if isinstance(decision, Decision) else decision
