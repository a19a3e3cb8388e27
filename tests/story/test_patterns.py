import pytest

import politik as pk
from tests.storage.portraits import after_restart
from tests.story.cities import hooks_of, quiet_city


@pytest.fixture
def camp():
    return quiet_city()


def actors(camp, kind):
    return [set(each.split(", ")) for each in hooks_of(camp, kind).actors]


def fail(camp, name, times):
    camp["wheel"].add_aim(name, "Buy the mint")
    for _ in range(times):
        camp["wheel"].play_turn(rolls={name: [1, 1]})


def test_the_victims_brother_hires_the_killers(camp):
    camp.kill("Lucrezia", by=pk.PARTY)
    best = camp.hooks().iloc[0]
    assert (best.kind, best.secret) == ("hired to find themselves", True)
    assert best.text.startswith("Piero, the victim's brother, ")
    camp.reveal_killer("Lucrezia")
    assert camp.hooks().kind[0] == "blood price"
    assert actors(camp, "hired to find themselves") == []


def test_a_killer_whom_one_person_knows(camp):
    camp.kill("Lucrezia", by="Orsini")
    assert actors(camp, "unsolved murder") == [{"Piero", "Lucrezia", "Orsini"}]
    camp.reveal_killer("Lucrezia", to="Rocco")
    assert actors(camp, "one who knows") == [{"Rocco", "Orsini", "Lucrezia"}]
    camp.reveal_killer("Lucrezia", to="Nico")
    assert actors(camp, "one who knows") == []


def test_an_overthrown_ruler_with_loyal_kin(camp):
    camp.link("Ercole", "kin of", "Piero")
    camp.shift("Ercole", -9)
    camp["wheel"].play_turn()
    assert actors(camp, "loyal to the fallen") == [{"Piero", "Ercole"}]
    assert "Bianca" in actors(camp, "new in power")[0]
    camp.relate("Piero", "Ercole", "enemy")
    assert actors(camp, "loyal to the fallen") == []


def test_a_debt_presses_when_the_creditor_is_in_need(camp):
    quiet = hooks_of(camp, "debt called in").iloc[0]
    camp.shift("Orsini", -3)
    pressing = hooks_of(camp, "debt called in").iloc[0]
    assert pressing.id == quiet.id and pressing.score > 1.5 * quiet.score
    assert pressing.text.startswith("Orsini lost 3 Influence.") and "forty ducats" in pressing.text


def test_a_betrayal_after_help(camp):
    camp.shift("Orsini", -1, by="Bianca")
    camp.shift("Orsini", 1, by="Bianca")
    assert actors(camp, "betrayal after help") == []
    camp.shift("Orsini", -1, by="Bianca")
    assert actors(camp, "betrayal after help") == [{"Orsini", "Bianca"}]


def test_a_second_failure_is_one_short_of_a_third_and_a_success_ends_the_run(camp):
    fail(camp, "Bianca", 2)
    assert (len(actors(camp, "one more try")), actors(camp, "third failure")) == (1, [])
    fail(camp, "Bianca", 1)
    assert (actors(camp, "one more try"), actors(camp, "third failure")) == ([], [{"Bianca"}])
    camp["wheel"].play_turn(rolls={"Bianca": [6, 6]})
    assert actors(camp, "third failure") == []


def test_a_group_is_leaderless_until_it_has_a_leader(camp):
    camp.link("Piero", "member of", "Bardi Bank")
    camp.retire("Lucrezia")
    assert len(actors(camp, "leaderless")) == 1
    camp.decide(camp.decisions[0], "Piero")
    assert actors(camp, "leaderless") == []


def test_a_doom_about_to_fall_and_the_morning_after(camp):
    camp["factions"].add_timeline("The Flood", [("The dike weeps", 1)], "The city drowns")
    assert "“The Flood”" in hooks_of(camp, "about to fill").text.iloc[0]
    camp["factions"].play_turn()
    assert hooks_of(camp, "about to fill").empty and len(hooks_of(camp, "the morning after")) == 1


