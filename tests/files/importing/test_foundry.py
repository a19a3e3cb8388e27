import json

import pytest

import politik as pk
from tests.files.importing.support import names, ties, warned

SECRET = '<section class="secret" id="s1"><p>Drowned <b>the heir</b>.</p></section>'


def npc(name, level, kind="npc", **system):
    return {
        "_id": name,
        "name": name,
        "type": kind,
        "ownership": {"default": level},
        "system": system,
    }


def page(name, text, level=-1):
    return {
        "name": name,
        "type": "text",
        "text": {"content": text},
        "ownership": {"default": level},
    }


def pack(*documents):
    return "\n".join(map(json.dumps, documents)) + "\n"


def test_actors_keep_their_secrets(camp, file):
    story = {"value": "<p>Owes @UUID[Actor.x]{Molla}.</p>", "public": f"<p>A steward.</p>{SECRET}"}
    hesk = npc("Hesk", 1, details={"biography": story}, tier={"value": 2}, enemies="<p>Wren</p>")
    wren = npc("Wren", 0, "character") | {"ownership": {"default": 0, "gm": 3, "ann": 3}}
    masked = npc("Tibb", 2) | {"prototypeToken": {"disposition": -2}}
    cast = [hesk, wren, masked, npc("Molla", 0), npc("Ovid", "?"), npc("Barge", 2, "vehicle")]
    path = file("actors.json", json.dumps(cast))
    assert warned(camp.import_roster(path), "Barge")
    seen = camp.player_view().actors()
    assert set(seen.index) == {"Hesk", "Wren", pk.PARTY} and seen.kind["Wren"] == "pc"
    assert seen.about["Hesk"] == "A steward." and "Drowned" not in seen.to_csv()
    assert list(camp.actors().loc["Hesk", ["notes", "tier"]]) == [
        "Owes Molla.\n\nDrowned the heir.",
        2,
    ]
    assert ties(camp) == {("Hesk", "Wren"): -100}
    other = pk.Campaign()
    other.import_roster(path, choices={"what no player may open": "known"})
    assert "Molla" in names(other.player_view())


def test_journal_entries(camp, file):
    pages = [page("Hesk", f"{SECRET}<p>A steward.</p>"), page("Molla", "<p>A spy.</p>", 0)]
    old = {"_id": "b", "name": "Mudford", "content": "<p>A ford.</p>", "folder": "f"}
    documents = pack(
        {"_id": "a", "name": "Town NPCs", "ownership": {"default": 2}, "pages": pages},
        old | {"permission": {"default": 0}},
        {"_id": "f", "name": "Locations", "type": "JournalEntry", "sorting": "a"},
        {"_id": "c", "name": "Session 3", "pages": [page("Recap", "Rain.")]},
    )
    camp.import_roster(file("journal.db", documents))
    assert camp.actors().kind.to_dict() == {"Hesk": "person", "Molla": "person", "Mudford": "place"}
    assert camp.player_view().actors().about.to_dict() == {"Hesk": "A steward."}
    assert camp.actors().notes["Hesk"] == "Drowned the heir.\nA steward."


def test_a_pack_as_other_programs_save_it(camp, file):
    text = pack(npc("Hesk", "2"), npc("Molla", "0"), npc("Tibb", 2) | {"name": ""})
    assert warned(camp.import_roster(file("a.db", text.replace("\n", "\r"))), "no name", "Tibb")
    assert camp.actors().secret.to_dict() == {"Hesk": False, "Molla": True}


def test_a_later_line_of_a_pack_counts_and_fills_a_system(camp, file):
    lines = [npc("Guild", 2, "faction", power=1), npc("Ring", 2), npc("Guild", 2, power="4")]
    game = camp.add(pk.FactionGame)
    game.import_roster(file("f.db", pack(*lines, {"$$deleted": True, "_id": "Ring"})))
    assert game.table().power.to_dict() == {"Guild": 4}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: pack(npc("Hesk", 2)) + "{oops}\n", "line 2 is not valid JSON"),
        (lambda: pack(npc("Barge", 2, "vehicle")), "none of Foundry's actors"),
        (lambda: pack(*(npc(f"N{n}", 2) for n in range(5001))), "too many actors"),
        (lambda: pack(npc("Hesk", 2)) + '{"a":' * 40 + "1" + "}" * 40, "nested too deeply"),
    ],
)
def test_refusals(camp, file, content, message):
    with pytest.raises(pk.PolitikError, match=message):
        camp.import_roster(file("bad.db", content()))


def test_an_export_has_a_version_and_warns_of_ownership(camp, tmp_path):
    camp.add_actor("Hesk")
    report = camp.export.foundry(tmp_path)
    assert "keeps the ownership" in report.remark
    documents = [json.loads(it.read_text(encoding="utf-8")) for it in report.files]
    assert {it["_stats"]["coreVersion"] for it in documents} == {"13.341"}
