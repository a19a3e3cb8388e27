"""What holds for every rule system: those of politik, and a toy that knows only the contract."""

import json
from copy import deepcopy

import ipywidgets as widgets
import pandas as pd
import pytest

import politik as pk
from politik.core.policy import answer_decisions
from politik.widgets.kit import Chart
from politik.widgets.kit.views import dispose
from tests.widgets.by_label import Panel

HOSTILE = "<img src=x> {0} $5 & $6"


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
    assert list(table.columns) == list(system._system.columns_of(system._state))
    assert list(history.columns) == ["turn", "actor", "metric", "value"]
    assert sorted(set(history["turn"])) == [0, 1, 2, 3]
    for metric in system._system.metrics_of(system._state):
        last = history.query("turn == 3 and metric == @metric.name").set_index("actor")["value"]
        if not metric.of_party:
            assert last.to_dict() == table.loc[last.index, metric.name].to_dict()


def test_no_tie_is_missed_by_asking_for_one_actors(build):
    _, system = build()
    system.play_until(3)
    rules, state = system._system, system._state
    for actor in rules.members(state):
        quick, whole = rules.ties_from(state, actor), rules.ties(state)
        assert [it for it in quick if it.source == actor] == [
            it for it in whole if it.source == actor
        ]


@pytest.mark.slow
def test_the_same_seed_tells_the_same_story(build):
    journals = []
    for camp, system in (build(), build()):
        system.play_until(3)
        journals.append(camp.journal())
    pd.testing.assert_frame_equal(*journals)


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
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
    gone = system.table().index[:3]
    for name in gone:
        camp.remove_actor(name)
        assert name not in system.table().index
    system.play_turn()
    camp._timeline.transact("policy", lambda table: answer_decisions(table, system.name))
    assert system.turn == 2
    assert set(gone).isdisjoint(camp.sentiment_graph(everyone=True))
    assert set(system.table().index) <= set(camp.sentiment_graph(everyone=True))


@pytest.mark.slow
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


@pytest.mark.slow
def test_its_roster_goes_out_in_a_workbook_and_comes_back(build, tmp_path):
    camp, system = build()
    camp.export.excel(tmp_path / "out.xlsx")
    fresh = pk.Campaign().add(type(system))
    fresh.import_roster(tmp_path / "out.xlsx", sheet=system.name)
    columns = [name for name in system._system.roster.columns if name in system.table()]
    pd.testing.assert_frame_equal(fresh.table()[columns], system.table()[columns])


@pytest.mark.slow
def test_its_members_are_in_the_packet_and_the_vault(build, tmp_path):
    camp, system = build()
    name = system.table().index[0]
    assert name in camp.export.markdown(tmp_path / "prep.md").path.read_text(encoding="utf-8")
    assert f"{name}.md" in [file.name for file in camp.export.vault(tmp_path / "vault").files]


def test_the_toy_is_set_up_played_and_drawn_from_its_own_folder(with_toy):
    dashboard = Panel(pk.Campaign(), pk.dashboard)
    dashboard.click("Add system", kind="tug")
    camp = dashboard.screen.context.campaign
    dashboard.click("Add team", name="Reds", trick="Grease")
    assert "Dirty trick" in [box.description for box in dashboard.visible(widgets.Text)]
    dashboard.click("Save changes", ground="3")
    camp["tug"].import_roster("Name,Yards\nBlues,5")
    assert camp["tug"].table()[["ground", "trick"]].values.tolist() == [[3, "Grease"], [5, ""]]
    assert camp.player_view()["tug"].table()["trick"].tolist() == ["", ""]
    dashboard.click("The rope")
    assert json.loads(next(dashboard.visible(Chart)).figure)["data"][0]["y"] == [3, 5]
