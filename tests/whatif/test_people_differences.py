"""Kinds, links, aliases, portraits and dates in `compare` and `side_by_side`."""

from tests.core.cities import lagoon, picture, rows


def test_compare_tells_what_differs_about_people():
    camp = lagoon()
    camp.edit_actor("Orsini", details={"seat": "Varn"})
    camp.link("Anselmo", "is", "Il Corvo", secret=True)
    alt = camp.fork("alt")
    assert camp.compare(alt).empty
    alt.edit_actor("Orsini", kind="group", about="Bankers")
    alt.reveal_detail("Orsini", "seat")
    alt.reveal_alias("Nico", "the Eel", secret=True)
    alt.link("Rocco", "member of", "Boatmen", role="oarsman")
    assert sorted(row[1:] for row in rows(camp.compare(alt))) == [
        ["Nico", "alias: the Eel", "public", "secret"],
        ["Orsini", "about", None, "Bankers"],
        ["Orsini", "kind", "person", "group"],
        ["Orsini", "secrecy of detail: seat", None, "public"],
        ["Rocco", "link: member of Boatmen", None, "oarsman, public"],
    ]


def test_compare_tells_of_a_portrait_and_of_who_was_told():
    camp = lagoon()
    camp.link("Anselmo", "is", "Il Corvo", secret=True)
    alt = camp.fork("alt")
    alt.edit_actor("Nico", portrait=picture("red"))
    alt.reveal_link("Anselmo", "is", "Il Corvo", to="Rocco")
    found = {what: other for _, _, what, _, other in rows(camp.compare(alt))}
    assert found.pop("portrait").startswith("picture ")
    assert set(found.values()) == {"Rocco"}
    assert any("Anselmo is Il Corvo" in what for what in found)


def test_side_by_side_shows_dates_in_place_of_days():
    camp = lagoon()
    camp.set_calendar({"Thaw": 30}, start=(1492, "Thaw", 3))
    alt = camp.fork("alt")
    alt.advance(days=2)
    alt.add_note("Rain.")
    both = camp.side_by_side(alt)
    assert rows(both.table()) == [
        ["", "", "day", 0, 2],
        ["", "", "date", "3 Thaw 1492", "5 Thaw 1492"],
    ]
    assert list(both.parting().date) == ["5 Thaw 1492"]
    assert ": 5 Thaw 1492" in both._repr_html_() and ">day<" not in both._repr_html_()
