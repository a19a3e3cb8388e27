import pandas as pd
import pytest

import politik as pk
from politik.campaign.reading import read
from tests.core.realms import in_play, small_realm, standing, told
from tests.storage.portraits import after_restart, portrait


@pytest.fixture
def camp():
    return small_realm()


def test_the_dead_stay_in_every_table_and_act_in_no_system(camp):
    camp.kill("Orrin")
    assert in_play(camp, "Orrin") == []
    assert all("Orrin" in camp[name].table().index for name in camp.systems)
    assert camp.actor("Orrin").fate == "dead"
    assert "Orrin" not in camp.advance(weeks=5).text


def test_a_deed_is_one_step_that_survives_a_save(camp, tmp_path):
    before = read(camp).world
    camp.kill("Orrin", by="Nico")
    camp.save(tmp_path / "a.politik")
    loaded = after_restart(camp.path)
    assert read(loaded).world == read(camp).world
    assert list(read(loaded).entries()) == list(read(camp).entries())
    loaded.undo()
    assert read(loaded).world == before


def test_a_killed_ruler_is_succeeded_by_the_claimant(camp):
    assert "Orrin takes the throne." in camp.kill("Ysolde").text
    assert standing(camp, "wheel", "Orrin", "status") == "ruler"


def test_a_death_in_one_system_is_a_death_in_all(camp):
    camp["wheel"].trigger("death", "Orrin", "Quill", rolls=[6])
    assert in_play(camp, "Orrin") == []
    assert camp.actor("Orrin").fate == "dead"


def test_a_fall_in_one_system_is_that_systems_alone(camp):
    camp.shift("Orrin", -9, system="wheel")
    assert in_play(camp, "Orrin") == ["factions", "influence", "rebellion", "moot"]
    assert camp.actor("Orrin").fate == ""


def test_one_who_died_in_an_old_save_stops_acting_with_the_next_turn(camp):
    camp["wheel"].trigger("death", "Orrin", rolls=[1])
    dead = read(camp["wheel"]).state
    camp.undo()

    def as_it_was_saved(table):
        table.open("wheel")
        table.instance.state = dead

    camp._timeline.transact("old", as_it_was_saved)
    assert "influence" in in_play(camp, "Orrin")
    assert "Orrin turns to" not in camp["influence"].play_turn().text
    assert in_play(camp, "Orrin") == []


def test_restoring_gives_back_each_standing(camp):
    before = {name: camp[name].table() for name in camp.systems}
    camp.retire("Orrin", "exiled")
    assert (camp.actor("Orrin").fate, in_play(camp, "Orrin")) == ("exiled", [])
    camp.restore("Orrin")
    assert camp.actor("Orrin").fate == ""
    for name, table in before.items():
        pd.testing.assert_frame_equal(camp[name].table(), table)


def test_restoring_the_dead_leaves_an_earlier_fall_alone(camp):
    camp.shift("Orrin", -4, system="factions")
    camp.kill("Orrin")
    camp.restore("Orrin")
    assert in_play(camp, "Orrin") == ["wheel", "influence", "rebellion", "moot"]
    camp.restore("Orrin")
    assert standing(camp, "factions", "Orrin", "power") == 1


def test_reviving_in_one_system_revives_in_all(camp):
    camp.kill("Orrin")
    report = camp["wheel"].edit("Orrin", influence=5)
    assert report.warnings == ["Orrin was out of play (dead), and is now back in it."]
    assert in_play(camp, "Orrin") == camp.systems
    assert standing(camp, "wheel", "Orrin", "influence") == 5


def test_an_actor_of_no_system_can_die_retire_and_return(camp):
    camp.add_actor("Lucrezia")
    assert "no number moves" in camp.shift("Lucrezia", -1).warnings[0]
    for deed, fate in ((camp.retire, "retired"), (camp.kill, "dead"), (camp.restore, "")):
        deed("Lucrezia")
        assert camp.actors().loc["Lucrezia", "fate"] == fate


def test_one_step_of_shift_in_each_system(camp):
    camp.shift("Orrin", -2, by=pk.PARTY)
    camp.shift("Orrin", 1)
    camp.shift("Orrin", -2, by=pk.PARTY)
    assert standing(camp, "wheel", "Orrin", "influence") == 9 - 3
    assert standing(camp, "factions", "Orrin", "power") == 4 - 3
    assert standing(camp, "influence", "Orrin", "influence_points") == -3
    assert standing(camp, "rebellion", "Orrin", "capital") == 3 - 3


def test_a_shift_to_nothing_is_a_fall(camp):
    assert "Guild is destroyed." in camp.shift("Guild", -5).text
    assert "Quill has no Influence left, and falls." in camp.shift("Quill", -3).text


