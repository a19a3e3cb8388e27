"""How a happening is told, and what sort of turn in a story it is.

A wording is a clause in the past tense, with these blanks. The first wording whose blanks can all
be filled is used. " / " parts ways of saying one thing, which take turns.

{who}, {other}   the actor whom it is about, and the other one
{title}, {text}  the subject if that is no actor, and the happening's text
{to_do}          an Aim or an objective as "to buy the Legion", if it reads so
{undergone}      the text, if it is one word such as "exiled"
{who:was}        a verb that agrees with the actor; {who:'s} is the possessive
"""

from dataclasses import dataclass
from typing import Literal

from politik.core import happenings as said

#: Hooks go by these, so that they know no system. "" makes no hook.
Sort = Literal[
    "",
    "death",
    "exit",
    "return",
    "fall",
    "ousting",
    "rise",
    "gain",
    "trouble",
    "accusation",
    "success",
    "failure",
    "help",
    "harm",
    "friendship",
    "enmity",
    "unmasking",
    "omen",
    "doom",
    "vote won",
    "vote lost",
]


@dataclass(frozen=True, slots=True)
class Telling:
    sort: Sort
    #: From 0 to 1: a death is 0.9, and a failed roll 0.2. At 0 it is not told at all.
    weight: float
    wordings: tuple[str, ...] = ()
    #: For the head of a brief, where the first wording would not do.
    headline: str = ""


def told(sort: Sort, weight: float, *wordings: str, headline: str = "") -> Telling:
    return Telling(sort, weight, wordings, headline)


SUCCEEDED = "{who} managed {to_do} / {who} found a way {to_do} / {who} set out {to_do}, and did"

#: For the happenings that systems share. `System.tellings` adds to these, or overrules them.
TELLINGS = {
    said.DIES: told(
        "death", 0.9, "{other} killed {who}", "{who} died", headline="{who} {who:is} dead"
    ),
    said.RETIRES: told(
        "exit",
        0.65,
        "{who} {who:was} {undergone}",
        "{who} left the stage, {text}",
        headline="{who} {who:is} gone",
    ),
    said.RETURNS: told("return", 0.7, "{who} came back", headline="{who} {who:is} back"),
    said.FALLS: told("fall", 0.75, "{who} fell from power", headline="{who} {who:has} fallen"),
    said.IS_DESTROYED: told(
        "fall", 0.8, "{who} {who:was} destroyed", headline="{who} {who:is} finished"
    ),
    said.FADES: told("fall", 0.8, "the people lost their faith in {who}"),
    said.IS_UNMASKED: told("unmasking", 0.8, "it came out that {who} killed {other}"),
    said.TAKES_THE_LEAD: told(
        "rise", 0.6, "{who} took over {other}", headline="{who} {who:leads} {other}"
    ),
    said.TAKES_A_PLACE: told("rise", 0.5, "{who} took {other}"),
    said.IS_ACHIEVED: told(
        "success",
        0.45,
        SUCCEEDED,
        "{who} achieved “{title}”",
        "“{title}” was achieved",
    ),
    said.FAILS: told("failure", 0.22, "{who} failed {to_do}", "{who} got nowhere with “{text}”"),
    said.IS_HELPED: told("help", 0.15, "{other} backed {who}", "{who} gained ground"),
    said.IS_HARMED: told("harm", 0.3, "{other} struck at {who}", "{who} lost ground"),
    said.IS_STRENGTHENED: told("gain", 0.3, "{who} gained {text}"),
    said.IS_WEAKENED: told("trouble", 0.4, "{who} lost {text}"),
    said.TURNS_HOSTILE: told("enmity", 0.5, "{who} turned against {other}"),
    said.TURNS_FRIENDLY: told("friendship", 0.4, "{who} drew closer to {other}"),
    said.FILLS: told(
        "doom",
        0.85,
        "“{title}” came to pass",
        headline="“{title}” has come to pass",
    ),
}
