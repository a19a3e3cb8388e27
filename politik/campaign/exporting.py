"""Taking prep out to the table."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from politik.campaign.base import CampaignBase
from politik.campaign.relationships import WebPlots
from politik.core.arguments import checked
from politik.core.deferring import deferred
from politik.core.errors import PolitikError
from politik.core.guards import Guarded
from politik.core.names import counted
from politik.core.voices import either
from politik.display.reports import Report
from politik.storage.timeline import Timeline

with deferred():
    from plotly import graph_objects as go

    from politik.files.exporters import destinations, figures, graphs, html, markdown, workbook
    from politik.files.exporters import foundry as foundry_files
    from politik.files.exporters import packet as packets
    from politik.files.exporters import vault as vaults


Pixels = Annotated[int, Field(ge=100, le=5000)]
USUAL_WIDTH, USUAL_HEIGHT = 900, 500


class Exporting(CampaignBase):
    @property
    def export(self) -> Exports:
        """Files for the table and for other tools, as in `camp.export.html("prep.html")`."""
        return Exports(self._timeline)


class ExportReport(Report):
    """What an export wrote: its `path`, all its `files`, and any `warnings`."""

    def __init__(
        self, timeline: Timeline, title: str, written: destinations.Written, advice: str = ""
    ) -> None:
        self.path: Path = written.path
        self.files: list[Path] = list(written.files)
        what = f"{counted(len(self.files), 'file')} in " if self.files != [self.path] else ""
        whose = (
            "" if timeline.viewer.is_player else " It is for your eyes: secrets are not left out."
        )
        if timeline.character:
            whose = f" It is for {timeline.character} alone: the others may not know all of it."
        super().__init__(
            timeline, title=title, remark=f"Wrote {what}{self.path}.{whose} {advice}".strip()
        )
        self.warnings = list(written.warnings)


class Exports(Guarded):
    """The exports of `camp.export`. Those of `camp.player_view().export` hold no secrets.

    A file that is already at `path` is replaced. In a `folder`, only politik's own files are.
    """

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline

    def html(self, path: destinations.Place, dice: bool = False) -> ExportReport:
        """The prep packet, or the players' handout: one file that opens offline and prints well.

        `dice` adds an appendix to your packet, with every roll since the last game night.
        """
        page = html.page(packets.packet_of(self._timeline, dice))
        return self._file(self._packet_title, destinations.write_file(path, page), ".html")

    def markdown(self, path: destinations.Place, dice: bool = False) -> ExportReport:
        """The packet or handout as Markdown, with all but the picture of the web."""
        page = markdown.page(packets.packet_of(self._timeline, dice))
        return self._file(self._packet_title, destinations.write_file(path, page), ".md")

    def brief(self, path: destinations.Place) -> ExportReport:
        """The brief alone, to print on one sheet. A name that ends in .md gives Markdown."""
        return self._page(packets.brief_of(self._timeline), path)

    def story(self, path: destinations.Place) -> ExportReport:
        """The campaign so far, night by night. A name that ends in .md gives Markdown."""
        return self._page(packets.story_of(self._timeline), path)

    def _page(self, packet: packets.Packet, path: destinations.Place) -> ExportReport:
        writer = markdown if str(path).lower().endswith(".md") else html
        return self._file(packet.kind, destinations.write_file(path, writer.page(packet)), ".html")

    def excel(self, path: destinations.Place) -> ExportReport:
        """A workbook of actors, rosters and ties to edit and import back, with the journal."""
        return self._file("Workbook", workbook.write_workbook(self._timeline, path), ".xlsx")

    def vault(self, folder: destinations.Place) -> ExportReport:
        """Obsidian notes, one an actor, and the web as a Canvas. Your own notes are left alone."""
        return ExportReport(
            self._timeline, "Obsidian vault", vaults.write_vault(self._timeline, folder)
        )

    def foundry(self, folder: destinations.Place) -> ExportReport:
        """Journal entries and roll tables for Foundry VTT's "Import Data", one to a file."""
        return ExportReport(
            self._timeline,
            "Foundry files",
            foundry_files.write_foundry(self._timeline, folder),
            foundry_files.OWNERSHIP_ADVICE,
        )

    def graphml(self, path: destinations.Place) -> ExportReport:
        """The sentiment graph for Gephi, yEd or networkx. `import_ties` reads it back."""
        return self._file(
            "GraphML", destinations.write_file(path, graphs.graphml(self._timeline)), ".graphml"
        )

    def gexf(self, path: destinations.Place) -> ExportReport:
        """The sentiment graph in Gephi's own format, with our layout and colours."""
        return self._file(
            "GEXF", destinations.write_file(path, graphs.gexf(self._timeline)), ".gexf"
        )

    def png(
        self,
        path: destinations.Place,
        figure: go.Figure | None = None,
        width: int = USUAL_WIDTH,
        height: int | None = None,
    ) -> ExportReport:
        """Any figure as a PNG; by default the web. It needs Chrome or Chromium."""
        return self._picture("png", path, figure, width, height)

    def svg(
        self,
        path: destinations.Place,
        figure: go.Figure | None = None,
        width: int = USUAL_WIDTH,
        height: int | None = None,
    ) -> ExportReport:
        """Any figure as an SVG; by default the web. It needs Chrome or Chromium."""
        return self._picture("svg", path, figure, width, height)

    def _picture(
        self,
        form: str,
        path: destinations.Place,
        figure: go.Figure | None,
        width: int,
        height: int | None,
    ) -> ExportReport:
        figure = WebPlots(self._timeline).sentiment() if figure is None else figure
        if not isinstance(figure, go.Figure):
            raise PolitikError(
                either(
                    f'Give the file, then the figure: export.{form}("web.{form}", '
                    "camp.plot.alliances()).",
                    "There is no chart to export.",
                )
            )
        own_height = int(figure.layout.height or USUAL_HEIGHT)
        height = own_height if height is None else checked("height", Pixels, height)
        content = figures.picture(figure, form, checked("width", Pixels, width), height)
        return self._file("Picture", destinations.write_file(path, content), f".{form}")

    @property
    def _packet_title(self) -> str:
        return "Handout" if self._timeline.viewer.is_player else "Prep packet"

    def _file(self, title: str, written: destinations.Written, ending: str) -> ExportReport:
        if not written.path.suffix:
            advice = f"Name it {written.path.name}{ending}, so that your computer can open it."
            written = replace(written, warnings=(*written.warnings, advice))
        return ExportReport(self._timeline, title, written)

    def __repr__(self) -> str:
        calls = ", ".join(f".{name}()" for name in vars(Exports) if not name.startswith("_"))
        return f"<Exports: call {calls}>"
