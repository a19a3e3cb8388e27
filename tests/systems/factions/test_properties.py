"""Whatever a GM does, and for however long, the game stays sound."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import politik as pk
from tests.systems.factions.games import game_of


def meddle(camp, game, luck):
    """One thing that a GM might try, legal or not."""
    names = [*game._reader.names(fallen=True), pk.PARTY]
    one, other, new = luck.choice(names), luck.choice(names), f"N{luck.randrange(12)}"
    points, coin = luck.randrange(4), luck.random() < 0.5

    def decide():
        for decision in camp.decisions[:3]:
            camp.decide(decision, luck.choice(decision.options or ["So it went"]))

    luck.choice(
        [
            game.play_turn,
            game.play_turn,
            decide,
            decide,
            game.roll_agendas,
            camp.undo,
            lambda: game.allocate(one, points, help={other: 1}, keep=coin),
            lambda: game.allocate(one, hinder={other: points}, keep=coin),
            lambda: game.allocate(pk.PARTY, help={other: 2}, keep=coin),
            lambda: game.abandon(one),
            lambda: game.set_agenda(one, new, builds_on=coin, responds_to=None if coin else other),
            lambda: game.reveal_agenda(one),
            lambda: game.explain(one, status_quo=new, number=points),
            lambda: game.edit(one, power=points),
            lambda: game.edit(one, divine=coin),
            lambda: game.add_faction(new, divine=points == 0),
            lambda: game.split(one, [new, other]),
            lambda: game.revive(one),
            lambda: game.remove(one),
            lambda: game.add_timeline(new, [("Step", 1), "Step"], "Doom", figures=one),
            lambda: game.set_rules(max_power=3 + 7 * coin, abandon_after=points or None),
            lambda: camp.relate(one, other, 80 if coin else -80),
            lambda: camp.edit_actor(one, secret=coin),
            lambda: camp.remove_actor(one),
        ]
    )()


def assert_sound(camp, game):
    state, world = game._state, game._world
    for key, faction in state.factions.items():
        assert 0 <= faction.power <= state.rules.max_power
        assert faction.active == (faction.power > 0)
        if faction.agenda:
            assert faction.active and not faction.divine
            assert all(state.factions[helper].active for helper in faction.agenda.helpers)
        if key in state.allocations:
            assert state.allocations[key].spent <= faction.power
    for row in game._system.odds(state, world):
        assert row["success"] + row["tie"] + row["failure"] == 1
    for tie in game._system.ties(state):
        assert {tie.source, tie.target} <= set(world.cast())
    assert len(camp.decisions) <= 3 * len(state.factions)


@pytest.mark.slow
@settings(max_examples=30)
@given(count=st.integers(0, 5), seed=st.integers(0, 10**6))
def test_meddling_breaks_nothing(count, seed, tmp_path_factory):
    luck = random.Random(seed)
    camp = pk.Campaign(seed=seed)
    game = camp.add(pk.FactionGame)
    if count:
        game.roll_cast(count)
    game.play_turn()
    for _ in range(80):
        with suppress(pk.PolitikError):
            meddle(camp, game, luck)
        if "factions" not in camp:
            camp.redo()
        assert_sound(camp, game)
    current = game.agendas().query("status == 'current'")["faction"]
    assert sorted(current) == sorted(game.odds().index)
    assert set(camp.player_view()["factions"].table().index) <= set(game.table().index)
    camp.save(path := tmp_path_factory.mktemp("saves") / "a.politik")
    assert pk.load(path.rename(path.with_name("b.politik")))["factions"]._state == game._state


@pytest.mark.parametrize("count", [0, 1, 2, 5])
def test_two_years_of_hard_play_stay_in_bounds(count):
    rules = {"allocation": "ties", "roll_agendas": True, "abandon_after": 1}
    camp, game = game_of(gods={"Sun": 2}, rules=rules)
    if count:
        game.roll_cast(count)
    for _ in range(104):
        game.play_turn()
        assert_sound(camp, game)
    assert game.history()["value"].between(0, 10).all()
    assert len(game.news()) <= 8 * count


@pytest.mark.parametrize("vacuum", ["leave", "split", "newcomer"])
def test_a_replayed_future_equals_its_forecast(vacuum):
    camp, game = game_of(Ash=1, Bell=1, Crow=1, gods={"Sun": 1}, rules={"allocation": "ties"})
    camp.relate("Sun", "Ash", "ally")
    policy = {"failure": "abandon", "vacuum": vacuum, "return": "miracle"}
    future = game.forecast(turns=15, runs=20, policy=policy)
    for run in range(3):
        replayed = camp.replay(future, run=run)["factions"].table()["power"]
        names = ["Ash", "Bell", "Crow", "Sun"]
        assert replayed[names].tolist() == future.final().loc[run, names].tolist()
