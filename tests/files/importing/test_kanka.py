import json

import pytest

import politik as pk
from tests.files.importing.support import names, ties, warned, zipped


def relation(owner, target, label, attitude, visibility=1):
    ends = {"owner_id": owner, "target_id": target}
    return ends | {"relation": label, "attitude": attitude, "visibility_id": visibility}


def entity(module, outer, inner, name, private=False, relations=(), **more):
    body = {"id": inner, "name": name, "is_private": private}
    body |= {"relationships": relations} if relations else {}
    record = {"id": outer, "name": name, "entity": body, **more}
    return {f"{module}/{name.lower()}_{outer}.json": json.dumps(record)}


def export(*entities):
    files = {"info.json": '{"kanka_version": "3"}', "campaign.json": '{"name": "Varn"}'}
    return zipped(files | {path: text for each in entities for path, text in each.items()})


# Each outer id is another entity's inner one.
VEY_TIES = [
    relation(1, 2, "Owes", -30),
    relation(1, 3, "Spies on", -80, visibility=2),
    relation(1, 4, "Enemy", None),
    relation(1, 3, "Met once", None),
    relation(1, 99, "Mourns", 90),
]
ENTRY = "<p>Pays [character:2] &amp; lies.</p><p>Often.</p>"
EXPORT = export(
    entity("characters", 2, 1, "Vey", relations=VEY_TIES, entry=ENTRY, title="Steward"),
    entity("characters", 1, 2, "Tam", private=1),
    entity("organisations", 4, 3, "Guild"),
    entity("locations", 3, 4, "Kesh"),
    entity("items", 1, 5, "Sword"),
)


def test_entities_and_relations(camp, file):
    report = camp.import_kanka(file("k.zip", EXPORT))
    assert sorted(names(camp)) == ["Guild", "Kesh", "Tam", "Vey"]
    assert ties(camp) == {
        ("Vey", "Tam", "Owes"): -30,
        ("Vey", "Guild", "Spies on"): -80,
        ("Vey", "Kesh", "Enemy"): -100,
        ("Vey", "Guild", "Met once"): 0,
    }
    vey = camp.actors().loc["Vey"]
    assert (vey.notes, vey.Title) == ("Pays Tam & lies.\nOften.", "Steward")
    assert warned(report, "Mourns", "99") and warned(report, "Sword") and warned(report, "Met once")
    assert camp.import_kanka(file("copy.zip", EXPORT)).title == "Nothing changed"


def test_privacy_is_kept(camp, file):
    camp.import_kanka(file("k.zip", EXPORT))
    known = camp.player_view()
    assert known.actors().notes.to_dict() == {"Guild": "", "Kesh": "", "Vey": ""}
    assert set(ties(known)) == {("Vey", "Kesh", "Enemy"), ("Vey", "Guild", "Met once")}


def test_namesakes_stay_apart_and_the_public_one_keeps_the_name(camp, file):
    twins = entity("characters", 1, 1, "Vey", private=True), entity("characters", 2, 2, "Vey")
    assert warned(camp.import_kanka(file("k.zip", export(*twins))), "Vey (1)")
    assert camp.actors().secret.to_dict() == {"Vey (1)": True, "Vey": False}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (export(), "not a Kanka export"),
        (b"Name\nVey\n", "cannot be unpacked"),
        (EXPORT[:200], "cannot be unpacked"),
        (export({"characters/a_1.json": "{"}), r"characters/a_1\.json is not valid JSON"),
        (
            export(entity("characters", 1, 1, "Vey", relations=[relation(1, 1, "Self", 400)])),
            r'vey_1\.json, relation 1, "attitude": 400',
        ),
    ],
    ids=["empty", "text", "cut", "json", "attitude"],
)
def test_refusals(camp, file, content, message):
    with pytest.raises(pk.PolitikError, match=message):
        camp.import_kanka(file("k.zip", content))
    assert names(camp) == []
