"""The link that a tie's label implies, such as the kinship of a "spouse"."""

from politik.core.links import KIN_OF
from politik.files.importers.findings import Findings, LinkRow, TieRow
from politik.files.importers.obsidian.words import KIN_ROLES
from politik.files.importers.sentiments import word_key

#: The roles that both have. Of "father", a table does not tell which is meant.
_OF_BOTH = {"spouse", "sibling", "cousin"}


def link_kin(findings: Findings, ties: list[TieRow]) -> None:
    """One link for each pair, which is secret unless some tie that tells of it is known."""
    pairs: dict[frozenset[str], LinkRow] = {}
    for tie in sorted(ties, key=lambda it: bool(it.secret)):
        if (role := KIN_ROLES.get(word_key(tie.label))) is not None and tie.source != tie.target:
            given = role if role in _OF_BOTH else None
            link = LinkRow(tie.where, tie.source, KIN_OF, tie.target, given, tie.secret or None)
            pairs.setdefault(frozenset((tie.source, tie.target)), link)
    findings.links += pairs.values()
