"""Putting findings into a campaign: adding what is new, and updating what is there."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from politik.core.actors import PARTY, PARTY_ID, id_for
from politik.core.arguments import Name, Text, checked, parameters
from politik.core.cast_commands import edit_actor
from politik.core.journal import change_text
from politik.core.links import Link
from politik.core.names import counted, fold, listed
from politik.core.recording import RecordingTable
from politik.core.ties import Tie, tie_key
from politik.core.world import World
from politik.files.importers.applying_people import PeopleMerger, Pictures
from politik.files.importers.collector import without_collecting
from politik.files.importers.findings import ActorRow, Directory, Findings, TieRow, at, loose
from politik.files.importers.grids import in_column
from politik.files.importers.limits import MOST_ACTORS, MOST_TIES, within
from politik.files.importers.members import seat_members
from politik.files.importers.sentiments import STANCES, word_key

LONGEST_CHANGE = 160


@dataclass(slots=True)
class Tally:
    """What an import did. Actors are ids."""

    #: Everyone whom the file names, and those of them who are new to the campaign or the system.
    actors: list[str] = field(default_factory=list)
    new_actors: set[str] = field(default_factory=set)
    updated_actors: set[str] = field(default_factory=set)
    ties: list[Tie] = field(default_factory=list)
    new_ties: int = 0
    updated_ties: int = 0
    #: Each link, and the one that stood before it.
    links: list[tuple[Link, Link | None]] = field(default_factory=list)
    removed: int = 0
    #: Each value that the campaign had and the file replaced.
    changes: list[str] = field(default_factory=list)

    def summary(self) -> str:
        new = sum(was is None for _, was in self.links)
        updated = sum(was not in (None, now) for now, was in self.links)
        parts = [
            _part("actor", len(self.actors), len(self.new_actors), len(self.updated_actors)),
            _part("tie", len(self.ties), self.new_ties, self.updated_ties),
            _part("link", len(self.links), new, updated),
            counted(self.removed, "removal") if self.removed else "",
        ]
        return listed(filter(None, parts))


def _part(noun: str, total: int, new: int, updated: int) -> str:
    kinds = {"new": new, "updated": updated, "unchanged": total - new - updated}
    split = ", ".join(f"{count} {kind}" for kind, count in kinds.items() if count)
    return f"{counted(total, noun)} ({split})" if total else ""


def directory_of(world: World) -> Directory:
    names = Directory([*(actor.name for actor in world.cast().values()), PARTY])
    for actor in world.cast().values():
        for alias in actor.aliases:
            names.add_other(alias.text, actor.name)
    return names


@without_collecting()
def apply(findings: Findings, table: RecordingTable, pictures: Pictures) -> Tally:
    before, tally = table.world.draft(), Tally()
    ids = _enrol(findings, table.world)
    tally.actors = list(dict.fromkeys(ids.values()))
    tally.new_actors = set(tally.actors) - before.cast().keys()
    people = PeopleMerger(findings, table, ids, tally.links, set(tally.new_actors))
    members: dict[str, list[tuple[str, ActorRow]]] = defaultdict(list)
    for row in findings.actors:
        actor = ids[fold(row.name)]
        _describe(findings, table, actor, row, new=actor in tally.new_actors)
        if row.system:
            members[row.system].append((actor, row))
    people.describe(pictures)
    tally.new_actors.update(implied := people.enrol_linked())
    tally.actors += implied
    _TieMerger(findings, table, tally, ids).merge()
    for system, rows in members.items():
        tally.new_actors.update(seat_members(findings, table, system, rows))
    people.connect()
    for entry in table.entries:
        if entry.kind not in ("tie", "link"):
            tally.updated_actors.update(set(entry.actors[:1]) - tally.new_actors)
            tally.changes += [
                _brief(change_text(change, table.name_of))
                for change in entry.changes
                if change.actor in before.actors
            ]
    tally.updated_actors &= set(tally.actors)
    return tally


def _brief(text: str) -> str:
    sides = (" ".join(side.split()) for side in text.split(" → ", 1))
    most = LONGEST_CHANGE // 2
    return " → ".join(side if len(side) <= most else side[:most] + "…" for side in sides)


def _enrol(findings: Findings, world: World) -> dict[str, str]:
    """The id for each name in the file, by its folded form. Those who are new are created."""
    rows = {fold(row.name): row for row in reversed(findings.actors)}
    within(findings.source, len(rows), MOST_ACTORS, "actors")
    # Only an actor whom the file does not name as the campaign does can go by another name in it.
    others = {key: it.name for key, it in world.cast().items() if fold(it.name) not in rows}
    aliases = {it.text: key for key, actor in world.cast().items() for it in actor.aliases}
    by_loose = {loose(alias): key for alias, key in aliases.items()}
    by_loose |= {loose(name): key for key, name in others.items()}
    known = {fold(alias): key for alias, key in aliases.items()}
    known |= {fold(actor.name): key for key, actor in world.cast().items()}
    known |= {fold(PARTY): PARTY_ID} if PARTY_ID in world.cast() else {}
    removed = {fold(it.name): it.secret for it in world.actors.values() if it.removed}
    were_secret = {name for name, secret in removed.items() if secret}
    ids: dict[str, str] = {}
    for name in dict.fromkeys(fold(row.name) for row in findings.actors):
        row = rows[name]
        # An id comes from an actor's first name, so it outlasts a rename.
        same = by_loose.get(loose(name), id_for(name))
        if same not in others and row.formerly:
            same = by_loose.get(loose(row.formerly), id_for(row.formerly))
        if name in known:
            ids[name] = known[name]
            if fold(world.name_of(ids[name])) != name:
                findings.assumed.append(f'"{row.name}" is {world.name_of(ids[name])}.')
        elif same in others:
            ids[name] = same
            findings.assumed.append(f'"{row.name}" is {others.pop(same)}.')
        else:
            column = row.cells.get("name")
            with at(in_column(row.where, column.column) if column else row.where):
                ids[name] = world.admit(checked("The name", Name, row.name), name in were_secret)
    return ids


def _describe(
    findings: Findings, table: RecordingTable, actor: str, row: ActorRow, new: bool
) -> None:
    world = table.world
    was = world.actors[actor]
    given = {"secret": row.secret, "notes": row.notes, "notes_secret": row.notes_secret}
    given = {what: value for what, value in given.items() if value is not None}
    if actor in findings.undecided:
        findings.undecided.remove(actor)
        given.setdefault("secret", False)
    labels = {fold(label): label for label in was.details}
    details = {labels.get(fold(label), label): value for label, value in row.details.items()}
    with at(row.where):
        values = parameters(edit_actor).check({"name": was.name, "details": details, **given})
        if new and actor != PARTY_ID:
            world.update_actor(actor, **values)
            if not row.system:
                table.log("{0} joins the cast.", actor, kind="setup")
        else:
            edit_actor(world, table, **values, reason="imported")
    if was.secret and given.get("secret") is False:
        findings.doubts.append(
            f"{row.where}: {was.name} was a secret, and the file makes them public."
        )


class _TieMerger:
    def __init__(
        self, findings: Findings, table: RecordingTable, tally: Tally, ids: dict[str, str]
    ) -> None:
        self.findings, self.table, self.tally, self.ids = findings, table, tally, ids
        self.ties = table.world.ties

    def merge(self) -> None:
        within(
            self.findings.source,
            sum(not it.mirrored for it in self.findings.ties),
            MOST_TIES,
            "ties",
        )
        wanted = self._wanted()
        # Ties of the campaign's that the file does not give, though it may give their successors.
        unnamed: dict[tuple[str, str], list[Tie]] = defaultdict(list)
        for key, tie in self.ties.items():
            if key not in wanted:
                unnamed[tie.source, tie.target].append(tie)
        for tie, row in wanted.values():
            rest = unnamed.get((tie.source, tie.target), [])
            was = self.ties.get(tie.key) or next(
                (it for it in rest if _succeeds(tie, row, it)), None
            )
            if was in rest:
                rest.remove(was)
                del self.ties[was.key]
            self._put(tie, was, row)

    def _id(self, name: str) -> str:
        if fold(name) not in self.ids:
            self.ids[fold(name)] = self.table.world.enrol(name)
        return self.ids[fold(name)]

    def _wanted(self) -> dict[str, tuple[Tie, TieRow]]:
        wanted: dict[str, tuple[Tie, TieRow]] = {}
        for row in sorted(self.findings.ties, key=lambda row: row.mirrored):
            pair = self._id(row.source), self._id(row.target)
            if pair[0] == pair[1]:
                if not row.mirrored:
                    self.findings.left_out.append(
                        f"{row.where}: {row.source} has a tie to themselves."
                    )
                continue
            with at(row.where):
                label = checked("The label", Text, row.label) if row.label else ""
            tie = Tie(*pair, row.sentiment, label, self._secrecy(row, pair))
            first, first_row = wanted.setdefault(tie.key, (tie, row))
            if first_row is not row and not row.mirrored:
                how = "repeats" if first.sentiment == tie.sentiment else "contradicts"
                self.findings.left_out.append(
                    f"{row.where}: {row.source} toward {row.target} {how} an earlier tie. "
                    f"The first counts ({first_row.where})."
                )
        return wanted

    def _secrecy(self, row: TieRow, pair: tuple[str, str]) -> bool:
        """A file that says nothing of secrets reveals none."""
        if row.secret is not None:
            return row.secret
        secret, public = (tie_key(*pair, row.label, it) in self.ties for it in (True, False))
        return secret and not public

    def _put(self, tie: Tie, was: Tie | None, row: TieRow) -> None:
        if was:
            secret = was.secret if row.secret is None else tie.secret
            tie = replace(was, sentiment=tie.sentiment, label=tie.label, secret=secret)
        self.ties[tie.key] = tie
        self.tally.ties.append(tie)
        if was is None:
            self.tally.new_ties += 1
        elif was != tie:
            self.tally.updated_ties += 1
            pair = f"{self.table.name_of(tie.source)} toward {self.table.name_of(tie.target)}"
            self.tally.changes.append(f"{pair}: {_told(was)} → {_told(tie)}")
            self.table.changed(tie.source, "sentiment", was.sentiment, tie.sentiment)
            wording = "{0} toward {1}: {told}."
            self.table.log(
                wording, tie.source, tie.target, kind="tie", reason="imported", told=_told(tie)
            )
            if was.secret and not tie.secret:
                self.findings.doubts.append(
                    f"{row.where}: {pair} was a secret, and the file makes it public."
                )


def _succeeds(tie: Tie, row: TieRow, old: Tie) -> bool:
    """Whether a tie is an old one changed: made secret or public, or turned from ally to enemy."""
    if fold(old.label) == fold(tie.label):
        return old.sentiment == tie.sentiment
    stances = word_key(old.label) in STANCES and word_key(tie.label) in STANCES
    return stances and row.secret in (None, old.secret)


def _told(tie: Tie) -> str:
    return ", ".join(filter(None, [str(tie.sentiment), tie.label, "secret" if tie.secret else ""]))
