"""Secrets that some characters know and the party does not.

The world keeps only who knows what. One character's view is the party's view of the world in
which that character's secrets have been revealed, so secrets are still removed in one place.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from politik.core import alias_commands, cast_commands, killings, link_commands, tie_commands
from politik.core.arguments import Names, parameters
from politik.core.commands import command, commands_in
from politik.core.contract import system_of
from politik.core.declarations import Secret
from politik.core.declared_secrets import secrets_of, set_known
from politik.core.errors import PolitikError
from politik.core.journal import Entry, blanks
from politik.core.knowers import knows_of, present_era
from politik.core.names import listed
from politik.core.people import find_characters
from politik.core.play import perform
from politik.core.recording import RecordingTable
from politik.core.table import Table, system_named
from politik.core.viewers import Viewer
from politik.core.withholding import note_secrecy
from politik.core.world import World

_OWN_REVEALS = commands_in(cast_commands, alias_commands, killings, link_commands, tie_commands)


def who_knows(world: World, secret: Secret, characters: list[str]) -> list[str]:
    """Which of these know a secret: those who were told, and the one whose own it is."""
    told = world.known_to.get(secret.id, ())
    return [key for key in characters if key in told or key == secret.owner]


def world_for(world: World, viewer: Viewer) -> World:
    """The world in which all that a character knows is public. For the party, the world itself."""
    if not viewer.is_character:
        return world
    table = RecordingTable(world, seed=0)
    for secret in secrets_of(world):
        if not secret.known and who_knows(world, secret, [viewer.actor]):
            try:
                set_known(table, secret, True)
            except PolitikError:
                _show_beside_its_twin(table.world, secret)
    note_secrecy(world, table)
    return table.world


def _show_beside_its_twin(world: World, secret: Secret) -> None:
    """A secret tie cannot become public while a public one has its label."""
    for tie in list(world.ties.values()):
        if tie.secret and world.identity(tie.scope, tie.label) == secret.id:
            shown = replace(
                tie, label=f"{tie.label} (in truth)".strip(), secret=False, unmasked=True
            )
            world.ties[shown.key] = shown


@command()
def tell(
    world: World,
    table: Table,
    system: str,
    reveal: str,
    arguments: dict[str, Any],
    to: Names | None = None,
) -> None:
    """Play a reveal for some characters alone. Without `to`, hide something from all who know."""
    system = system and system_named(world, system)
    hides = parameters(_rule(world, system, reveal)).check(arguments).get("secret", False)
    if to is None:
        secrets = []
        with suppress(PolitikError):
            secrets = _would_reveal(world, system, reveal, arguments)[0]
        # What only some knew is secret already, which its command may refuse.
        with suppress(*[PolitikError] * any(world.known_to.get(it.id) for it in secrets)):
            _play(table, system, reveal, arguments)
        _forget(table, secrets, None, arguments)
        return
    audience = find_characters(world, to)
    secrets, entries = _would_reveal(world, system, reveal, arguments)
    if not secrets:
        raise PolitikError(
            "The whole party knows that. To keep it to some, hide it from all first."
        )
    if hides:
        _forget(table, secrets, audience, arguments)
    else:
        _learn(table, secrets, audience, entries, arguments)


def _rule(world: World, system: str, reveal: str) -> Any:
    if system:
        return system_of(world.systems[system]).commands[reveal].run
    return _OWN_REVEALS[reveal].run


def _play(table: Table, system: str, reveal: str, arguments: dict[str, Any]) -> None:
    rule = _rule(table.world, system, reveal)
    if system:
        perform(table, system, reveal, arguments)
    else:
        rule(table.world, table, **parameters(rule).check(arguments))


def _would_reveal(
    world: World, system: str, reveal: str, arguments: dict[str, Any]
) -> tuple[list[Secret], list[Entry]]:
    """The secrets that the reveal would make known to all, and the entries that would tell them."""
    trial = RecordingTable(world, seed=0)
    # A pretence keeps the truth from becoming public under its label, but not from being told.
    for tie in world.ties.values():
        if tie.secret:
            trial.world.ties.pop(replace(tie, secret=False).key, None)
    _play(trial, system, reveal, {**arguments, "secret": False})
    still = {each.id for each in secrets_of(trial.world) if not each.known}
    secrets = [each for each in secrets_of(world) if not each.known and each.id not in still]
    return secrets, [entry for entry in trial.entries if entry.public]


def _learn(
    table: Table,
    secrets: list[Secret],
    audience: list[str],
    entries: list[Entry],
    arguments: dict[str, Any],
) -> None:
    world = table.world
    news = {}
    for secret in secrets:
        knowing = world.known_to.get(secret.id, ())
        if not (learning := tuple(key for key in audience if key not in knowing)):
            continue
        news[secret.id], world.known_to[secret.id] = learning, knowing + learning
        world.secret_since[secret.id] = world.day
        _log(table, "Told to {who}: {what}", secret, list(learning), arguments)
        for actor in secret.about:
            unaware = [key for key in audience if not knows_of(world, key, actor)]
            if unaware and secret.id != f"actor/{actor}":
                names = listed(map(world.name_of, unaware))
                table.warn(f"{names} will not see this without knowing of {world.name_of(actor)}.")
    for entry in entries if news else ():
        tells = next(
            (it.id for it in secrets if entry.tells.rstrip("+") == it.id), next(iter(news))
        )
        if tells in news:
            facts: dict[str, Any] = {**entry.facts, "kind": entry.kind, "tells": tells}
            facts["era"] = present_era(world, tells)
            table.log(str(entry.public), *entry.actors, known_to=news[tells], **facts)


def _forget(
    table: Table, secrets: list[Secret], audience: list[str] | None, arguments: dict[str, Any]
) -> None:
    known_to = table.world.known_to
    for secret in secrets:
        knowing = known_to.get(secret.id, ())
        if forgetting := [key for key in knowing if audience is None or key in audience]:
            # Even if nobody is left, since the entries that told it belong to this era.
            known_to[secret.id] = tuple(key for key in knowing if key not in forgetting)
            _log(table, "No longer known to {who}: {what}", secret, forgetting, arguments)


def _log(
    table: Table, wording: str, secret: Secret, who: list[str], arguments: dict[str, Any]
) -> None:
    reason, actors = str(arguments.get("reason", "")), dict.fromkeys([*who, *secret.about])
    wording = wording.replace("{who}", blanks(len(who)))
    table.log(wording, *actors, kind="secret", reason=reason, what=secret.text)
