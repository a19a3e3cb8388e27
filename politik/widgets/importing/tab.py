"""Upload or paste, see what would happen, and then import."""

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.import_step import new_findings, take_in
from politik.campaign.reading import read
from politik.core.contract import system_of
from politik.display.html import render
from politik.display.import_report import ImportReport
from politik.files.importers.findings import Directory, Findings
from politik.files.importers.headings import IGNORE, KEEP
from politik.files.importers.kanka import read_kanka
from politik.files.importers.limits import Upload
from politik.files.importers.rosters import read_roster
from politik.files.importers.sources import PASTED, read_grids
from politik.files.importers.ties import read_ties
from politik.files.importers.vaults import read_vault
from politik.files.round_trip.workbook import read_own_workbook
from politik.widgets.importing.options import scale_field, words_field
from politik.widgets.importing.picker import Picker
from politik.widgets.importing.preview import GuessBoard, WebPreview
from politik.widgets.kit import (
    Board,
    Html,
    Message,
    ScreenContext,
    View,
    button,
    columns,
    fields,
    row,
    section,
    show,
)

ROSTER, TIES, VAULT, KANKA = "import_roster", "import_ties", "import_vault", "import_kanka"
ABOUT = {
    ROSTER: "A row for each, with a column of names: xlsx, ods, CSV, JSON or a Markdown table. "
    "Or Foundry's actors and journals, or a workbook from the Export page.",
    TIES: "A row for each tie (source, target, sentiment), a matrix, GraphML or GEXF.",
    VAULT: "Its folder, a zip of it, or a canvas. What it marks as secret stays secret.",
    KANKA: "The zip from Kanka's campaign export. What is private there stays secret here.",
}
#: The options that each kind of import has.
OPTIONS = {
    ROSTER: (),
    TIES: ("scale", "words", "mutual"),
    VAULT: ("tag", "words", "mutual"),
    KANKA: ("words",),
}
MOST_COLUMNS_SHOWN = 60
PROGRESS_STEP = 100
WAITING = Markup(
    '<div class="pk-empty">Choose a file or paste a table to see what it would bring in. '
    "Nothing changes until you press Import.</div>"
)


