import json

import pytest

import politik as pk
from tests.files.importing.support import links, names, ties, warned, zipped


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


def with_inner(files, **inner):
    [(path, text)] = files.items()
    record = json.loads(text)
    return {path: json.dumps(record | {"entity": record["entity"] | inner})}


def test_groups_families_and_places(camp, file):
    posts = [
        {"organisation_id": 1, "role": "Leader", "is_private": 0},
        {"organisation_id": 2, "status_id": 1},
    ]
    vey = entity("characters", 1, 1, "Vey", organisationMemberships=posts, type="PC")
    spouse = [relation(2, 1, "Wife", 80), relation(2, 3, "Member", None)]
    report = camp.import_kanka(
        file(
            "k.zip",
            export(
                with_inner(vey, entityLocations=[{"location_id": 2}]),
                entity("characters", 2, 2, "Tam", relations=spouse),
                entity("organisations", 1, 3, "Guild", location_id=1),
                with_inner(entity("organisations", 2, 4, "Cell"), parent_id=3),
                entity(
                    "families", 1, 5, "Orm", pivotMembers=[{"character_id": 2, "is_private": "?"}]
                ),
                entity("locations", 1, 6, "Fens"),
                entity("locations", 2, 7, "Kesh", location_id=1),
            ),
        )
    )
    assert links(camp) == {
        ("Vey", "member of", "Guild", "Leader", False),
        ("Vey", "leads", "Guild", "", False),
        ("Vey", "was a member of", "Cell", "", False),
        ("Vey", "is in", "Kesh", "", False),
        ("Tam", "kin of", "Vey", "", False),
        ("Tam", "member of", "Guild", "", False),
        ("Tam", "member of", "Orm", "", True),
        ("Cell", "member of", "Guild", "", False),
        ("Guild", "is in", "Fens", "", False),
        ("Kesh", "is in", "Fens", "", False),
    }
    assert ties(camp)["Tam", "Vey", "Wife"] == 80
    assert list(camp.actors().kind[["Vey", "Orm", "Fens"]]) == ["pc", "group", "place"]
    assert warned(report, '"?"', "kept secret") and warned(report, "by role", "arrives public")


def test_mentions_tables_aliases_and_archetypes(camp, file):
    entry = (
        "<p>[character:2|alias:77], [character:2|page:abilities], [character:2|anchor:x|her], "
        "[post:2]</p><table><tr><td>Age</td><td>61</td></tr></table>"
    )
    alias = {"id": 77, "type_id": 3, "name": "the Eel", "visibility_id": 2}
    entities = (
        entity("characters", 1, 1, "Vey", entry=entry),
        with_inner(entity("characters", 2, 2, "Tam"), assets=[alias], tooltip="<p>A clerk.</p>"),
        with_inner(entity("characters", 3, 3, "Guard"), is_template=1),
    )
    assert warned(camp.import_kanka(file("k.zip", export(*entities))), "Guard")
    assert camp.actors().notes.to_dict() == {
        "Vey": "the Eel, Tam, her, [post:2]\nAge | 61",
        "Tam": "",
    }
    assert list(camp.player_view().actors().loc["Tam", ["about", "aliases"]]) == ["A clerk.", ""]
    assert camp.actor("the Eel").name == "Tam"
