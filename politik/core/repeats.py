"""What to tell a GM whose set-up call is skipped, though play has since undone its work."""

from collections.abc import Iterator

from politik.core.contract import system_of
from politik.core.declared_secrets import secrets_at_odds, secrets_of
from politik.core.in_force import not_in_force
from politik.core.voices import either
from politik.core.world import World


def since_overruled(before: World, after: World, now: World, entry: str) -> tuple[str, ...]:
    """`before` and `after` are the worlds around the earlier call, and `entry` its entry's id."""
    advice = either("To do it anew, add again=True.", "It was not done anew.")
    undone = [*_removed(before, after, now)] or [*_changed(before, after, now)]
    if entry in now.marks and now.marks[entry].removed:
        undone.append("This note has since been removed.")
    outweighed = [
        warning
        for key, tie in after.ties.items()
        if tie != before.ties.get(key) and tie == now.ties.get(key)
        for warning in not_in_force(now, tie)
    ]
    return (*(f"{each} {advice}" for each in undone), *outweighed)


def _removed(before: World, after: World, now: World) -> Iterator[str]:
    for key, actor in after.actors.items():
        if actor != before.actors.get(key) and now.actors[key].removed:
            yield f"{now.name_of(key)} has since been removed, and is not in the campaign."
    for name in after.systems:
        if name not in now.systems:
            if name not in before.systems:
                yield f"{name} has since been removed, and is not in the campaign."
            continue
        earlier, present = _members(before, name), set(_members(now, name))
        for key in _members(after, name):
            if key not in present and key not in earlier and not now.actors[key].removed:
                yield f"{now.name_of(key)} has since been taken out of {name}."


def _members(world: World, name: str) -> list[str]:
    instance = world.systems.get(name)
    return list(system_of(instance).members(instance.state)) if instance else []


def _changed(before: World, after: World, now: World) -> Iterator[str]:
    earlier = {(each.id, each.known, each.text) for each in secrets_at_odds(before, after)}
    made = [
        it for it in secrets_at_odds(after, before) if (it.id, it.known, it.text) not in earlier
    ]
    present = {(each.id, each.known) for each in secrets_of(now)} if made else set()
    for secret in made:
        if (secret.id, secret.known) in present:
            continue
        if (secret.id, not secret.known) in present:
            yield f"This has since been {'hidden' if secret.known else 'revealed'}: {secret.text}"
        else:
            yield f"This is no longer so: {secret.text}"
    for key, tie in after.ties.items():
        later = now.ties.get(key)
        if tie != before.ties.get(key) and later and later.sentiment != tie.sentiment:
            yield (
                f"{now.name_of(tie.source)} toward {now.name_of(tie.target)} has since been "
                f"changed, and stays at {later.sentiment:+}."
            )
