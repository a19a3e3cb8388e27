"""A secret that one character knows is in their view, and in nobody else's."""

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.core.declared_secrets import secrets_of
from tests.core.cities import lagoon, picture, rows
from tests.storage.portraits import after_restart


def seen(camp, character=None):
    return read(camp.player_view(character)).store.content().decode()


@pytest.fixture
def camp():
    camp = lagoon()
    camp.link("Anselmo", "is", "Il Corvo", secret=True)
    camp.relate("Orsini", "Nico", -80, "wants him drowned", secret=True)
    camp.add_alias("Anselmo", "the Knife", secret=True)
    camp.edit_actor("Orsini", notes="A poisoner.", details={"vice": "dice", "see": "Ravenna"})
    return camp


REVEALS = {
    "reveal_tie": (["Orsini", "Nico"], "wants him drowned"),
    "reveal_actor": (["Il Corvo"], "Il Corvo"),
    "reveal_alias": (["Anselmo", "the Knife"], "the Knife"),
    "reveal_notes": (["Orsini"], "A poisoner."),
    "reveal_detail": (["Orsini", "vice"], "dice"),
}


@pytest.mark.parametrize("verb", REVEALS)
@pytest.mark.parametrize("from_whom", [{}, {"to": "Rocco"}])
def test_only_he_learns_it_and_hiding_it_takes_it_back(camp, verb, from_whom, tmp_path):
    which, words = REVEALS[verb]
    before = {who: seen(camp, who) for who in (None, "Nico", "Rocco")}
    getattr(camp, verb)(*which, to=["Rocco"])
    camp.save(tmp_path / "a.politik")
    his = seen(after_restart(camp.path), "Rocco")
    assert words in his and words not in before["Rocco"] and "Ravenna" not in his
    assert (seen(camp), seen(camp, "Nico")) == (before[None], before["Nico"])
    assert list(camp.secrets().query("known_to == 'Rocco'")["what"].str.contains(words)) == [True]
    getattr(camp, verb)(*which, secret=True, **from_whom)
    assert seen(camp, "Rocco") == before["Rocco"]


def test_a_link_to_a_secret_actor_needs_both_reveals(camp):
    report = camp.reveal_link("Anselmo", "is", "Il Corvo", to="Rocco")
    assert report.warnings == ["Rocco will not see this without knowing of Il Corvo."]
    assert "Corvo" not in seen(camp, "Rocco")
    camp.reveal_actor("Il Corvo", to="Rocco")
    his = camp.player_view("Rocco")
    assert rows(his.links())[-1] == ["Anselmo", "is", "Il Corvo", "", False]
    assert his.journal()["text"].iloc[-1] == "It comes to light: Anselmo is Il Corvo."
    camp.unlink("Il Corvo", "is", "Anselmo")
    camp.link("Anselmo", "is", "Il Corvo", secret=True)
    assert "is" not in set(camp.player_view("Rocco").links()["link"])


def test_a_character_knows_their_own_ties_and_links_even_behind_a_pretence(camp):
    camp.relate("Nico", "Rocco", 50)
    camp.relate("Nico", "Rocco", -30, secret=True)
    camp.link("Nico", "owes", "Orsini", role="forty ducats", secret=True)
    assert camp.player_view("the Eel").sentiment_graph()["Nico"]["Rocco"]["sentiment"] == -30
    assert camp.player_view("Rocco").sentiment_graph()["Nico"]["Rocco"]["sentiment"] == 50
    assert ["ducats" in seen(camp, who) for who in ("Nico", "Rocco", None)] == [True, False, False]
    assert "drowned" not in seen(camp, "Nico")


def test_a_note_has_an_audience(camp):
    camp.advance(days=3)
    camp.add_note("The seal is forged.", known_to=["Rocco"])
    entry = camp.journal().index[-1]

    def readers():
        return [who for who in (None, "Nico", "Rocco") if "forged" in seen(camp, who)]

    assert readers() == ["Rocco"]
    assert rows(camp.secrets())[-1] == ["The seal is forged.", "", "Rocco", 3, "", "Day 3"]
    camp.reveal_entry(entry, to="Nico")
    assert readers() == ["Nico", "Rocco"]
    camp.reveal_entry(entry, secret=True, to="Rocco")
    assert readers() == ["Nico"]
    camp.reveal_entry(entry, secret=True)
    assert readers() == []


def test_a_secret_alias_or_portrait_neither_finds_nor_shows_its_actor(camp):
    before = seen(camp)
    camp.edit_actor("Il Corvo", portrait=picture("black"))
    assert seen(camp) == before
    with pytest.raises(pk.PolitikError, match="No actor named") as refusal:
        camp.player_view().journal(actor="the Knife")
    assert "Anselmo?" not in str(refusal.value)
    camp.edit_actor("Nico", portrait=picture("teal"))
    assert seen(camp).count("data:image") == 1


@pytest.mark.slow
@pytest.mark.parametrize("example", pk.examples()[:-1])
def test_every_kind_of_secret_in_every_system_can_be_told_to_one(example):
    camp = pk.example(example)
    camp[camp.systems[0]].play_until(2)
    camp.add_actor("Rocco", kind="pc")
    party, his = seen(camp), seen(camp, "Rocco")
    kinds = {
        it.switch.command: it for it in secrets_of(read(camp).world) if it.switch and not it.known
    }
    assert kinds
    for verb, secret in kinds.items():
        reveal = getattr(camp[secret.system] if secret.system else camp, verb)
        reveal(**secret.switch.which, to="Rocco")
        assert camp.secrets()["known_to"].str.contains("Rocco").any(), verb
        assert seen(camp) == party, verb
        reveal(**secret.switch.which, secret=True)
        assert seen(camp, "Rocco") == his, verb


def test_only_a_player_character_has_a_view_or_is_told(camp):
    for call in (
        lambda: camp.player_view("Orsini"),
        lambda: camp.reveal_actor("Il Corvo", to="Orsini"),
    ):
        with pytest.raises(
            pk.PolitikError, match=r"no player character\. Choose from: Nico and Rocco"
        ):
            call()
    with pytest.raises(pk.PolitikError, match="holds no other"):
        camp.player_view("Nico").player_view("Rocco")
    assert camp.player_view().secrets().empty
