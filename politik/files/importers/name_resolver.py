"""The two ends of a tie: names, or ids that a table of actors explains."""

import re

from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.core.voices import either
from politik.files.importers.cells import Cell, line_of
from politik.files.importers.columns import Matcher
from politik.files.importers.findings import ActorRow, Directory, Findings, quoted
from politik.files.importers.grids import Grid
from politik.files.importers.headings import ACTOR_HEADINGS, IGNORE, heading_key
from politik.files.importers.limits import MOST_ACTORS, within
from politik.files.importers.rosters import RosterReader, id_key

ID_HEADINGS = {"id": ("node id", "actor id", "node", "key", "code", "number", "no", "index")}


class NameResolver:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.ids: dict[str, str] = {}
        #: The names as this file has them, whatever the campaign calls those actors.
        self.names = Directory()

    def read_actors(self, grids: list[Grid]) -> list[Grid]:
        """Read a table of actors, and return the grids that were used."""
        matcher = Matcher({**ID_HEADINGS, "name": ACTOR_HEADINGS["name"]}, ("id",), None)
        layouts = [matcher.layout(grid) for grid in grids]
        keyed = next((layout for layout in layouts if matcher.fits(layout)), None)
        columns: dict[str, str] = {}
        if keyed:
            grids = [keyed.grid]
            # Gephi leaves Label empty where the id is the name.
            labelled = "name" in keyed.fields and keyed.filled(keyed.fields["name"])
            columns = {keyed.headings[keyed.fields["id"]]: IGNORE if labelled else "name"}
        # The columns that a GM may map are those of the ties.
        aside = Findings(self.findings.names, self.findings.source, guesses=self.findings.guesses)
        reader = RosterReader(aside, columns=columns)
        reader.matcher.prepare(grids)
        used = reader.read(grids)
        for part in ("actors", "ties", "links", "read", "assumed", "left_out", "doubts"):
            getattr(self.findings, part).extend(getattr(aside, part))
        for layout, row, actor in reader.taken:
            self.names.add(actor.name)
            for alias in actor.person.aliases:
                self.names.add_other(alias, actor.name)
            if keyed and (cell := row[keyed.fields["id"]]) != "":
                first = self.ids.setdefault(id_key(cell), actor.name)
                if first != actor.name:
                    where = layout.grid.where(row, keyed.headings[keyed.fields["id"]])
                    raise PolitikError(f"{where}: {line_of(cell)} is already the id of {first}.")
        return used

    def name(self, where: str, cell: Cell) -> str | None:
        """The actor at one end. A new name is a new actor; an unknown id is reported."""
        text = line_of(cell)
        if found := self.ids and self.ids.get(id_key(cell)):
            return found
        if found := self.names.find(text):
            if fold(found) != fold(text):
                self.findings.assumed.append(f'"{text}" is {found}.')
            return found
        if self.ids:
            return self.findings.refer(where, text)
        return self.add(where, text)

    def add(self, where: str, name: str) -> str:
        if not (self.names.exactly(name)):
            self.names.add(name)
            self.findings.add(ActorRow(where, name, implied=True))
            within(self.findings.source, len(self.findings.actors), MOST_ACTORS, "actors")
        return name

    def report_lists(self) -> None:
        """A new name that is made of other names is probably a list of them."""
        for actor in self.findings.actors:
            parts = re.split(r"[,;] ?| and | & ", actor.name)
            if actor.implied and len(parts) > 1 and all(map(self.findings.names.find, parts)):
                self.findings.doubts.append(
                    f'{actor.where}: "{actor.name}" is taken for one actor. If it is a list, '
                    "undo, and give each tie its own row."
                )

    def report_bare_ids(self) -> None:
        actors = self.findings.actors
        names = [it.name for it in actors if it.implied] or [it.name for it in actors]
        if names and all(re.fullmatch(r"n?\d+", heading_key(name)) for name in names):
            self.findings.doubts.append(
                f"The actors are called {quoted(names, 3)}. If those are ids, "
                + either(
                    'give the file of their names as well: actors="nodes.csv".',
                    "press “Choose a file of ids and names” as well.",
                )
            )
