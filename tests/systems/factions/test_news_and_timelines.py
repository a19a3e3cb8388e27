"""News of the Week, Timelines, and what the players learn."""

import pytest

import politik as pk
from tests.systems.factions.games import LOSE, WIN, game_of


def told(camp):
    """All that the players can read."""
    view = camp.player_view()
    game = view["factions"]
    frames = [view.journal(), game.table(), game.news(), game.agendas(), game.timelines()]
    return "".join(frame.to_csv() for frame in [*frames, game.odds(), game.status_quo()])


def test_each_roll_drafts_unseen_news_at_its_factions_place():
    _, game = game_of(Ash=2, Bell=2)
    game.edit("Ash", place="The Old Mine")
    game.play_turn([*WIN, *LOSE])
    assert game.news()[["turn", "faction", "place", "seen"]].to_numpy().tolist() == [
        [1, "Ash", "The Old Mine", False],
        [1, "Bell", "", False],
    ]
    assert game.news(place=["docks", "old mine"]).index.tolist() == [1]


def test_the_players_learn_seen_news_but_not_who_is_behind_it():
    camp, game = game_of(Ash=2)
    game.add_news("Fresh spoil heaps", "the mine", faction="Ash")
    assert "spoil" not in told(camp)
    game.edit_news(1, seen=True)
    assert game.news(seen=False).empty
    view = camp.player_view()
    assert view["factions"].news().loc[1].tolist() == [0, "", "the mine", "Fresh spoil heaps", True]
    assert view.journal().iloc[-1]["actors"] == ""


def test_old_news_leaves_the_board_unless_it_waits_to_be_seen():
    _, game = game_of(Ash=2, rules={"news_turns": 2})
    game.add_news("waiting")
    game.add_news("known", seen=True)
    for _ in range(3):
        game.play_turn(LOSE)
    assert game.news()["turn"].tolist() == [0, 2, 3]
    game.remove_news(1)
    with pytest.raises(pk.PolitikError, match="number 1"):
        game.edit_news(1, seen=True)


def test_the_fallout_leaves_news_that_the_gm_rewrote():
    _, game = game_of(Ash=2)
    game.play_turn(WIN)
    game.edit_news(1, text="My own words")
    game.explain("Ash", fallout="A cave-in")
    assert game.news()["text"].tolist() == ["My own words"]


def test_secrets_make_no_difference_to_what_the_players_see():
    def played(secrets):
        camp, game = game_of(Ash=2, Bell=2)
        if secrets:
            camp.add_actor("Cult", secret=True)
            game.add_faction("Cult", 4)
            game.allocate("Cult", hinder={"Ash": 4})
            game.set_agenda("Ash", "the crown", reword=True, status_quo="Ash reigns")
            game.edit("Bell", motivation="revenge", place="a cellar")
            game.add_news("A hidden door")
            game.add_timeline("Plague", [("Rats", 1)], "All die", figures="Ash")
        game.add_news("A fair", seen=True)
        game.play_turn([*WIN, *LOSE])
        if secrets:
            game.explain("Ash", why="poison", fallout="a funeral")
        return told(camp)

    assert played(secrets=True) == played(secrets=False)


def test_a_revealed_agenda_and_its_fate_are_public_but_its_dice_are_not():
    camp, game = game_of(Ash=2)
    game.reveal_agenda("Ash")
    assert "they dig" in camp.player_view()["factions"].table().loc["Ash", "agenda"]
    game.play_turn(WIN)
    assert "Ash gets what it wanted" in told(camp)
    assert "19" not in told(camp)


@pytest.fixture
def flood():
    camp, game = game_of()
    steps = [("Rain", 1), "Mud", ("The dam cracks", 3)]
    game.add_timeline("Flood", steps, "The town drowns", "500 lives", figures=["The Miller"])
    return camp, game


def test_steps_fall_due_in_order_and_the_doom_with_the_last(flood):
    camp, game = flood
    assert game.timelines().loc["Flood", ["next_in", "doom_in"]].tolist() == [1, 6]
    game.play_until(8)
    news = game.news()[["turn", "text"]].to_numpy().tolist()
    assert news == [[1, "Rain"], [3, "Mud"], [6, "The dam cracks"], [6, "The town drowns"]]
    assert game.timelines().loc["Flood", "status"] == "doomed"
    assert "The Miller" in camp.actors().index
    assert "drowns" not in told(camp)


def test_the_players_delay_a_timeline(flood):
    _, game = flood
    game.delay_timeline("flood", 2)
    game.play_until(8)
    assert game.news()["turn"].tolist() == [3, 5, 8, 8]


def test_the_players_stop_a_timeline(flood):
    _, game = flood
    game.play_turn()
    game.stop_timeline("Flood")
    game.play_until(8)
    assert game.news()["text"].tolist() == ["Rain"]
    with pytest.raises(pk.PolitikError, match="is over"):
        game.delay_timeline("Flood")


def test_a_timeline_is_edited_without_losing_its_past(flood):
    camp, game = flood
    game.play_until(3)
    with pytest.raises(pk.PolitikError, match="2 Steps already happened"):
        game.edit_timeline("Flood", steps=["Rain"])
    game.edit_timeline("Flood", "Deluge", ["Rain", "Mud", ("It breaks", 1)], secret=False)
    game.play_turn()
    assert "The Doom of Deluge falls" in told(camp)
    game.remove_timeline("Deluge")
    assert game.timelines().empty


def test_a_cell_shows_the_whole_of_a_long_item():
    _, game = game_of()
    game.add_news("Rain, " * 30 + "and <frogs>")
    assert "and &lt;frogs&gt;" in game.news()[["text"]]._repr_html_()
