"""Adding, editing and removing Figures."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from politik.core.actors import PARTY_ID
from politik.core.arguments import Headings, Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.happenings import IS_UNMASKED
from politik.core.killings import set_killer_known
from politik.core.table import Table
from politik.core.voices import argument, either
from . import succession
from .aims import SphereOrNone
from .deeds import revive
from .house_rules import MOST_INFLUENCE, STATUS_BONUS, Influence, Score, Sphere, Status
from .inventions import invent_figure
from .matters import end_matter, end_matters_of, update_matter
from .rumors import refuse_situation
from .scores import set_sentiment
from .secret_ids import killer_id
from .state import Court, Figure, Profile

InfluenceOrOut = Annotated[int, Field(ge=0, le=MOST_INFLUENCE)]


@command(setup=True, rolls=True)
def add_figure(
    court: Court,
    table: Table,
    name: Name,
    influence: Annotated[InfluenceOrOut | None, Headings("power", "score")] = None,
    sphere: Annotated[Sphere | None, Headings("specialty", "speciality")] = None,
    status: Annotated[Status, Headings("claim", "standing")] = "subject",
    sentiment: Annotated[
        Score | None, Headings("attitude", "disposition", "sentiment to players")
    ] = None,
    *,
    position: Annotated[Text, Headings("post", "office")] = "",
    desires: Annotated[Text, Headings("desire", "wants")] = "",
    methods: Annotated[Text, Headings("method", "modus operandi")] = "",
    history: Annotated[Text, Headings("background", "backstory")] = "",
    goal: Annotated[Text, Headings("end goal")] = "",
) -> None:
    """Add a "subject", "claimant" or "ruler", of the Sphere "knowledge", "riches" or "sway".

    Influence and then Sentiment (2 to 12, or a band such as "ally") are rolled unless given.
    """
    actor = table.world.enrol(name)
    if actor == PARTY_ID:
        raise PolitikError("The players are no Figure: they gain Influence by playing.")
    if actor in court.figures:
        raise PolitikError(
            f"{table.name_of(actor)} is already a Figure. "
            + either("Change them with edit.", "Change them under “Change a Figure”.")
        )
    refuse_situation(court, name)
    if influence == 0:
        raise PolitikError(
            f"{argument('influence', 'Influence')} cannot be 0. "
            f"A Figure starts with 1 to {MOST_INFLUENCE}."
        )
    if status == "ruler":
        if court.ruler:
            raise PolitikError(
                f"{table.name_of(court.ruler)} already rules. Add {name} as a claimant, "
                + either(
                    'then edit them with status="ruler".', "then choose Ruler as their “Status”."
                )
            )
        court.ruler = actor
    modifiers: dict[str, int] = {}
    if influence is None:
        modifiers[status] = STATUS_BONUS[status]
        influence = table.roll(actor, "Influence", 2, 6) + modifiers[status]
    table.log(
        "{0} joins the court as {article} {status}, with Influence {influence}.",
        actor,
        public=True,
        kind="setup",
        modifiers=modifiers,
        article="its" if status == "ruler" else "a",
        status=status,
        influence=influence,
    )
    if sentiment is None:
        sentiment = table.roll(actor, "Sentiment", 2, 6)
        wording = "{0} starts with Sentiment {score} toward the players."
        table.log(wording, actor, kind="setup", score=sentiment)
    profile = Profile(position, desires, methods, history, goal)
    court.figures[actor] = Figure(
        influence, sphere, sentiment, status == "claimant", profile=profile
    )


@command(setup=True)
def roll_cast(
    court: Court, table: Table, count: Annotated[int, Field(ge=1, le=200, title="How many")] = 8
) -> None:
    """Add Figures with invented names, profiles and Aims, a ruler and claimants among them."""
    for _ in range(count):
        claimants = sum(court.status(actor) == "claimant" for actor in court.active())
        status: Status = "claimant" if claimants < 2 else "subject"
        actor = invent_figure(court, table, status if court.ruler else "ruler")
        court.ruler = court.ruler or actor
        table.log(
            "{0} joins the court ({status}), with Influence {influence}.",
            actor,
            public=True,
            kind="setup",
            status=court.status(actor),
            influence=court.figures[actor].influence,
        )


@command(edits=True)
def edit(
    court: Court,
    table: Table,
    name: Name,
    reason: Text = "",
    *,
    influence: InfluenceOrOut | None = None,
    sphere: SphereOrNone | None = None,
    status: Status | None = None,
    sentiment: Score | None = None,
    active: bool | None = None,
    position: Text | None = None,
    desires: Text | None = None,
    methods: Text | None = None,
    history: Text | None = None,
    goal: Text | None = None,
    killer_known: bool | None = None,
) -> None:
    """Change a Figure: `edit("Orrin", influence=9, reason="a bribe")`. Influence 0 is a fall."""
    texts = {
        "position": position,
        "desires": desires,
        "methods": methods,
        "history": history,
        "goal": goal,
    }
    if table.world.lookup(name) == PARTY_ID:
        others = (sphere, status, sentiment, active, killer_known, *texts.values())
        if not influence or any(value is not None for value in others):
            raise PolitikError(f"The players have only Influence, from 1 to {MOST_INFLUENCE}.")
        return _edit_party(court, table, influence, reason)
    actor = table.find("Figure", name, court.figures)
    figure = court.figures[actor]
    unchanged = replace(figure), court.ruler
    _edit_standing(court, table, actor, influence, active)
    if sphere:
        before, figure.sphere = figure.sphere, None if sphere == "none" else sphere
        table.changed(actor, "Sphere", before, figure.sphere)
    if sentiment:
        set_sentiment(court, table, actor, sentiment)
    for what, text in texts.items():
        if text is not None:
            table.changed(actor, what, getattr(figure.profile, what), text)
            figure.profile = replace(figure.profile, **{what: text})  # type: ignore[arg-type]
    if killer_known is not None:
        _reveal_killer(court, table, actor, killer_known)
    abdicates = status and _edit_status(court, table, actor, status)
    if (figure, court.ruler) != unchanged or abdicates:
        table.log("{0} is changed by the GM.", actor, kind="edit", reason=reason)
    if court.ruler == actor != unchanged[1]:
        succession.crown(table, actor, unchanged[1])
    succession.remove_fallen(court, table, actor)
    if abdicates and court.ruler == actor:
        succession.pass_crown(court, table)
    return None


def _edit_party(court: Court, table: Table, influence: Influence, reason: str) -> None:
    if (before := court.party_influence) != influence:
        court.party = influence + sum(matter.party_loss for matter in court.matters.values())
        table.changed(PARTY_ID, "Influence", before, influence)
        table.log("The players' Influence is changed by the GM.", kind="edit", reason=reason)


def _edit_standing(
    court: Court, table: Table, actor: str, influence: int | None, active: bool | None
) -> None:
    """Influence is given as the table shows it, whatever a trial is holding back."""
    figure = court.figures[actor]
    if active is not None and influence is not None and active != (influence > 0):
        raise PolitikError("A Figure is in play with Influence 1 or more, and out of it at 0.")
    if influence is None:
        influence = figure.influence if active is None else max(1, figure.influence) * active
    if influence != figure.influence:
        table.changed(actor, "Influence", figure.influence, influence)
        figure.base = influence + figure.held if influence else 0
        if figure.fate:
            revive(court, table, actor)


def _edit_status(court: Court, table: Table, actor: str, status: Status) -> bool:
    """Returns True if the ruler steps down."""
    figure = court.figures[actor]
    table.changed(actor, "status", court.status(actor), status)
    if status != "ruler":
        figure.claim = status == "claimant"
        return court.ruler == actor
    if figure.fate or not figure.base:
        raise PolitikError(f"{table.name_of(actor)} is out of play, and cannot rule.")
    former, court.ruler = court.ruler, actor
    if former and former != actor:
        table.changed(former, "status", "ruler", court.status(former))
    return False


def _reveal_killer(court: Court, table: Table, actor: str, known: bool) -> None:
    figure = court.figures[actor]
    if actor in table.world.killings:
        return set_killer_known(table, actor, known)
    if not (figure.fate and figure.fate.killer):
        raise PolitikError(f"{table.name_of(actor)} was not killed by another Figure.")
    if known and not figure.fate.killer_known:
        table.happen(IS_UNMASKED, figure.fate.killer, actor)
        table.log(
            "It comes out that {1} killed {0}.",
            actor,
            figure.fate.killer,
            public=True,
            tells=killer_id(table.system, actor),
        )
    figure.fate = replace(figure.fate, killer_known=known)
    return None


def forget(court: Court, table: Table, actor: str) -> None:
    end_matters_of(court, table, actor)
    for matter in list(court.matters.values()):
        if actor in matter.actors and matter.kind == "post":
            update_matter(court, matter, actors=())
        elif actor in matter.actors:
            end_matter(court, table, matter)
    if court.ruler == actor:
        succession.pass_crown(court, table)
    del court.figures[actor]
    court.rumors = {key: slots for key, slots in court.rumors.items() if key != actor}
    for figure in court.figures.values():
        if figure.fate and figure.fate.killer == actor:
            figure.fate = replace(figure.fate, killer=None, killer_known=False)


@command()
def reveal_killer(
    court: Court, table: Table, name: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know who killed a Figure. `secret=True` hides it."""
    edit(court, table, name, reason, killer_known=not secret)
