"""The prep packet's contents. Made from the players' view, it is their handout."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from politik.core.actors import PARTY_ID
from politik.core.calendar import mid_sentence
from politik.core.contract import system_of
from politik.core.dates import days_until, system_title, time_until
from politik.core.declarations import Notice, RollTable, Sheet
from politik.core.journal import fill
from politik.core.names import counted, heading, listed
from politik.core.settling import candidates
from politik.core.ties import BY_GM
from politik.core.world import World
from politik.files.exporters.changes import changes
from politik.files.exporters.document import WHAT_IF_MARK, Block, Grid, Item, Listing, Section, grid
from politik.files.exporters.news import appendix, is_prologue, news, notes
from politik.files.exporters.story import brief_section, story_sections
from politik.files.exporters.who_is_who import who_is_who
from politik.storage.game_nights import GameNight, entries_since, last_game_night
from politik.storage.reading import TimelineReader
from politik.storage.records import MAIN
from politik.story.brief import paragraphs_of
from politik.story.hooks import Hook, find_hooks
from politik.story.situation import Situation
from politik.web.blocs import bloc_title
from politik.web.scene import Scene, scene_of
from politik.web.web import web_of

MOST_HOOKS = 6
#: Of one actor's friends or enemies, the strongest this many are named.
MOST_NAMED = 8
MOST_CHOICES = 16
MOST_SHEET_ROWS = 120
TREND_TURNS = 12


@dataclass(frozen=True, slots=True)
class Packet:
    name: str
    #: Such as "Prep", "Handout" or "Brief".
    kind: str
    subtitle: str
    sections: list[Section]
    for_players: bool
    #: Who may read a handout: "the players", or such as "Rocco alone".
    readers: str

    @property
    def label(self) -> str:
        kind = "Prep packet" if self.kind == "Prep" else self.kind
        return (
            f"{kind} for {self.readers}" if self.for_players else f"{kind} · for the GM's eyes only"
        )


def packet_of(timeline: TimelineReader, dice: bool = False) -> Packet:
    """With `dice`, the GM's ends in the journal since the last night, with all its working."""
    world, for_players = timeline.world, timeline.viewer.is_player
    night, scene = last_game_night(timeline), scene_of(timeline)
    entries = entries_since(timeline, night)
    entries = [it for it in entries if night or not is_prologue(world, it[1])]
    now = Situation(timeline)
    hooks = [] if for_players else find_hooks(now)
    brief = brief_section(paragraphs_of(now, hooks))
    changed, clocks = _changed(timeline, night), _clocks(world)
    web, cast = _web(scene), who_is_who(timeline, scene.web)
    standings = [_standings(timeline, name) for name in world.systems]
    if for_players:
        # Hooks, gaps and roll tables speak to the GM, even where they hold no secret.
        sections = [brief, changed, news(world, entries), clocks, web, *standings, cast]
    else:
        tables = Section("Tables to roll on", [_roll_grid(it) for it in roll_tables(world)])
        sections = [brief, _to_decide(world), notes(timeline, now.stretch), _hooks(hooks)]
        sections += [clocks, _consequences(world), changed, web, *standings, cast, tables]
        sections += [appendix(world, entries)] * dice
    return _packet(timeline, "Handout" if for_players else "Prep", sections)


def brief_of(timeline: TimelineReader) -> Packet:
    section = replace(brief_section(paragraphs_of(Situation(timeline))), own_page=False)
    return _packet(timeline, "Recap" if timeline.viewer.is_player else "Brief", [section])


def story_of(timeline: TimelineReader) -> Packet:
    cast = who_is_who(timeline, web_of(timeline.world).without_minor())
    return _packet(timeline, "The story so far", [*story_sections(timeline), cast])


def _packet(timeline: TimelineReader, kind: str, sections: list[Section]) -> Packet:
    return Packet(
        timeline.store.header.name,
        kind,
        _subtitle(timeline),
        list(filter(None, sections)),
        timeline.viewer.is_player,
        f"{timeline.character} alone" if timeline.character else "the players",
    )


def roll_tables(world: World) -> Iterator[RollTable]:
    for name, instance in world.systems.items():
        for table in system_of(instance).roll_tables(instance.state, world):
            title = f"{table.title} ({name})" if len(world.systems) > 1 else table.title
            if table.results:
                yield replace(table, title=title)


def _subtitle(timeline: TimelineReader) -> str:
    world = timeline.world
    parts = [world.date(brief=True)]
    if len(world.systems) == 1:
        [instance] = world.systems.values()
        parts.append(f"{counted(instance.turn, system_of(instance).turn_word)} played")
    if timeline.name != MAIN:
        parts.append(f"what if: {timeline.name}")
    elif timeline.is_what_if:
        parts.append(WHAT_IF_MARK)
    return " · ".join(parts)


def _changed(timeline: TimelineReader, night: GameNight | None) -> Section:
    if night is None:
        return Section("Since the campaign began", changes(timeline, None))
    section = Section("Since the last game night", changes(timeline, night.world))
    days = timeline.world.day - night.world.day
    date = timeline.world.date(night.world.day, brief=True)
    section.note = f"{night.title}, on {mid_sentence(date)}"
    section.note += f", {counted(days, 'day')} ago." if days > 0 else "."
    section.note += "" if section.blocks else " No standing or tie has changed."
    return section


def _notices(world: World, kind: str) -> Iterator[tuple[str, Notice]]:
    for name, instance in world.systems.items():
        for notice in system_of(instance).notices(instance.state, world, instance.turn):
            if notice.kind == kind:
                yield name, notice


def _whose(world: World, system: str) -> str:
    return system if len(world.systems) > 1 else ""


