"""An import as one step: previewed, committed, or recognized as a cell that is run again."""

from politik.campaign.base import CampaignBase
from politik.core.errors import PolitikError
from politik.core.names import counted
from politik.core.recording import RecordingTable
from politik.core.voices import either
from politik.display.import_report import ImportReport
from politik.files.importers.applying import Tally, apply, directory_of
from politik.files.importers.findings import Findings
from politik.files.importers.sources import NAMELESS
from politik.storage.records import Step
from politik.storage.timeline import Timeline

#: How many of an import's warnings the save keeps.
MOST_SAVED_WARNINGS = 20


def new_findings(campaign: CampaignBase) -> Findings:
    timeline = campaign._timeline
    timeline.require_writable()
    return Findings(directory_of(timeline.world))


def take_in(
    campaign: CampaignBase,
    findings: Findings,
    command: str,
    system: str,
    preview: bool,
    again: bool,
) -> ImportReport:
    timeline = campaign._timeline
    call = {"source": findings.source, "digest": findings.digest()}
    repeated = not again and _was_imported(timeline, command, system, call)
    table = RecordingTable(timeline.world, timeline.store.header.seed)
    try:
        tally = apply(findings, table)
    except PolitikError:
        # Play may have made nonsense of a file that went in well before.
        if not repeated:
            raise
        return _already_imported(timeline, findings, differs=True)
    findings.doubts += table.warnings
    changed = table.world != timeline.world
    if repeated:
        return _already_imported(timeline, findings, changed)
    source = (
        findings.source[0].lower() + findings.source[1:]
        if findings.source in NAMELESS
        else findings.source
    )
    title, remark, step = f"Imported {source}", f"{tally.summary()}.", None
    if not changed:
        title, remark = "Nothing changed", f"The campaign has all that is in {source}: {remark}"
    elif preview:
        title, remark = f"Preview of {source}", f"{remark} Nothing has changed yet."
    else:
        table.log("Imported {what}: {much}.", kind="import", what=source, much=tally.summary())
        warnings = list(dict.fromkeys(findings.doubts + findings.left_out))
        table.warnings = warnings[:MOST_SAVED_WARNINGS]
        if rest := len(warnings) - len(table.warnings):
            table.warnings.append(f"And {counted(rest, 'more warning')}.")
        draft = Step("step", 0, timeline.branch.head, timeline.name, command, system, call)
        step = timeline.commit(table, draft)
    return ImportReport(timeline, step, title, remark, findings, tally, table.world)


def _was_imported(timeline: Timeline, command: str, system: str, call: dict[str, str]) -> bool:
    """Whether this file said the same when it was last imported."""
    for step in timeline.store.story(timeline.branch.head):
        if system and step.command == "add" and step.arguments["name"] == system:
            break
        if (step.command, step.system) == (command, system):
            if step.arguments == call:
                return True
            if step.arguments["source"] == call["source"] and call["source"] not in NAMELESS:
                break
    return False


def _already_imported(timeline: Timeline, findings: Findings, differs: bool) -> ImportReport:
    if differs:
        findings.doubts.append(
            "The campaign has changed since, and stays as it is."
            + either(" To set it back to what the file says, give again=True.")
        )
    remark = f"{findings.source} is as it was at the last import, so nothing changed."
    return ImportReport(
        timeline, None, "Already imported", remark, findings, Tally(), timeline.world
    )