def test_a_shift_outlasts_consolidation(camp):
    war = camp["rebellion"]
    war.edit("Legion", consolidating=True)
    war.order("Orrin", "rest")
    camp.shift("Legion", -1)
    war.play_turn()
    assert standing(camp, "rebellion", "Legion", "capital") == 4 - 1


def test_a_feeling_replaces_the_others_of_its_secrecy_in_its_direction(camp):
    camp.relate("Orrin", "Quill", 80, "friends", mutual=True)
    camp.relate("Orrin", "Quill", 90, "lovers", secret=True)
    report = camp.set_feeling("Orrin", "Quill", "enemy")
    assert sorted(camp.ties().values.tolist()) == [
        ["Orrin", "Quill", -100, "", False],
        ["Orrin", "Quill", 90, "lovers", True],
        ["Quill", "Orrin", 80, "friends", False],
    ]
    assert "stays at +90" in report.warnings[0]


def test_a_feeling_for_the_party_reaches_the_wheel_and_the_moot_every_time(camp):
    for word, sentiment, disposition in [
        ("enemy", 2, "negative"),
        ("positive", 10, "favorable"),
    ] * 2:
        assert camp.set_feeling("Orrin", pk.PARTY, word).warnings == []
        assert standing(camp, "wheel", "Orrin", "sentiment") == sentiment
        assert standing(camp, "moot", "Orrin", "disposition") == disposition


def test_a_secret_feeling_for_the_party_shows_nowhere_until_revealed(camp):
    before = portrait(camp.player_view())
    camp.set_feeling("Quill", pk.PARTY, "enemy", secret=True)
    assert standing(camp, "wheel", "Quill", "sentiment") == 2
    assert portrait(camp.player_view()) == before
    camp.reveal_tie("Quill", pk.PARTY)
    assert standing(camp.player_view(), "wheel", "Quill", "sentiment") == 2


def test_nothing_gives_away_a_secret_killer():
    views = []
    for killer in (None, "Quill", "Nico", "Bank"):
        camp = small_realm()
        camp.link("Quill", "kin of", "Ysolde")
        camp.link("Ysolde", "leads", "Watch")
        camp.kill("Ysolde", by=killer)
        camp.advance(weeks=2)
        seen = [camp.player_view(), camp.player_view("Rocco")]
        views.append([(portrait(it), list(read(it).entries()), read(it).world) for it in seen])
    assert all(view == views[0] for view in views)


def test_the_doer_always_knows(camp):
    camp.kill("Orrin", by="Nico", reason="poisoned wine")
    camp.kill("Quill", by=pk.PARTY)
    assert told(camp.player_view("Nico"))[-2:] == ["Nico kills Orrin.", "The Party kills Quill."]
    assert told(camp.player_view())[-2:] == ["Orrin is dead.", "The Party kills Quill."]
    assert ["Nico killed Orrin.", "Nico"] in camp.secrets()[["what", "known_to"]].values.tolist()


def test_a_killer_can_be_told_to_one_revealed_and_hidden_again(camp):
    camp.kill("Orrin", by="Quill")
    before = portrait(camp.player_view())
    known = "It is known that Quill killed Orrin."
    camp.reveal_killer("Orrin", to="Rocco")
    assert known in told(camp.player_view("Rocco")) and known not in told(camp.player_view())
    camp["wheel"].reveal_killer("Orrin")
    assert known in told(camp.player_view())
    camp.reveal_killer("Orrin", secret=True)
    assert portrait(camp.player_view()) == before


def test_killing_the_dead_again_changes_nothing_but_may_name_the_killer(camp):
    camp.kill("Orrin")
    assert camp.kill("Orrin").title == "Nothing changed"
    assert camp.kill("Orrin", by="Quill").text == "It was Quill who killed Orrin."


@pytest.mark.parametrize(
    ("deed", "why"),
    [
        (lambda camp: camp.kill(pk.PARTY), "Name one of its characters"),
        (lambda camp: camp.kill("Orrin", by="Orrin"), "own hand"),
        (lambda camp: camp.kill("Orrin", killer_known=True), "Name the killer"),
        (lambda camp: camp.retire("Orrin", "Dead"), "use kill"),
        (lambda camp: camp.shift("Orrin", 0), "above or below 0"),
        (lambda camp: camp.shift("Quill", 1, system="factions"), "They have one in wheel"),
        (lambda camp: camp.reveal_killer("Orrin"), "Nobody killed Orrin"),
    ],
)
def test_refusals(camp, deed, why):
    before = read(camp).world
    with pytest.raises(pk.PolitikError, match=why):
        deed(camp)
    assert read(camp).world is before
