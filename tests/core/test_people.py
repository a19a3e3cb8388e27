"""Kinds, aliases, portraits, links and the calendar."""

import pytest

import politik as pk
from politik.campaign.reading import read
from tests.core.cities import lagoon, picture, rows
from tests.storage.portraits import after_restart


@pytest.fixture
def camp():
    return lagoon()


def test_a_kind_follows_the_system_or_the_links_unless_it_is_given(camp):
    camp.add(pk.FactionGame).add_faction("Bardi Bank", 3)
    camp.add(pk.Moot).add_noble("Ilse", "baron", player=True)
    camp.link("Rocco", "member of", "Boatmen")
    kinds = camp.actors()["kind"]
    named = ["Nico", "Orsini", "Bardi Bank", "Ilse", "Boatmen", pk.PARTY]
    assert list(kinds[named]) == ["pc", "person", "group", "pc", "group", "group"]
    camp.edit_actor("Bardi Bank", kind="Person")
    assert camp.actors().loc["Bardi Bank", "kind"] == "person"


def test_a_fate_comes_from_play():
    camp = pk.example("succession")
    camp["wheel"].edit("Duke Orrin", influence=0)
    camp["wheel"].trigger("death", "Lio Farrow")
    assert camp.actors().query("fate != ''")["fate"].to_dict() == {
        "Duke Orrin": "fallen",
        "Lio Farrow": "dead",
    }


def test_a_detail_keeps_its_heading_and_new_columns_come_last(camp):
    camp.edit_actor("Nico", details={"kind": "gentle"})
    assert list(camp.actors()) == [
        "secret",
        "notes",
        "systems",
        "kind",
        "kind (actor)",
        "about",
        "aliases",
        "fate",
    ]
    assert list(camp.actors().loc["Nico", ["kind", "kind (actor)"]]) == ["gentle", "pc"]


def test_an_alias_works_wherever_a_name_does(camp):
    camp.relate("THE EEL", "Orsini", -20)
    camp.add(pk.Wheel).add_figure("the Eel", 5)
    camp.import_ties("From,To,Sentiment\nOrsini,the Eel,40")
    assert rows(camp.ties()[["source", "target"]]) == [["Nico", "Orsini"], ["Orsini", "Nico"]]
    assert list(camp["wheel"].table().index) == ["Nico"]
    assert camp.journal(actor="the Eel").equals(camp.journal().query("actors.str.contains('Nico')"))
    with pytest.raises(pk.PolitikError, match="an alias of Nico"):
        camp.rename("Rocco", "The Eel")
    with pytest.raises(pk.PolitikError, match="is taken"):
        camp.add_alias("Rocco", "Orsini")
    camp.edit_actor("Nico", aliases=["Nick"])
    assert camp.actors().loc["Nico", "aliases"] == "Nick"


def test_a_portrait_is_shrunk_and_saved_once(camp, tmp_path):
    (tmp_path / "nico.jpg").write_bytes(picture("teal", form="JPEG"))
    camp.save(tmp_path / "a.politik")
    camp.edit_actor("Nico", portrait=tmp_path / "nico.jpg")
    camp.fork("twins").edit_actor("Rocco", portrait=str(tmp_path / "nico.jpg"))
    assert camp.path.read_bytes().count(b"data:image/webp") == 1
    loaded = read(after_restart(camp.path))
    assert 100 < len(loaded.portrait(loaded.world.find("Nico"))) < 5000
    camp.edit_actor("Nico", portrait="")
    assert read(camp).portrait(loaded.world.find("Nico")) == ""


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        (b"<svg onload=x>", "is no picture"),
        (picture("red")[:200], "is damaged"),
        (bytes(20_000_001), "at most 20 MB"),
        (b"GIF89a\x10\x27\x10\x27\0\0\0,\0\0\0\0\x10\x27\x10\x27\0\2\0;", "million pixels"),
        ("nowhere.png", "Could not open"),
        (7, "a picture's file"),
    ],
    ids=range(6),
)
def test_what_is_no_portrait_is_refused(camp, content, refusal):
    before = read(camp).store.content()
    with pytest.raises(pk.PolitikError, match=refusal):
        camp.edit_actor("Nico", portrait=content)
    assert read(camp).store.content() == before


def test_a_link_makes_its_fact_true_once_and_sets_no_feeling(camp):
    camp.link("Rocco", "Member Of", "Boatmen", role="oarsman", secret=True)
    assert camp.link("Rocco", "member of", "Boatmen").title == "Nothing changed"
    camp.link("Orsini", "Godfather of", "Nico")
    assert rows(camp.links())[2:] == [
        ["Rocco", "member of", "Boatmen", "oarsman", True],
        ["Orsini", "Godfather of", "Nico", "", False],
    ]
    camp.unlink("Rocco", "member of", "Boatmen", reason="he quits")
    assert "Rocco is a member of Boatmen." in camp.link("Rocco", "member of", "Boatmen").text
    assert camp.ties().empty
    camp.remove_actor("Boatmen")
    assert "Boatmen" not in set(camp.links()["target"])


def test_a_character_belongs_to_the_party_until_unlinked(camp):
    assert rows(camp.links()) == [
        [name, "member of", pk.PARTY, "", False] for name in ("Nico", "Rocco")
    ]
    camp.unlink("Nico", "member of", pk.PARTY)
    assert list(camp.player_view().links()["source"]) == ["Rocco"]
    camp.link("Nico", "member of", pk.PARTY)
    assert set(camp.links()["source"]) == {"Nico", "Rocco"}


@pytest.mark.parametrize(
    ("call", "refusal"),
    [
        (lambda camp: camp.link("Nico", "owes", "the Eel"), "to themselves"),
        (lambda camp: camp.link("The City", "is in", "Orsini's Hall"), "cannot be in"),
        (lambda camp: camp.link("Orsini", "holds", "Nico"), "leads to a place"),
        (lambda camp: camp.edit_actor("The City", kind="group"), "leads to a place"),
        (lambda camp: camp.relate("Nico", "The City", 50, mutual=True), "has no feelings"),
        (lambda camp: camp.unlink("The Docks", "holds", "The City"), "only “is in”"),
    ],
)
def test_what_cannot_be_is_refused(camp, call, refusal):
    camp.add_actor("Orsini's Hall")
    camp.link("Orsini's Hall", "is in", "The Docks")
    camp.link("The Docks", "is in", "The City")
    before = read(camp).world
    with pytest.raises(pk.PolitikError, match=refusal):
        call(camp)
    assert read(camp).world == before


def test_the_calendar_names_the_days(camp):
    assert camp.date == "Day 0"
    camp.set_calendar({"Thaw": 30, "Seed": 30, "Sun": 31}, start=(1492, "thaw", 3))
    dates = [camp.date]
    for days in (27, 1, 60, 1):
        camp.advance(days=days)
        dates.append(camp.date)
    assert dates == ["3 Thaw 1492", "30 Thaw 1492", "1 Seed 1492", "31 Sun 1492", "1 Thaw 1493"]
    assert camp.player_view().date == camp.date
    with pytest.raises(pk.PolitikError, match="no 31 Seed"):
        camp.set_calendar({"Seed": 30}, start=(1, "Seed", 31))
    camp.set_calendar(None)
    assert camp.date == "Day 89, week 12"
