"""What must hold of branches, previews, forecasts and replays, whatever the system."""

from dataclasses import replace

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import politik as pk
from politik.core.contract import System

pytestmark = pytest.mark.slow

RUNS = 12


def systems(camp):
    return [camp[name] for name in camp.systems]


def story(camp):
    return camp.journal().text.tolist()


def main_metric(system, actors):
    history = system.history()
    main = history[history.metric == system._system.metrics[0].name]
    return main[main.actor.isin(actors)].set_index(["turn", "actor"]).value.astype(float)


def test_looking_ahead_leaves_the_campaign_its_file_and_its_dice_alone(camp, tmp_path):
    path = tmp_path / "camp.politik"
    camp.save(path)
    saved = path.read_bytes()
    camp.forecast(runs=RUNS)
    for system in systems(camp):
        system.forecast(runs=RUNS)
        system.preview()
    assert path.read_bytes() == saved

    (tmp_path / "twin.politik").write_bytes(saved)
    twin = pk.load(tmp_path / "twin.politik")
    assert camp.compare(twin).empty
    for system in systems(camp) + systems(twin):
        system.play_turn()
    assert story(camp) == story(twin)


def test_a_preview_is_the_turn_that_then_happens(camp):
    for system in systems(camp):
        preview = system.preview()
        assert system.turn == 0
        assert preview.text
        assert preview.text == system.play_turn().text


def test_an_unchanged_branch_tells_the_same_story(camp):
    branch = camp.fork("the same")
    for system in systems(branch):
        system.play_until(3)
    assert [system.turn for system in systems(camp)] == [0] * len(camp.systems)
    assert not camp.compare(branch).empty
    for system in systems(camp):
        system.play_until(3)
    assert camp.compare(branch).empty
    assert camp.side_by_side(branch).parting().empty


def test_a_replay_equals_its_row_on_every_turn(camp):
    for system in systems(camp):
        system.play_turn()  # This leaves decisions open for the policy to answer.
        future = system.forecast(runs=RUNS, everyone=True)
        final, paths = future.final(), future.history()
        for run in (0, RUNS - 1):
            replayed = camp.replay(future, run=run)[system.name]
            told = main_metric(replayed, final.columns)
            row = paths[paths.run == run].set_index(["turn", "actor"]).value.astype(float)
            played = told[told.index.get_level_values("turn") > system.turn]
            assert len(played)
            pd.testing.assert_series_equal(played, row[played.index], rtol=1e-6)
            assert told[replayed.turn].to_dict() == final.loc[run].dropna().to_dict()
            assert_frame_equal(replayed.table(), future.future(run).table())


def test_a_replay_of_the_whole_calendar_equals_its_row(camp):
    future = camp.forecast(weeks=9, runs=3)
    branch = camp.replay(future, run=2)
    assert story(branch)[: len(story(camp))] == story(camp)
    assert len(story(branch)) > len(story(camp))
    for name in future._results.scenario.policies:
        assert_frame_equal(branch[name].table(), future.future(2).table(name))
        final = future.final(system=name).loc[2].dropna()
        assert (
            main_metric(branch[name], final.index)[branch[name].turn].to_dict() == final.to_dict()
        )


def test_futures_differ_and_none_is_the_real_one(camp):
    system = systems(camp)[0]
    future = system.forecast(turns=3, runs=3)
    stories = [story(camp.replay(future, run=run)) for run in range(3)]
    system.play_until(3)
    assert len({tuple(each) for each in [*stories, story(camp)]}) == 4


def test_a_forecast_is_tidy_and_shows_itself(camp):
    for system in systems(camp):
        future = system.forecast(runs=RUNS)
        assert future.final().index.tolist() == list(range(RUNS))
        assert set(future.final().columns) <= set(system.table().index)
        chances = future.chances()
        assert chances.columns.tolist() == ["outcome", "actor", "chance", "low", "high"]
        assert len(chances)
        assert ((chances.low <= chances.chance) & (chances.chance <= chances.high)).all()
        timing = future.timing()
        assert ((timing.early <= timing.typical) & (timing.typical <= timing.late)).all()
        assert len(future.assumptions) >= len(future.policy()) > 0
        assert "Assumed" in future._repr_html_()
        assert len(future.plot(future.final().columns[:2]).data) == 2 * 3
        assert future.plot().data


def test_every_choice_of_policy_can_be_played(camp):
    for system in systems(camp):
        choices = system.forecast(turns=1, runs=1).policy().choices
        for position in range(1, max(map(len, choices))):
            policy = {key: each[position % len(each)] for key, each in choices.items()}
            assert system.forecast(runs=4, policy=policy).policy().choice.to_dict() == policy


def test_the_players_have_levers_and_each_can_be_replayed(camp):
    for system in systems(camp):
        outcome, actor = system.forecast(turns=1, runs=1).chances().iloc[0][:2]
        levers = system.levers(outcome, actor, turns=2, runs=2)
        table = levers.table()
        assert len(table) > 1
        assert table.index.is_unique
        assert (table.verdict == "unclear").all()  # Two futures prove nothing.
        moved = levers.forecast(table.index[0])
        replayed = camp.replay(moved, run=1)[system.name]
        assert_frame_equal(replayed.table(), moved.future(1).table())


def test_an_outcome_that_is_looked_for_only_when_told_is_never_missed(camp, monkeypatch):
    runs = RUNS if "moot" in camp.systems else 100
    told = [system.forecast(runs=runs) for system in systems(camp)]
    for system, quick in zip(systems(camp), told, strict=True):
        always = tuple(replace(each, moment=False) for each in system._system.outcomes)
        monkeypatch.setattr(type(system._system), "outcomes", always)
        thorough = system.forecast(runs=runs)
        assert_frame_equal(quick.chances(), thorough.chances())
        assert_frame_equal(quick.timing(), thorough.timing())


@pytest.mark.parametrize("everyone", [False, True])
def test_a_quick_row_of_readings_is_the_usual_one(camp, everyone):
    futures = camp.forecast(runs=1, everyone=everyone)._results
    for watched in futures.watches:
        for run in range(RUNS):
            state = futures.scenario.ending(run).systems[watched.name].state
            asked = state, watched.metrics, watched.actors
            usual = System.readings_row(watched.system, *asked)
            assert watched.system.readings_row(*asked) == usual
