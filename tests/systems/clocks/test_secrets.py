"""What the players see of a clock."""

import politik as pk
from tests.systems.clocks.cities import emberwick


def seen(camp, tmp_path, who=None):
    view = camp.player_view(who)
    city = view["clocks"]
    page = view.export.html(tmp_path / "handout.html").path.read_text("utf-8")
    frames = (city.clocks(), city.portents(), city.odds(), view.journal())
    return "\n".join([page, city._repr_html_(), view.brief().text, *(it.to_csv() for it in frames)])


def test_a_revealed_clock_keeps_its_notes_its_pace_and_the_portents_to_come(tmp_path):
    camp, city = emberwick()
    city.tick("War", 3)
    assert "Bread riots" not in seen(camp, tmp_path)
    city.reveal_clock("War"), city.reveal_clock("Docks")
    city.play_turn()
    shown = seen(camp, tmp_path)
    assert "Bread riots" in shown
    assert 'aria-label="3 of 6"' in (tmp_path / "handout.html").read_text("utf-8")
    assert [
        it for it in ("gates close", "Ferrow", "fortune", "to fill", "d6 [") if it in shown
    ] == []


def test_hiding_a_renamed_clock_hides_all_that_was_told_of_it(tmp_path):
    camp, city = emberwick()
    before = seen(camp, tmp_path)
    city.reveal_clock("War")
    city.tick("War", 6)
    city.rename_clock("War", "Strife")
    assert "The gates close" in seen(camp, tmp_path)
    city.reveal_clock("Strife", secret=True)
    assert seen(camp, tmp_path) == before


def test_a_known_clock_does_not_give_away_its_secret_owner(tmp_path):
    camp, city = emberwick()
    city.reveal_clock("Docks")
    camp.edit_actor("Lamplighters", secret=True)
    city.play_turn(rolls=[4, 1])
    shown = seen(camp, tmp_path)
    assert "“Docks” gains 2 segments" in shown
    assert "Lamplighters" not in shown


def test_a_clock_is_told_to_one_character_and_not_to_its_owner(tmp_path):
    camp, city = emberwick()
    camp.add_actor("Wren", kind="pc"), camp.add_actor("Tobit", kind="pc")
    city.add_clock("The curse", 4, "Tobit")
    city.reveal_clock("The curse", to="Wren")
    knowing = [it for it in ("Wren", "Tobit", None) if "The curse" in seen(camp, tmp_path, it)]
    assert knowing == ["Wren"]


def test_a_secret_feeling_leaves_status_alone():
    camp, city = emberwick()
    camp.set_feeling("Lamplighters", pk.PARTY, "enemy", secret=True)
    assert city.table().loc["Lamplighters", "status"] == -1
