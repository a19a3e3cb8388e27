"""`decide_all`: what it settles, what it leaves, and what it marks."""

import pytest

import politik as pk
from politik.campaign.handle import HANDLES
from politik.campaign.reading import read
from tests.systems.factions.games import LOSE, WIN, game_of, power

#: Written out here, so that a wrong declaration in the rules does not pass.
OF_THE_PLAYERS = {
    *("appointment", "command", "dismissal", "request", "meeting", "proposal", "plea", "schism"),
    *("assassination", "duel", "lies", "false ally", "foreign interference", "counter-demand"),
    *("gathering", "spectacle", "tournament", "wedding"),
    *("recruit", "invitation", "liaison", "challenge"),
}


def court_of(*names):
    camp = pk.Campaign("Test", seed=1)
    court = camp.add(pk.Wheel, events=False)
    for name in names:
        court.add_figure(name, 10, "sway", sentiment=7)
    return camp, court


def idle(camp):
    """Read from the tables that a GM sees."""
    names = []
    for system in camp.systems:
        table = camp[system].table()
        for column in {"aim", "agenda"} & set(table):
            waiting = table[table["active"] & (table[column].fillna("") == "")]
            names += [name for name, row in waiting.iterrows() if not row.get("divine")]
    return names


@pytest.mark.slow
@pytest.mark.parametrize("kind", list(HANDLES))
def test_twenty_weeks_leave_nobody_idle_and_only_the_players_choices(kind):
    camp = pk.Campaign("Test", seed=1)
    camp.add(HANDLES[kind], **({"target": 8} if kind == "wheel" else {})).roll_cast()
    written = []
    for _ in range(20):
        camp.advance(weeks=1)
        camp.decide_all()
        assert idle(camp) == []
        assert {each.kind for each in camp.decisions} <= OF_THE_PLAYERS
        assert all(each.for_players for each in camp.decisions)
        written += list(camp.suggested().query(f"day == {camp.day}")["text"])
    assert not [text for text in written if set("{}[]") & set(text)]
    assert len(set(written)) >= 0.97 * len(written)
    assert len(written) > 20 or kind not in ("wheel", "factions")


def test_it_takes_the_first_of_each_and_what_that_opens_in_one_step():
    camp, game = game_of(Rats=3, Cats=3)
    game.play_turn({"Rats": WIN, "Cats": LOSE})
    before = camp.decisions
    whys = [each.suggestions[0] for each in before if each.kind == "why"]
    agenda = camp.suggest("Agenda", "Rats")[0]
    camp.decide_all()
    assert read(camp).last_step.command == "decide_all"
    assert camp.decisions == []
    told = game.agendas().query("why != ''")
    assert list(told["why"]) == whys
    assert list(told["fallout"]) == list(game.news()["text"])
    assert game.table().loc["Rats", "agenda"] == f"Rats wants {agenda}"
    assert power(game) == {"Rats": 4, "Cats": 3}
    camp.undo()
    assert camp.decisions == before
    assert camp.suggested().empty


def test_with_nothing_to_do_it_is_no_step():
    camp, _ = game_of(Rats=3)
    assert camp.decide_all().title == "Nothing changed"
    with pytest.raises(pk.PolitikError, match="read-only"):
        camp.player_view().decide_all()


def test_a_third_failure_is_abandoned_unless_that_is_fatal():
    camp, game = game_of(Rats=3, Cats=1)
    for expected in (3, 3, 2):
        game.play_turn({"Rats": LOSE, "Cats": LOSE})
        camp.decide_all()
        assert power(game) == {"Rats": expected, "Cats": 1}
    agendas = game.table()["agenda"]
    assert ("prize" in agendas["Rats"], "prize" in agendas["Cats"]) == (False, True)
    assert idle(camp) == []


def test_a_starred_actor_is_left_to_the_gm_and_the_star_is_secret():
    camp, game = game_of(Rats=3, Cats=3)
    seen = read(camp.player_view()).world
    camp.edit_actor("Rats", starred=True)
    assert read(camp.player_view()).world == seen
    game.play_turn({"Rats": WIN, "Cats": WIN})
    report = camp.decide_all()
    assert report.warnings == ["Left for you, since you starred them: Rats."]
    assert [each.prompt[:4] for each in camp.decisions] == ["Rats"]
    assert idle(camp) == ["Rats"]
    camp.edit_actor("Rats", starred=False)
    camp.decide_all()
    assert (camp.decisions, idle(camp)) == ([], [])


def test_it_settles_a_death_but_not_a_consequence_that_asks():
    camp = pk.Campaign("Test", seed=1)
    camp.add_actor("Nico", kind="pc")
    for name in ("Duke", "Clerk", "Niece", "Voss", "Bank"):
        camp.add_actor(name)
    for name in ("Nico", "Clerk", "Niece"):
        camp.link(name, "member of", "Bank")
    camp.link("Duke", "leads", "Bank")
    camp.link("Niece", "kin of", "Duke")
    camp.when("dies", "Duke", then=[pk.Note("Bells ring.")], ask=True)
    camp.kill("Duke", by="Voss", killer_known=True)
    camp.decide_all()
    assert [each.kind for each in camp.decisions] == ["consequence"]
    assert "Niece" in set(camp.links().query("link == 'leads'")["source"])
    assert set(camp.ties().query("target == 'Voss'")["source"]) == {"Niece", "Bank"}


def test_a_trial_is_the_gms_and_a_proposal_the_players():
    camp, court = court_of("Ada", "Bo")
    court.trigger("trial")
    court.trigger("proposal")
    camp.decide_all()
    assert [each.kind for each in camp.decisions] == ["proposal"]
    assert idle(camp) == []


def test_it_leaves_the_next_turns_dice_alone():
    def dice(decide):
        camp, game = game_of(Rats=3, Cats=3)
        game.play_turn({"Rats": LOSE, "Cats": LOSE})
        decide(camp)
        game.play_turn()
        return [entry.rolls for entry in read(camp).last_step.entries if entry.rolls]

    assert dice(pk.Campaign.decide_all) == dice(lambda camp: None) != []


def test_what_it_wrote_is_marked_saved_and_reworded_for_nothing(tmp_path):
    camp, game = game_of(Rats=3)
    game.play_turn({"Rats": WIN})
    camp.decide_all()
    camp.save(tmp_path / "a.politik")
    marked = pk.load(tmp_path / "a.politik").suggested()
    assert list(marked["what"]) == ["Why", "Fallout", "Wants", "However", "Therefore"]
    number = dict(zip(marked["what"], marked.index, strict=True))
    camp.reword(number["Wants"], "to eat the moon")
    camp.reword(number["Fallout"], "The cheese is gone.")
    assert game.table().loc["Rats", "agenda"].startswith("Rats wants to eat the moon; however")
    assert list(game.news()["text"]) == ["The cheese is gone."]
    assert power(game) == {"Rats": 4}
    game.explain("Rats", why="Luck.")
    assert list(camp.suggested()["what"]) == ["However", "Therefore"]
    assert camp.player_view().suggested().empty
    with pytest.raises(pk.PolitikError, match="reworded already"):
        camp.reword(number["Wants"], "to eat the sun")


def test_a_suggested_aim_has_its_lines_sphere_and_can_be_reworded():
    camp, court = court_of("Ada")
    camp.edit_suggestions("Aims", ["Buy the mint (riches, personal)"])
    camp.decide_all()
    camp.reword(camp.suggested().index[0], "Rob the mint")
    assert court.aims()[["aim", "sphere", "kind"]].values.tolist() == [
        ["Rob the mint", "riches", "personal"]
    ]
