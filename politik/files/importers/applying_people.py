"""Putting who each actor is into a campaign: aliases, about, portraits, links and kinds."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from politik.core.actors import PARTY_ID, Kind, id_for
from politik.core.alias_commands import add_alias
from politik.core.arguments import parameters
from politik.core.cast_commands import edit_actor, reveal_detail
from politik.core.contract import system_of
from politik.core.errors import PolitikError, voiced
from politik.core.link_commands import link
from politik.core.links import IS_IN, TO_A_PLACE, Link
from politik.core.names import fold
from politik.core.people import is_place, kinds_of, links_of
from politik.core.recording import RecordingTable
from politik.files.importers.findings import ActorRow, Findings, LinkRow, at
from politik.files.importers.limits import MOST_ACTORS, MOST_TIES, within

#: A portrait's data address by its id, or "".
Pictures = Callable[[str], str]


@dataclass(slots=True)
class PeopleMerger:
    """What cannot be so, such as an alias that is taken, is left out, and the rest goes in."""

    findings: Findings
    table: RecordingTable
    #: The id for each name in the file, by its folded form.
    ids: dict[str, str]
    #: Each link of the file's that now stands, and the one that stood before it.
    links: list[tuple[Link, Link | None]] = field(default_factory=list)
    #: The actors whom this import has created.
    new: Collection[str] = ()

    def describe(self, pictures: Pictures) -> None:
        """All that does not depend on systems and links."""
        cast = self.table.world.cast()
        holders = {fold(it.text): key for key, actor in cast.items() for it in actor.aliases}
        holders |= {fold(actor.name): key for key, actor in cast.items()}
        for key, row in self._rows():
            person, actor = row.person, self.table.world.actors[key]
            for alias, secret in person.aliases.items():
                if alias in person.discreet and fold(alias) not in holders:
                    secret = True
                among = {key, holders.get(fold(alias), key)}
                if self._play_among(
                    among, row.where, add_alias, name=actor.name, alias=alias, secret=secret
                ):
                    holders[fold(alias)] = key
            for held in actor.aliases:
                if held.secret and person.aliases.get(held.text) is False:
                    self._doubt_reveal(row.where, f'The alias "{held.text}"')
            if person.about is not None:
                self._play_among({key}, row.where, edit_actor, name=actor.name, about=person.about)
            if (new := person.portrait) and pictures(actor.portrait) != new.address:
                self._play_among({key}, row.where, edit_actor, name=actor.name, portrait=new.id)
            for label, shown in person.details_shown.items():
                self._play(
                    row.where, reveal_detail, name=actor.name, detail=label, secret=not shown
                )
                if shown and label in actor.details_shown and not actor.shows(label):
                    self._doubt_reveal(row.where, f'The detail "{label}"')

    def enrol_linked(self) -> list[str]:
        """Create the groups, leaders and places that only links name, and return their ids."""
        world, ids = self.table.world, self.ids
        within(self.findings.source, len(self.findings.links), MOST_TIES, "links")
        new: dict[str, list[str]] = {}
        for row in self.findings.links:
            for name, other in ((row.source, row.target), (row.target, row.source)):
                if fold(name) not in ids:
                    # An id comes from an actor's first name, so it outlasts a rename.
                    first = world.actors.get(id_for(name))
                    known = world.lookup(name) or (first and not first.removed and id_for(name))
                    with at(row.where):
                        ids[fold(name)] = known or world.enrol(name)
                    within(self.findings.source, len(ids), MOST_ACTORS, "actors")
                    new |= {} if known else {ids[fold(name)]: []}
                if row.secret is False and ids[fold(name)] in self.findings.undecided:
                    self.findings.undecided.remove(ids[fold(name)])
                    self._play(
                        row.where, edit_actor, name=world.name_of(ids[fold(name)]), secret=False
                    )
                if ids[fold(name)] in new and not (row.secret or row.discreet):
                    new[ids[fold(name)]].append(other)
        secrets = (row for row in self.findings.links if not row.discreet or self._hides(row))
        marked = {ids[fold(name)] for row in secrets for name in (row.source, row.target)}
        for key, named_by in new.items():
            # The players would not know of a cult whose every member is a secret.
            if key != PARTY_ID and all(world.actors[ids[fold(it)]].secret for it in named_by):
                world.update_actor(key, secret=True)
                self.findings.assumed.append(
                    f"Only secrets name {world.name_of(key)}, a secret too."
                )
                self.findings.undecided |= {key} - marked
            self.table.log("{0} joins the cast.", key, kind="setup")
        return list(new)

    def _hides(self, row: LinkRow) -> bool:
        ends = (self.ids[fold(name)] for name in (row.source, row.target))
        return any(self.table.world.actors[key].secret for key in ends)

    def connect(self) -> None:
        """Kinds and links, once members are seated and ties made."""
        world = self.table.world
        feeling = {tie.source for tie in world.ties.values()}
        feeling |= {key for it in world.systems.values() for key in system_of(it).members(it.state)}
        self._set_kinds(feeling)
        standing = {it.key: it for it in links_of(world)}
        # Places are nested first, since each is checked against every link that stands.
        places = {key for key, actor in world.actors.items() if actor.kind in (None, "place")}
        for row in sorted(
            self.findings.links,
            key=lambda it: not (it.words == IS_IN and self.ids[fold(it.source)] in places),
        ):
            self._link(row, standing, feeling)
        # A link may have implied another kind than the file gives.
        self._set_kinds(feeling)

    def _rows(self) -> Iterator[tuple[str, ActorRow]]:
        return ((self.ids[fold(row.name)], row) for row in self.findings.actors)

    def _set_kinds(self, feeling: set[str]) -> None:
        world = self.table.world
        kinds: dict[str, Kind] = kinds_of(world)
        linked = {link.target for link in world.links.values()}
        for key, row in self._rows():
            kind, name = row.person.kind, world.name_of(key)
            if kind == "place" != kinds[key] and key in feeling and not row.person.exact:
                self.findings.assumed.append(
                    f"{row.where}: {name} acts or has feelings, and so is not made a place."
                )
            elif kind and key in self.new and key not in linked and kind != "pc":
                if kind != kinds[key] or not row.person.exact:
                    world.update_actor(key, kind=kind)
            elif kind and kind != kinds[key]:
                self._play(row.where, edit_actor, name=name, kind=kind)
                if row.person.lone:
                    world.update_actor(key, party_link_by_hand=True)

    def _link(self, row: LinkRow, standing: dict[str, Link], feeling: set[str]) -> None:
        world = self.table.world
        source, target = (self.ids[fold(name)] for name in (row.source, row.target))
        was = standing.get(key := Link(source, row.words, target).key)
        makes_a_place = not was and row.words in TO_A_PLACE and not world.actors[target].kind
        if makes_a_place and target in feeling and not is_place(world, target):
            self.findings.assumed.append(
                f"{row.where}: {row.target} is no place, so that is no link."
            )
            return
        ends = {"source": world.name_of(source), "target": world.name_of(target)}
        stated = {
            "link": row.words,
            "role": row.role,
            "secret": (row.discreet and not was) or row.secret,
        }
        if self._play(row.where, link, **stated, **ends):
            if now := world.links.get(key, was):
                self.links.append((now, was))
                standing[key] = now
            if was and was.secret and row.secret is False:
                self._doubt_reveal(row.where, f'"{was.sentence(*ends.values())[:-1]}"')

    def _doubt_reveal(self, where: str, what: str) -> None:
        self.findings.doubts.append(f"{where}: {what} was a secret, and the file makes it public.")

    def _play_among(
        self, actors: set[str], where: str, rule: Callable[..., None], **arguments: Any
    ) -> bool:
        """For a rule that concerns only these, and would otherwise search the whole cast."""
        world = self.table.world
        everyone, world.actors = world.actors, {key: world.actors[key] for key in actors}
        try:
            return self._play(where, rule, **arguments)
        finally:
            everyone.update(world.actors)
            world.actors = everyone

    def _play(self, where: str, rule: Callable[..., None], **arguments: Any) -> bool:
        world = self.table.world
        # A link is refused only when it is new, and any other rule changes one actor.
        links, actor = len(world.links), world.lookup(arguments.get("name") or arguments["source"])
        before = {actor: world.actors[actor]} if actor else {}
        try:
            rule(world, self.table, **parameters(rule).check(arguments | {"reason": "imported"}))
        except PolitikError as error:
            world.actors.update(before)
            while len(world.links) > links:
                world.links.popitem()
            self.findings.left_out.append(f"{where}: {voiced(error)}")
            return False
        return True
