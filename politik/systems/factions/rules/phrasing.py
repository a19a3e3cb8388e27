"""The four-part template of an Agenda: writing it, reading it, and putting it in the journal."""

import re
from typing import Annotated, Any

from pydantic import StringConstraints

from politik.core.table import Table
from .inventions import agenda_parts
from .state import Agenda, Faction

#: A line that may be left empty.
Phrase = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]

PARTS = ("objective", "obstacle", "scheme")


def template(objective: str, obstacle: str, scheme: str) -> str:
    """What follows the Faction's name in an Agenda."""
    however = f"; however, {obstacle}" if obstacle else ""
    therefore = f"; therefore, {scheme}" if scheme else ""
    return f"wants {objective}{however}{therefore}"


def sentence(name: str, agenda: Agenda) -> str:
    return f"{name} {template(agenda.objective, agenda.obstacle, agenda.scheme)}"


def parts_of(text: str, name: str) -> dict[str, str]:
    """Take apart an Agenda written as one sentence, with or without its Faction's name."""
    text = " ".join(text.split())
    subject = re.escape(re.sub(r"(?i)^the ", "", name))
    text = re.sub(rf"(?i)^((the )?{subject} |they |it )?wants? ", "", text)
    found = {}
    for part, word in (("scheme", "therefore"), ("obstacle", "however")):
        text, *rest = re.split(rf"(?i)\b{word}\b", text, maxsplit=1)
        found[part] = "".join(rest).strip(" ,;:.")
    return {"objective": text.strip(" ,;:."), **found}


def agenda_id(system: str, faction: str, number: int) -> str:
    return f"{system}/agenda/{faction}/{number}"


def log_agenda(
    table: Table,
    lead: str,
    key: str,
    agenda: Agenda,
    rival: tuple[str, ...] = (),
    links: dict[str, int] | None = None,
    reason: str = "",
    new: bool = False,
) -> None:
    facts: dict[str, Any] = {part: getattr(agenda, part) for part in (*PARTS, "status_quo")}
    links = links or {}
    wording = f"{lead}: {_wording(agenda)}"
    public = not agenda.secret and wording
    if links.get("builds_on"):
        wording += " It builds on their Agenda {builds_on}."
    if rival:
        wording += " It responds to Agenda {responds_to} of {1}."
    facts |= {"agenda": agenda.number, "outcome": "new" if new else "", **links}
    table.log(
        wording,
        key,
        *rival,
        public=public,
        kind="agenda",
        reason=reason,
        tells=agenda_id(table.system, key, agenda.number),
        **facts,
    )


def _wording(agenda: Agenda) -> str:
    parts = (f"{{{part}}}" if getattr(agenda, part) else "" for part in PARTS)
    return f"{{0}} {template(*parts)}."


def roll_agenda(table: Table, key: str, faction: Faction) -> None:
    faction.agendas_set += 1
    faction.agenda = Agenda(faction.agendas_set, *agenda_parts(table, key))
    if table.recording:
        log_agenda(table, "A rolled Agenda", key, faction.agenda, new=True)
