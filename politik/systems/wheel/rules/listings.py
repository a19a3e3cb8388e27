"""A court as tables: standings, Aims, rumors, what lasts, and tables to roll on."""

from collections.abc import Iterator
from typing import Any

from politik.core.declarations import Notice, RollResult, RollTable, Row
from politik.core.journal import blanks, fill
from politik.core.names import counted, one
from politik.core.world import World
from . import rumors
from .aims import known_aims
from .deeds import killing_of
from .events.foreign import CHANCE
from .house_rules import band
from .long_aims import clock_text, is_long
from .state import Court, Figure, Matter, Rumor
from .succession import heir

COLUMNS = ("influence", "sphere", "status", "sentiment", "attitude", "aim", "active")
AIM_COLUMNS = ("figure", "priority", "aim", "sphere", "kind", "shared_with", "conflicts_with")
RUMOR_COLUMNS = ("about", "letter", "rumor", "true", "heard")
MATTER_COLUMNS = ("number", "kind", "since", "what", "turns_left")
PROFILE_COLUMNS = ("figure", "position", "desires", "methods", "history", "goal", "fate")

_MATTERS = {
    "trial": "{0} is on trial, with {loss} Influence held back until the verdict.",
    "unrest": "{0} is blamed for unrest, and loses Influence every turn.",
    "lies": "An ugly story about the players is going round.",
    "revelation": "{0} may yet disprove the story that cost them {loss} Influence.",
    "false ally": "{0} poses as the players' ally.",
    "foreign plot": "A foreign plot is ripening, with a {chance}% chance to seize control.",
    "foreign return": "The foreign agent will be back to blackmail the players.",
    "foreign rule": "A foreign power controls the realm.",
    "promise": "The players owe {0}: {text}.",
    "post": "The players hold {text}.",
}


def standings(court: Court) -> dict[str, Row]:
    return {
        actor: {
            "influence": figure.influence,
            "sphere": figure.sphere,
            "status": court.status(actor),
            "sentiment": figure.sentiment,
            "attitude": band(figure.sentiment) + (f", {pretence(figure)}" if figure.mask else ""),
            "aim": figure.aims[0].text if figure.aims and figure.active else None,
            "active": figure.active,
        }
        for actor, figure in court.figures.items()
    }


def pretence(figure: Figure) -> str:
    shown = band(figure.shown_sentiment)
    return f"poses as {one(shown) if shown in ('ally', 'enemy') else shown}"


def fate_text(court: Court, world: World, actor: str) -> str:
    if killing := world.killings.get(actor) or killing_of(court, actor):
        return f"killed by {world.name_of(killing.killer)}"
    return (world.actors[actor].fate or fate.how) if (fate := court.figures[actor].fate) else ""


def profiles(court: Court, world: World) -> list[Row]:
    return [
        {
            "figure": world.name_of(actor),
            **figure.profile.parts(),
            "fate": fate_text(court, world, actor),
        }
        for actor, figure in court.figures.items()
    ]


def holders(court: Court) -> dict[str, list[str]]:
    """Each Aim's key, and the Figures in play who have it anywhere in their list."""
    found: dict[str, list[str]] = {}
    for actor in court.active():
        for aim in court.figures[actor].aims:
            if aim.key:
                found.setdefault(aim.key, []).append(actor)
    return found


def aim_rows(court: Court, world: World) -> list[Row]:
    held, known = holders(court), known_aims(court)
    return [
        {
            "figure": world.name_of(actor),
            "priority": priority,
            "aim": aim.text,
            "sphere": aim.sphere,
            "kind": aim.kind,
            "shared_with": ", ".join(world.name_of(a) for a in held.get(aim.key, ()) if a != actor),
            "conflicts_with": "; ".join(
                known[key].text for key in court.conflicts.get(aim.key, ()) if key in held
            ),
            "secret": aim.secret,
            "progress": aim.progress,
            "successes": aim.successes,
            "clock": clock_text(aim) if is_long(court, aim) else "",
        }
        for actor in court.active()
        for priority, aim in enumerate(court.figures[actor].aims, 1)
    ]


def rumor_rows(court: Court, world: World) -> list[Row]:
    subjects = [(world.name_of(actor), court.rumors.get(actor, {})) for actor in court.figures]
    return [
        {"about": about, "letter": letter, "rumor": r.text, "true": r.true, "heard": r.heard}
        for about, slots in (*subjects, *court.situations.items())
        for letter, r in slots.items()
    ]


