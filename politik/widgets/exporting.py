"""The Export tab: downloads, and notes written straight into a vault."""

import io
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import anywidget
import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.campaign import Campaign
from politik.campaign.exporting import ExportReport
from politik.campaign.reading import read, seen_by
from politik.core.actors import GM_ID, PARTY_ID
from politik.core.calendar import mid_sentence
from politik.core.errors import PolitikError
from politik.core.names import counted
from politik.core.people import character_names
from politik.core.viewers import Viewer
from politik.display.reports import Report
from politik.files.exporters import html
from politik.files.exporters.destinations import safe_stem
from politik.files.exporters.packet import packet_of
from politik.plots.theme import Figure
from politik.widgets.kit import (
    Form,
    Html,
    Message,
    Picker,
    ScreenContext,
    View,
    button,
    column,
    columns,
    fields,
    row,
    section,
    show,
)

ME, PLAYERS = "Me, with all secrets", "The players, with no secrets"
PREVIEW = Markup(
    '<iframe title="Preview" sandbox srcdoc="{}" style="width: 100%; height: 760px; '
    'border: 1px solid var(--pk-line); border-radius: 8px; box-sizing: border-box"></iframe>'
)
#: Inside a frame, a link to a section would lead to JupyterLab's own address.
NO_LINKS = "<style>nav { display: none; }</style>"


@dataclass(frozen=True, slots=True)
class Offer:
    label: str
    #: The method of `camp.export`.
    method: str
    #: A folder has no ending, and is sent as a zip file.
    ending: str
    about: str


PAGES = (
    Offer("Web page", "html", ".html", "Opens offline, and prints well"),
    Offer("Markdown", "markdown", ".md", "The same, as text"),
)
TO_READ = (
    Offer("The brief", "brief", ".html", "One page to print. The players' is their recap."),
    Offer("The story", "story", ".html", "The campaign so far, night by night."),
)
FOR_TOOLS = (
    Offer("Excel workbook", "excel", ".xlsx", "Edit it, and import it back."),
    Offer("Obsidian vault", "vault", "", "Unzip it, and open the folder as a vault."),
    Offer(
        "Foundry VTT",
        "foundry",
        "",
        "Unzip it. Use Import Data on a new entry for each file, not one that players can open.",
    ),
    Offer("GraphML", "graphml", ".graphml", "The web, for Gephi, yEd or networkx."),
    Offer("GEXF", "gexf", ".gexf", "The web for Gephi, with its layout and colours."),
)


class Downloads(anywidget.AnyWidget):
    _esm = Path(__file__).with_name("exporting.js").read_text(encoding="utf-8")

    def offer(self, name: str, content: bytes) -> None:
        self.send({"name": name}, buffers=[content])


