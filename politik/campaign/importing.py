"""Bringing a campaign in from files."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from politik.campaign.base import CampaignBase
from politik.campaign.handle_base import HandleBase
from politik.core.contract import State
from politik.core.deferring import deferred

with deferred():
    import networkx as nx

    from politik.campaign import import_step
    from politik.display import import_report
    from politik.files.importers import columns as column_maps
    from politik.files.importers import guesses, kanka, rosters, sentiments, sources, ties, vaults
    from politik.files.round_trip import workbook


def _given(option: object) -> bool:
    """An option of the wrong kind counts as given, so that its reader refuses it."""
    return bool(option) if isinstance(option, Mapping) else option is not None


class Importing(CampaignBase):
    def import_roster(
        self,
        path: sources.Source,
        *,
        columns: column_maps.ColumnMap | None = None,
        sheet: str | None = None,
        preview: bool = False,
        again: bool = False,
        choices: guesses.Choices | None = None,
    ) -> import_report.ImportReport:
        """Add or update actors from a table: a file, pasted text or a DataFrame.

        `columns` maps headings that are not recognized, such as {"Who": "name"}.
        `preview=True` reports and changes nothing. A file that has not changed since its last
        import leaves the campaign alone, unless `again=True`. `choices` corrects its `guesses`.
        """
        findings = import_step.new_findings(self, choices)
        if _given(columns) or not workbook.read_own_workbook(findings, path, sheet=sheet):
            rosters.read_roster(findings, sources.read_grids(findings, path, sheet), None, columns)
        return import_step.take_in(self, findings, "import_roster", "", preview, again)

    def import_ties(
        self,
        path: sources.Source | nx.Graph[Any],
        actors: sources.Source | Mapping[Any, str] | None = None,
        scale: sentiments.Scale | None = None,
        *,
        mutual: bool = False,
        words: sentiments.Words | None = None,
        columns: column_maps.ColumnMap | None = None,
        sheet: str | None = None,
        preview: bool = False,
        again: bool = False,
        choices: guesses.Choices | None = None,
    ) -> import_report.ImportReport:
        """Add or update ties from an edge list, a matrix, GraphML, GEXF or a networkx graph.

        `actors` is a table of ids and names, if the ties use ids. `scale` is the file's lowest and
        highest value, such as (-3, 3). `mutual=True` makes each tie run both ways. `words` gives
        the sentiments of your own words, such as {"owes": -25}.
        """
        findings = import_step.new_findings(self, choices)
        as_given = _given(columns) or _given(scale) or mutual
        if as_given or not workbook.read_own_workbook(findings, path, "", sheet, words):
            ties.read_ties(findings, path, actors, scale, columns, sheet, words, mutual)
        return import_step.take_in(self, findings, "import_ties", "", preview, again)

    def import_vault(
        self,
        folder: sources.File,
        *,
        tag: str | None = None,
        words: sentiments.Words | None = None,
        preview: bool = False,
        again: bool = False,
        choices: guesses.Choices | None = None,
        mutual: bool = False,
    ) -> import_report.ImportReport:
        """Add or update actors and ties from an Obsidian vault: its folder, or a zip of it.

        A property such as `ally: "[[Kay]]"` is a tie. `tag` takes only the notes with that tag.
        `choices` corrects the report's `guesses`. `mutual=True` makes each tie run both ways.
        """
        findings = import_step.new_findings(self, choices)
        findings.preview = preview
        with import_step.progress_bar(findings):
            vaults.read_vault(findings, folder, tag, words, mutual)
        return import_step.take_in(self, findings, "import_vault", "", preview, again)

    def import_kanka(
        self,
        zip_path: sources.File,
        *,
        words: sentiments.Words | None = None,
        preview: bool = False,
        again: bool = False,
        choices: guesses.Choices | None = None,
    ) -> import_report.ImportReport:
        """Add or update actors and ties from a Kanka export. What is private there is secret."""
        findings = import_step.new_findings(self, choices)
        kanka.read_kanka(findings, zip_path, words)
        return import_step.take_in(self, findings, "import_kanka", "", preview, again)


class SystemImporting(HandleBase[State]):
    def import_roster(
        self,
        path: sources.Source,
        *,
        columns: column_maps.ColumnMap | None = None,
        sheet: str | None = None,
        preview: bool = False,
        again: bool = False,
        choices: guesses.Choices | None = None,
    ) -> import_report.ImportReport:
        """Add or update this system's members from a table: a file, pasted text or a DataFrame.

        `columns` maps headings that are not recognized, such as {"Who": "name"}.
        `preview=True` reports and changes nothing. A file that has not changed since its last
        import leaves the campaign alone, unless `again=True`. `choices` corrects its `guesses`.
        """
        _ = self._instance
        findings = import_step.new_findings(self._campaign, choices)
        if _given(columns) or not workbook.read_own_workbook(findings, path, self._name, sheet):
            rosters.read_roster(
                findings, sources.read_grids(findings, path, sheet), self._reader, columns
            )
        return import_step.take_in(
            self._campaign, findings, "import_roster", self._name, preview, again
        )
