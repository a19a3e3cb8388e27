"""No field of any state is dropped by a copy or a save, or shown without a mark."""

from copy import deepcopy
from dataclasses import dataclass, fields, replace
from unittest.mock import patch

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.core.contract import SYSTEMS
from politik.core.copying import copied
from politik.core.secrets import public_state
from politik.core.visibility import ActorId, HidesRecord, Public, visible_part
from politik.core.world import SystemInstance, World
from politik.whatif.scenario import Scenario
from tests.contract.unusual import SECRET, Filler, mutable_parts, unmarked
from tests.storage.portraits import after_restart

ACTOR = "0dd1d"


@pytest.fixture(params=[*SYSTEMS, "tug"])
def system(request, with_toy):
    return SYSTEMS[request.param]


@pytest.fixture
def filled(system):
    """A world with something unusual in every field, its one system's included."""
    filler = Filler(ACTOR)
    state = filler.record(system.state_type, rules=system.rules_type())
    instance = filler.record(SystemInstance, kind=system.kind, state=state)
    world = filler.record(World, systems={"odd": instance})
    (actor,) = world.actors.values()
    world.actors = {ACTOR: replace(actor, details_shown=dict.fromkeys(actor.details, True))}
    world.links = {link.key: link for link in world.links.values()}
    world.ties = {tie.key: tie for tie in world.ties.values()}
    return world


@pytest.fixture(autouse=True)
def no_upkeep():
    """A filled world makes no sense, and the end of a step would set it right."""
    with patch("politik.storage.timeline.end_step"):
        yield


def campaign_with(world):
    def fill(table):
        for each in fields(World):
            setattr(table.world, each.name, deepcopy(getattr(world, each.name)))

    camp = pk.Campaign()
    camp._timeline.transact("fill", fill)
    return camp


def test_it_survives_a_step_undo_a_fork_and_a_save(filled, tmp_path):
    camp = campaign_with(filled)
    camp.save(tmp_path / "odd.politik")
    camp._timeline.transact("touch", lambda table: (table.open("odd"), table.log("Nothing.")))
    assert read(camp).world == filled
    camp.undo()
    camp.undo()
    assert read(camp).world == World()
    camp.redo()
    camp.redo()
    camp.fork("other").add_note("On a branch.")
    loaded = after_restart(camp.path)
    assert read(loaded).world == read(loaded.branch("other")).world == filled


def test_a_forecast_and_a_panel_get_all_of_it_and_share_nothing_mutable(filled):
    camp = campaign_with(filled)
    real = camp._timeline.world
    future = Scenario(real, "seed", (), {"odd": {}}).table_for(0).world
    for copy in (future, read(camp).world):
        assert copy == filled
        assert set(mutable_parts(copy)).isdisjoint(mutable_parts(real))


def test_the_players_get_no_field_that_lacks_a_mark(filled, system):
    # A system's own disguises need a state that makes sense; they come before the marks.
    with patch.object(type(system), "conceal"), patch.object(type(system), "readings"):
        known = read(campaign_with(filled).player_view()).world
    assert SECRET in repr(filled)
    assert SECRET not in repr(known)
    state = known.systems["odd"].state
    assert list(unmarked(state)) == []
    assert list(unmarked(known)) == [".systems.state"]
    assert list(system.members(state)) == [ACTOR]
    assert known.actors == {ACTOR: replace(filled.actors[ACTOR], starred=False, stood_at={})}
    assert known.ties == filled.ties
    assert known.links == {key: replace(it, mourned=False) for key, it in filled.links.items()}


def test_a_hidden_actor_is_in_no_marked_field(filled, system):
    assert ACTOR not in repr(visible_part(filled.systems["odd"].state, {ACTOR}))


def test_after_real_play_no_disguise_lets_an_unmarked_field_through(build):
    _, handle = build()
    handle.play_until(3)
    reader = read(handle)
    assert list(unmarked(public_state(reader.system, reader.state, ()))) == []


@dataclass(frozen=True)
class Plot:
    against: Public[ActorId]
    weapon: str
    secret: HidesRecord = False


@dataclass
class Cabal:
    plots: Public[list[Plot]]
    leader: Public[ActorId | None] = None
    password: str = "none"


def test_what_each_mark_does():
    plots = [Plot("ann", "poison"), Plot("bob", "rope"), Plot("ann", "knife", secret=True)]
    cabal = Cabal(plots, "bob", "swordfish")
    assert visible_part(cabal, {"bob"}) == Cabal([Plot("ann", "")], None, "none")
    assert visible_part(replace(cabal, plots=[]), ()) == Cabal([], "bob", "none")
    assert copied(cabal) == cabal
