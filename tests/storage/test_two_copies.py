"""Two copies of one campaign: no play is dropped or spliced, and the GM is told."""

import gc
import shutil
import subprocess

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import politik as pk
from politik.campaign.reading import read
from politik.storage.merging import LINKS
from tests.core.cities import picture
from tests.storage.portraits import after_restart, portrait
from tests.storage.test_damage import launcher_in

pytestmark = pytest.mark.filterwarnings("error::politik.PolitikWarning")

CONFLICTED = [
    "ember (Ann's conflicted copy 2026-03-01).politik",
    "ember (Konflikt-Kopie von Ann 2026-03-01).politik",
    "ember-LAPTOP-7Q2.politik",
    "ember.sync-conflict-20260301-101500-ABCDEFG.politik",
    "ember 2.politik",
    "ember (1).politik",
    "ember_conf(1).politik",
    "Copy of ember.politik",
]


def start(path):
    camp = pk.Campaign("Ember", seed=7)
    camp.save(path)
    court = camp.add(pk.Wheel)
    court.add_figure("Orrin", influence=6)
    court.add_aim("Orrin", "Take the harbor")
    court.play_until(2)
    return camp


@pytest.fixture
def camp(path):
    return start(path)


def elsewhere(path):
    """The campaign on another computer."""
    folder = path.parent / f"computer {len(list(path.parent.iterdir()))}"
    folder.mkdir()
    return pk.load(shutil.copy(path, folder))


def told(says, opening, *arguments, **options):
    with pytest.warns(pk.PolitikWarning, match=says) as warned:
        camp = opening(*arguments, **options)
    assert [each.filename for each in warned] == [__file__]
    return camp


def story(camp):
    """A portrait, less the ids of its entries."""
    return portrait(camp) | {"journal": camp.journal().to_csv(index=False)}


def play_apart(camp):
    other = elsewhere(camp.path)
    camp.add_actor("Here")
    camp["wheel"].play_until(4)
    other.add_actor("There")
    other["wheel"].play_until(5)
    return other


@pytest.mark.slow
@pytest.mark.parametrize("default", [None, pk.Campaign])
@pytest.mark.parametrize("rebound", [False, True])
@pytest.mark.parametrize("mishap", ["older copy", "moved", "emptied"])
def test_later_play_in_memory_outlives_what_befell_the_file(path, mishap, rebound, default):
    camp = start(path)
    older = path.read_bytes()
    camp["wheel"].play_until(6)
    later = portrait(camp)
    if mishap == "moved":
        path.rename(path.with_name("archive.politik"))
    else:
        path.write_bytes(older if mishap == "older copy" else b"")
    if rebound:
        del camp
        gc.collect()
    camp = told(mishap, pk.load, path, default=default)
    kept = [file.read_bytes() for file in path.parent.glob("ember.2*")]
    assert kept == ([older] if mishap == "older copy" else [])
    assert portrait(camp) == portrait(after_restart(path)) == later
    camp["wheel"].play_turn()
    assert (pk.load(path)["wheel"].turn, camp.branches) == (7, [])


def test_a_later_copy_in_its_place_is_simply_opened(camp, path):
    other = elsewhere(path)
    other["wheel"].play_until(4)
    shutil.copy(other.path, path)
    opened = pk.load(path)
    assert (portrait(opened), opened.branches) == (portrait(other), [])


def test_a_copy_with_other_play_in_its_place_leaves_ours_as_a_branch(camp, path):
    other = play_apart(camp)
    path.rename(path.with_name(CONFLICTED[0]))
    shutil.copy(other.path, path)
    opened = told("branch “played here”", pk.load, path)
    assert (portrait(opened), opened.branches) == (portrait(other), ["played here"])
    assert story(after_restart(path).branch("played here")) == story(camp)


def test_another_campaign_in_its_place_leaves_ours_in_a_dated_file(camp, path):
    shutil.move(start(path.parent / "far" / path.name).path, path)
    told("Another campaign", pk.load, path)
    assert camp.path != path
    assert portrait(after_restart(camp.path)) == portrait(camp)


def test_a_damaged_file_in_its_place_is_refused_with_word_of_what_is_in_memory(camp, path):
    path.write_bytes(b"half a download")
    with pytest.raises(pk.PolitikError, match=r"is whole: camp\.save"):
        pk.load(path)


