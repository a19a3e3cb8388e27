"""Carrying out the GM's edits to actors, ties and links, by the campaign's own commands."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from politik.core.actors import PARTY, PARTY_ID
from politik.core.alias_commands import add_alias, remove_alias
from politik.core.arguments import Name, checked, parameters
from politik.core.cast_commands import edit_actor, remove_actor, rename, reveal_detail
from politik.core.contract import system_of
from politik.core.errors import PolitikError, voiced
from politik.core.link_commands import link, unlink
from politik.core.links import MEMBER_OF, Link
from politik.core.names import fold
from politik.core.people import links_of
from politik.core.recording import RecordingTable
from politik.core.system_commands import remove_member
from politik.core.tie_commands import edit_tie, relate, reveal_tie, unrelate
from politik.core.ties import tie_key
from politik.core.world import World
from politik.files.importers.applying import Tally
from politik.files.importers.findings import Findings, at
from politik.files.importers.headings import heading_key
from politik.files.importers.own_words import LONE_PC
from politik.files.importers.people_columns import KINDS
from politik.files.round_trip.marks import place_of
from politik.files.round_trip.records import (
    ALIAS,
    DETAIL,
    ENDS,
    KNOWN,
    SECRET,
    SHOWN,
    FileRecord,
    Record,
    Value,
)

Changes = Mapping[str, Value]


@dataclass(slots=True)
class Writer:
    findings: Findings
    table: RecordingTable
    tally: Tally

    @property
    def world(self) -> World:
        return self.table.world

    def play(self, rule: Callable[..., None], **arguments: Any) -> None:
        rule(self.world, self.table, **parameters(rule).check(arguments | {"reason": "imported"}))

    def enrol(self, name: str, secret: bool) -> str:
        key = self.world.enrol(checked("The name", Name, name))
        if secret and key != PARTY_ID:
            self.world.update_actor(key, secret=True)
        self.table.log("{0} joins the cast.", key, kind="setup")
        self.tally.new_actors.add(key)
        self.count(key)
        return key

    def count(self, actor: str) -> None:
        if actor not in self.tally.actors:
            self.tally.actors.append(actor)
        if actor not in self.tally.new_actors:
            self.tally.updated_actors.add(actor)

    def add(self, file: FileRecord) -> bool:
        """False for a link that cannot be, which is left out as in any import."""
        if file.part == "actor":
            self.edit_actor(file, file.key, {n: it for n, it in file.cells.items() if n != "name"})
            return True
        try:
            with at(file.where):
                self._state(file)
        except PolitikError as error:
            if file.part == "tie":
                raise
            self.world.links.pop(_link(file).key, None)
            self.findings.left_out.append(voiced(error))
            return False
        self._count_bond(file, None)
        return True

    def edit(self, file: FileRecord, now: Record, changes: Changes) -> list[str]:
        """Returns the cells that could not be changed."""
        for name, value in changes.items():
            reveals = value == KNOWN and ":" in name and not name.startswith(DETAIL)
            if (now[name] == SECRET and reveals) or (name.endswith("secret") and value is False):
                doubt = "this was a secret, and the file makes it public."
                self.findings.doubts.append(f"{place_of(file, name)}: {doubt}")
        if now.part == "actor":
            self.edit_actor(file, now.key, changes)
            return []
        new = Record(now.part, {**now.cells, **changes})
        with at(file.where):
            if changes.keys() & {*ENDS, "link"}:
                self.remove(now)
                self._state(new)
            elif now.part == "link":
                self._state(new)
            else:
                self._edit_tie(now, new)
        self._count_bond(new, now)
        return []

    def edit_actor(self, file: FileRecord, key: str, changes: Changes) -> None:
        # What is to be hidden is hidden first, and an alias is given up before it is taken anew.
        def turn(name: str) -> tuple[bool, bool, bool]:
            return name.startswith(SHOWN), changes[name] is not True, changes[name] != ""

        for name in sorted(changes, key=turn):
            with at(place_of(file, name)):
                self._set(key, name, changes[name])
        self.count(key)

    def _set(self, key: str, name: str, value: Value) -> None:
        actor, label = self.world.actors[key], name.partition(":")[2]
        labels = {fold(it): it for it in actor.details}
        if name == "name":
            self.play(rename, name=actor.name, new_name=value)
        elif name == "kind":
            self._set_kind(key, fold(str(value)))
        elif name.startswith(DETAIL):
            detail = {labels.get(fold(label), label): None if value == "" else value}
            self.play(edit_actor, name=actor.name, details=detail)
        elif name.startswith(SHOWN):
            secret = actor.notes_secret if value == "" else value == SECRET
            if value != "" or fold(label) in labels:
                self.play(reveal_detail, name=actor.name, detail=label, secret=secret)
        elif name.startswith(ALIAS) and value != "":
            self.play(add_alias, name=actor.name, alias=label, secret=value == SECRET)
        elif name.startswith(ALIAS):
            if any(it.text == label for it in actor.aliases):
                self.play(remove_alias, name=actor.name, alias=label)
        else:
            given = value if name.endswith("secret") else str(value)
            self.play(edit_actor, name=actor.name, **{name: given})

    def _set_kind(self, key: str, word: str) -> None:
        name = self.world.name_of(key)
        if not word:
            self.world.update_actor(key, kind=None)
            return
        if heading_key(word) not in KINDS:
            raise PolitikError(f'"{word:.60}" is none of person, pc, group and place.')
        self.play(edit_actor, name=name, kind=(kind := KINDS[heading_key(word)]))
        in_party = not self.is_gone(
            Record("link", {"source": key, "link": MEMBER_OF, "target": PARTY_ID})
        )
        if kind == "pc" and in_party == (word == LONE_PC):
            self.play(unlink if in_party else link, source=name, link=MEMBER_OF, target=PARTY)

    def _ends(self, record: Record) -> dict[str, str]:
        return {end: self.world.name_of(record.text(end)) for end in ENDS}

    def _state(self, new: Record) -> None:
        given: dict[str, Any] = {**self._ends(new), "secret": bool(new["secret"])}
        if new.part == "tie":
            self.play(relate, sentiment=new["sentiment"], label=new.text("label"), **given)
        else:
            self.play(link, link=new.text("link"), role=new.text("role"), **given)

    def _edit_tie(self, now: Record, new: Record) -> None:
        ends, label, secret = self._ends(now), now.text("label"), bool(now["secret"])
        # A tie is hidden before it is edited, and edited before it is revealed.
        if new["secret"] and not secret:
            self.play(reveal_tie, **ends, label=label, secret=(secret := True))
        given = {"sentiment": new["sentiment"], "new_label": new.text("label")}
        self.play(edit_tie, **ends, label=label, secret=secret, **given)
        if secret and not new["secret"]:
            self.play(reveal_tie, **ends, label=new.text("label"))

    def _count_bond(self, new: Record, old: Record | None) -> None:
        if new.part == "tie":
            self.tally.ties.append(self.world.ties[_tie_key(new)])
            self.tally.new_ties += old is None
            self.tally.updated_ties += old is not None
        else:
            self.tally.links.append((_link(new), _link(old) if old else None))

    def is_gone(self, record: Record) -> bool:
        if record.part == "tie":
            return _tie_key(record) not in self.world.ties
        if record.part == "link":
            key = _link(record).key
            return key not in self.world.links and all(it.key != key for it in links_of(self.world))
        if record.part == "actor":
            return self.world.actors[record.key].removed
        instance = self.world.systems[record.system]
        return record.key not in system_of(instance).members(instance.state)

    def remove(self, now: Record) -> None:
        if now.part == "actor":
            self.play(remove_actor, name=self.world.name_of(now.key))
        elif now.part == "member":
            self.play(remove_member, system=now.system, name=self.world.name_of(now.key))
        elif now.part == "tie":
            self.play(unrelate, **self._ends(now), label=now.text("label"), secret=now["secret"])
        elif not self.is_gone(now):
            self.play(unlink, **self._ends(now), link=now.text("link"))
        self.table.leave()


def _tie_key(tie: Record) -> str:
    return tie_key(tie.text("source"), tie.text("target"), tie.text("label"), bool(tie["secret"]))


def _link(it: Record) -> Link:
    source, words, target, role = map(it.text, ("source", "link", "target", "role"))
    return Link(source, words, target, role, bool(it["secret"]))
