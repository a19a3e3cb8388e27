"""What has changed since the last game night: standings, ties, links and the cast."""

from collections.abc import Iterator
from dataclasses import replace

from politik.core.actors import PARTY_ID
from politik.core.contract import system_of
from politik.core.dates import system_title
from politik.core.declarations import Row
from politik.core.links import Link
from politik.core.names import counted, listed
from politik.core.people import links_of
from politik.core.ties import Tie, sentiment_word
from politik.core.world import World
from politik.files.exporters.document import Block, Item, Listing, shown, signed
from politik.storage.reading import TimelineReader

#: A change to text longer than this gives only the new text.
LONGEST_BEFORE = 24


def changes(timeline: TimelineReader, then: World | None) -> list[Block]:
    """`then` is the world of the last game night. Without one, changes count from turn 0."""
    blocks: list[Block] = [_standings(timeline, name, then) for name in timeline.world.systems]
    if then:
        blocks.append(Listing("Ties", list(_ties(then, timeline.world)), "changes"))
        blocks.append(Listing("Links", list(_links(then, timeline.world)), "changes"))
        blocks.append(Listing("The cast", list(_cast(then, timeline.world)), "changes"))
    return blocks


def _standings(timeline: TimelineReader, name: str, then: World | None) -> Listing:
    world = timeline.world
    instance = world.systems[name]
    system = system_of(instance)
    earlier = then.systems.get(name) if then else None
    if then and earlier and earlier.serial == instance.serial:
        before, first_turn = system.rows(earlier.state, then), earlier.turn
        before[PARTY_ID] = system.party_row(earlier.state)
    else:
        before, first_turn = _opening_rows(timeline, name), 0
    minor = set(system.background(instance.state))
    rows = {key: row for key, row in system.rows(instance.state, world).items() if key not in minor}
    members = system.members(instance.state)
    if timeline.viewer.is_player:
        # A blank in their view may be a secret, so they are not told that a thing has ended.
        rows = {key: {c: it for c, it in row.items() if shown(it)} for key, row in rows.items()}
    main = system.metrics_of(instance.state)[0].name
    items = [
        item
        for key, row in rows.items()
        if key in before
        and (item := _difference(main, world.name_of(key), before[key], row, members[key].active))
    ]
    items.sort(key=lambda item: -abs(item.number or 0))
    if (party := system.party_row(instance.state)) and PARTY_ID in before:
        own = _difference(main, world.name_of(PARTY_ID), before[PARTY_ID], party, True)
        items = [own, *items] if own else items
    items += _group("New", world, [key for key in rows if key not in before])
    turns = instance.turn - first_turn
    played = f"{counted(turns, system.turn_word)} played" if turns > 0 else ""
    return Listing(system_title(world, name, in_full=True), items, "changes", played)


def _opening_rows(timeline: TimelineReader, name: str) -> dict[str, Row]:
    """The metrics at turn 0, which the players' view knows too."""
    instance = timeline.world.systems[name]
    if instance.turn == 0:
        return system_of(instance).rows(instance.state, timeline.world)
    rows: dict[str, Row] = {}
    for metric, values in timeline.readings(name)[0].values.items():
        for actor, value in values.items():
            rows.setdefault(actor, {"active": True})[metric] = value
    return rows


def _difference(main: str, name: str, before: Row, after: Row, active: bool) -> Item | None:
    parts = [
        _change(column, shown(before[column]), shown(value))
        for column, value in after.items()
        if column != "active" and column in before and shown(before[column]) != shown(value)
    ]
    if before.get("active", active) != active:
        parts.insert(0, "back in play" if active else "out of play")
    old, new = before.get(main), after.get(main)
    rise = new - old if isinstance(old, int | float) and isinstance(new, int | float) else None
    return Item("; ".join(parts), lead=name, number=rise) if parts else None


def _change(column: str, before: str, after: str) -> str:
    what = column.replace("_", " ")
    if not after:
        return f"no {what} now"
    if not before or max(len(before), len(after)) > LONGEST_BEFORE:
        return f"{what} now “{after}”" if " " in after else f"{what} now {after}"
    return f"{what} {before} → {after}"


