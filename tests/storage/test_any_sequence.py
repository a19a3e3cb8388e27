"""Commands, undo, fork, adopt, save and load in any order, against a model that keeps copies."""

import json
import tempfile
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import politik as pk
from politik.core.world import World
from politik.storage.documents import EMPTY, to_document
from tests.storage import commands
from tests.storage.portraits import after_restart, portrait

pytestmark = pytest.mark.slow

SYSTEMS = [pk.Wheel, pk.FactionGame, pk.InfluenceDice, pk.Moot, pk.Rebellion, pk.Clocks]
BRANCHES = st.sampled_from(["war", "peace"])


@cache
def founding_save():
    camp = pk.Campaign("Realm", seed=3)
    for system in SYSTEMS:
        camp.add(system).roll_cast(4)
    camp["moot"].convene(attendance=12)
    while camp["moot"].period != "evening":
        camp["moot"].next_period()
    camp["moot"].attend(commands.player(camp["moot"], min), camp["moot"].social_events().index[0])
    camp["moot"].meetings(commands.player(camp["moot"], min))
    assert set(camp.systems) == set(commands.BY_SYSTEM)
    return camp._timeline.store.content()


def copy_of(camp):
    """The world, written out afresh so that it shares nothing with the store, and the journal."""
    timeline = camp._timeline
    world = json.dumps(to_document(timeline.world, World(), EMPTY))
    return world, [entry for _, entry in timeline.entries() if entry.kind != "adopt"]


class NothingToChoose(Exception):
    pass


@dataclass
class Model:
    """What a branch must look like: now, after each undo, and after each redo."""

    past: list
    undone: list = field(default_factory=list)

    def step_to(self, copy):
        self.past.append(copy)
        self.undone.clear()


class AnySequence(RuleBasedStateMachine):
    @initialize(luck=st.randoms(use_true_random=True))
    def open_a_save(self, luck):
        # Choices by hypothesis itself would lean toward the first command of every list.
        self.luck = luck
        self.folder = tempfile.TemporaryDirectory()
        path = Path(self.folder.name, "realm.politik")
        path.write_bytes(founding_save())
        self.camp = pk.load(path)
        self.models = {"main": Model([copy_of(self.camp)])}
        self.play()
        self.play()

    def one(self, options):
        if not len(options):
            raise NothingToChoose
        return self.luck.choice(list(options))

    def some_branch(self):
        name = self.one(self.models)
        return self.camp.branch(name), self.models[name]

    def attempt(self, camp, model, command):
        """A command is one step, or else it leaves the file and (see `invariant`) memory alone."""
        size = self.camp.path.stat().st_size
        try:
            command()
        except (pk.PolitikError, NothingToChoose):
            assert self.camp.path.stat().st_size == size
        else:
            if self.camp.path.stat().st_size > size:
                model.step_to(copy_of(camp))

    def play_on(self, camp, model):
        game = camp[self.one(camp.systems)]
        own = commands.EVERY_SYSTEM + 2 * commands.BY_SYSTEM[game.name]
        for _ in range(6):
            self.attempt(camp, model, lambda: self.one(own)(game, self.one))
        self.attempt(camp, model, lambda: self.one(commands.CAMPAIGN)(camp, self.one))

    @rule()
    def play(self):
        self.play_on(*self.some_branch())

    @rule(times=st.integers(1, 6))
    def undo(self, times):
        camp, model = self.some_branch()
        for _ in range(min(times, len(model.past) - 1)):
            camp.undo()
            model.undone.append(model.past.pop())

    @rule()
    def redo(self):
        camp, model = self.some_branch()
        if model.undone:
            camp.redo()
            model.past.append(model.undone.pop())
        else:
            with pytest.raises(pk.PolitikError, match="nothing to redo"):
                camp.redo()

    @rule(fresh_dice=st.booleans())
    def play_the_last_step_again(self, fresh_dice):
        camp, model = self.some_branch()
        if len(model.past) == 1 or camp._timeline.last_step.command == "adopt":
            return
        if not fresh_dice:
            camp.amend()
            model.undone.clear()
            return
        try:
            camp.reroll()
        except pk.PolitikError:  # What the GM aimed may not fit the new dice.
            return
        model.past.pop()
        model.step_to(copy_of(camp))

    @rule(name=BRANCHES)
    def fork(self, name):
        camp, model = self.some_branch()
        camp.fork(name, again=True)
        self.models[name] = Model([model.past[-1]])
        self.play_on(self.camp.branch(name), self.models[name])

    @rule()
    def adopt(self):
        (camp, model), (other, its_model) = self.some_branch(), self.some_branch()
        if camp.adopt(other, replace=True).title == "Adopted":
            model.step_to(its_model.past[-1])
        assert model.past[-1] == its_model.past[-1]

    @rule(name=BRANCHES)
    def discard(self, name):
        if self.models.pop(name, None):
            self.camp.discard(name)

    @rule()
    def save_under_a_new_name(self):
        folder = self.camp.path.parent
        self.camp.save(folder / f"copy-{len(list(folder.iterdir()))}.politik")

    @rule()
    def restart(self):
        old, model = self.some_branch()
        self.camp = after_restart(self.camp.path)
        new, system = self.camp.branch(old.branch_name), self.one(old.systems)
        self.attempt(new, model, new[system].play_turn)
        self.attempt(old, Model([]), old[system].play_turn)
        assert copy_of(new) == copy_of(old)

    @invariant()
    def every_branch_is_as_the_model_says(self):
        assert {"main", *self.camp.branches} == set(self.models)
        for name, model in self.models.items():
            assert copy_of(self.camp.branch(name)) == model.past[-1], name

    def teardown(self):
        if not hasattr(self, "folder"):
            return
        with self.folder:
            restarted = after_restart(self.camp.path)
            for name in self.models:
                assert portrait(restarted.branch(name)) == portrait(self.camp.branch(name))
            assert portrait(restarted.player_view()) == portrait(self.camp.player_view())


TestAnySequence = AnySequence.TestCase
TestAnySequence.settings = settings(max_examples=25, stateful_step_count=30)
