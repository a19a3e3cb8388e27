"""Bringing a campaign in from files."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import networkx as nx

from politik.campaign.base import CampaignBase
from politik.campaign.handle_base import HandleBase
from politik.campaign.import_step import new_findings, take_in
from politik.core.contract import State
from politik.display.import_report import ImportReport
from politik.files.importers.columns import ColumnMap
from politik.files.importers.guesses import Choices
from politik.files.importers.kanka import read_kanka
from politik.files.importers.rosters import read_roster
from politik.files.importers.sentiments import Scale, Words
from politik.files.importers.sources import File, Source, read_grids
from politik.files.importers.ties import read_ties
from politik.files.importers.vaults import read_vault


class Importing(CampaignBase):
    def import_roster(
        self,
        path: Source,
        *,
        columns: ColumnMap | None = None,
        sheet: str | None = None,
        preview: bool = False,
        again: bool = False,
        choices: Choices | None = None,
    ) -> ImportReport:
        """Add or update actors from a table: a file, pasted text or a DataFrame.

        `columns` maps headings that are not recognized, such as {"Who": "name"}.
        `preview=True` reports and changes nothing. A file that has not changed since its last
        import leaves the campaign alone, unless `again=True`. `choices` corrects its `guesses`.
        """
        findings = new_findings(self, choices)
        read_roster(findings, read_grids(findings, path, sheet), None, columns)
        return take_in(self, findings, "import_roster", "", preview, again)

    def import_ties(
        self,
        path: Source | nx.Graph[Any],
        actors: Source | Mapping[Any, str] | None = None,
        scale: Scale | None = None,
        *,
        mutual: bool = False,
        words: Words | None = None,
        columns: ColumnMap | None = None,
        sheet: str | None = None,
        preview: bool = False,
        again: bool = False,
        choices: Choices | None = None,
    ) -> ImportReport:
        """Add or update ties from an edge list, a matrix, GraphML, GEXF or a networkx graph.

        `actors` is a table of ids and names, if the ties use ids. `scale` is the file's lowest and
        highest value, such as (-3, 3). `mutual=True` makes each tie run both ways. `words` gives
        the sentiments of your own words, such as {"owes": -25}.
        """
        findings = new_findings(self, choices)
        read_ties(findings, path, actors, scale, columns, sheet, words, mutual)
        return take_in(self, findings, "import_ties", "", preview, again)

    def import_vault(
        self,
        folder: File,
        *,
        tag: str | None = None,
        words: Words | None = None,
        preview: bool = False,
        again: bool = False,
        choices: Choices | None = None,
    ) -> ImportReport:
        """Add or update actors and ties from an Obsidian vault: its folder, or a zip of it.

        A property such as `ally: "[[Kay]]"` is a tie. `tag` takes only the notes with that tag.
        """
        findings = new_findings(self, choices)
        read_vault(findings, folder, tag, words)
        return take_in(self, findings, "import_vault", "", preview, again)

    def import_kanka(
        self,
        zip_path: File,
        *,
        words: Words | None = None,
        preview: bool = False,
        again: bool = False,
        choices: Choices | None = None,
    ) -> ImportReport:
        """Add or update actors and ties from a Kanka export. What is private there is secret."""
        findings = new_findings(self, choices)
        read_kanka(findings, zip_path, words)
        return take_in(self, findings, "import_kanka", "", preview, again)


class SystemImporting(HandleBase[State]):
    def import_roster(
        self,
        path: Source,
        *,
        columns: ColumnMap | None = None,
        sheet: str | None = None,
        preview: bool = False,
        again: bool = False,
        choices: Choices | None = None,
    ) -> ImportReport:
        """Add or update this system's members from a table: a file, pasted text or a DataFrame.

        `columns` maps headings that are not recognized, such as {"Who": "name"}.
        `preview=True` reports and changes nothing. A file that has not changed since its last
        import leaves the campaign alone, unless `again=True`. `choices` corrects its `guesses`.
        """
        _ = self._instance
        findings = new_findings(self._campaign, choices)
        read_roster(findings, read_grids(findings, path, sheet), self._reader, columns)
        return take_in(self._campaign, findings, "import_roster", self._name, preview, again)