@pytest.mark.slow
@pytest.mark.parametrize("name", CONFLICTED)
def test_a_conflicted_copy_comes_in_as_a_branch_once(camp, path, name):
    other, ours = play_apart(camp), portrait(camp)
    copy = shutil.copy(other.path, path.with_name(name))
    (branch,) = told(r"another copy.*\(4 steps\)", pk.load, path).branches
    assert portrait(camp) == ours
    assert story(after_restart(path).branch(branch)) == story(other)
    assert pk.load(path).branches == [branch]
    camp.discard(branch)
    assert pk.load(path).branches == []
    assert pk.load(copy).branches == []
    assert copy.read_bytes() == other.path.read_bytes()


def test_a_conflicted_copy_that_is_played_on_moves_its_branch_on(camp, path):
    other = play_apart(camp)
    for turn in (5, 6):
        other["wheel"].play_until(turn)
        shutil.copy(other.path, path.with_name("ember 2.politik"))
        assert told("another copy", pk.load, path).branches == ["from ember 2"]
    camp.adopt("from ember 2", replace=True)
    assert camp["wheel"].play_turn().text == other["wheel"].play_turn().text


def test_copies_made_on_purpose_stay_apart(camp, path):
    camp.save(path.with_name("ember 2.politik"))
    camp["wheel"].play_turn()
    pk.recover(path, path.with_name("ember (recovered 1).politik")).add_actor("Saved")
    shutil.copy(path, path.with_name("ember backup.politik"))
    start(path.with_name("ember-LAPTOP.politik"))
    earlier = elsewhere(path)
    pk.load(path).add_actor("Overwritten")
    earlier.save(path, overwrite=True)
    assert pk.load(path).branches == pk.load(camp.path).branches == []


def test_a_campaign_saved_under_a_new_name_has_conflicted_copies_of_its_own(camp, path):
    camp.save(path.with_name("ember 2.politik"))
    shutil.copy(play_apart(camp).path, path.with_name("ember 2 (1).politik"))
    assert pk.load(path).branches == []
    assert told("another copy", pk.load, camp.path).branches == ["from ember 2 (1)"]


def test_a_damaged_conflicted_copy_is_named_and_the_campaign_opens(camp, path):
    content = play_apart(camp).path.read_bytes()
    path.with_name("ember (1).politik").write_bytes(content.replace(b"There", b"Where"))
    assert told(r"could not be brought in.*pk\.recover", pk.load, path).branches == []


def merged(camp, other, base, how):
    """What git makes of two copies."""
    if not shutil.which("git"):
        pytest.skip("needs git")
    ancestor = other.path.with_name("base")
    ancestor.write_bytes(base)
    command = ["git", "merge-file", "-p", how, camp.path, ancestor, other.path]
    return subprocess.run(command, capture_output=True, check=False).stdout


def recovered(path, content):
    both = path.with_name("both.politik")
    both.write_bytes(content)
    with pytest.raises(pk.PolitikError, match=r"two copies.*pk\.recover"):
        pk.load(both)
    camp = told("played apart(?!.*Left out)", pk.recover, both, path.with_name("new.politik"))
    return after_restart(camp.path)


@pytest.mark.slow
@pytest.mark.parametrize("how", ["--quiet", "--diff3", "--union"])
@pytest.mark.parametrize("alike", [0, 1, 6])
def test_a_merge_in_git_is_parted_into_the_campaign_and_a_branch(camp, path, how, alike):
    base, other = path.read_bytes(), elsewhere(path)
    for each, name in ((camp, "Here"), (other, "There")):
        each.add_note(name)
        for number in range(alike):
            each.add_note(f"On both: {number}")
        each.add_actor(name)
        each["wheel"].play_until(len(name))
    both = recovered(path, merged(camp, other, base, how))
    assert (portrait(both), both.branches) == (portrait(camp), ["other copy"])
    assert story(both.branch("other copy")) == story(other)


@pytest.mark.parametrize("plays_on", [False, True])
def test_an_undo_in_one_copy_takes_nothing_from_the_other(camp, path, plays_on):
    base, other = path.read_bytes(), elsewhere(path)
    camp["wheel"].play_until(4)
    other.undo()
    if plays_on:
        other.add_actor("There")
    both = recovered(path, merged(camp, other, base, "--union"))
    assert portrait(both) == portrait(camp)
    assert [story(both.branch(name)) for name in both.branches] == [story(other)] * plays_on


def test_two_files_joined_end_to_end_are_parted_too(camp, path):
    other = play_apart(camp)
    path.with_name("both").write_bytes(path.read_bytes() + other.path.read_bytes())
    both = told("played apart", pk.recover, path.with_name("both"), path.with_name("new"))
    assert (portrait(both), story(both.branch("other copy"))) == (portrait(camp), story(other))


