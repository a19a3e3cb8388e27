"""Saving, loading, and running a notebook again."""

import os

import pytest

import politik as pk
from tests.storage.portraits import after_restart, portrait


def test_each_step_is_one_more_line_and_the_past_is_not_rewritten(camp, path):
    before = path.read_bytes()
    camp["wheel"].play_turn()
    assert path.read_bytes().startswith(before)
    assert path.read_bytes().count(b"\n") == before.count(b"\n") + 1
    assert portrait(after_restart(path)) == portrait(camp)


@pytest.mark.slow
def test_undo_and_redo_go_on_across_restarts(camp, path):
    moments = []
    for _ in range(70):
        moments.append(portrait(camp) if len(moments) % 23 == 0 else None)
        camp["wheel"].play_turn()
    end = portrait(camp)
    for moment in reversed(moments):
        camp.undo()
        if moment:
            camp = after_restart(camp.path)
            assert portrait(camp) == moment
    for _ in moments:
        camp.redo()
    assert portrait(after_restart(camp.path)) == end


def test_the_dice_to_come_survive_a_restart(camp, path):
    restarted = after_restart(path)
    assert restarted["wheel"].play_turn().text == camp["wheel"].play_turn().text


def run_notebook(path):
    def build():
        return pk.Campaign("Ember", seed=7)

    camp = pk.load(path, default=build)
    court = camp.add(pk.Wheel, name="court")
    court.add_figure("Orrin", influence=6)
    court.add_figure("Ysolde", influence=8, status="ruler")
    court.add_aim("Orrin", "Take the harbor")
    camp.relate("Orrin", "Ysolde", -100)
    court.play_until(2)
    camp.fork("peace")
    camp.save(path)
    return camp


def test_restart_and_run_all_leaves_a_played_campaign_as_it_is(path):
    camp = run_notebook(path)
    camp["court"].play_turn()
    camp["court"].edit("Orrin", influence=11)
    camp.relate("Orrin", "Ysolde", 50)
    restarted = after_restart(path).path
    assert portrait(run_notebook(restarted)) == portrait(camp)
    assert restarted.read_bytes() == path.read_bytes()


def test_a_notebook_that_builds_anew_cannot_save_over_the_played_campaign(camp, path):
    before = path.read_bytes()
    with pytest.raises(pk.PolitikError, match=r"pk\.load.*overwrite=True"):
        pk.example("succession").save(path)
    assert path.read_bytes() == before


def test_overwriting_keeps_a_dated_copy_and_the_old_campaign_cannot_write_on(camp, path):
    pk.Campaign("Other").save(path, overwrite=True)
    (copy,) = set(path.parent.iterdir()) - {path}
    assert portrait(pk.load(copy)) == portrait(camp)
    with pytest.raises(pk.PolitikError, match="changed by another"):
        camp["wheel"].play_turn()
    assert after_restart(path).name == "Other"


def test_campaigns_on_one_path_in_one_kernel_stay_in_step(camp, path, monkeypatch):
    monkeypatch.chdir(path.parent)
    again = pk.load(path.name)
    again["wheel"].play_turn()
    camp["wheel"].play_turn()
    assert again["wheel"].turn == after_restart(path)["wheel"].turn == 4


def test_saving_under_a_new_name_leaves_the_old_file_behind(camp, path):
    camp.save(path.parent / "Année 2" / "suite.politik")
    camp["wheel"].play_turn()
    assert pk.load(path)["wheel"].turn == 2
    assert after_restart(camp.path)["wheel"].turn == 3


def test_a_file_that_a_sync_tool_put_back_unchanged_is_no_conflict(camp, path):
    content = path.read_bytes()
    path.unlink()
    path.write_bytes(content)
    os.utime(path, (1, 1))
    camp["wheel"].play_turn()
    assert after_restart(path)["wheel"].turn == 3


def test_a_deleted_file_is_reported_and_can_be_saved_again(camp, path):
    path.unlink()
    with pytest.raises(pk.PolitikError, match="still here in memory"):
        camp["wheel"].play_turn()
    camp.save(path)
    assert portrait(after_restart(path)) == portrait(camp)


def test_any_text_comes_back_as_it_was(camp, path):
    text = 'one\ntwo\r\n\u2028\x85 "{0}" \\ \0 Þórr 🐉'
    camp.add_actor("Þórr 🐉", notes=text)
    assert after_restart(path).actors().loc["Þórr 🐉", "notes"] == text


@pytest.mark.parametrize("place", ["", None, 3, "a\0b", "x" * 5000, "."], ids=lambda p: repr(p)[:9])
def test_what_is_no_file_name_is_refused(place):
    with pytest.raises(pk.PolitikError):
        pk.Campaign("Ember").save(place)
    with pytest.raises(pk.PolitikError):
        pk.load(place)


def test_a_mistyped_file_name_gets_a_suggestion(camp, path):
    with pytest.raises(pk.PolitikError, match=r'Did you mean "ember\.politik"'):
        pk.load(path.with_name("ember"))
