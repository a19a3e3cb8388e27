"""The table of states from Azgaar's Fantasy Map Generator."""

from politik.core.names import fold
from politik.files.importers.cells import line_of
from politik.files.importers.columns import Layout
from politik.files.importers.findings import ActorRow
from politik.files.importers.grids import Row


def describe_state(layout: Layout, row: Row, actor: ActorRow) -> None:
    """A state has two names there, and the table of relations goes by the short one."""
    columns = {fold(heading): column for column, heading in layout.headings.items()}
    if columns.keys() >= {"state", "full name", "form"}:
        names = (line_of(row[columns[it]]) for it in ("state", "full name"))
        for name in filter(None, names):
            actor.person.aliases.setdefault(name, None)
            actor.formerly = actor.formerly if fold(name) == fold(actor.name) else name
        actor.person.kind = "group"
