"""What the players read follows from what is secret now, and the GM is told what is in force."""

from dataclasses import replace

import pytest
from openpyxl import load_workbook

import politik as pk
from politik.campaign.reading import read
from politik.core.secrets import Veil
from politik.display.lines import lines_of
from politik.files.exporters import markdown
from politik.files.exporters.packet import packet_of
from tests.systems.wheel.courts import ALLY, court_of


def page(camp):
    return markdown.page(packet_of(read(camp)))


def handout(camp):
    return page(camp.player_view())


def chronicle(camp):
    return "\n".join(camp.player_view().journal().text)


def last_line(camp):
    return lines_of(read(camp).world, read(camp).entries())[-1]


@pytest.fixture
def court():
    return court_of(Orrin=ALLY, Ysolde=9)


@pytest.fixture
def factions():
    camp = pk.Campaign("Test", seed=1)
    game = camp.add(pk.FactionGame)
    game.add_faction("Guild", 3)
    game.set_agenda("Guild", "the mint", "it is guarded", "they dig")
    return camp, game


def test_a_hidden_aim_stays_hidden_when_it_is_reworded_and_achieved(court):
    camp, wheel = court
    wheel.add_aim("Orrin", "Buy the mint", secret=False)
    wheel.play_turn(rolls={"Orrin": [1, 1]})
    wheel.rename_aim("Orrin", "Buy the mint", "Own the mint")
    wheel.reveal_aim("Orrin", "Own the mint", secret=True)
    assert "mint" not in chronicle(camp)
    wheel.reveal_aim("Orrin", "Own the mint")
    assert "fails at “Buy the mint”" in chronicle(camp)
    wheel.reveal_aim("Orrin", "Own the mint", secret=True)
    wheel.play_turn(rolls={"Orrin": [6, 6]})
    assert wheel.aims().empty
    assert "mint" not in chronicle(camp) + handout(camp)


def test_a_new_secret_does_not_hide_the_past_of_its_namesake(court):
    camp, wheel = court
    wheel.add_aim("Orrin", "Buy the mint", secret=False)
    wheel.remove_aim("Orrin", "Buy the mint")
    before = chronicle(camp)
    wheel.add_aim("Orrin", "Buy the mint")
    assert chronicle(camp) == before


@pytest.mark.parametrize("removed", [False, True])
def test_a_new_public_tie_does_not_bring_back_a_hidden_one(court, removed):
    camp, _ = court
    camp.relate("Orrin", "Ysolde", "enemy", secret=True)
    camp.reveal_tie("Orrin", "Ysolde")
    camp.reveal_tie("Orrin", "Ysolde", secret=True)
    if removed:
        camp.unrelate("Orrin", "Ysolde")
    camp.relate("Orrin", "Ysolde", "ally")
    assert "comes to light" not in chronicle(camp)


def test_a_killer_can_be_hidden_again(court):
    camp, wheel = court
    wheel.trigger("death", subject="Orrin", other="Ysolde", rolls=[6])
    assert last_line(camp).told == "Orrin is dead."
    before = handout(camp), chronicle(camp)
    wheel.reveal_killer("Orrin")
    assert "Ysolde killed Orrin" in chronicle(camp)
    wheel.reveal_killer("Orrin", secret=True)
    assert (handout(camp), chronicle(camp)) == before


def test_entries_of_the_first_format_are_known_by_their_facts(court):
    camp, wheel = court
    wheel.add_aim("Orrin", "Buy the mint", secret=False)
    camp.relate("Orrin", "Ysolde", "enemy", secret=True)
    camp.reveal_tie("Orrin", "Ysolde")
    old = [(key, replace(it, tells="")) for key, it in read(camp).entries() if it.tells]

    def known():
        veil = Veil(replace(read(camp).world, withheld=None))
        return [bool(veil.wording(*each)) for each in old]

    assert known() == [True, True]
    wheel.reveal_aim("Orrin", "Buy the mint", secret=True)
    camp.reveal_tie("Orrin", "Ysolde", secret=True)
    assert known() == [False, False]


def test_the_chronicle_never_reveals_a_rumors_truth(court):
    camp, wheel = court
    wheel.add_rumor("Orrin", "He sold the lighthouse.", true=False)
    wheel.rumor("Orrin", rolls=[1])
    line, before = last_line(camp), handout(camp)
    assert line.told == "The players hear of Orrin: “He sold the lighthouse.”"
    camp.edit_entry(line.id, secret=True)
    assert "lighthouse" not in handout(camp)
    camp.reveal_entry(line.id)
    camp.reveal_entry(line.id, secret=True)
    assert "lighthouse" not in handout(camp)
    camp.edit_entry(line.id, secret=False, in_full=False)
    assert handout(camp) == before
    camp.reveal_entry(line.id)
    assert "false" in chronicle(camp)
    camp.reveal_entry(line.id, secret=True)
    assert handout(camp) == before


