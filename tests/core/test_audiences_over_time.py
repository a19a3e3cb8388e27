"""What a character was told stays what they were told, whatever the GM does next."""

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.display.lines import lines_of
from tests.core.cities import lagoon
from tests.core.test_audiences import seen


@pytest.fixture
def camp():
    return lagoon()


def test_what_is_taken_back_leaves_the_last_game_night_too(camp):
    camp.relate("Orsini", "Nico", -80, "wants him drowned", secret=True)
    camp.reveal_tie("Orsini", "Nico", to="Rocco")
    camp.mark_game_night()
    camp.reveal_tie("Orsini", "Nico", secret=True, to="Rocco")
    assert "drowned" not in seen(camp, "Rocco")


def test_a_new_secret_behind_a_tie_that_he_was_once_told_is_new_to_him(camp):
    camp.relate("Orsini", "Nico", 40, secret=True)
    camp.reveal_tie("Orsini", "Nico", to="Rocco")
    camp.reveal_tie("Orsini", "Nico")
    before = seen(camp, "Rocco")
    camp.relate("Orsini", "Nico", -90, secret=True)
    assert seen(camp, "Rocco") == before


def test_he_can_be_told_the_truth_behind_a_pretence(camp):
    camp.relate("Orsini", "Nico", 60)
    camp.relate("Orsini", "Nico", -30, secret=True)

    def feelings():
        graphs = (camp.player_view(who).sentiment_graph() for who in ("Rocco", "Nico"))
        return [graph["Orsini"]["Nico"]["sentiment"] for graph in graphs]

    camp.reveal_tie("Orsini", "Nico", to="Rocco")
    assert feelings() == [-30, 60]
    camp.reveal_tie("Orsini", "Nico", secret=True, to="Rocco")
    assert feelings() == [60, 60]


@pytest.mark.parametrize("taken_back", ["ducats", "favour"])
def test_a_link_that_is_made_anew_is_another_secret(camp, taken_back):
    debt = "Orsini", "owes", "Anselmo"
    for role in ("ducats", "favour"):
        camp.link(*debt, role=role, secret=True)
        camp.reveal_link(*debt, to="Rocco")
        if role == taken_back:
            camp.reveal_link(*debt, secret=True, to="Rocco")
        if role == "ducats":
            camp.unlink(*debt)
    his = seen(camp, "Rocco")
    assert [role for role in ("ducats", "favour") if role not in his] == [taken_back]


def test_telling_two_does_not_tell_one_of_them_twice(camp):
    camp.link("Orsini", "owes", "Anselmo", secret=True)
    camp.reveal_link("Orsini", "owes", "Anselmo", to="Rocco")
    before = seen(camp, "Rocco")
    camp.reveal_link("Orsini", "owes", "Anselmo", to=["Rocco", "Nico"])
    assert seen(camp, "Rocco") == before


@pytest.mark.parametrize("told", ["Orsini", "Anselmo"])
def test_a_merge_tells_him_nothing_of_the_other(camp, told):
    own = {"Orsini": "gambling", "Anselmo": "laudanum"}
    for name, vice in own.items():
        camp.edit_actor(name, notes=f"Fond of {vice}.", details={"vice": vice})
        camp.relate(name, "Nico", -10 * len(name), secret=True)
        camp.link(name, "member of", "Boatmen", secret=True)
    camp.reveal_notes(told, to="Rocco")
    camp.reveal_detail(told, "vice", to="Rocco")
    camp.reveal_tie(told, "Nico", to="Rocco")
    camp.reveal_link(told, "member of", "Boatmen", to="Rocco")
    report = camp.merge_actors("Orsini", into="Anselmo")
    view = camp.player_view("Rocco")
    assert [vice for vice in own.values() if vice in seen(camp, "Rocco")] == [own[told]]
    assert list(view.ties()["sentiment"]) == [-10 * len(told)]
    assert "Boatmen" in set(view.links()["target"])
    assert len([it for it in report.warnings if "Rocco" in it]) == 1


def test_two_secret_actors_of_whom_he_knows_one_are_not_merged(camp):
    camp.add_actor("The Mask", secret=True)
    camp.reveal_actor("The Mask", to="Rocco")
    with pytest.raises(pk.PolitikError, match="Rocco knows of only one of The Mask and Il Corvo"):
        camp.merge_actors("The Mask", into="Il Corvo")
    camp.reveal_actor("Il Corvo", to="Rocco")
    camp.merge_actors("The Mask", into="Il Corvo")
    assert "Il Corvo" in camp.player_view("Rocco").actors().index


def test_a_merge_into_a_secret_actor_does_not_name_them_on_the_last_game_night(camp):
    camp.mark_game_night()
    camp.reveal_actor("Anselmo", secret=True)
    camp.merge_actors("Anselmo", into="Il Corvo")
    assert "Corvo" not in seen(camp)


def test_a_secret_character_sees_themselves_and_nobody_else_does(camp):
    camp.add_actor("Zanni", kind="pc", secret=True)
    camp.add_note("A word in the dark.", known_to=["Zanni", "Rocco"])
    assert ["Zanni" in seen(camp, who) for who in ("Zanni", "Rocco", None)] == [True, False, False]
    assert "in the dark" in seen(camp, "Zanni")


def test_his_knowledge_follows_a_rename_a_merge_a_fork_and_an_undo(camp):
    camp.add_actor("Stand-in", kind="pc")
    camp.reveal_actor("Il Corvo", to="Stand-in")
    camp.add_note("The seal is forged.", known_to="Stand-in")
    branch = camp.fork("told")
    branch.merge_actors("Stand-in", into="Rocco")
    branch.rename("Rocco", "Big Rocco")
    branch.rename("Il Corvo", "The Raven")
    assert all(it in seen(branch, "Big Rocco") for it in ("The Raven", "forged"))
    assert "Corvo" not in seen(camp, "Rocco")
    camp.undo()
    assert "forged" not in seen(camp, "Stand-in")


def test_a_line_says_who_alone_reads_it(camp):
    def readers():
        return lines_of(read(camp).world, read(camp).entries())

    camp.link("Anselmo", "is", "Il Corvo", secret=True)
    camp.reveal_actor("Il Corvo", to="Nico")
    camp.reveal_link("Anselmo", "is", "Il Corvo", to=["Nico", "Rocco"])
    assert readers()[-1].known_to == "only Nico knows"
    report = camp.add_note("The seal is forged.", known_to=["Nico", "Rocco"])
    assert "only Nico and Rocco know" in report._repr_html_()
    camp.edit_actor("Nico", kind="person")
    assert readers()[-2].known_to == "only Rocco knows"


def test_hiding_the_entry_that_told_him_warns_that_he_still_knows(camp):
    camp.link("Orsini", "owes", "Anselmo", secret=True)
    camp.reveal_link("Orsini", "owes", "Anselmo", to="Rocco")
    [warning] = camp.reveal_entry(camp.journal().index[-1], secret=True).warnings
    assert "still known to Rocco" in warning
