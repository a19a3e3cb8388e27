import re

import politik as pk


def shown(report):
    return re.sub(r"<[^>]+>", "", report._repr_html_())


def mill_town():
    camp = pk.Campaign(seed=1)
    game = camp.add(pk.FactionGame)
    for name in ("Millers", "The Mint"):
        game.add_faction(name, 3)
        game.set_agenda(name, "to mind its own ford", "it is deep", "they dig")
    return camp, game


def test_a_plural_name_takes_a_plural_verb_and_the_gms_words_stay():
    _, game = mill_town()
    text = shown(game.play_turn(rolls={"Millers": [20, 1], "The Mint": [20, 1]}))
    assert "Millers spend, " in text and "3 on their own Agenda" in text
    assert re.search(r"Millers succeed, \d+ to \d+: to mind its own ford", text)
    assert "The Mint spends, " in text and "3 on its own Agenda" in text


def test_agreement_follows_a_rename_and_leaves_people_and_notes_alone():
    camp, _ = mill_town()
    camp.rename("Millers", "The Mill")
    assert "The Mill gains" in shown(camp.shift("The Mill", 1))
    camp.add_actor("James")
    assert "James is dead." in shown(camp.kill("James"))
    camp.rename("The Mill", "Millers")
    assert "Millers is a poor name." in shown(camp.add_note("Millers is a poor name."))
