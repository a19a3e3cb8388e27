"""Any secret that is revealed and hidden again leaves the players with what they had before."""

import random

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.core.declared_secrets import secrets_of
from politik.files.exporters import markdown
from politik.files.exporters.packet import packet_of
from tests.storage.portraits import portrait

EACH_KIND = 2


def players_have(camp):
    view = camp.player_view()
    return portrait(view), read(view).world, markdown.page(packet_of(read(view)))


def switch(camp, secret, known):
    owner = camp[secret.system] if secret.system else camp
    getattr(owner, secret.switch.command)(**secret.switch.arguments(known))


def some_of_each_kind(camp, known):
    by_command = {}
    for secret in secrets_of(read(camp).world):
        if secret.switch and secret.known == known:
            by_command.setdefault(secret.switch.command, []).append(secret)
    draw = random.Random(1).sample
    return [it for kind in by_command.values() for it in draw(kind, min(EACH_KIND, len(kind)))]


@pytest.fixture
def played(build):
    camp, game = build()
    first = game.table().index[0]
    camp.add_actor("The Mole", secret=True, notes="He digs.")
    camp.edit_actor(first, notes="Afraid of geese.")
    camp.relate(first, pk.PARTY, -30, "a grudge", secret=True)
    camp.relate(first, pk.PARTY, 80, "old friends")
    game.play_turn()
    return camp, game


@pytest.mark.slow
def test_revealing_and_hiding_again_leaves_no_trace(played):
    camp, game = played
    camp.mark_game_night()
    game.play_turn()
    before, secrets = players_have(camp), some_of_each_kind(camp, known=False)
    assert len(secrets) >= 3
    for secret in secrets:
        switch(camp, secret, True)
        assert {it.known for it in secrets_of(read(camp).world) if it.id == secret.id} == {True}
        switch(camp, secret, False)
        assert players_have(camp) == before, secret.text


@pytest.mark.slow
def test_a_game_night_in_between_leaves_no_trace_either(played):
    camp, _ = played
    camp.mark_game_night("One")
    before, secrets = players_have(camp), some_of_each_kind(camp, known=False)
    camp.undo()
    for secret in secrets:
        switch(camp, secret, True)
    camp.mark_game_night("One")
    for secret in secrets:
        switch(camp, secret, False)
    assert players_have(camp) == before


def test_every_command_that_reveals_is_declared(played):
    camp, game = played
    secrets = list(secrets_of(read(camp).world))
    assert len({secret.id for secret in secrets}) == len(secrets)
    declared = {secret.switch.command for secret in secrets if secret.switch}
    commands = {name for name in read(game).system.commands if name.startswith("reveal_")}
    # These wait for play to make such a secret. See test_revealing.py.
    assert commands - declared <= {
        f"reveal_{it}" for it in ("killer", "matter", "order", "sabotage")
    }