def _to_decide(world: World) -> Section:
    decisions = []
    for question in sorted(world.questions.values(), key=lambda question: question.id):
        choices = question.options or tuple(map(world.name_of, candidates(world, question)))
        decisions.append(
            Item(
                fill(question.wording, question.actors, question.facts, world.name_of),
                lead=f"No. {question.id}",
                aside=_whose(world, question.system),
                choices=choices if len(choices) <= MOST_CHOICES else (),
            )
        )
    gaps = [Item(it.text, aside=_whose(world, name)) for name, it in _notices(world, "gap")]
    blocks: list[Block] = [Listing("", decisions, "decisions"), Listing("Still to set up", gaps)]
    return Section("Open decisions", blocks)


def _clocks(world: World) -> Section:
    dated = []
    for name, notice in _notices(world, "clock"):
        instance, left = world.systems[name], notice.turns_left
        due = "" if left is None else time_until(world, instance, left) or "now"
        item = Item(notice.text, lead=due, aside=_whose(world, name), number=left, face=notice.face)
        dated.append((left is None, days_until(world, instance, left or 0), item))
    soonest_first = [item for *_, item in sorted(dated, key=lambda each: each[:2])]
    return Section("Running clocks", [Listing("", soonest_first, "clocks")])


def _consequences(world: World) -> Section:
    items = [
        Item(it.sentence(world.name_of), aside=it.state_text().removeprefix("waiting").lstrip(", "))
        for it in world.consequences.values()
        if it.status == "waiting"
    ]
    return Section("Consequences that wait", [Listing("", items)])


def _hooks(hooks: list[Hook]) -> Section:
    items = [
        Item(hook.text, lead=hook.kind.capitalize(), aside="secret" * hook.secret)
        for hook in hooks[:MOST_HOOKS]
    ]
    return Section("Hooks", [Listing("", items, "cards")])


def _roll_grid(table: RollTable) -> Grid:
    rows = [{"roll": it.label, "result": it.text, "note": it.note} for it in table.results]
    return grid(table.title, rows, f"Roll {table.dice}.")


def _web(scene: Scene) -> Section:
    web = scene.web
    if not web.ties:
        return Section("The web")
    blocs = [Item(listed(it), lead=bloc_title(it)) for it in scene.blocs if len(it) > 1]
    feelings: dict[str, list[tuple[int, str]]] = {name: [] for name in web.actors}
    for (source, target), (tie, *_) in web.ties.items():
        # What follows the colon in a derived label, such as an Aim, is in the system's own sheets.
        label = tie.label if tie.origin == BY_GM else tie.label.partition(":")[0]
        why = ", ".join(filter(None, [label, "secret" * tie.secret]))
        feelings[source].append((tie.sentiment, f"{target} ({why})" if why else target))
    rows = [
        {"who": name, "friendly toward": _strongest(own, 1), "hostile toward": _strongest(own, -1)}
        for name, own in feelings.items()
        if any(sentiment for sentiment, _ in own)
    ]
    return Section("The web", [Listing("Blocs", blocs), grid("Ties", rows)], scene=scene)


def _strongest(feelings: list[tuple[int, str]], sign: int) -> str:
    ranked = sorted(feelings, key=lambda feeling: -abs(feeling[0]))
    names = [text for sentiment, text in ranked if sentiment * sign > 0]
    more = [f"and {len(names) - MOST_NAMED} more"] if len(names) > MOST_NAMED else []
    return "; ".join(names[:MOST_NAMED] + more)


def _standings(timeline: TimelineReader, name: str) -> Section:
    world = timeline.world
    instance = world.systems[name]
    system = system_of(instance)
    members, minor = system.members(instance.state), set(system.background(instance.state))
    rows = {key: row for key, row in system.rows(instance.state, world).items() if key not in minor}
    playing = [key for key in rows if members[key].active]
    fallen = [world.name_of(key) for key in rows if not members[key].active]
    main = system.metrics_of(instance.state)[0]
    # What the players may not know is zero in their view, and would pass for a fact.
    columns = [
        it
        for it in system.columns_of(instance.state)
        if it == main.name or any(rows[key][it] for key in playing)
    ]
    table = grid(
        "Standings",
        [
            {"name": world.name_of(key) + " (secret)" * world.actors[key].secret}
            | {column: rows[key][column] for column in columns if column != "active"}
            for key in playing
        ],
    )
    past = [it.values.get(main.name, {}) for it in timeline.readings(name)[-TREND_TURNS - 1 :]]
    trends = [[values[key] for values in past if key in values] for key in playing]
    if any(len(set(trend)) > 1 for trend in trends):
        table = replace(table, trend_title=f"{main.title} of late", trends=trends)
    unlisted = f"Not listed: {len(minor):,} of minor rank." if minor else ""
    sheets = [_sheet(it) for it in system.sheets(instance.state, world, instance.turn)]
    own = [f"{heading(what)} {it}" for what, it in system.party_row(instance.state).items()]
    party = Listing("", [Item(", ".join(own), lead=world.name_of(PARTY_ID))] if own else [])
    out = Listing("", [Item(listed(fallen), lead="Out of play")] if fallen else [])
    return Section(
        system_title(world, name, in_full=True),
        [party, replace(table, footnote=unlisted), out, *sheets],
    )


def _sheet(sheet: Sheet) -> Grid:
    table = grid(sheet.title, sheet.rows[:MOST_SHEET_ROWS])
    cut = f"The first {MOST_SHEET_ROWS} rows of {len(sheet.rows):,}."
    return replace(table, footnote=cut) if len(sheet.rows) > MOST_SHEET_ROWS else table
