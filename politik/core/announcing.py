"""The entry that a reveal makes."""

from typing import Any

from politik.core.journal import Fact
from politik.core.table import Table


def announce(
    table: Table, secret: bool, tells: str, wording: str, reason: str, *actors: str, **facts: Fact
) -> None:
    """Log that the secret with the id `tells` is out, or with `secret` that it is hidden again."""
    lead = "A secret again: " if secret else "It comes to light: "
    told: dict[str, Any] = {**facts, "kind": "secret", "reason": reason, "tells": tells}
    table.log(lead + wording, *actors, public=not secret, **told)
