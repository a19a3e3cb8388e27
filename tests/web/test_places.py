from math import dist

import pytest

import politik as pk
from politik.web.layout import HEIGHT, WIDTH
from tests.web.casts import campaign_of, places, two_houses


def drawn(camp):
    return places(camp.plot.sentiment())


@pytest.mark.slow
@pytest.mark.parametrize("example", pk.examples())
def test_a_turn_moves_nobody_and_lays_nothing_out(example, monkeypatch):
    camp = pk.example(example)
    before = drawn(camp)
    monkeypatch.setattr("politik.web.places.lay_out", lambda _: pytest.fail("laid out"))
    for name in camp.systems:
        camp[name].play_until(3)
    after = drawn(camp)
    assert {name: after.get(name, place) for name, place in before.items()} == before


def test_a_newcomer_sits_by_their_friend_and_moves_nobody():
    camp = two_houses()
    before = drawn(camp)
    camp.add_actor("Page")
    camp.relate("Page", "Zed", "ally")
    after = drawn(camp)
    assert before.items() <= after.items()
    assert 0.1 < dist(after["Page"], after["Zed"]) < dist(after["Page"], after["Ada"])


def test_a_web_that_is_drawn_while_it_is_set_up_still_finds_its_shape():
    camp = campaign_of(alone=["Ada", "Bo", "Cy", "Xan", "Yara", "Zed"])
    drawn(camp)
    for tie in two_houses().ties().itertuples():
        camp.relate(tie.source, tie.target, tie.sentiment, tie.label)
    assert drawn(camp) == drawn(two_houses())


def test_places_and_pins_are_saved_and_are_no_steps(tmp_path):
    camp = two_houses()
    camp.save(tmp_path / "web.politik")
    drawn(camp)
    camp.relate("Cy", "Xan", "ally", mutual=True)
    camp.pin("Ada", 0.5, 1)
    camp.rename("Ada", "Adeline")
    copy = tmp_path / "copy.politik"
    copy.write_bytes(camp.path.read_bytes())
    loaded = pk.load(copy)
    assert drawn(loaded) == drawn(camp)
    loaded.undo()
    loaded.undo()
    assert len(loaded.ties()) == len(two_houses().ties())
    assert drawn(loaded)["Ada"] == (WIDTH / 2, HEIGHT)


def test_looking_writes_nothing(tmp_path):
    camp = two_houses()
    camp.save(tmp_path / "web.politik")
    before = camp.path.read_bytes()
    drawn(camp)
    assert camp.path.read_bytes() == before


def test_arranging_moves_all_but_the_pinned_and_keeps_clear_of_them():
    camp = two_houses()
    x, y = spot = drawn(camp)["Zed"]
    camp.pin("Ada", x / WIDTH, y / HEIGHT)
    camp.arrange()
    assert drawn(camp)["Ada"] == spot
    assert dist(drawn(camp)["Zed"], spot) > 0.1
    camp.unpin("Ada")
    assert drawn(camp)["Ada"] == spot
    camp.arrange()
    assert drawn(camp) == drawn(two_houses())


def test_a_pin_off_the_page_or_in_the_players_view_is_refused():
    camp = two_houses()
    with pytest.raises(pk.PolitikError, match="x"):
        camp.pin("Ada", 3, 0)
    with pytest.raises(pk.PolitikError, match="read-only"):
        camp.player_view().pin("Ada", 0, 0)
