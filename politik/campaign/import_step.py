"""An import as one step: previewed, committed, or recognized as a cell that is run again."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

from tqdm.auto import tqdm

from politik.campaign.base import CampaignBase
from politik.core.actors import Actor
from politik.core.arguments import checked
from politik.core.errors import PolitikError
from politik.core.names import counted, fold
from politik.core.recording import RecordingTable
from politik.core.voices import either
from politik.core.world import World
from politik.display.import_report import ImportReport
from politik.files.importers.applying import Tally, apply, directory_of
from politik.files.importers.applying_people import Pictures
from politik.files.importers.findings import Findings
from politik.files.importers.guesses import Choices, Guesses
from politik.files.importers.headings import ACTORS_SHEET, TIES_SHEET
from politik.files.importers.lookalikes import settle_lookalikes
from politik.files.importers.sources import NAMELESS
from politik.files.round_trip.asking import CONFLICTS, DELETIONS
from politik.files.round_trip.baselines import Homecoming
from politik.files.round_trip.merging import Merger
from politik.storage.reading import PORTRAIT
from politik.storage.records import Setting, Step
from politik.storage.store import Store
from politik.storage.timeline import Timeline
from politik.whatif.running import SECONDS_BEFORE_A_BAR

#: How many of an import's warnings the save keeps.
MOST_SAVED_WARNINGS = 20
#: Begins the name of the setting that keeps what the GM chose for a source.
CHOICES = "import choices/"
UNDECIDED = "undecided"


def new_findings(campaign: CampaignBase, choices: Choices | None = None) -> Findings:
    timeline = campaign._timeline
    timeline.require_writable()
    given = checked("choices", dict[str, str | int] | None, choices) or {}
    settings = timeline.store.settings
    guesses = Guesses(given, recall=lambda source: settings.get(_choices_key(source), {}))
    return Findings(
        directory_of(timeline.world),
        guesses=guesses,
        home=Homecoming(timeline),
        undecided=_undecided(timeline),
    )


def _undecided(timeline: Timeline) -> set[str]:
    """As the last import left them, but for those whom the GM has since described or hidden."""
    steps = (it for it in timeline.store.story(timeline.branch.head) if UNDECIDED in it.arguments)
    world = timeline.world
    keys: list[str] = next((it.arguments[UNDECIDED] for it in steps), [])
    bare = (key for key in keys if world.actors[key] == Actor(world.actors[key].name, secret=True))
    return {key for key in bare if f"actor/{key}" not in (world.withheld or {})}


@contextmanager
def progress_bar(findings: Findings) -> Iterator[None]:
    # The count starts again at each stage, so an estimate of the time left would be wild.
    counts = "{l_bar}{bar}| {n_fmt} of {total_fmt}"
    with tqdm(total=1, delay=SECONDS_BEFORE_A_BAR, leave=False, bar_format=counts) as bar:

        def show(doing: str, done: int, total: int) -> None:
            bar.desc, bar.total = doing, total
            bar.n = bar.last_print_n = min(bar.n, done)
            bar.update(done - bar.n)

        findings.progress = show
        yield


def _choices_key(source: str) -> str:
    """A folder and its zip are one source."""
    return CHOICES + fold(source).removesuffix(".zip")


def _remember_choices(store: Store, findings: Findings) -> None:
    chosen, key = findings.guesses.to_remember(findings.source), _choices_key(findings.source)
    if findings.source not in NAMELESS and chosen != store.settings.get(key, {}):
        store.write(Setting("setting", key, chosen))


def take_in(
    campaign: CampaignBase,
    findings: Findings,
    command: str,
    system: str,
    preview: bool,
    again: bool,
) -> ImportReport:
    timeline, store = campaign._timeline, campaign._timeline.store
    if findings.home and findings.home.baselines:
        return _take_back(timeline, findings, findings.home, command, system, preview)
    settle_lookalikes(findings, timeline.world)
    findings.guesses.refuse_unused(findings.source)
    repeated = not again and _was_imported(timeline, command, system, findings)
    table = RecordingTable(timeline.world, timeline.store.header.seed)
    try:
        tally = apply(findings, table, _pictures(store))
    except PolitikError:
        # Play may have made nonsense of a file that went in well before.
        if not repeated:
            raise
        return _already_imported(timeline, findings, differs=True)
    if repeated:
        findings.doubts += table.warnings
        if not preview:
            _remember_choices(store, findings)
        return _already_imported(timeline, findings, table.world != timeline.world)
    if tally.changes and (findings.ours or {ACTORS_SHEET, TIES_SHEET} <= set(findings.sheets)):
        findings.doubts.append(
            f"All that {findings.source} says is taken, edited or not. "
            "See under “Changes” that it sets no play back."
        )
    draft = Step("step", 0, timeline.branch.head, timeline.name, command, system, {})
    return _conclude(timeline, findings, table, tally, draft, preview)


def _pictures(store: Store) -> Pictures:
    return lambda key: str(store.settings.get(PORTRAIT + key, ""))


def _take_back(
    timeline: Timeline,
    findings: Findings,
    home: Homecoming,
    command: str,
    system: str,
    preview: bool,
) -> ImportReport:
    """Of the campaign's own export, with any notes of the GM's that lie beside it."""
    findings.actors = [it for it in findings.actors if it.where not in home.stand_ins]
    settle_lookalikes(findings, timeline.world)
    table, tally = RecordingTable(timeline.world, timeline.store.header.seed), Tally()
    if not _was_imported(timeline, command, system, findings):
        tally = apply(findings, table, _pictures(timeline.store))
        table.leave()
    call = Merger(findings, home, table, tally).merge()
    findings.guesses.refuse_unused(findings.source)
    draft = Step("step", 0, timeline.branch.head, timeline.name, command, system, call)
    return _conclude(timeline, findings, table, tally, draft, preview)


def _conclude(
    timeline: Timeline,
    findings: Findings,
    table: RecordingTable,
    tally: Tally,
    draft: Step,
    preview: bool,
) -> ImportReport:
    store = timeline.store
    findings.doubts += table.warnings
    changed = table.world != timeline.world
    if not (preview or changed):
        _remember_choices(store, findings)
    source = (
        findings.source[0].lower() + findings.source[1:]
        if findings.source in NAMELESS
        else findings.source
    )
    title, remark, step = f"Imported {source}", f"{tally.summary()}.", None
    if not changed and not tally.summary():
        asks = any(it.topic in (CONFLICTS, DELETIONS) for it in findings.guesses.made.values())
        title = "Nothing changed"
        remark = f"{findings.source} has no {'other ' * asks}edits that the campaign lacks."
    elif not changed:
        title, remark = "Nothing changed", f"The campaign has all that is in {source}: {remark}"
    elif preview:
        title, remark = f"Preview of {source}", f"{remark} Nothing has changed yet."
    else:
        table.log("Imported {what}: {much}.", kind="import", what=source, much=tally.summary())
        warnings = list(dict.fromkeys(findings.doubts + findings.left_out))
        table.warnings = warnings[:MOST_SAVED_WARNINGS]
        if rest := len(warnings) - len(table.warnings):
            table.warnings.append(f"And {counted(rest, 'more warning')}.")
        call = {
            "source": findings.source,
            "digest": findings.digest(),
            UNDECIDED: sorted(findings.undecided),
        }
        draft = replace(draft, arguments=call | draft.arguments)
        with store.together():
            _keep_portraits(store, findings, table.world)
            _remember_choices(store, findings)
            step = timeline.commit(table, draft)
    return ImportReport(timeline, step, title, remark, findings, tally, table.world)


def _keep_portraits(store: Store, findings: Findings, world: World) -> None:
    used = {actor.portrait for actor in world.actors.values()}
    returned = findings.home.portraits if findings.home else []
    for portrait in filter(None, [*(row.person.portrait for row in findings.actors), *returned]):
        if portrait.id in used and PORTRAIT + portrait.id not in store.settings:
            store.write(Setting("setting", PORTRAIT + portrait.id, portrait.address))


def _was_imported(timeline: Timeline, command: str, system: str, findings: Findings) -> bool:
    """Whether this file said the same when it was last imported."""
    digests = cache(lambda: (findings.digest(), findings.first_digest()))
    for step in timeline.store.story(timeline.branch.head):
        if system and step.command == "add" and step.arguments["name"] == system:
            break
        if (step.command, step.system) == (command, system):
            same_name = step.arguments["source"] == findings.source
            if same_name and step.arguments["digest"] in digests():
                return True
            if same_name and findings.source not in NAMELESS:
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
