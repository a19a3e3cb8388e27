"""The end of the war, which only the GM can call."""

from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.journal import blanks
from politik.core.names import fold
from politik.core.table import Table
from .happenings import LOSES, WINS
from .state import War


def leading_side(war: War) -> str | None:
    """The side with enough of the control to be called the winner, if it ever had a rival."""
    held: dict[str, int] = {}
    for actor, affiliation in war.affiliations.items():
        side = war.side_of(actor)
        held[side] = held.get(side, 0) + affiliation.scale
    needed = war.rules.victory_share * sum(held.values())
    if len(held) > 1 and needed:
        for side, scale in held.items():
            if 100 * scale >= needed:
                return side
    return None


def watch_for_victory(war: War, table: Table) -> None:
    side = None if war.victors else leading_side(war)
    if side and side != war.leading:
        standing = [actor for actor in war.sides()[side] if war.affiliations[actor].active]
        table.ask(
            "victory",
            f"The upper hand is with {blanks(len(standing))}. "
            "Do you declare the war won, or does it continue?",
            *standing,
            options=VICTORY.words,
        )
    war.leading = side


@command()
def declare_victory(war: War, table: Table, name: Name | None, reason: Text = "") -> None:
    """Call the war for a side, or for an affiliation and its side. None takes it up again."""
    if name is None:
        if war.victors:
            war.victors = ()
            table.log("The war breaks out again.", public=True, kind="victory", reason=reason)
        return
    on_side = [key for key, each in war.affiliations.items() if fold(each.side) == fold(name)]
    actor = on_side[0] if on_side else table.find("affiliation or side", name, war.affiliations)
    _win(war, table, actor, reason)


def _win(war: War, table: Table, actor: str, reason: str = "") -> None:
    victors = tuple(war.sides()[war.side_of(actor)])
    if victors == war.victors:
        return
    war.victors = victors
    for key in war.affiliations:
        if key in victors:
            table.happen(WINS, key)
        elif not war.affiliations[key].retired:
            table.happen(LOSES, key, actor)
    known = [key for key in victors if not table.world.actors[key].secret]
    table.log(
        f"The war is won by {blanks(len(victors))}.",
        *known,
        *(key for key in victors if key not in known),
        public=f"The war is won by {blanks(len(known))}." if known else False,
        kind="victory",
        reason=reason,
    )


def _answer(war: War, table: Table, question: Question, answer: str) -> None:
    if answer == "declare":
        _win(war, table, question.actors[0])
    else:
        table.log("The war continues.", kind="decision")


def _still_leads(war: War, table: Table, question: Question) -> bool:
    return not war.victors and leading_side(war) == war.side_of(question.actors[0])


VICTORY = DecisionKind(
    _answer,
    about="Whether a side with enough of the control has won",
    words=("declare", "continue"),
    assume="declare",
    stands=_still_leads,
)
