import pytest

import politik as pk
from tests.core.cities import lagoon, picture


def city():
    camp = lagoon()
    camp.edit_actor("Nico", notes="He sank the ledger.", details={"boat": "Gull", "debt": 400})
    camp.edit_actor("Nico", portrait=picture("red"))
    camp.reveal_detail("Nico", "boat")
    camp.add_alias("Nico", "Number Nine", secret=True)
    camp.link("Nico", "member of", "Boatmen", role="oarsman")
    camp.link("Orsini", "has a hold on", "Nico", secret=True)
    camp.reveal_link("Orsini", "has a hold on", "Nico", to="Rocco")
    camp.relate("Nico", "Orsini", -50, "fear")
    camp.relate("Il Corvo", "Nico", "enemy")
    camp.add_note("Nico rows at dawn.", ["Nico"], secret=False)
    return camp


def test_an_alias_finds_a_dossier_that_cannot_be_changed():
    nico = city().actor("the eel")
    assert (nico.name, nico.kind, nico.fate) == ("Nico", "pc", "")
    assert (nico.about, nico.aliases) == ("A gondolier with debts", ["the Eel", "Number Nine"])
    with pytest.raises(AttributeError):
        nico.name = "Nicolo"
    with pytest.raises(pk.PolitikError, match='Did you mean "Nico"'):
        city().actor("Nicco")


def test_it_tells_all_about_them():
    nico = city().actor("Nico")
    for line in (
        "Also known as the Eel and Number Nine (secret).",
        "He sank the ledger. (secret)",
        "boat: Gull",
        "Nico is a member of Boatmen (oarsman).",
        "Orsini has a hold on Nico. (known to Rocco)",
        "Nico toward Orsini: negative (-50), fear",
        "Il Corvo toward Nico: enemy (-100)",
        "Day 0: Nico rows at dawn.",
    ):
        assert line in nico.text and line in nico._repr_html_()
    assert "data:image/webp" in nico._repr_html_()


def test_each_view_holds_only_what_it_knows():
    camp = city()
    party, rocco = (camp.player_view(who).actor("the Eel") for who in (None, "Rocco"))
    for shown in (party.text, party._repr_html_(), rocco.text):
        assert "boat: Gull" in shown and "rows at dawn" in shown
        assert not [it for it in ("ledger", "debt:", "Nine", "Corvo", "(secret)") if it in shown]
    assert "hold on" in rocco.text and "hold on" not in party.text
    with pytest.raises(pk.PolitikError, match="No actor"):
        camp.player_view().actor("Number Nine")


def test_a_gms_text_stays_text():
    camp = lagoon()
    camp.add_actor("<i>X</i>", about="<script>1</script>", notes="<b>", details={"<u>": "<s>"})
    shown = camp.actor("<i>X</i>")._repr_html_()
    assert not [tag for tag in ("<i>", "<script>", "<b>", "<u>", "<s>") if tag in shown]


@pytest.mark.slow
@pytest.mark.parametrize("example", pk.examples()[:-1])
def test_every_system_gives_its_standings_and_plans(example):
    camp = pk.example(example)
    system = camp[camp.systems[0]]
    system.play_turn()
    metric = system.history()["metric"].iloc[0]
    for name, row in system.table().head(3).iterrows():
        assert f"- {metric.capitalize()}: {row[metric]}" in camp.actor(name).text
    view = camp.player_view()
    assert all(view.actor(name).text.startswith(name) for name in view.actors().index[:5])


def test_an_aim_is_shown_until_it_is_a_secret_and_the_dead_say_so():
    camp = pk.Campaign("Court", seed=1)
    court = camp.add(pk.Wheel)
    court.add_figure("Orrin", 5, "sway")
    court.add_aim("Orrin", "Take the throne")
    assert "Aim 1: Take the throne" in camp.actor("Orrin").text
    assert "throne" not in camp.player_view().actor("Orrin").text
    court.edit("Orrin", active=False)
    assert camp.actor("Orrin").fate == camp.actors().loc["Orrin", "fate"] != ""
