"""The Secrets page: each secret is one click from being told, and one from being taken back."""

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.widgets.kit import Html, Picker, ScreenContext
from politik.widgets.kit.screen import Screen
from politik.widgets.secrets import SecretList, SecretsPage
from tests.core.cities import lagoon
from tests.widgets.by_label import Panel

DEBT = "Orsini owes Anselmo (a life)."


def showing(camp, page=SecretsPage):
    context = ScreenContext(camp)
    return Panel(camp, lambda _: Screen(context, lambda: (Html(), page(context))))


def narrow(page, name, value):
    next(it for it in page.visible(Picker) if it.field.name == name).field.value = value


def readers(camp, words):
    views = {who: read(camp.player_view(who)) for who in (None, "Nico", "Rocco")}
    return [who for who, view in views.items() if words in view.store.content().decode()]


@pytest.fixture
def camp():
    camp = lagoon()
    camp.link("Orsini", "owes", "Anselmo", role="a life", secret=True)
    camp.add_note("The <b>seal</b> is forged.", ["Boatmen"])
    return camp


@pytest.mark.parametrize(
    ("secret", "words"), [(DEBT, "a life"), ("The <b>seal</b> is forged.", "forged")]
)
def test_each_switch_tells_and_takes_back_without_touching_the_others(camp, secret, words):
    page = showing(camp)
    assert "<b>" not in page.html()
    for who, expected in [
        ("Rocco", ["Rocco"]),
        ("The party", [None, "Nico", "Rocco"]),
        ("The party", ["Rocco"]),
        ("Nico", ["Nico", "Rocco"]),
        ("Rocco", ["Nico"]),
    ]:
        page.set(f"{who} knows: {secret}")
        assert readers(camp, words) == expected


def test_it_narrows_by_words_by_actor_and_by_who_knows(camp):
    camp.reveal_actor("Il Corvo", to="Rocco")
    camp.link("Nico", "member of", "Boatmen")
    page = showing(camp)

    def listed():
        return [it for it in ("a life", "forged", "Il Corvo is", "member of") if it in page.text()]

    assert listed() == ["a life", "forged", "Il Corvo is"]
    for name, value, expected in [
        ("words", "LIFE owes", ["a life"]),
        ("about", "Boatmen", ["forged"]),
        ("knower", "Secrets that Rocco knows", ["Il Corvo is"]),
        ("knower", "What the party knows", ["member of"]),
    ]:
        narrow(page, name, value)
        assert listed() == expected
        narrow(page, name, None)


def test_a_list_for_one_actor_shows_the_players_nothing(camp):
    orsini = read(camp).world.find("Orsini")
    page = showing(camp, lambda context: SecretList(context, about=lambda: orsini))
    assert DEBT in page.text() and "forged" not in page.text()
    page.screen.context.switch(viewer=read(camp.player_view()).viewer)
    assert not page.text().strip().endswith(".") and "life" not in page.html()


def test_a_court_leads_with_its_twists_and_folds_its_rumors():
    camp = pk.example("succession")
    page = showing(camp)
    text = page.text()
    assert text.index("Ties") < text.index("Aims") < text.index("Rumors")
    assert page.html().count('class="pk-secret"') < 30 and "There is a rumor" not in text
    page.set("Rumors")
    assert "There is a rumor" in page.text()
