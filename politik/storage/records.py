"""The records of a save, one to a line. Their fields and defaults are the save format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field

from politik.core.journal import Entry, Reading
from politik.storage.patches import Edit

MAIN = "main"
#: Of the file in which the app keeps a campaign that the GM has not saved.
DRAFT_SUFFIX = ".politik-draft"
#: The id of the empty world, before any step.
ROOT = 0


@dataclass(frozen=True, slots=True)
class Header:
    name: str
    seed: int
    #: Tells this campaign's file from that of another with the same name and seed.
    identity: str


@dataclass(frozen=True, slots=True)
class Step:
    """One change. It becomes the head of its branch."""

    record: Literal["step"]
    id: int
    parent: int
    branch: str
    command: str
    system: str = ""
    arguments: dict[str, Any] = field(default_factory=dict)
    #: The faces that the GM typed in, by roller's id; None for a die left to the seed.
    typed: dict[str, list[int | None]] = field(default_factory=dict)
    rerolls: int = 0
    #: Set on a set-up call, to recognize a cell that is run again.
    fingerprint: str = ""
    #: The step whose journal this one continues, if not its parent's: an adopted branch's head.
    follows: int | None = None
    #: Where a screen's Undo leads, if not to its parent: to the step that it was played in place
    #: of, or to before the click that made it and others.
    back: int | None = None
    warnings: tuple[str, ...] = ()
    patch: Sequence[Edit] = ()
    entries: Sequence[Entry] = ()
    readings: Sequence[Reading] = ()


def before_click(step: Step) -> int:
    return step.parent if step.back is None else step.back


@dataclass(frozen=True, slots=True)
class Branch:
    """Where a branch stands: written by a fork, an undo and a redo."""

    record: Literal["branch"]
    name: str
    head: int = ROOT
    #: The furthest step that redo can reach.
    tip: int = ROOT
    #: The step at which it was forked. Undo stops there.
    base: int = ROOT


@dataclass(frozen=True, slots=True)
class Discard:
    record: Literal["discard"]
    name: str


@dataclass(frozen=True, slots=True)
class Setting:
    """A view setting, such as a pinned position: saved, but no step. None removes it."""

    record: Literal["setting"]
    key: str
    value: Any = None


Record = Annotated[Step | Branch | Discard | Setting, Field(discriminator="record")]
