"""politik's own lists, from which it rolls up Figures for a GM in a hurry."""

import re

from politik.core.inventing import counterpart, invent_name
from politik.core.names import fold
from politik.core.table import Table
from .house_rules import SPHERES, STATUS_BONUS, Sphere, Status
from .state import Aim, Court, Figure, Profile

#: Pairs that cannot both come about.
CAUSES: tuple[tuple[tuple[str, Sphere], tuple[str, Sphere]], ...] = (
    (("Raise a levy for the border war", "riches"), ("Open peace talks on the border", "sway")),
    (("Open the harbors to foreign ships", "riches"), ("Close the harbors", "sway")),
    (("Publish the treasury's accounts", "knowledge"), ("Bury the treasury's debts", "riches")),
    (("Summon the provincial estates", "sway"), ("Have the estates ruled unlawful", "knowledge")),
    (("Charter a new university", "knowledge"), ("Put the presses under licence", "sway")),
    (("Tax the temple lands", "riches"), ("Prove the temples' old immunities", "knowledge")),
)
#: Each names a minor person, since Figures with the same words would share the Aim.
AMBITIONS: dict[Sphere, tuple[str, ...]] = {
    "knowledge": (
        "Prove that the poet {name} writes the lampoons",
        "Have the herald {name} discover a royal ancestor",
        "Plant the letter-reader {name} in a rival's household",
        "Recover a lost diary from the servant {name}",
    ),
    "riches": (
        "Buy back the family estate from the merchant {name}",
        "Take the wine monopoly from the vintner {name}",
        "Pay off the moneylender {name}",
        "Have the architect {name} build the finest house at court",
    ),
    "sway": (
        "Marry an heir to the wealthy {name}",
        "Take the council seat of old {name}",
        "Bring an old friend, {name}, home from exile",
        "Win over Captain {name} and the garrison",
    ),
}
#: As older saves have them, with their own holder's name.
FORMER_AMBITIONS: dict[Sphere, tuple[str, ...]] = {
    "knowledge": (
        "Find out who writes the lampoons about {name}",
        "Trace the line of {name} back to a king",
        "Place a reader of letters in the household of a rival to {name}",
        "Recover the diary that {name} lost",
    ),
    "riches": (
        "Buy back the estate where {name} was born",
        "Win the wine monopoly for {name}",
        "Pay off the creditor who hounds {name}",
        "Build a house that makes {name} the envy of the court",
    ),
    "sway": (
        "Marry the heir of {name} into a great house",
        "Win {name} a seat on the privy council",
        "Bring a friend of {name} home from exile",
        "Make {name} the toast of the garrison",
    ),
}
DESIRES = ("To be feared", "To be thanked", "A safe old age", "Revenge", "A name that lasts")
METHODS = ("Gifts with strings", "Patient listening", "Open threats", "Charm", "Legal quibbles")
HISTORIES = (
    "Rose from the counting house",
    "Came home from ten years as a hostage",
    "Was on the losing side of the last war",
    "Inherited young, and suspiciously",
    "Made a famous marriage",
)
GOALS = ("Rule from behind the throne", "Found a dynasty", "Ruin an old rival", "Reform the realm")

_AMBITION = re.compile(
    "|".join(each.format(name="(.+)") for listed in FORMER_AMBITIONS.values() for each in listed)
)


def quoted(table: Table, aim: str) -> str:
    """An Aim's text for the journal. The name in a rolled one will follow a rename."""
    found = _AMBITION.fullmatch(aim) if table.recording else None
    if found and found.lastindex and (actor := table.world.lookup(found[found.lastindex])):
        start, end = found.span(found.lastindex)
        return aim[:start] + table.mention(actor) + aim[end:]
    return aim


def invent_figure(court: Court, table: Table, status: Status = "subject") -> str:
    """Bring in a Figure with a name, a profile and four Aims. The caller writes the entry."""
    name = invent_name(table)
    actor = table.world.enrol(name)
    sphere = table.draw("sphere", SPHERES, actor)
    influence = table.roll(actor, "Influence", 2, 6) + STATUS_BONUS[status]
    sentiment = table.roll(actor, "Sentiment", 2, 6)
    causes, ambitions = list(CAUSES), list(AMBITIONS[sphere])
    aims = []
    for _ in range(2):
        causes.remove(cause := table.draw("cause", causes, actor))
        text, tag = table.draw("side", cause, actor)
        aims.append(Aim(text, fold(text), tag))
        court.set_conflict(fold(cause[0][0]), fold(cause[1][0]))
        ambitions.remove(ambition := table.draw("ambition", ambitions, actor))
        text = ambition.format(name=counterpart(name, AMBITIONS[sphere].index(ambition)))
        aims.append(Aim(text, fold(text), sphere, "personal"))
    lists = (DESIRES, METHODS, HISTORIES, GOALS)
    desires, methods, history, goal = (table.draw("profile", each, actor) for each in lists)
    profile = Profile("", desires, methods, history, goal)
    court.figures[actor] = Figure(
        influence, sphere, sentiment, status == "claimant", tuple(aims), profile=profile
    )
    return actor
