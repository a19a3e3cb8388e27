"""Undo, redo and the calendar."""

import pytest

import politik as pk
from politik.systems.influence.rules import week
from tests.storage.portraits import portrait


def test_undo_walks_back_through_every_kind_of_step_and_redo_forward(camp, city):
    steps = [
        lambda: camp.add_actor("Tam", secret=True),
        lambda: camp.relate("Tam", "Guild", "ally", mutual=True),
        city.play_turn,
        lambda: camp.rename("Guild", "Salters"),
        lambda: city.set_rules(turn_days=10),
        lambda: camp.add(pk.Rebellion),
        lambda: camp.advance(weeks=9),
        lambda: city.edit("Watch", members=0),
        lambda: camp.dismiss(camp.decisions[-1]),
        lambda: camp.remove_actor("Salters"),
        lambda: camp.remove_system("city"),
    ]
    moments = [portrait(camp)]
    for step in steps:
        step()
        assert portrait(camp) != moments[-1]
        moments.append(portrait(camp))
    for moment in reversed(moments[:-1]):
        camp.undo()
        assert portrait(camp) == moment
    for moment in moments[1:]:
        camp.redo()
        assert portrait(camp) == moment


def test_a_turn_played_again_after_undo_has_the_same_dice(camp, city):
    first = city.play_turn().text
    camp.undo()
    assert city.play_turn().text == first


def test_a_new_step_ends_what_could_be_redone_but_a_refusal_does_not(camp, city):
    city.play_until(2)
    camp.undo(), camp.undo()
    with pytest.raises(pk.PolitikError):
        city.edit("Nobody", members=1)
    camp.redo()
    camp.add_actor("Tam")
    with pytest.raises(pk.PolitikError, match="nothing to redo"):
        camp.redo()
    assert city.turn == 1


def test_undo_goes_back_to_the_empty_campaign_and_the_handle_says_why_it_is_empty(camp, city):
    for _ in range(4):
        camp.undo()
    assert portrait(camp) == portrait(pk.Campaign("Saltmere"))
    with pytest.raises(pk.PolitikError, match="nothing to undo"):
        camp.undo()
    with pytest.raises(pk.PolitikError, match="undone or removed"):
        city.table()
    camp.redo()
    assert city.table().empty


def test_an_edit_that_changes_nothing_is_no_step(camp, city):
    city.play_turn()
    city.edit("Guild", influence="d6")
    camp.undo()
    assert city.turn == 0


def test_an_error_in_the_middle_of_a_rule_leaves_nothing_behind(camp, city, monkeypatch):
    before = portrait(camp)
    monkeypatch.setattr(week, "end_season", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        camp.advance(weeks=20)
    assert portrait(camp) == before


def test_what_a_gm_reads_is_a_copy(camp, city):
    camp.relate("Guild", "Watch", -50)
    before = portrait(camp)
    for frame in (city.table(), city.history(), camp.actors(), camp.ties(), camp.journal()):
        frame.iloc[0] = frame.iloc[-1].to_numpy()
        frame["doodle"] = 1
    for value in [*city.rules.values(), city.rules, camp.systems, camp.sentiment_graph()]:
        if hasattr(value, "clear"):
            value.clear()
    assert portrait(camp) == before


def turns_in_order(camp):
    played = camp.journal().query("turn > 0")[["day", "system"]].drop_duplicates()
    return list(played.itertuples(index=False, name=None))


def test_advance_plays_what_is_due_in_date_order_from_the_day_each_system_began(camp):
    camp.advance(days=3)
    camp.add(pk.InfluenceDice, name="port", turn_days=10).add_organization("Pilots")
    camp.advance(weeks=3, days=1)
    due = [(7, "city"), (13, "port"), (14, "city"), (21, "city"), (23, "port")]
    assert (turns_in_order(camp), camp.day) == (due, 25)


def test_a_turn_moves_the_date_and_what_is_overdue_is_played_first(camp, city):
    port = camp.add(pk.InfluenceDice, name="port", turn_days=20)
    port.play_turn()
    assert (camp.day, city.turn) == (20, 0)
    camp.advance(days=1)
    assert (camp.day, city.turn, port.turn) == (21, 3, 1)


@pytest.mark.parametrize("span", [{"weeks": -1}, {"days": 1.5}, {"weeks": "a"}, {"weeks": 10**9}])
def test_a_span_that_is_no_span_is_refused(camp, span):
    with pytest.raises(pk.PolitikError):
        camp.advance(**span)
    assert camp.day == 0