def test_notes_and_reveals_stay_on_their_entries_when_steps_are_renumbered(camp, path):
    other = play_apart(camp)
    other.add_note("The heir lives", secret=True)
    other.add_note("The duke is dying", secret=True)
    other.edit_entry(other.journal().index[-2], note="told at dinner", secret=False, reason="wine")
    shutil.copy(other.path, path.with_name("ember 2.politik"))
    branch = told("another copy", pk.load, path).branch("from ember 2")
    journal = branch.journal()
    assert "told at dinner" in journal.iloc[-3].to_string()
    assert journal.index[-3] in journal.text.iloc[-1]
    assert story(branch.player_view()) == story(other.player_view())
    branch.amend(note="told at dawn")
    assert "told at dawn" in branch.journal().iloc[-3].to_string()
    assert pk.load(path).branches == ["from ember 2"]


def test_a_step_that_came_in_names_only_steps_of_its_own_copy(camp, path):
    other = play_apart(camp)
    other.reroll()
    shutil.copy(other.path, path.with_name("ember 2.politik"))
    timeline = told("another copy", pk.load, path).branch("from ember 2")._timeline
    named = {getattr(timeline.last_step, link) for link in ("parent", *LINKS)} - {None}
    assert {timeline.store.steps[step].branch for step in named} == {"from ember 2"}


def test_a_gm_who_writes_no_code_is_told_of_a_conflicted_copy(camp, path, monkeypatch):
    shutil.copy(play_apart(camp).path, path.with_name(CONFLICTED[0]))
    launcher = launcher_in(path.parent, monkeypatch)
    launcher.set("Open ember.politik")
    assert "is now the branch “Ann's conflicted copy 2026-03-01”" in launcher.text()


MOVES = {
    "turn": lambda camp: camp["wheel"].play_turn(),
    "note": lambda camp: camp.add_note("Rain", again=True),
    "mark": lambda camp: camp.edit_entry(camp.journal().index[-1], note="Look"),
    "undo": lambda camp: camp["wheel"].turn > 1 and camp.undo(),
    "reroll": lambda camp: (camp["wheel"].play_turn(), camp.reroll()),
    "fork": lambda camp: camp.fork("war", again=True)["wheel"].play_turn(),
    "adopt": lambda camp: camp.branches and camp.adopt("war", replace=True),
}
SOME_MOVES = st.lists(st.sampled_from(list(MOVES)), max_size=6)


@pytest.mark.slow
@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(before=SOME_MOVES, here=SOME_MOVES, there=SOME_MOVES)
def test_whatever_both_copies_played_both_stories_are_kept(tmp_path_factory, before, here, there):
    camp = start(path := tmp_path_factory.mktemp("copies") / "ember.politik")
    for move in before:
        MOVES[move](camp)
    other = elsewhere(path)
    for each, moves in ((camp, here), (other, there)):
        for move in moves:
            MOVES[move](each)
    other.add_actor("There")
    ours = portrait(camp)
    shutil.copy(other.path, path.with_name("ember 2.politik"))
    told("another copy", pk.load, path)
    content, restarted = path.read_bytes(), after_restart(path)
    assert portrait(restarted) == ours
    assert story(restarted.branch("from ember 2")) == story(other)
    assert pk.load(path).path.read_bytes() == content


@pytest.mark.parametrize(
    "before", [b"\n", b"\r\n\r\n", b" \t\n", b"\xef\xbb\xbf\r\n", b"\n\xef\xbb\xbf"]
)
def test_what_an_editor_puts_before_the_header_is_harmless(camp, path, before):
    edited = path.with_name("edited.politik")
    edited.write_bytes(before + path.read_bytes().replace(b"\n", b"\r\n"))
    for each in (pk.recover(edited, path.with_name("new.politik")), pk.load(edited)):
        assert (portrait(each), each.seed) == (portrait(camp), 7)
        each.add_actor("Vey")
        assert portrait(after_restart(each.path)) == portrait(each)


def test_a_portrait_comes_in_with_the_play_of_another_copy(camp, path):
    other = elsewhere(path)
    other.edit_actor("Orrin", portrait=picture("red"))
    camp.add_note("Meanwhile, here.")
    shutil.copy(other.path, path.with_stem(f"{path.stem} (1)"))
    merged = told("is now the branch", pk.load, path)
    merged.adopt(merged.branches[0], replace=True)
    orrin = read(other).world.find("Orrin")
    assert read(after_restart(path)).portrait(orrin) == read(other).portrait(orrin) != ""
