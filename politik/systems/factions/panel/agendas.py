"""The Agendas page: the present ones, the form that writes them, and their past."""

from functools import partial
from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.names import fold
from politik.display.html import table_html
from politik.display.reports import Report
from politik.widgets.kit import (
    Board,
    Chart,
    Form,
    Html,
    ScreenContext,
    View,
    columns,
    fields,
    present,
    section,
)
from politik.widgets.suggestions import Offers, mark_on, texts_for
from ..handle import FactionGame
from ..rules import listings
from ..rules.blanks import agenda_blank
from ..rules.lineage import AgendaKey, AgendaRecord, agenda_records
from ..rules.phrasing import PARTS, parts_of, template
from . import render
from .aftermath import cost_of_abandoning

#: How many Agendas a list offers, the latest first. `agendas()` has them all.
MOST_LISTED = 100
LONGEST_LABEL = 70


class AgendasPage(View):
    def __init__(self, context: ScreenContext, handle: FactionGame) -> None:
        self._handle = handle
        actions = {
            "edit": lambda name, _: self.turn_to(name),
            "roll": lambda name, _: handle.roll_agendas(name),
            "abandon": lambda name, _: handle.abandon(name),
            "known": lambda name, known: handle.reveal_agenda(name, secret=not known),
        }
        self._faction = fields.thing("faction", "Faction", self._mortals)
        self._reword = fields.flag("reword", "Only rewording")
        self._past = Past(handle)
        board = Board(context, self._present, actions, echo=True, things=self._rows)
        form = self._form(context)

        def fill_in(key: str, text: str) -> None:
            self._faction.value = name = present(self._mortals(), key)
            for part, words in parts_of(text, name).items():
                form.fields[part].value = words

        def offered(key: str) -> tuple[str, ...]:
            present(self._mortals(), key)
            blank = agenda_blank(read(handle).state, read(handle).world, key)
            return texts_for(context, handle.name, blank)

        lead = "Click one to put it in the form:"
        offers = Offers(context, lambda _: lead, self._faction.chosen_id, offered, fill_in)
        self._faction.widget.observe(lambda _: context.attempt(offers.refresh), "value")
        super().__init__(form, offers, board)

    def turn_to(self, name: str) -> None:
        self._faction.value = name

    def _mortals(self) -> dict[str, str]:
        reader = read(self._handle)
        return {key: reader.world.name_of(key) for key in reader.state.mortals()}

    def _row_key(self, key: str) -> str:
        """A row is drawn for one Agenda of a Faction, and its buttons are not for the next."""
        agenda = read(self._handle).state.factions[key].agenda
        return f"{key} {agenda.number if agenda else 0}"

    def _rows(self) -> dict[str, str]:
        return {self._row_key(key): name for key, name in self._mortals().items()}

    def _present(self) -> Markup:
        factions = read(self._handle).state.factions
        rows = [
            (self._row_key(key), name, factions[key], cost_of_abandoning(self._handle, key))
            for key, name in self._mortals().items()
        ]
        return render("agendas.html", rows=rows, mark=partial(mark_on, read(self._handle).world))

    def _form(self, context: ScreenContext) -> Form:
        return Form(
            context,
            "Write or modify an Agenda",
            [
                self._faction,
                _full(fields.text("objective", "wants", "to stop the gold shipments", wide=True)),
                _half(fields.text("obstacle", "however", "what stands in its way", wide=True)),
                _half(fields.text("scheme", "therefore", "what it does about that", wide=True)),
                fields.text("status_quo", "Status quo if it succeeds", "optional", wide=True),
                fields.choice("builds_on", "Builds on", partial(self._links, True), "(none)"),
                fields.choice("responds_to", "Responds to", partial(self._links, False), "(none)"),
                self._reword,
            ],
            {"Save Agenda": self._save},
            load=self._load,
            hint=self._hint,
        )

    def _load(self, name: str) -> dict[str, Any]:
        key = read(self._handle).world.find(name)
        agenda = read(self._handle).state.factions[key].agenda
        record = agenda and self._past.records().get((key, agenda.number))
        return {
            **{part: getattr(agenda, part, "") for part in (*PARTS, "status_quo")},
            **{link: getattr(record, link, None) for link in ("builds_on", "responds_to")},
            "reword": False,
        }

    def _links(self, own: bool) -> dict[str, AgendaKey]:
        chosen = self._faction.value and read(self._handle).world.find(self._faction.value)
        return self._past.labelled(
            [key for key in self._past.records() if (key[0] == chosen) == own]
        )

    def _save(self, **changed: Any) -> Report:
        if "builds_on" in changed:
            changed["builds_on"] = key[1] if (key := changed["builds_on"]) else False
        if "responds_to" in changed:
            key, name_of = changed["responds_to"], read(self._handle).world.name_of
            changed["responds_to"] = (name_of(key[0]), key[1]) if key else False
        report = self._handle.set_agenda(**changed)
        # Left ticked, it would make the next real change of objective free.
        self._reword.value = False
        return report

    def _hint(self, faction: str, reword: bool, **parts: Any) -> Markup | str:
        if not parts["objective"]:
            return ""
        key = read(self._handle).world.find(faction)
        agenda = read(self._handle).state.factions[key].agenda
        reads = f"{faction} {template(*(parts[part] for part in PARTS))}."
        if not agenda or reword or fold(agenda.objective) == fold(parts["objective"]):
            return reads
        return Markup(
            '{}<div class="pk-note pk-warning">A new objective abandons the old one: {} '
            "If the goal is the same, tick “Only rewording”.</div>"
        ).format(reads, cost_of_abandoning(self._handle, key))


