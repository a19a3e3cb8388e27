"""Two actors become one, and nothing of either is lost."""

import pytest

import politik as pk
from politik.campaign.reading import read
from tests.core.cities import lagoon, rows


def test_ties_links_texts_and_entries_go_to_the_one_who_stays():
    camp = lagoon()
    camp.add_actor("The Weavers", notes="Broke.", details={"seat": "Reed Street"}, aliases="Reeds")
    camp.add_actor("Reed Guild", about="Cloth.", details={"seat": "The Loft"})
    camp.relate("Orsini", "Reed Guild", 40)
    camp.relate("Orsini", "The Weavers", -60)
    camp.relate("The Weavers", "Nico", 20, "kind", secret=True)
    camp.reveal_tie("The Weavers", "Nico", to="Rocco")
    camp.link("Rocco", "member of", "The Weavers", role="dyer")
    camp.add_note("They strike.", "The Weavers", secret=False)
    before = read(camp).world
    camp.merge_actors("The Weavers", into="Reed Guild")
    assert rows(camp.ties()) == [
        ["Orsini", "Reed Guild", 40, "", False],
        ["Orsini", "Reed Guild", -60, "(as The Weavers)", False],
        ["Reed Guild", "Nico", 20, "kind", True],
    ]
    assert rows(camp.links())[-1] == ["Rocco", "member of", "Reed Guild", "dyer", False]
    guild = camp.actors().loc["Reed Guild"]
    assert list(guild[["notes", "about", "aliases"]]) == ["Broke.", "Cloth.", "The Weavers, Reeds"]
    assert list(guild[["seat", "seat (as The Weavers)"]]) == ["The Loft", "Reed Street"]
    assert "They strike." in set(camp.journal(actor="Reed Guild")["text"])
    assert "kind" in set(camp.player_view("Rocco").ties()["label"])
    assert camp.merge_actors("The Weavers", into="Reed Guild").title == "Nothing changed"
    camp.undo()
    assert read(camp).world == before


@pytest.mark.slow
@pytest.mark.parametrize("example", pk.examples()[:-1])
def test_a_member_brings_their_standing_plans_and_history(example):
    merged, renamed = pk.example(example), pk.example(example)
    system = merged.systems[0]
    name = merged[system].table().index[1]
    for camp in (merged, renamed):
        camp[system].play_until(2)
    merged.add_actor("Their Twin")
    merged.merge_actors(name, into="Their Twin")
    renamed.rename(name, "Their Twin")
    for view in (lambda camp: camp), pk.Campaign.player_view:
        for table in ("table", "history"):
            assert getattr(view(merged)[system], table)().equals(
                getattr(view(renamed)[system], table)()
            )
    assert merged.decisions == renamed.decisions
    merged[system].play_turn()
    assert merged[system].turn == 3


def test_what_was_told_of_the_other_is_hidden_with_the_secret_or_the_actor():
    camp = pk.example("succession")
    aim = camp["wheel"].aims().query("figure == 'Duke Orrin' and secret")["aim"].iloc[0]
    camp["wheel"].reveal_aim("Duke Orrin", aim)
    camp.add_actor("The Duke")
    camp.merge_actors("Duke Orrin", into="The Duke")
    camp["wheel"].reveal_aim("The Duke", aim, secret=True)
    assert aim not in camp.player_view().journal().to_csv()
    camp.reveal_actor("The Duke", secret=True)
    assert "Duke Orrin" not in repr(read(camp.player_view()).world.actors)


def test_two_of_one_system_or_of_different_secrecy_are_refused_by_name():
    camp = pk.example("succession")
    with pytest.raises(pk.PolitikError, match="Duke Orrin and Dame Quill both play in wheel"):
        camp.merge_actors("Duke Orrin", into="Dame Quill")
    with pytest.raises(pk.PolitikError, match="Only one of Tam the Lamplighter and Dame Quill"):
        camp.merge_actors("Tam the Lamplighter", into="Dame Quill")
