"""What has become of a story hook, so that it can give way to others."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class HookUse:
    #: "new" is one that the night's own deeds raised, and that nobody has played from yet.
    how: Literal["shown", "new", "used", "dismissed"]
    kind: str
    day: int
    #: How many game nights had been marked.
    night: int