def test_no_hook_sets_one_person_against_themselves(camp):
    camp.link("Orsini", "is", "Piero", secret=True)
    camp.relate("Orsini", "Piero", "enemy", mutual=True)
    camp.shift("Orsini", -1, by="Piero")
    hooks = camp.hooks()
    both = hooks[hooks.actors.str.contains("Orsini") & hooks.actors.str.contains("Piero")]
    assert set(both.kind) == {"double life"}


def test_an_id_outlasts_a_wording_a_week_a_rename_and_a_reload(camp, tmp_path):
    camp.kill("Lucrezia", by="Orsini")
    first = hooks_of(camp, "unsolved murder").iloc[0]
    camp.advance(weeks=1)
    camp.rename("Piero", "Pietro")
    later = hooks_of(camp, "unsolved murder").iloc[0]
    assert later.id == first.id and later.text != first.text
    camp.save(tmp_path / "a.politik")
    assert after_restart(camp.path).hooks().equals(camp.hooks())


def test_news_fades(camp):
    camp.kill("Lucrezia", by="Orsini")
    scores = []
    for _ in range(3):
        scores.append(hooks_of(camp, "unsolved murder").score.iloc[0])
        camp.advance(weeks=3)
    assert scores[0] > 2 * scores[1] > 4 * scores[2]


def test_a_hook_that_was_used_is_gone_until_undo(camp):
    best = camp.hooks().id[0]
    camp.dismiss_hook(best, used=True)
    assert camp.dismiss_hook(best).remark == "That hook is off the list already."
    camp.advance(weeks=2)
    assert best not in set(camp.hooks().id)
    camp.undo(), camp.undo()
    assert camp.hooks().id[0] == best
    with pytest.raises(pk.PolitikError, match="No hook has the id"):
        camp.dismiss_hook("nonsense")


def test_the_hooks_that_led_a_night_give_way(camp):
    leading = set(camp.hooks().id[:3])
    camp.mark_game_night("One")
    assert leading.isdisjoint(camp.hooks().id[:3])
    assert camp.mark_game_night("One").title == "Already done"


def test_a_hook_raised_by_the_nights_own_deed_leads_the_next(camp):
    camp.kill("Lucrezia", by=pk.PARTY)
    camp.mark_game_night()
    camp.advance(weeks=1)
    assert camp.hooks().kind[0] == "hired to find themselves"


def test_a_clock_about_to_fill_is_a_threat_unless_it_is_the_partys_own(camp):
    city = camp.add(pk.Clocks)
    for title, owner in (("Find the prince", "Nico"), ("The Bonfire", "The Holy Office")):
        city.add_clock(title, 4, owner=owner, pace=1)
        city.tick(title, 3)
    assert hooks_of(camp, "within reach").text.str.contains("Find the prince").tolist() == [True]
    assert hooks_of(camp, "about to fill").text.str.contains("The Bonfire").tolist() == [True]


def test_a_hook_comes_round_to_each_of_its_wordings(camp):
    camp.set_feeling("Bianca", pk.PARTY, "ally")
    texts = set()
    for night in range(3):
        camp.mark_game_night(f"Night {night}")
        hooks = hooks_of(camp, "a friend's errand")
        texts.add(hooks.text.iloc[0].rpartition(". ")[2])
    assert len(texts) == 3


def test_the_mourner_may_be_one_whom_the_victim_loved(camp):
    camp.add_actor("The Nurse")
    camp.relate("The Nurse", "Lucrezia", "ally")
    camp.kill("The Nurse", by="Orsini")
    assert hooks_of(camp, "unsolved murder").actors.iloc[0].startswith("Lucrezia")


def test_a_hook_names_its_actor_once(camp):
    camp.shift("Orsini", -20)
    text = hooks_of(camp, "nothing left to lose").text.iloc[0]
    assert text.startswith("Orsini fell from power, and now ")


def test_a_weekly_shove_strains_no_loyalty(camp):
    game = camp["factions"]
    camp.link("Rocco", "member of", "The Boatmen")
    game.set_agenda("The Boatmen", "to close the canal", "it is wide", "they sink barges")
    for _ in range(3):
        camp.mark_game_night()
        game.allocate("Bardi Bank", hinder={"The Boatmen": 2})
        game.play_turn(rolls={"The Boatmen": [1, 20]})
    assert "have seen little of Rocco" in hooks_of(camp, "loyalty claimed").text.iloc[0]