class ExportTab(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self.downloads = Downloads()
        audiences = fields.thing("audience", "Export for", self._audiences)
        self.audience = Picker(context, audiences, self.refresh)
        self.dice = fields.flag("dice", "With every die, in an appendix")
        self.dice.widget.observe(lambda _: context.attempt(self.refresh), "value")
        self._preview = Html()
        self._toggle = button("Preview", lambda: context.attempt(self._toggle_preview))
        self._previewing = False
        show(self.audience, not context.for_players)
        # This writes on the GM's own computer, so the players are not offered it.
        vault = [] if context.for_players else [self._vault()]
        super().__init__(
            self.audience,
            columns(column(self._packet(), self._pictures()), column(self._tools(), *vault)),
            self._preview,
            self.downloads,
        )

    def refresh(self) -> None:
        super().refresh()
        self._toggle.description = "Close preview" if self._previewing else "Preview"
        show(self.dice.widget, not self._for_players)
        page = html.page(packet_of(read(self._camp()), self.dice.value)) if self._previewing else ""
        self._preview.put(page and PREVIEW.format(page + NO_LINKS))

    def _audiences(self) -> dict[str, str]:
        named = character_names(read(self.context.camp).world)
        own = {key: f"{name} alone" for key, name in named.items()}
        return {GM_ID: ME, PARTY_ID: PLAYERS, **own}

    @property
    def _viewer(self) -> Viewer:
        if self.context.for_players:
            return self.context.viewer
        # The list goes blank when its character is gone, which must not mean all secrets.
        return Viewer(self.audience.field.chosen_id() or PARTY_ID)

    @property
    def _for_players(self) -> bool:
        return self._viewer.is_player

    @property
    def _character(self) -> str:
        viewer = self._viewer
        return (
            read(self.context.campaign).world.name_of(viewer.actor) if viewer.is_character else ""
        )

    def _camp(self) -> Campaign:
        if self._viewer == self.context.viewer:
            return self.context.chronicled
        return seen_by(self.context.campaign, self._viewer, journal=True)

    # Its parts

    def _packet(self) -> View:
        message = Message()
        buttons = [self._button(offer, message, primary=offer is PAGES[0]) for offer in PAGES]
        packet = row(*buttons, self._toggle, self.dice.widget).add_class("pk-centred")
        rest = self._rows(TO_READ, message)
        return section("For the table", Html(self._contents), packet, *rest, message)

    def _contents(self) -> str:
        if self._for_players:
            who = f"{self._character} knows" if self._character else "players know"
            return f"The handout: the recap, news, the web and the standings, as {who} them."
        return "The prep packet: the brief, then decisions, clocks, hooks, rumors and the web."

    def _tools(self) -> View:
        message = Message()
        return section("For other tools", *self._rows(FOR_TOOLS, message), message)

    def _rows(self, offers: Iterable[Offer], message: Message) -> Iterator[widgets.Widget]:
        for offer in offers:
            download = self._button(offer, message)
            download.layout.width = "130px"
            about = Html(Markup('<span class="pk-soft">{}</span>').format(offer.about))
            yield row(download, about.add_class("pk-spring")).add_class("pk-centred")

    def _vault(self) -> Form:
        return Form(
            self.context,
            "Into your own vault",
            [fields.text("folder", "Folder on this computer", "~/My vault/Politics", wide=True)],
            {"Write notes": self._keep_notes},
            about="Run it again after each turn. Your own notes are never overwritten.",
            clear=False,
        )

    def _keep_notes(self, folder: str) -> Report:
        if not folder:
            raise PolitikError("Type the folder to write in. It is made if it is not there.")
        return self._camp().export.vault(folder)

    def _pictures(self) -> Form:
        return Form(
            self.context,
            "Pictures",
            [fields.choice("figure", "Figure", lambda: list(self._figures()), wide=True)],
            {form.upper(): partial(self._download_picture, form) for form in ("png", "svg")},
        )

    def _figures(self) -> dict[str, Callable[[Campaign], Figure]]:
        return {
            "Sentiment": lambda camp: camp.plot.sentiment(),
            "Alliances": lambda camp: camp.plot.alliances(),
            "Matrix": lambda camp: camp.plot.matrix(),
            **{f"History of {name}": partial(_history, name) for name in self.context.camp.systems},
        }

    # Acting

    def _toggle_preview(self) -> None:
        self._previewing = not self._previewing
        self.refresh()

    def _button(self, offer: Offer, message: Message, primary: bool = False) -> widgets.Button:
        def download() -> Report:
            what, export = offer.method, getattr(self._camp().export, offer.method)
            if offer in PAGES:
                what = "handout" if self._for_players else "prep"
                export = partial(export, dice=self.dice.value)
            return self._download(what, offer.ending, export)

        act = partial(self.context.attempt, download, message, echo=True)
        return button(offer.label, act, primary, f"Download. {offer.about}")

    def _download_picture(self, form: str, figure: str) -> Report:
        camp = self._camp()
        draw = partial(getattr(camp.export, form), figure=self._figures()[figure](camp))
        return self._download(figure.lower(), f".{form}", draw)

    def _download(self, what: str, ending: str, export: Callable[[Path], ExportReport]) -> Report:
        camp = self.context.campaign
        whose = "players" if self._for_players else "GM"
        if self._character:
            whose = f"for {safe_stem(self._character)}"
        if read(camp).is_what_if:
            # A branch's name may give away what the GM has in mind.
            whose += (
                ", what-if" if self._for_players else f", what-if {safe_stem(camp.branch_name)}"
            )
        date = safe_stem(mid_sentence(read(camp).world.date(brief=True)))
        name = f"{safe_stem(camp.name)} {safe_stem(what)}, {date} ({whose})"
        with tempfile.TemporaryDirectory() as scratch:
            written = export(Path(scratch, f"export{ending}"))
            content = written.path.read_bytes() if ending else _zipped(name, written.files)
        name += ending or ".zip"
        self.downloads.offer(name, content)
        count = "" if ending else f", with {counted(len(written.files), 'file')}"
        report = Report(read(camp), title="Downloaded", remark=f"{name}{count}")
        report.warnings = written.warnings
        return report


def _history(system: str, camp: Campaign) -> Figure:
    figure: Figure = camp[system].plot.history()
    return figure


def _zipped(folder: str, files: list[Path]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in files:
            archive.write(file, f"{folder}/{file.name}")
    return content.getvalue()