def test_the_handout_tells_no_end_of_what_is_only_secret(court):
    camp, wheel = court
    camp.relate("Orrin", "Ysolde", 50, "lovers")
    wheel.add_aim("Orrin", "Buy the mint", secret=False)
    wheel.add_aim("Orrin", "Kill the king")
    camp.mark_game_night()
    camp.reveal_tie("Orrin", "Ysolde", secret=True)
    wheel.remove_aim("Orrin", "Buy the mint")
    assert not any(words in handout(camp) for words in ("lovers", "ended", "no aim"))
    assert "hidden: lovers" in page(camp)


def test_the_packet_tells_a_relabelled_tie_once_and_the_players_influence(court):
    camp, wheel = court
    camp.relate("Orrin", "Ysolde", 50, "lovers")
    camp.mark_game_night()
    camp.edit_tie("Orrin", "Ysolde", new_label="wed")
    wheel.edit(pk.PARTY, influence=11)
    assert "lovers (+50) → wed (+50)" in page(camp)
    for text in (page(camp), handout(camp)):
        assert "ended" not in text and "new:" not in text
        assert "**The Party**: Influence 11" in text and "influence 7 → 11" in text


def test_a_branchs_handout_is_marked_but_does_not_name_it(court):
    camp, _ = court
    text = handout(camp.fork("the queen dies"))
    assert "what if" in text and "queen" not in text and "what if" not in handout(camp)


def test_a_secret_timelines_figures_are_secret_and_its_news_is_hidden_with_it(factions):
    camp, game = factions
    game.add_timeline("Flood", [("Wells sour", 1), "Rain"], "Ruin", figures=["The Hidden Heir"])
    assert "The Hidden Heir" not in camp.player_view().actors().index
    assert "The Hidden Heir" in game.reveal_timeline("Flood").warnings[0]
    game.play_turn()
    assert "Wells sour" in handout(camp)
    game.reveal_timeline("Flood", secret=True)
    assert "Wells sour" not in handout(camp) + chronicle(camp)


def test_fallout_replaces_the_stock_text_of_news_that_was_given_a_place(factions):
    _, game = factions
    game.play_turn(rolls={"Guild": [19, 1]})
    game.edit_news(1, place="The docks")
    game.explain("Guild", fallout="Coins are scarce.")
    assert list(game.news().text) == ["Coins are scarce."]


def test_a_revealed_enmity_overrules_a_stronger_friendship(court):
    camp, _ = court
    camp.relate("Orrin", "Ysolde", 80, "friends")
    camp.relate("Orrin", "Ysolde", -30, "a grudge", secret=True, mutual=True)
    assert "still secret" in camp.reveal_tie("Orrin", "Ysolde").warnings[0]
    for view in (camp, camp.player_view()):
        assert view.sentiment_graph().edges["Orrin", "Ysolde"]["sentiment"] == -30


def test_revealing_a_tie_never_deletes_the_one_in_front_of_it(court):
    camp, _ = court
    camp.relate("Orrin", "Ysolde", 50)
    camp.relate("Orrin", "Ysolde", -100, secret=True)
    with pytest.raises(pk.PolitikError, match=r"public tie \(\+50\).*would be lost"):
        camp.reveal_tie("Orrin", "Ysolde")
    ties = camp.ties().query("source == 'Orrin' and target == 'Ysolde'")
    assert ties[["sentiment", "secret"]].to_numpy().tolist() == [[50, False], [-100, True]]


def test_relate_warns_when_it_is_not_in_force(court):
    camp, _ = court
    assert not camp.relate("Orrin", "Ysolde", -75, "feud").warnings
    assert "stays at -75" in camp.relate("Orrin", "Ysolde", 60, "reconciled").warnings[0]
    assert "still treats Orrin as “ally”" in camp.relate("Orrin", pk.PARTY, "enemy").warnings[0]
    camp.relate("Ysolde", "Orrin", "ally")
    assert not camp.relate("Ysolde", "Orrin", "ally").warnings
    camp.relate("Ysolde", "Orrin", "enemy")
    assert "stays at -100" in camp.relate("Ysolde", "Orrin", "ally").warnings[0]


def test_a_removed_secret_actor_is_missed_aloud_and_comes_back_secret(court):
    camp, wheel = court
    camp.add_actor("Mole", secret=True)
    camp.remove_actor("Mole")
    assert "Mole has since been removed" in camp.add_actor("Mole", secret=True).warnings[0]
    assert "Mole is secret" in wheel.add_figure("Mole").warnings[0]
    assert "Mole" not in handout(camp)


def test_a_pretence_in_front_of_a_hidden_tie_is_not_new_each_night(court):
    camp, _ = court
    camp.relate("Orrin", "Ysolde", "enemy")
    camp.reveal_tie("Orrin", "Ysolde", secret=True)
    camp.relate("Orrin", "Ysolde", "ally")
    camp.mark_game_night()
    assert "new:" not in handout(camp)


def test_a_branchs_other_exports_are_marked_too(court, tmp_path):
    export = court[0].fork("peace").player_view().export
    notes = [it for it in export.vault(tmp_path / "vault").files if it.suffix == ".md"]
    journals = export.foundry(tmp_path / "foundry").files
    assert notes and journals
    assert all("what if" in it.read_text("utf-8").lower() for it in [*notes, *journals])
    assert "What if" in " ".join(load_workbook(export.excel(tmp_path / "a.xlsx").path).sheetnames)
