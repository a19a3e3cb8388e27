"""What holds for every rule system: the five of politik, and a toy that knows only the contract."""

from copy import deepcopy

import pandas as pd
import pytest

import politik as pk
from politik.campaign.handle import HANDLES
from politik.core import contract
from politik.core.policy import answer_decisions
from politik.widgets.kit.views import dispose
from politik.widgets.registry import SystemParts
from politik.widgets.system_panel import PANELS

EXAMPLES = {
    "wheel": "succession",
    "factions": "factions",
    "influence": "city",
    "moot": "moot",
    "rebellion": "rebellion",
}
HOSTILE = "<img src=x> {0} $5 & $6"


@pytest.fixture(scope="module")
def toy():
    """Known only while this file runs, so that no other test meets a sixth system."""
    from tests.contract.toy import TugOfWar  # noqa: PLC0415

    SystemParts(TugOfWar).register()
    yield TugOfWar
    del HANDLES["tug"], contract.SYSTEMS["tug"], PANELS["tug"]


@pytest.fixture(params=[*EXAMPLES, "tug"])
def build(request, toy):
    def build():
        if request.param in EXAMPLES:
            camp = pk.example(EXAMPLES[request.param])
        else:
            camp = pk.Campaign("Toy", seed=1)
            for name in ("Reds", "Blues", "Greens"):
                camp.add(toy).add_team(name)
        return camp, camp[request.param]

    return build


def world(camp):
    return camp._timeline.world


def test_it_has_a_table_odds_and_a_history_that_agree(build):
    _, system = build()
    assert system.turn == 0
    assert not system.odds().empty
    system.play_until(3)
    system.play_until(3)
    table, history = system.table(), system.history()
    assert system.turn == 3
    assert list(table.columns) == list(system._system.columns)
    assert list(history.columns) == ["turn", "actor", "metric", "value"]
    assert sorted(set(history["turn"])) == [0, 1, 2, 3]
    for metric in system._system.metrics:
        last = history.query("turn == 3 and metric == @metric.name").set_index("actor")["value"]
        if not metric.of_party:
            assert last.to_dict() == table.loc[last.index, metric.name].to_dict()


def test_the_same_seed_tells_the_same_story(build):
    journals = []
    for camp, system in (build(), build()):
        system.play_until(3)
        journals.append(camp.journal())
    pd.testing.assert_frame_equal(*journals)


def test_undo_and_redo_are_exact_across_a_reload(build, tmp_path):
    camp, system = build()
    moments = [world(camp)]
    for _ in range(3):
        system.play_turn()
        moments.append(world(camp))
    camp.save(tmp_path / "a.politik")
    (tmp_path / "b.politik").write_bytes((tmp_path / "a.politik").read_bytes())
    loaded = pk.load(tmp_path / "b.politik")
    pd.testing.assert_frame_equal(loaded.journal(), camp.journal())
    for moment in moments[-2::-1]:
        loaded.undo()
        assert world(loaded) == moment
    for moment in moments[1:]:
        loaded.redo()
        assert world(loaded) == moment
    assert loaded[system.name].play_turn().text == system.play_turn().text


def test_looking_changes_nothing(build):
    camp, system = build()
    system.play_turn()
    before = deepcopy(world(camp))
    system.table(), system.odds(), system.history(), system.plot.history()
    system.forecast(turns=2, runs=5), system.preview(), camp.player_view(), camp.hooks()
    assert world(camp) == before


def test_a_die_can_be_typed_over_and_is_marked(build):
    camp, system = build()
    roll = None
    while roll is None:
        system.play_turn()
        entries = camp._timeline.last_step.entries
        roll = next((roll for entry in entries for roll in entry.rolls), None)
    turn, roller = system.turn, world(camp).name_of(roll.roller)
    camp.amend(rolls={roller: [1]})
    assert system.turn == turn
    assert "(typed in)" in " ".join(camp.journal().query("typed")["text"])
    before = world(camp)
    with pytest.raises(pk.PolitikError):
        camp.amend(rolls={roller: [101]})
    assert world(camp) == before


def test_a_refusal_changes_nothing(build):
    camp, system = build()
    name, before = system.table().index[0], deepcopy(world(camp))
    for call in (
        lambda: system.edit("Nobody at all", reason="x"),
        lambda: system.edit(name, no_such_thing=1),
        lambda: system.edit(name, **{system._system.metrics[0].name: "plenty"}),
        lambda: system.set_rules(no_such_rule=1),
        lambda: system.play_until(-1),
    ):
        with pytest.raises(pk.PolitikError):
            call()
    assert world(camp) == before


def test_a_replayed_future_equals_its_row(build):
    camp, system = build()
    future = system.forecast(turns=3, runs=4)
    replayed = camp.replay(future, run=2)[system.name].table()
    row = future.final().loc[2].dropna()
    assert replayed.loc[row.index, system._system.metrics[0].name].tolist() == row.tolist()


def test_a_name_stays_text_and_a_rename_reaches_the_past(build):
    camp, system = build()
    system.play_turn()
    camp.rename(system.table().index[0], HOSTILE)
    report = system.play_turn()
    assert system.table().index[0] == HOSTILE
    assert HOSTILE in " ".join(camp.journal().query("turn == 0")["text"])
    assert "<img" not in system._repr_html_() + report._repr_html_() + camp._repr_html_()


def test_a_secret_actor_leaves_no_trace_for_the_players(build):
    camp, system = build()
    camp.rename(system.table().index[1], "Xyzzy")
    camp.edit_actor("Xyzzy", secret=True)
    system.play_until(4)
    known = camp.player_view()
    theirs = known[system.name]
    sheets = list(theirs._system.sheets(theirs._state, theirs._world, theirs.turn))
    frames = (theirs.table(), theirs.history(), known.journal(), known.actors(), known.hooks())
    shown = [*(frame.to_csv() for frame in frames), repr(sheets), known.plot.sentiment().to_json()]
    assert "Xyzzy" not in "".join(shown)
    with pytest.raises(pk.PolitikError):
        theirs.play_turn()


def test_play_goes_on_as_members_are_taken_out(build):
    camp, system = build()
    system.play_turn()
    for name in system.table().index[:3]:
        camp.remove_actor(name)
        assert name not in system.table().index
    system.play_turn()
    camp._timeline.transact("policy", lambda table: answer_decisions(table, system.name))
    assert system.turn == 2
    assert camp.sentiment_graph() is not None


def test_every_page_of_its_panel_draws_and_follows_play(build):
    camp, system = build()
    screen = pk.panel(system)
    tabs = screen.children[-1].children[0]
    for title in tabs._makers:
        tabs.select(title)
        system.play_turn()
        camp.undo()
        assert screen.context.message.value == ""
    dispose(screen)
