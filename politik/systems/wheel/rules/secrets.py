"""A court's secrets, and what the marks on its fields cannot say of the players' view."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from operator import attrgetter

from politik.core.declarations import Secret, Switch, Topic
from politik.core.journal import Entry, fill, with_names
from politik.core.names import fold
from politik.core.world import World
from .aims import reveal_aim
from .figures import reveal_killer
from .reveals import plot_wording, profile_text, reveal_matter, reveal_profile
from .rumors import reveal_rumor, reveal_truth
from .secret_ids import aim_id, killer_id, matter_id, profile_id, rumor_id
from .state import Court, Figure, Matter

SECRET_MATTERS = ("false ally", "foreign plot", "foreign return", "exposure")
KILLERS, PLOTS, AIMS = Topic("Killers", "twist"), Topic("Plots", "twist"), Topic("Aims")
RUMORS, PROFILES = Topic("Rumors", "background"), Topic("Profiles", "background")
_kept = attrgetter("fate", "aims", "profile")


def secrets(court: Court, world: World, system: str) -> Iterator[Secret]:
    for key, figure in court.figures.items():
        name = world.name_of(key)
        for aim in figure.aims:
            text, switch = (
                f"{name} is after “{aim.text}”.",
                Switch(reveal_aim, {"figure": name, "aim": aim.text}),
            )
            yield Secret(
                aim_id(world, system, key, aim.text),
                text,
                (key,),
                not aim.secret,
                switch,
                topic=AIMS,
            )
        if (fate := figure.fate) and fate.killer:
            text, switch = (
                f"{world.name_of(fate.killer)} killed {name}.",
                Switch(reveal_killer, {"name": name}),
            )
            yield Secret(
                killer_id(system, key),
                text,
                (key, fate.killer),
                fate.killer_known,
                switch,
                owner=fate.killer,
                topic=KILLERS,
            )
        if text := profile_text(figure.profile):
            yield Secret(
                profile_id(system, key),
                f"{name}. {text}",
                (key,),
                figure.profile.known,
                Switch(reveal_profile, {"name": name}),
                topic=PROFILES,
            )
    for matter in court.matters.values():
        if wording := plot_wording(matter):
            yield Secret(
                matter_id(system, matter.number),
                fill(wording, matter.actors, {}, world.name_of),
                matter.actors,
                matter.known,
                Switch(reveal_matter, {"number": matter.number}),
                topic=PLOTS,
            )
    yield from _rumors(court, world, system)


def unshared(court: Court, other: Court) -> Court:
    # A Figure and their rumors go together: that is how a rumor is known to be about a Figure.
    figures = {
        key: figure
        for key, figure in court.figures.items()
        if _differs(figure, other.figures.get(key))
        or court.rumors.get(key) != other.rumors.get(key)
    }
    shared = court.figures.keys() - figures.keys()
    rumors = {key: slots for key, slots in court.rumors.items() if key not in shared}
    situations = {
        title: slots
        for title, slots in court.situations.items()
        if slots != other.situations.get(title)
    }
    return replace(court, figures=figures, rumors=rumors, situations=situations)


def _differs(figure: Figure, other: Figure | None) -> bool:
    return other is None or _kept(figure) != _kept(other)


def _rumors(court: Court, world: World, system: str) -> Iterator[Secret]:
    for subject, slots in (court.rumors | court.situations).items():
        about = (subject,) if subject in court.figures else ()
        name = world.name_of(subject) if about else subject
        for letter, rumor in slots.items():
            key, which = (
                rumor_id(court, world, system, subject, letter),
                {"about": name, "letter": letter},
            )
            text = f"There is a rumor about {name}: “{rumor.text}”"
            yield Secret(
                key,
                text,
                about,
                rumor.heard,
                Switch(reveal_rumor, which),
                hearsay=True,
                topic=RUMORS,
            )
            if rumor.true is not None:
                text = f"The rumor “{rumor.text}” is {'true' if rumor.true else 'false'}."
                switch = Switch(reveal_truth, which)
                yield Secret(
                    f"{key}/truth",
                    text,
                    about,
                    rumor.truth_known,
                    switch,
                    topic=RUMORS,
                    follows=key,
                )


def told_by(court: Court, entry: Entry) -> str:
    # Nothing had been renamed then, so far as the ids know.
    unrenamed, facts = World(), entry.facts
    if "aim" in facts:
        return aim_id(unrenamed, entry.system, entry.actors[0], with_names(str(facts["aim"])))
    if entry.kind == "rumor":
        subject = entry.actors[0] if entry.actors else str(facts["situation"])
        return rumor_id(court, unrenamed, entry.system, subject, str(facts["letter"]))
    return killer_id(entry.system, entry.actors[0]) if "{1} killed {0}" in entry.wording else ""


def conceal(court: Court, hidden: Collection[str]) -> None:
    found_out = [
        it.actors[0] for it in court.matters.values() if it.kind == "false ally" and it.known
    ]
    _conceal_matters(court, hidden)
    known: set[str] = set()
    for key, figure in court.figures.items():
        if key not in found_out:
            figure.sentiment = figure.shown_sentiment
        if figure.fate and figure.fate.killer in hidden:
            figure.fate = replace(figure.fate, killer_known=False)
        known |= {aim.key for aim in figure.aims if not (aim.secret or key in hidden)}
    court.conflicts = {
        key: rivals
        for key in sorted(known)
        if (rivals := tuple(rival for rival in court.conflicts.get(key, ()) if rival in known))
    }
    # The order in which tables were begun would tell of rumors unheard.
    court.rumors = {key: court.rumors[key] for key in court.figures if key in court.rumors}
    court.situations = {key: court.situations[key] for key in sorted(court.situations, key=fold)}


def _conceal_matters(court: Court, hidden: Collection[str]) -> None:
    # The players know their own Influence, though not always why it is down.
    score = court.party_influence
    known: list[Matter] = []
    for matter in court.matters.values():
        actors = matter.actors
        if matter.kind in ("lies", "exposure"):
            actors = tuple(it for it in actors if matter.known and it not in hidden)
        if matter.kind == "revelation":
            rumors = court.rumors.get(actors[0], {}).values()
            if any(rumor.text == matter.text and not rumor.heard for rumor in rumors):
                matter = replace(matter, text="")
        if (matter.known or matter.kind not in SECRET_MATTERS) and not (
            actors and actors[0] in hidden
        ):
            known.append(replace(matter, number=len(known) + 1, actors=actors))
    court.matters = {str(matter.number): matter for matter in known}
    court.matters_opened = len(known)
    court.party = score + sum(matter.party_loss for matter in known)