def _full(field: fields.Field) -> fields.Field:
    field.widget.layout.flex = "1 1 65%"
    return field


def _half(field: fields.Field) -> fields.Field:
    field.widget.layout.flex = "1 1 45%"
    return field


class Past:
    """A game's Agendas. Forms ask at every keystroke, so the journal is read once a step."""

    def __init__(self, handle: FactionGame) -> None:
        self._handle = handle
        self._read: tuple[int, dict[AgendaKey, AgendaRecord]] | None = None

    def records(self) -> dict[AgendaKey, AgendaRecord]:
        head = read(self._handle).timeline.branch.head
        if self._read is None or self._read[0] != head:
            self._read = head, self._from_journal()
        return self._read[1]

    def _from_journal(self) -> dict[AgendaKey, AgendaRecord]:
        reader = read(self._handle)
        return agenda_records(
            reader.state, reader.name, reader.timeline.entries(), reader.world.name_of
        )

    def labelled(self, keys: list[AgendaKey]) -> dict[str, AgendaKey]:
        name_of, records = read(self._handle).world.name_of, self.records()
        return {
            f"{name_of(key[0])} {key[1]}: {records[key].objective[:LONGEST_LABEL]}": key
            for key in keys[::-1][:MOST_LISTED]
        }


def history_page(context: ScreenContext, handle: FactionGame) -> View:
    past = Past(handle)

    def rows() -> list[dict[str, Any]]:
        return listings.agenda_rows(past.records(), read(handle).world)

    def status_quo() -> Markup:
        latest = listings.status_quo_rows(rows())[::-1][:MOST_LISTED]
        return table_html(latest, "Each success will change how things stand.")

    def stories() -> Markup:
        return render("history.html", rows=rows()[::-1][:MOST_LISTED])

    def load(key: AgendaKey) -> dict[str, Any]:
        return {
            part: getattr(past.records()[key], part) for part in ("why", "fallout", "status_quo")
        }

    def tell(agenda: AgendaKey, **told: str) -> Report:
        return handle.explain(read(handle).world.name_of(agenda[0]), **told, number=agenda[1])

    form = Form(
        context,
        "Tell or correct a story",
        [
            fields.choice("agenda", "Agenda", lambda: past.labelled([*past.records()]), wide=True),
            fields.text("why", "Why", wide=True),
            fields.text("fallout", "Fallout", wide=True),
            fields.text("status_quo", "Status quo", wide=True),
        ],
        {"Save story": tell},
        load=load,
    )
    return View(
        section(
            "Lineage", Chart(context, handle.plot.lineage), about="Point at a mark to read it."
        ),
        columns(
            View(section("The status quo", Html(status_quo)), form),
            section("Agendas, latest first", Html(stories)),
        ),
    )