def matter_text(matter: Matter, world: World) -> str:
    wording, facts = matter_wording(matter)
    return fill(wording, matter.actors, facts, world.name_of)


def matter_wording(matter: Matter) -> tuple[str, dict[str, Any]]:
    wording = _MATTERS.get(matter.kind)
    wording = wording or f"A secret of the players is known to {blanks(len(matter.actors))}."
    if matter.kind == "trial" and not matter.loss:
        wording = "{0} is on trial."
    if matter.kind == "lies" and matter.actors:
        wording += " It came from {0}."
    if matter.party_loss:
        wording += f" The players are down {matter.party_loss} Influence until it ends."
    facts = {"loss": str(matter.loss), "text": matter.text, "chance": str(CHANCE[matter.helped])}
    return wording, facts


def matter_rows(court: Court, world: World, turn: int) -> list[Row]:
    return [
        {
            "number": matter.number,
            "kind": matter.kind,
            "since": matter.turn,
            "what": matter_text(matter, world),
            "turns_left": None if matter.due is None else matter.due - turn,
        }
        for matter in court.matters.values()
    ]


def notices(court: Court, world: World, turn: int) -> Iterator[Notice]:
    for matter in court.matters.values():
        if matter.due is not None:
            yield Notice("clock", matter_text(matter, world), matter.due - turn)
        elif matter.kind == "unrest" and court.rules.stakes:
            # The players cannot fall, so for them nothing runs out.
            blamed = court.figures.get(matter.actors[0])
            turns = -(-blamed.base // court.rules.stakes) if blamed else None
            yield Notice("clock", matter_text(matter, world), turns)
    if court.ruler and (successor := heir(court)):
        _, higher, subjects = court.pecking_order()
        if higher and 2 * (higher + 1) > subjects:
            yield Notice(
                "clock",
                f"{world.name_of(court.ruler)} is outranked by {higher} of "
                f"{counted(subjects, 'subject')}. {world.name_of(successor)} is next in line.",
                1 if 2 * higher > subjects else None,
            )
    for actor in court.active():
        figure, name = court.figures[actor], world.name_of(actor)
        if not figure.aims:
            yield Notice("gap", f"{name} has no Aim.", optional=True)
        elif figure.base <= court.rules.stakes:
            yield Notice("clock", f"{name} is one failed Aim from falling.")
    for roller, *_ in court.teams():
        if is_long(court, aim := court.figures[roller].aims[0]) and aim.progress:
            text = f"{world.name_of(roller)} has {clock_text(aim)} successes at “{aim.text}”."
            yield Notice("clock", text)


def _rumor_results(letters: str, slots: dict[str, Rumor]) -> list[RollResult]:
    """`letters` has one letter for each face."""
    results = []
    for letter in dict.fromkeys(letters):
        low, high = letters.index(letter), letters.rindex(letter)
        columns = f"{low % 6 + 1}" + (f"-{high % 6 + 1}" if high > low else "")
        label = columns if len(letters) == 6 else f"{low // 6 + 2}, {columns}"
        text, note = f"(blank: {rumors.nature(letter)})", ""
        if rumor := slots.get(letter):
            truth = {True: "true", False: "false", None: ""}[rumor.true]
            text, note = rumor.text, ", ".join(filter(None, [truth, "heard" * rumor.heard]))
        results.append(RollResult(label, low + 1, high + 1, text, note))
    return results


def roll_tables(court: Court, world: World) -> Iterator[RollTable]:
    """A table is worth rolling on only while it holds something that the players have not heard."""

    def has_news(slots: dict[str, Rumor]) -> bool:
        return any(not rumor.heard for rumor in slots.values())

    for actor in court.active():
        if has_news(slots := court.rumors.get(actor, {})):
            results = _rumor_results(rumors.FIGURE_LETTERS, slots)
            yield RollTable(f"Rumors about {world.name_of(actor)}", "1d6", "d6", results)
    for title, slots in court.situations.items():
        if has_news(slots):
            dice = "d6 for the row (on a 1, take a Figure's table), then d6 for the column"
            results = _rumor_results("".join(rumors.GRID[1:]), slots)
            yield RollTable(f"Rumors: {title}", "1d30", dice, results)
