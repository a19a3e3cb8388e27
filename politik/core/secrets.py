"""Removing secrets: the one place where the players' knowledge is worked out."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property

from politik.core.contract import State, System, system_of
from politik.core.copying import copied
from politik.core.declared_secrets import told_by
from politik.core.happenings import Happening
from politik.core.journal import NOTE, Entry, Reading, actors_named, fill
from politik.core.knowers import knows_of, told_of
from politik.core.name_finder import NameFinder
from politik.core.names import fold
from politik.core.viewers import PARTY_VIEW, Viewer
from politik.core.visibility import visible_part
from politik.core.withholding import withheld
from politik.core.world import World


def hidden_actors(world: World) -> set[str]:
    actors = world.actors
    return {key for key, it in actors.items() if actors[it.merged_into or key].secret}


def public_world(world: World) -> World:
    """The world as the players know it. Order is by name, since the order of entry is no fact."""
    hidden = hidden_actors(world)
    known = visible_part(world, hidden)
    known.actors = dict(sorted(known.actors.items(), key=lambda pair: fold(pair[1].name)))
    for key, actor in known.actors.items():
        if actor.details or actor.details_shown:
            shown = {it: value for it, value in actor.details.items() if actor.shows(it)}
            known.update_actor(key, details=shown, details_shown=dict.fromkeys(shown, True))
    known.withheld = {}
    name_of = world.name_of
    ties = sorted(
        known.ties.values(), key=lambda t: (name_of(t.source), name_of(t.target), t.label)
    )
    known.ties = {tie.key: tie for tie in ties}
    links = sorted(
        known.links.values(), key=lambda it: (name_of(it.source), it.words, name_of(it.target))
    )
    known.links = {link.key: link for link in links}
    for name, instance in world.systems.items():
        known.systems[name].state = public_state(system_of(instance), instance.state, hidden)
    return known


def public_state(system: System[State], state: State, hidden: Collection[str]) -> State:
    """The marks come last, so that no system's own code can let an unmarked field through."""
    disguised = copied(state)
    system.conceal(disguised, hidden)
    return visible_part(disguised, hidden)


class Veil:
    """What the players may read of the journal, by what is secret now."""

    def __init__(self, world: World, viewer: Viewer = PARTY_VIEW) -> None:
        """For one character, `world` is the one that `audiences.world_for` gives."""
        self._world, self._viewer = world, viewer
        self._merged = {key: it.merged_into for key, it in world.actors.items() if it.merged_into}
        self._hidden = hidden_actors(world)
        self._withheld = withheld(world)

    def wording(self, key: str, entry: Entry) -> str | None:
        """What the players know of the entry with this id, if anything."""
        mark = self._world.marks.get(key)
        wording: str | None
        if self._viewer.is_character and self._viewer.actor in self.audience(key, entry):
            wording = entry.wording
        elif mark and mark.secret is not None:
            wording = None if mark.secret else entry.wording
        else:
            wording = None if self.withholds(entry) else entry.public
        return None if wording is None or self.names_hidden(wording, entry) else wording

    def audience(self, key: str, entry: Entry) -> list[str]:
        """The characters who read an entry in full, though the party may not."""
        mark, world = self._world.marks.get(key), self._world
        if mark and mark.known_to is not None:
            return list(mark.known_to)
        told = [*map(world.present_self, entry.known_to)]
        if told and (secret := self._secret_in(entry)):
            knowing = told_of(world, secret, int(entry.facts.get("era") or 0))
            return [each for each in told if each in knowing]
        return told

    def readers(self, key: str, entry: Entry) -> list[str]:
        """Those of its audience who also know of everyone whom it names."""
        named = actors_named(entry.wording, entry.actors)
        return [
            each
            for each in self.audience(key, entry)
            if all(knows_of(self._world, each, it) for it in named if it in self._hidden)
        ]

    def note(self, entry: Entry) -> tuple[str, list[str]]:
        """A note's text, and whom the players can tell that it names.

        A secret actor's name stays as it was written, since a new one would be news to them.
        """
        text = entry.sentence(self._known_names.__getitem__)
        return text, self._finder.actors_in(text)

    @cached_property
    def _known_names(self) -> dict[str, str]:
        return {key: self._world.name_of(key) for key in self._world.actors.keys() - self._hidden}

    @cached_property
    def _finder(self) -> NameFinder:
        return NameFinder(self._world.actors, public=True)

    def withholds(self, entry: Entry) -> bool:
        return bool(self._withheld) and self._secret_in(entry) in self._withheld

    def _secret_in(self, entry: Entry) -> str:
        secret = told_by(self._world, entry)
        for old, new in self._merged.items():
            secret = secret.replace(old, new)
        return secret

    def names_hidden(self, wording: str, entry: Entry) -> bool:
        return not self._hidden.isdisjoint(actors_named(wording, entry.actors))


def public_entries(
    world: World,
    entries: Iterable[tuple[str, Entry]],
    viewer: Viewer,
    part_of: Callable[[str, Entry], str] = lambda key, entry: "",
) -> list[Entry]:
    """Entries cut down to the sentence that the players know: no dice, changes or reasons."""
    veil = Veil(world, viewer)
    known = []
    for key, entry in entries:
        if (wording := veil.wording(key, entry)) is not None:
            named = actors_named(wording, entry.actors)
            text = fill(wording, entry.actors, entry.facts, world.name_of)
            if entry.kind == NOTE:
                text, named = veil.note(entry)
            known.append(
                Entry(
                    "{text}",
                    day=entry.day,
                    system=entry.system,
                    turn=entry.turn,
                    actors=tuple(named),
                    facts={"text": text},
                    public="{text}",
                    happenings=tuple(_told(entry.happenings, named, text)),
                    part=part_of(key, entry),
                )
            )
    return known


def _told(happenings: Iterable[Happening], named: list[str], text: str) -> Iterator[Happening]:
    """Of each happening, only what the players' own sentence says."""
    for each in happenings:
        if each.subject in named or each.subject in text:
            other = each.other if each.other in named else ""
            yield Happening(each.what, each.subject, other, each.text * (each.text in text))


def public_readings(world: World, readings: Iterable[Reading]) -> list[Reading]:
    hidden = hidden_actors(world)
    untold = {each.reading for each in withheld(world).values()}
    return [
        Reading(
            reading.system,
            reading.turn,
            {
                metric: {
                    actor: value
                    for actor, value in values.items()
                    if actor not in hidden and (reading.system, metric, actor) not in untold
                }
                for metric, values in (reading.values | reading.shown).items()
            },
        )
        for reading in readings
    ]
