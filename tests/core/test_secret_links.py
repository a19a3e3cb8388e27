"""What follows from a secret link reads, for the players, as if it had merely happened too."""

import pytest

from politik.campaign.reading import read
from tests.core.realms import small_realm

LEAVINGS = {
    "killed": lambda camp, name: camp.kill(name),
    "exiled": lambda camp, name: camp.retire(name, "exiled"),
}


def realm():
    camp = small_realm()
    camp.add_actor("Il Corvo")
    camp.add_actor("Choir", kind="group")
    for group in ("Bank", "Choir"):
        camp.link("Corwin", "member of", group)
    camp.mark_game_night()
    return camp


def seen(camp, folder, character=None):
    view = camp.player_view(character)
    folder.mkdir()
    view.export.story(folder / "story.html")
    view.export.markdown(folder / "handout.md")
    return {
        "entries": [entry for _, entry in read(view).entries()],
        "world": read(view).world,
        "brief": view.brief().text,
        "dossiers": [view.actor(name).text for name in read(view).cast().values()],
        "files": [path.read_text("utf-8") for path in sorted(folder.iterdir())],
    }


@pytest.mark.parametrize("character", [None, "Nico"])
@pytest.mark.parametrize("leave", LEAVINGS.values(), ids=LEAVINGS)
def test_a_shared_fate_reads_as_two_fates(leave, character, tmp_path):
    linked, apart = realm(), realm()
    linked.link("Il Corvo", "is", "Orrin", secret=True)
    leave(linked, "Il Corvo")
    linked.restore("Il Corvo")
    leave(linked, "Il Corvo")
    for deed in (leave, lambda camp, name: camp.restore(name), leave):
        for name in ("Il Corvo", "Orrin"):
            deed(apart, name)
    assert seen(linked, tmp_path / "a", character) == seen(apart, tmp_path / "b", character)


@pytest.mark.parametrize("group", ["Bank", "Choir"])
@pytest.mark.parametrize("leave", LEAVINGS.values(), ids=LEAVINGS)
def test_the_loss_of_a_secret_leader_reads_as_any_setback(leave, group, tmp_path):
    linked, apart = realm(), realm()
    linked.link("Quill", "leads", group, secret=True)
    leave(linked, "Quill")
    linked.decide(linked.decisions[0], "Corwin")
    leave(apart, "Quill")
    apart.shift(group, -2)
    assert seen(linked, tmp_path / "a") == seen(apart, tmp_path / "b")


@pytest.mark.parametrize("words", ["is", "leads"])
def test_an_entry_that_the_gm_shares_keeps_its_reason_back(words):
    camp = realm()
    camp.link("Il Corvo", words, "Bank", secret=True)
    camp.kill("Il Corvo")
    step = read(camp).last_step
    for place in range(len(step.entries)):
        camp.reveal_entry(f"{step.id}.{place + 1}")
    lines = camp.player_view().journal().to_csv().splitlines()
    assert not [line for line in lines if "Il Corvo" in line and "Bank" in line]
