"""Finding the last game night in a timeline, or in the players' view of one."""

from dataclasses import dataclass, replace

from politik.core.audiences import world_for
from politik.core.declared_secrets import secrets_of, set_known
from politik.core.game_nights import GAME_NIGHT
from politik.core.journal import Entry
from politik.core.knowers import as_merged, present_era, told_of
from politik.core.recording import RecordingTable
from politik.core.secrets import public_entries, public_world
from politik.core.viewers import Viewer
from politik.core.withholding import present_id, withheld
from politik.core.world import World
from politik.storage.documents import EMPTY, from_document, to_document
from politik.storage.reading import TimelineReader
from politik.storage.records import Setting


@dataclass(frozen=True, slots=True)
class GameNight:
    #: Its line in the journal, such as "Game night: The masque".
    title: str
    world: World
    #: How many entries the journal had by then, its own included.
    entries: int


def last_game_night(timeline: TimelineReader) -> GameNight | None:
    if timeline.viewer.is_player:
        kept = timeline.store.settings.get(GAME_NIGHT)
        return GameNight(**kept | {"world": from_document(kept["world"])}) if kept else None
    steps = timeline.steps()
    while steps and steps[-1].command != GAME_NIGHT:
        steps.pop()
    if not steps:
        return None
    world = timeline.store.moment(steps[-1].id)[0]
    title = steps[-1].entries[0].sentence(world.name_of)
    keys = [key for key, _ in timeline.entries()]
    return GameNight(title, world, keys.index(f"{steps[-1].id}.1") + 1)


def entries_since(timeline: TimelineReader, night: GameNight | None) -> list[tuple[str, Entry]]:
    return list(timeline.entries())[night.entries if night else 0 :]


def players_game_night(timeline: TimelineReader, viewer: Viewer, now: World) -> list[Setting]:
    """The players' view has no past steps, so it takes along what they knew on that night."""
    night = last_game_night(timeline)
    if night is None:
        return []
    then = _as_it_may_be_told(world_for(_still_known(night.world, now), viewer), now)
    journal = list(timeline.entries())[: night.entries]
    kept = {
        "title": night.title if public_entries(now, journal[-1:], viewer) else "Game night",
        "world": to_document(public_world(then), World(), EMPTY),
        "entries": len(public_entries(now, journal, viewer)),
    }
    return [Setting("setting", GAME_NIGHT, kept)]


def _still_known(then: World, now: World) -> World:
    """What was taken back from a character since is taken from their past too."""
    known_to = {
        secret: tuple(
            it
            for it in told
            if now.present_self(it) in told_of(now, secret, present_era(then, secret))
        )
        for secret, told in then.known_to.items()
    }
    return replace(then, known_to=known_to)


def _as_it_may_be_told(then: World, now: World) -> World:
    """As in the journal, a rename reaches the past, and so does hiding a secret."""
    table = RecordingTable(then, seed=0)
    told, hidden = table.world, withheld(now).keys() - withheld(then).keys()
    told.ties = {key: tie for key, tie in then.ties.items() if not tie.secret}
    if hidden:
        for secret in [
            it for it in secrets_of(told) if as_merged(now, present_id(then, it.id)) in hidden
        ]:
            set_known(table, secret, False)
    for key, actor in then.actors.items():
        unknown = actor.secret or now.actors[now.present_self(key)].secret
        told.update_actor(
            key, name=now.name_of(key), secret=unknown, notes_secret=True, details_shown={}
        )
    labels = {
        now.identity(it.scope, it.label): it.label for it in now.ties.values() if not it.secret
    }
    ties = (
        replace(tie, label=labels.get(then.identity(tie.scope, tie.label), tie.label))
        for tie in told.ties.values()
    )
    told.ties = {tie.key: tie for tie in ties}
    return told
