"""New names and new words reach all that they should, and destroy nothing."""

import re

import pytest

import politik as pk
from tests.systems.wheel.courts import aims_of, answer, court_of
from tests.widgets.by_label import Panel


def everything(camp, system):
    told = [text for text in camp.journal()["text"] if "is now called" not in text]
    shown = Panel(system).text()
    prompts = [each.prompt for each in camp.decisions]
    return " ".join([*told, *prompts, shown, system.table().to_csv()])


@pytest.mark.parametrize("kind", [pk.Wheel, pk.FactionGame])
def test_a_rolled_cast_is_renamed_throughout_and_rolls_the_same_dice(kind):
    def rolled():
        camp = pk.Campaign(seed=3)
        system = camp.add(kind)
        system.roll_cast(5)
        system.play_until(4)
        return camp, system

    camp, system = rolled()
    names = list(system.table().index)
    for number, name in enumerate(names):
        camp.rename(name, f"Number {number}")
    system.play_turn()
    text = everything(camp, system)
    assert [name for name in names if name in text] == []
    untouched, other = rolled()
    other.play_turn()
    dice = [re.findall(r"d\d+ \[.*?]", " ".join(it.journal()["text"])) for it in (camp, untouched)]
    assert dice[0] == dice[1] != []


def test_the_last_turns_story_and_warnings_take_the_new_name():
    camp = pk.Campaign(seed=1)
    game = camp.add(pk.FactionGame)
    game.add_faction("Ashen", 3)
    game.add_faction("Bellows", 3)
    game.roll_agendas("Ashen")
    game.play_turn([19, 1])
    camp.rename("Ashen", "Ember")
    camp.rename("Bellows", "Knell")
    text = Panel(game).text()
    assert "Ember succeeds" in text and "Agenda for Ember and Knell" in text


def test_a_rolled_aim_keeps_its_sharers_conflicts_and_promises_through_a_rename(tmp_path):
    camp, court = court_of(party=1, Ann={"status": "ruler"}, Bo=9)
    for name in ("Ann", "Bo"):
        court.add_aim(name, "Win the wine monopoly for Ann", secret=False)
    court.add_aim("Bo", "Spite Ann", conflicts_with="Win the wine monopoly for Ann")
    court.trigger("appointment", rolls=[20])
    answer(camp, "command", "accept")
    court.close_matter(1)
    camp.rename("Ann", "Di")
    camp.save(tmp_path / "court.politik")
    camp = pk.load(tmp_path / "court.politik")
    aims = camp["wheel"].aims()
    assert aims["aim"].tolist() == ["Win the wine monopoly for Di"] * 2 + ["Spite Ann"]
    assert aims["shared_with"].tolist() == ["Bo", "Di", ""]
    assert aims["conflicts_with"].iloc[-1] == "Win the wine monopoly for Di"
    closed = "No longer so: The players owe Di: help with “Win the wine monopoly for Di”."
    assert closed in camp.journal()["text"].tolist()
    assert not any("Ann" in text for text in camp.player_view().journal()["text"])


def test_rewording_a_shared_aim_says_whom_it_leaves_or_takes_them_along():
    camp, court = court_of(Ann=9, Bo=9)
    for name in ("Ann", "Bo"):
        court.add_aim(name, "Make peace")
    (warning,) = court.edit_aim("Ann", "Make peace", text="Make war").warnings
    assert warning.startswith("Ann no longer shares this Aim with Bo.")
    camp.undo()
    assert not court.rename_aim("Ann", "Make peace", "Make a truce", everyone=True).warnings
    assert aims_of(court, "Ann") == aims_of(court, "Bo") == ["Make a truce"]
    court.add_aim("Bo", "Rest")
    with pytest.raises(pk.PolitikError, match="Bo already has"):
        court.rename_aim("Ann", "Make a truce", "rest", everyone=True)


def test_a_figure_cannot_take_the_title_by_which_a_situations_rumors_are_found():
    camp, court = court_of(Ann=9)
    court.add_situation("The war")
    for call in (lambda: camp.rename("Ann", "the war"), lambda: court.add_figure("The War")):
        with pytest.raises(pk.PolitikError, match="is a situation"):
            call()
    assert list(court.table().index) == ["Ann"]


def test_a_rolled_personal_aim_neither_names_its_holder_nor_is_shared():
    court = pk.Campaign(seed=3).add(pk.Wheel)
    court.roll_cast(60)
    personal = court.aims().query("kind == 'personal'")
    assert len(set(personal["aim"])) == len(personal) == 120
    assert not any(row.figure in row.aim for row in personal.itertuples())
