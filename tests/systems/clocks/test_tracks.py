"""The GM's own tracks, in tables, deeds, the web and files."""

import pandas as pd
import pytest

import politik as pk
from tests.storage.portraits import after_restart
from tests.systems.clocks.cities import emberwick, filled, refused


def toward_party(camp, name):
    return camp.sentiment_graph().get_edge_data(name, pk.PARTY, {"sentiment": 0})["sentiment"]


def test_tracks_with_no_tier_reach_every_shared_part(tmp_path):
    camp = pk.Campaign()
    city = camp.add(pk.Clocks, tracks={"Street cred": (1, 4), "table": (0, 9)})
    city.add_faction("Rats", table=7)
    city.play_turn()
    camp.shift("Rats", 9)
    assert city.table().loc["Rats"].to_dict() == {"street_cred": 4, "table": 7, "active": True}
    assert set(city.history()["metric"]) == {"street_cred", "table"}
    future = city.forecast(2, 3)
    assert future.final("table")["Rats"].tolist() == [7] * 3
    assert future.future(0).table().equals(pd.DataFrame(city.table()))
    assert city.plot.history().layout.yaxis.title.text == "Street cred"
    assert "Street cred" in camp.export.markdown(tmp_path / "a.md").path.read_text("utf-8")
    assert "street cred 4" in camp.actor("Rats").text.lower().replace(":", "")


def test_changing_tracks_keeps_every_number_within_them(tmp_path):
    camp, city = emberwick(5)
    city.play_turn()
    city.add_track("heat", 1, 9)
    city.edit_track("tier", high=3)
    city.rename_track("tier", "might")
    city.edit_track("heat", first=True)
    city.remove_track("status")
    camp.save(tmp_path / "a.politik")
    city = after_restart(camp.path)["clocks"]
    assert list(city.table().loc["Lamplighters"].items())[:2] == [("heat", 1), ("might", 3)]
    assert "(1d6 [" in city.play_turn(rolls=[1]).text
    assert city.history().query("metric == 'might'")["turn"].tolist() == [1, 2]


def test_what_cannot_be_is_refused():
    camp, city = emberwick()
    for words, call in [
        ('No track named "teir". Did you mean "tier"', lambda: city.add_faction("New", teir=1)),
        ("runs from 0 to 6", lambda: city.edit("Lamplighters", tier=7)),
        ("already a faction", lambda: city.add_faction("Lamplighters")),
        ("already a track", lambda: city.rename_track("tier", "Status")),
        ("means something else", lambda: city.add_track("name")),
        ("below the highest", lambda: city.edit_track("tier", low=6)),
        ("lowest and highest", lambda: city.set_rules(tracks={"tier": 6})),
    ]:
        refused(camp, words, call)
    city.remove_track("status")
    refused(camp, "the only track", lambda: city.remove_track("tier"))


@pytest.mark.parametrize(
    ("ends", "feeling", "status", "tie"),
    [
        ((-3, 3), "enemy", -3, -100),
        ((-3, 3), "negative", -2, -67),
        ((-3, 3), "positive", 2, 67),
        ((-2, 4), "positive", 2, 50),
        ((1, 5), "neutral", 3, 0),
        ((1, 5), "negative", 2, -50),
        ((0, 1), "enemy", 0, 0),
    ],
)
def test_status_is_the_feeling_toward_the_party(ends, feeling, status, tie):
    camp = pk.Campaign()
    city = camp.add(pk.Clocks, tracks={"status": ends})
    city.add_faction("Rats"), city.add_faction("Mice", status=status)
    camp.set_feeling("Rats", pk.PARTY, feeling)
    assert city.table().loc["Rats", "status"] == status
    assert toward_party(camp, "Mice") == tie


def test_a_roster_brings_tracks_and_clocks_and_updates_them():
    camp, city = emberwick()
    sheet = (
        'Faction,Tier,Status,Projects\nRats,1,2,"Gate 7 ({}/10, fortune); Patron (4); Ferry 1/3"'
    )
    city.import_roster(sheet.format(3))
    city.import_roster(sheet.format(5))
    assert city.table().loc["Rats"].tolist() == [1, 2, True]
    theirs = city.clocks().query("owner == 'Rats'")[["filled", "segments"]]
    assert theirs.T.to_dict("list") == {"Gate 7": [5, 10], "Patron": [0, 4], "Ferry": [1, 3]}
    assert city.odds().loc["Gate 7", "pace"] == "fortune"
    refused(camp, r'row 2, column "Tier"', lambda: city.import_roster("Name,Tier\nRats,9"))
    refused(camp, "that of Lamplighters", lambda: city.import_roster("Name,Clock\nRats,Docks"))


def test_a_workbook_brings_the_clocks_of_factions_back(tmp_path):
    camp, city = emberwick()
    city.add_clock("Bribe; then (maybe) burn", 4, "Lamplighters", pace=2, filled=1)
    camp.export.excel(tmp_path / "out.xlsx")
    fresh = pk.Campaign().add(pk.Clocks, tracks=city.rules["tracks"])
    fresh.import_roster(tmp_path / "out.xlsx", sheet="clocks")
    assert fresh.table().equals(city.table())
    assert fresh.odds().equals(city.odds())
    assert filled(fresh, "Bribe; then (maybe) burn") == 1
