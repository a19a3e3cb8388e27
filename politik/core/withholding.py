"""Secrets that were hidden again, and with them all that once told of them.

No rule keeps this record. After each step, the declared secrets are compared with those before
it. One that has gone from known to secret is withheld until it is known again, and for good if
the thing ends meanwhile. So a secret that was never out leaves no trace, and cannot hide anything.
"""

from collections.abc import Mapping, Set

from politik.core.declarations import Secret
from politik.core.declared_secrets import secrets_at_odds, secrets_of
from politik.core.journal import Withheld
from politik.core.knowers import end_era
from politik.core.table import Table
from politik.core.world import World


def withheld(world: World) -> Mapping[str, Withheld]:
    """An old save does not say what was once out, so there it is all that is secret."""
    if world.withheld is not None:
        return world.withheld
    return {secret.id: _record(secret) for secret in secrets_of(world) if not secret.known}


def present_id(world: World, secret: str) -> str:
    """The id that entries give a secret: its own, unless an ended secret keeps that."""
    kept = world.withheld or {}
    while secret in kept and kept[secret].gone:
        secret += "+"
    return secret


def _record(secret: Secret) -> Withheld:
    return Withheld(
        reading=(secret.system, secret.metric, secret.about[0]) if secret.metric else None
    )


def note_secrecy(before: World, table: Table) -> None:
    """Bring `withheld` up to date at the end of a step."""
    after = table.world
    record = dict(withheld(before))
    # Two ties that differ only in secrecy share an id, which is then both known and hidden.
    was = {(secret.id, secret.known) for secret in secrets_at_odds(before, after)}
    now = {(secret.id, secret.known): secret for secret in secrets_at_odds(after, before)}
    for name, known in sorted(was - now.keys()):
        key, switched = present_id(before, name), (name, not known) in now
        if known and switched:
            record[key] = _record(now[name, False])
        elif not known and key in record:
            ended = Withheld(True, record.pop(key).reading)
            if not switched or (name, True) in was:
                record[key] = ended
    after.withheld = record
    _note_audiences(after, was, now.keys())
    for key in after.actors.keys() - before.actors.keys():
        if after.actors[key].secret and before.was_secret(name := after.name_of(key)):
            table.warn(f"{name} is secret, as they were when they were removed.")


def _note_audiences(world: World, was: Set[tuple[str, bool]], now: Set[tuple[str, bool]]) -> None:
    for name, known in sorted(was - now):
        if not known:
            world.secret_since.pop(name, None)
        if (name, not known) not in now or (not known and (name, True) in was):
            end_era(world, name)
    for name, known in sorted(now - was):
        if not known and (name, True) in now:
            # A new secret tie, behind one that came out.
            end_era(world, name)
    if world.day:
        world.secret_since |= {name: world.day for name, known in sorted(now - was) if not known}