def feeling(tie: Tie) -> str:
    return f"{tie.label or sentiment_word(tie.sentiment)} ({signed(tie.sentiment)})"


def _ties(then: World, now: World) -> Iterator[Item]:
    # A change that is the same in both directions is told once.
    told: dict[tuple[str, str, str, bool], float] = {}
    for tie, text, rise in _tie_changes(then, now):
        told[tie.source, tie.target, text, tie.secret] = rise
    for source, target, text, secret in list(told):
        if (source, target, text, secret) in told:
            mutual = told.pop((target, source, text, secret), None) is not None
            yield Item(
                text,
                lead=f"{now.name_of(source)} {'↔' if mutual else '→'} {now.name_of(target)}",
                aside="secret" if secret else "",
                number=told[source, target, text, secret],
            )


def _tie_changes(then: World, now: World) -> Iterator[tuple[Tie, str, float]]:
    earlier, present = (
        {(world.identity(tie.scope, tie.label), tie.secret): tie for tie in world.ties.values()}
        for world in (then, now)
    )
    gone = {key: tie for key, tie in earlier.items() if key not in present}
    for (identity, secret), tie in present.items():
        if (before := earlier.get((identity, secret))) is None:
            switched = gone.pop((identity, not secret), None)
            how = "new" if not switched else "hidden" if secret else "revealed"
            yield tie, f"{how}: {feeling(tie)}", 0
        elif before.label != tie.label:
            yield tie, f"{feeling(before)} → {feeling(tie)}", tie.sentiment - before.sentiment
        elif before.sentiment != tie.sentiment:
            text = f"{tie.label} {signed(before.sentiment)} → {signed(tie.sentiment)}"
            yield tie, text.strip(), tie.sentiment - before.sentiment
    cast = now.cast()
    for tie in gone.values():
        if tie.source in cast and tie.target in cast:
            yield tie, f"ended: {feeling(tie)}", 0


def _links(then: World, now: World) -> Iterator[Item]:
    cast = now.cast()
    present = {link.key: link for link in links_of(now)}
    earlier = {}
    for link in links_of(then):
        # A merged actor's links live on under the other's name.
        ends = [
            now.present_self(it) if it in now.actors else it for it in (link.source, link.target)
        ]
        if ends[0] != ends[1] and all(end in cast for end in ends):
            moved = replace(link, source=ends[0], target=ends[1])
            earlier[moved.key] = moved
    for key, link in (earlier | present).items():
        if how := _link_change(earlier.get(key), present.get(key)):
            text = link.sentence(now.name_of(link.source), now.name_of(link.target))
            yield Item(text, lead=how, aside="secret" * link.secret)


def _link_change(before: Link | None, after: Link | None) -> str:
    if before is None or after is None:
        return "New" if after else "Ended"
    if before.secret != after.secret:
        return "Hidden" if after.secret else "Revealed"
    return "Changed" if before.role != after.role else ""


def _cast(then: World, now: World) -> Iterator[Item]:
    before, after = then.cast(), now.cast()
    playing = {
        key
        for instance in now.systems.values()
        for key in system_of(instance).members(instance.state)
    }
    yield from _group("New", now, [k for k in after if k not in before and k not in playing])
    yield from _group("Gone", now, [key for key in before if key not in after])
    for key, actor in after.items():
        if key in before and before[key].fate != actor.fate:
            yield Item(actor.fate or "back in play", lead=actor.name)
        if key in before and before[key].secret and not actor.secret:
            yield Item("now known to the players", lead=actor.name)
        for alias in actor.aliases if key in before else ():
            if alias not in before[key].aliases:
                text = f"also known as {alias.text}"
                yield Item(text, lead=actor.name, aside="secret" * alias.secret)


def _group(lead: str, world: World, actors: list[str]) -> list[Item]:
    return [Item(listed(map(world.name_of, actors)), lead=lead)] if actors else []
