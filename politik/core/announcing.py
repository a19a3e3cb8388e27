"""The entries that every system words alike: a reveal, a shift, a leaving and a return."""

from typing import Any

from politik.core.happenings import IS_STRENGTHENED, IS_WEAKENED
from politik.core.journal import Fact
from politik.core.table import Table


def announce(
    table: Table, secret: bool, tells: str, wording: str, reason: str, *actors: str, **facts: Fact
) -> None:
    """Log that the secret with the id `tells` is out, or with `secret` that it is hidden again."""
    lead = "A secret again: " if secret else "It comes to light: "
    told: dict[str, Any] = {**facts, "kind": "secret", "reason": reason, "tells": tells}
    table.log(lead + wording, *actors, public=not secret, **told)


def log_shift(table: Table, actor: str, moved: int, unit: str, reason: str) -> None:
    """`unit` reads after the number, as "Power" does. `moved` is the change that fitted."""
    wording = "{0} " + ("gains" if moved > 0 else "loses") + " {amount} {unit}."
    if not moved:
        wording = "The {unit} of {0} can move no further."
    elif table.recording:
        what = IS_STRENGTHENED if moved > 0 else IS_WEAKENED
        table.happen(what, actor, text=f"{abs(moved)} {unit}")
    facts: dict[str, Any] = {"amount": abs(moved), "unit": unit}
    table.log(wording, actor, public=bool(moved), kind="shift", reason=reason, **facts)


def log_leaving(table: Table, actor: str, arena: str) -> None:
    table.log("{0} has no more part in {arena}.", actor, kind="leaving", arena=arena)


def log_return(table: Table, actor: str, arena: str) -> None:
    table.log("{0} has a part in {arena} again.", actor, kind="leaving", arena=arena)
