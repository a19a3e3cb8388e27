"""A roster's columns of allies, friends, rivals and enemies."""

from politik.core.names import fold
from politik.files.importers.cells import NOBODY
from politik.files.importers.columns import Layout
from politik.files.importers.findings import ActorRow, Findings, TieRow
from politik.files.importers.grids import Row
from politik.files.importers.headings import ACTOR_SPELLINGS, TIE_COLUMNS, Headings, heading_key
from politik.files.importers.name_lists import names_in, remarked
from politik.files.importers.obsidian.marks import marks_remark, marks_title
from politik.files.importers.secrecy import without_marks
from politik.files.importers.sentiments import WORDS

#: Each such column, its field if it is one, and its sentiment.
TieColumns = list[tuple[int, str, int]]


def tie_columns_of(layout: Layout, own: Headings) -> TieColumns:
    """With those such as "Secret allies". A system's `own` columns are none."""
    usual = (it for it in TIE_COLUMNS if it in layout.fields and it not in own)
    found = [(layout.fields[it], it, WORDS[TIE_COLUMNS[it]]) for it in usual]
    for column, heading in layout.others().items():
        field = ACTOR_SPELLINGS.get(heading_key(without_marks(heading)), ("",))[0]
        if field in TIE_COLUMNS and marks_title(heading) and column not in layout.mapped:
            found += [(column, "", WORDS[TIE_COLUMNS[field]])] * (
                "notes_secret" not in layout.fields
            )
    return found


def read_tie_columns(
    findings: Findings, layout: Layout, row: Row, actor: ActorRow, columns: TieColumns
) -> None:
    for column, field, sentiment in columns:
        if (cell := layout.cell(row, field) if field else row[column]) == "":
            continue
        heading = layout.headings[column]
        where, hidden = layout.grid.where(row, heading), marks_title(heading)
        findings.assumed.append(
            f'Each name under "{heading}" is a {"secret " * hidden}tie of {sentiment} '
            "from that row's actor."
        )
        for text in names_in(findings.names, cell):
            name, remark = remarked(findings.names, text)
            if fold(name) in NOBODY and not findings.names.find(name):
                findings.assumed.append(f'"{name}" in a list of names means nobody.')
            elif target := findings.refer(where, name):
                secret = hidden or marks_remark(remark) or None
                roundabout = not (field and findings.names.is_name(text))
                tie = TieRow(
                    where, actor.name, target, sentiment, "", secret, roundabout=roundabout
                )
                findings.ties.append(tie)
