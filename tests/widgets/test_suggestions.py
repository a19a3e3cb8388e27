"""Suggestions on screen: one click takes one, and one more decides the rest."""

import html
import re

import politik as pk
from politik.campaign.reading import read
from politik.widgets.kit import Board
from tests.story.test_deciding import court_of, idle
from tests.systems.factions.games import LOSE, WIN, game_of
from tests.widgets.by_label import Panel

OFFER = re.compile(r'<button type="button" data-action="(take\w*)" data-key="([^"]*)">([^<]*)<')


def offers(panel):
    """Each offered text, with a function that clicks it."""
    return {
        html.unescape(text): lambda b=board, a=action, k=key: b.act(a, html.unescape(k))
        for board in panel.visible(Board)
        for action, key, text in OFFER.findall(board.surface.value)
    }


def test_a_week_takes_one_click_and_its_texts_can_be_typed_over():
    camp, game = game_of(Rats=3, Cats=3)
    game.play_turn({"Rats": WIN, "Cats": LOSE})
    panel = Panel(camp, pk.dashboard)
    assert "Rats has no Agenda. What do they want next?" in panel.text()
    panel.set("Decide the rest for me")
    assert (camp.decisions, idle(camp)) == ([], [])
    assert "Decide the rest for me" not in panel.text()
    number = camp.suggested().query("what == 'Wants'").index[0]
    panel.set(f"Wants, suggestion {number}", "to sleep")
    assert game.table().loc["Rats", "agenda"].startswith("Rats wants to sleep; however")


def test_a_click_takes_the_text_that_was_drawn_and_only_once():
    camp, game = game_of(Rats=3, Cats=3)
    game.play_turn({"Rats": WIN, "Cats": WIN})
    panel = Panel(camp, pk.dashboard)
    why, agenda = camp.decisions[0].suggestions[1], camp.suggest("Agenda", "Cats")[2]
    for text in (why, agenda):
        click = offers(panel)[text]
        click()
        head = read(camp).branch.head
        click()
        assert read(camp).branch.head == head
    assert game.agendas()["why"].iloc[0] == why
    assert game.table().loc["Cats", "agenda"] == f"Cats wants {agenda}"


def test_a_run_of_answers_has_no_heading_but_its_turns():
    camp, game = game_of(Rats=3, Cats=3)
    game.play_turn({"Rats": WIN, "Cats": WIN})
    for decision in camp.decisions:
        camp.decide(decision, "Luck.")
    assert Panel(game).html().count('<div class="pk-title">') == 1


def test_the_faction_pages_offer_stories_agendas_and_news():
    camp, game = game_of(Rats=3)
    game.play_turn({"Rats": WIN})
    panel = Panel(game)
    why = camp.decisions[0].suggestions[0]
    offers(panel)[why]()
    fallout = camp.decisions[0].suggestions[2]
    offers(panel)[fallout]()
    panel.click("Agendas")
    agenda = camp.suggest("Agenda", "Rats")[1]
    offers(panel)[agenda]()
    panel.click("Save Agenda")
    assert game.table().loc["Rats", "agenda"] == f"Rats wants {agenda}"
    panel.click("News")
    news = camp.suggest("news", "Rats")[0]
    offers(panel)[news]()
    assert list(game.news()["text"]) == [fallout, news]


def test_the_court_pages_offer_aims_and_rumors():
    _, court = court_of("Ada", "Bo")
    panel = Panel(court)
    panel.click("Aims")
    aim, click = next(iter(offers(panel).items()))
    click()
    assert list(court.aims()["aim"]) == [aim]
    assert court.aims()["sphere"].notna().all()
    assert aim not in offers(panel)
    panel.click("Rumors")
    rumor, click = next(iter(offers(panel).items()))
    click()
    assert "Ada" in rumor
    assert list(court.rumors()["rumor"]) == [rumor]


def test_a_star_is_set_from_the_cast_list():
    camp, _ = court_of("Ada", "Bo")
    panel = Panel(camp, pk.dashboard)
    panel.click("Cast")
    panel.set("Ask me about Ada")
    camp.decide_all()
    assert idle(camp) == ["Ada"]
    panel.set("Ask me about Ada")
    camp.decide_all()
    assert idle(camp) == []


def test_a_table_is_edited_on_screen():
    camp, _ = court_of("Ada")
    ours = camp.suggestion_tables()["Aims"]
    panel = Panel(camp, pk.dashboard)
    panel.click("Set up")
    panel.click("Edit the tables that suggestions come from")
    panel.click("Save the table", lines="Ruin {foe}")
    assert "Nothing fills {foe}" in panel.text()
    panel.click("Save the table", lines="Tame a dragon\n\nRuin {rival}")
    assert camp.suggestion_tables()["Aims"] == ["Tame a dragon", "Ruin {rival}"]
    panel.click("Restore the original")
    assert camp.suggestion_tables()["Aims"] == ours
