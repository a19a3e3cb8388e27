"""The house rule by which a hold or a debt adds to a request."""

from fractions import Fraction

import pytest

import politik as pk
from politik.widgets.kit import Form
from tests.systems.wheel.courts import court_of, kinds
from tests.systems.wheel.test_panel import opened


@pytest.fixture
def held():
    """A request of Ann needs an 11."""
    camp, court = court_of(leverage=True, Ann=17, Bo=17)
    for name in ("Nico", "Rocco"):
        camp.add_actor(name, kind="pc")
    camp.link("Nico", "has a hold on", "Ann", role="the letters", secret=True)
    camp.link("Bo", "owes", pk.PARTY)
    return camp, court


def offered(court, asker=None):
    return court.request_odds(asker=asker)["leverage"].tolist()


@pytest.mark.parametrize(
    ("face", "given", "granted"),
    [
        (7, {"leverage": "the letters"}, True),
        (6, {"leverage": "the letters"}, False),
        (10, {}, False),
        (9, {"leverage": "a bribe", "modifier": 2}, True),
        (8, {"modifier": 2}, False),
    ],
)
def test_it_adds_four_or_what_the_gm_says(held, face, given, granted):
    camp, court = held
    court.request("Ann", "Free him", rolls=[face, 1], **given)
    assert kinds(camp) == ([] if granted else ["counter-demand"])


def test_a_failed_request_offers_it(held):
    camp, court = held
    (warning,) = court.request("Ann", "Free him", rolls=[7, 1]).warnings
    assert "Nico has a hold on Ann (the letters)." in warning
    assert "+4 leverage (the letters)" in str(camp.amend(leverage="the letters"))
    assert kinds(camp) == []


def test_whose_holds_count(held):
    camp, court = held
    camp.link("Rocco", "owes", "Ann")
    assert offered(court) == offered(court, "Nico") == ["the letters", "a debt"]
    assert offered(court, "Rocco") == ["", "a debt"]
    camp.unlink("Nico", "member of", pk.PARTY)
    assert (offered(court), offered(court, "Nico")) == (["", "a debt"], ["the letters", ""])
    camp.undo()
    camp.kill("Nico")
    assert offered(court) == ["", "a debt"]


def test_the_odds_follow(held):
    row = held[1].request_odds("Ann", exact=True).iloc[0]
    assert (row["granted"], row["with_leverage"]) == (Fraction(10, 20), Fraction(14, 20))


def test_a_secret_hold_stays_with_its_holder(held):
    camp, court = held
    court.request("Ann", "Free him", rolls=[7, 1], asker="Nico", leverage="the letters")
    party = camp.player_view()
    assert "Ann grants the request of Nico" in party.journal().to_csv()
    assert "letters" not in party.journal().to_csv()
    assert offered(party["wheel"]) == ["", "a debt"]
    assert offered(camp.player_view("Nico")["wheel"]) == ["the letters", "a debt"]


def test_what_is_refused(held):
    _, court = held
    with pytest.raises(pk.PolitikError, match="Bo is no player character"):
        court.request("Ann", "Free him", asker="Bo")
    court.set_rules(leverage=False)
    with pytest.raises(pk.PolitikError, match="“Leverage”, which is off"):
        court.request("Ann", "Free him", leverage="the letters")
    assert not court.request("Ann", "Free him", rolls=[1]).warnings


def test_the_requests_page_offers_it_under_its_rule_alone(held):
    camp, court = held
    panel = opened(court, "Requests")
    assert "They could call in the letters (secret), for +4." in panel.text()
    panel.click("Make the request", text="Free him", leverage="the letters", rolls="7 1")
    assert "Ann grants the request" in camp.journal().to_csv()
    court.set_rules(leverage=False)
    assert next(panel.visible(Form)).fields["leverage"].widget.layout.display == "none"