class ImportTab(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        if context.for_players:
            super().__init__(Html("Importing is for the GM's view."))
            return
        self._findings = Findings(Directory())
        self._mapped: dict[str, str] = {}
        #: The step that the preview, or the report of an import, was made at.
        self._shown_at: int | None = None
        self._busy = False
        self.kind = fields.choice("kind", "What to import", self._kinds, wide=True)
        self.picker = Picker("Choose a file", self._file_chosen)
        self.names = Picker("Choose a file of ids and names", self._changed)
        self.pasted = fields.paragraph("pasted", "Or paste", "Cells copied from a spreadsheet", 4)
        self.sheet = fields.choice("sheet", "Sheet", lambda: self._findings.sheets, "the likeliest")
        made = scale_field(), fields.text("tag", "Tag", "such as npc"), words_field()
        self.options = {
            it.name: it for it in (*made, fields.flag("mutual", "Mutual: each tie runs both ways"))
        }
        self.mapping = Board(context, self._columns_html, {"map": self._map})
        self.message, self.result, self._about = Message(), Html(WAITING), Html()
        self.guesses = GuessBoard(context, lambda: self._findings.guesses, self._changed)
        self.web = WebPreview(context)
        self.confirm = button("Import", self._confirmed, primary=True)
        hint = Markup('<div class="pk-soft">Only if the ties use ids, as Gephi\'s do:</div>')
        self._names_part = View(Html(hint), self.names)
        self._columns = section("Columns", self.mapping)
        source = section(
            "Bring in",
            row(self.kind.widget),
            self._about,
            self.picker,
            row(self.pasted.widget),
            self._names_part,
            row(self.sheet.widget, *(option.widget for option in self.options.values())),
        )
        outcome = View(
            row(self.confirm, button("Clear", self._cleared)), self.message, self.web, self.result
        )
        super().__init__(
            columns(View(source, self._columns, self.guesses), outcome.add_class("pk-section"))
        )
        self.kind.widget.observe(self._source_changed, "value")
        self.sheet.widget.observe(self._sheet_changed, "value")
        self.pasted.widget.observe(self._text_pasted, "value")
        for option in self.options.values():
            option.widget.observe(self._changed, "value")
            if isinstance(option.widget, widgets.Text):
                option.widget.continuous_update = False

    def _kinds(self) -> dict[str, tuple[str, str]]:
        """Each choice's command, and the system that it fills."""
        members = {
            f"The roster of {name} ({system_of(instance).title})": (ROSTER, name)
            for name, instance in read(self.context.campaign).world.systems.items()
        }
        return members | {
            "Actors, in no rule system": (ROSTER, ""),
            "Ties": (TIES, ""),
            "An Obsidian vault": (VAULT, ""),
            "A Kanka export": (KANKA, ""),
        }

    # Reading

    def _source(self) -> Upload | None:
        text = self.pasted.widget.value if self.kind.value[0] in (ROSTER, TIES) else ""
        pasted = Upload(PASTED, text.encode(errors="replace")) if text.strip() else None
        return self.picker.file() or pasted

    def _import(self, preview: bool) -> ImportReport | None:
        campaign = self.context.campaign
        findings = self._findings = new_findings(campaign)
        findings.guesses.on_screen, findings.progress = self.guesses.chosen, self._show_progress
        findings.preview = preview
        if (source := self._source()) is None:
            return None
        command, system = self.kind.value
        given = {name: self.options[name].value for name in OPTIONS[command]}
        is_table, words = command in (ROSTER, TIES), given.get("words")
        if is_table and read_own_workbook(findings, source, system, self.sheet.value, words):
            system = ""
        elif command == ROSTER:
            rules = read(campaign[system]) if system else None
            read_roster(
                findings, read_grids(findings, source, self.sheet.value), rules, self._mapped
            )
        elif command == TIES:
            names, sheet = self.names.file(), self.sheet.value
            read_ties(findings, source, names, columns=self._mapped, sheet=sheet, **given)
        else:
            (read_vault if command == VAULT else read_kanka)(findings, source, **given)
        return take_in(campaign, findings, command, system, preview, again=True)

    # Showing

    def refresh(self) -> None:
        if not self.context.for_players and self._shown_at != self._head():
            self._changed()

    def _head(self) -> int:
        return read(self.context.campaign).branch.head

    def _changed(self, _: object = None) -> None:
        if self._busy:
            return
        self._busy = True
        try:
            self.kind.refresh()
            self.result.put("")
            self.web.report = None
            self.confirm.disabled = True
            if self.kind.value is None:
                self.message.say("That system has gone. Choose from “What to import” again.")
                return
            self.context.attempt(self._preview, self.message)
            self._arrange()
        finally:
            self._busy = False

    def _preview(self) -> None:
        self._shown_at = self._head()
        report = self._import(preview=True)
        self.result.put(report._html() if report else WAITING)
        self.web.report = report
        chosen = self.guesses.chosen or self._mapped
        self.confirm.disabled = not (report and (report._changes_something or chosen))

    def _show_progress(self, doing: str, done: int, total: int) -> None:
        bar = Markup('<progress value="{1}" max="{2}"></progress> {0}: {1:,} of {2:,}')
        if done % PROGRESS_STEP == PROGRESS_STEP - 1:
            self.result.put(bar.format(doing, done + 1, total))

    def _arrange(self) -> None:
        """Show only what this kind of import, and this file, call for."""
        command = self.kind.value[0]
        self._about.put(Markup('<div class="pk-soft">{}</div>').format(ABOUT[command]))
        self.picker.folders = command == VAULT
        show(self.pasted.widget, command in (ROSTER, TIES))
        show(self._names_part, command == TIES)
        for name, option in self.options.items():
            show(option.widget, name in OPTIONS[command])
        self.sheet.refresh()
        show(self.sheet.widget, bool(self._findings.sheets))
        self.mapping.refresh()
        show(self._columns, bool(self._findings.columns))
        self.guesses.refresh()
        self.web.refresh()

    def _columns_html(self) -> Markup:
        findings = self._findings
        return render(
            "import_columns.html",
            columns=dict(list(findings.columns.items())[:MOST_COLUMNS_SHOWN]),
            fields=findings.fields,
            titles={KEEP: "Keep with the actor", IGNORE: "Leave out"},
            sample=[cell for each in findings.sample for cell in each.items() if cell[1]],
        )

    # What the GM does

    def _map(self, column: str, field: str) -> None:
        # A field has one column, so the one that had it gives it up.
        shared = field in (KEEP, IGNORE)
        self._mapped = {it: to for it, to in self._mapped.items() if shared or to != field}
        self._mapped[column] = field
        self._changed()

    def _quietly(self, *clear: fields.Field) -> None:
        busy, self._busy = self._busy, True
        for field in clear:
            field.value = None
        self._busy = busy

    def _sheet_changed(self, _: object) -> None:
        if not self._busy:
            self._mapped = {}
            self._changed()

    def _source_changed(self, _: object = None) -> None:
        self._quietly(self.sheet)
        self._mapped, self.guesses.chosen = {}, {}
        self._changed()

    def _file_chosen(self) -> None:
        self._quietly(self.pasted)
        self._source_changed()

    def _text_pasted(self, _: object) -> None:
        if self._busy:
            return
        # Correcting a pasted cell keeps the mapping, for as long as its columns are there.
        text = self.pasted.widget.value
        kept = {} if self.picker.chosen else self._mapped
        self._mapped = {column: field for column, field in kept.items() if column in text}
        self.picker.clear()
        self._quietly(self.sheet)
        self._changed()

    def _cleared(self) -> None:
        self.picker.clear()
        self.names.clear()
        self._quietly(self.pasted, *self.options.values())
        self._source_changed()

    def _confirmed(self) -> None:
        done: list[ImportReport | None] = []
        self._busy = True
        try:
            self.context.attempt(lambda: done.append(self._import(preview=False)), self.message)
        finally:
            self._busy = False
        if done and done[0]:
            self._cleared()
            self.result.put(done[0]._html())
