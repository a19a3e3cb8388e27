import pytest

import politik as pk
from politik.campaign.reading import read
from tests.core.realms import small_realm, standing


@pytest.fixture
def camp():
    """Quill falls on her first roll, unless it is 9 or more: 26 times in 36."""
    camp = small_realm()
    camp["wheel"].set_rules(target=9)
    camp["wheel"].edit("Quill", influence=1)
    camp["wheel"].add_aim("Quill", "Be heard")
    camp.add_actor("Piero")
    camp.link("Quill", "leads", "Watch")
    camp.link("Corwin", "member of", "Watch")
    camp.when("has fallen", "Quill", [pk.Shift("Guild", -10), pk.Kill("Corwin")], ask=True)
    camp.when("is destroyed", "Guild", [pk.Kill("Piero"), pk.Kill("Ysolde")])
    return camp


def test_a_chain_is_as_likely_as_its_cause(camp):
    future = camp.forecast(weeks=1, runs=400, progress=False)
    fell = future.matching("has fallen", "Quill")
    assert future.chance("has fallen", "Quill").low < 26 / 36 < future.chance("dies", "Piero").high
    for outcome in [("is destroyed", "Guild"), ("dies", "Piero"), ("takes the throne", "Orrin")]:
        assert future.matching(*outcome) == fell
    assert sorted(fell + future.matching("is achieved", "Be heard")) == list(range(400))


def test_a_forecast_touches_no_system_that_it_reaches_into(camp):
    before = read(camp).world
    camp["wheel"].forecast(turns=2, runs=10, progress=False)
    assert read(camp).world == before and standing(camp, "moot", "Corwin")


def test_a_replayed_future_equals_its_row(camp):
    camp.when("is achieved", "Be heard", [pk.Shift("Bank", 2)])
    camp.when("has lost ground", "Legion", [pk.Shift("Orrin", -2)], repeat=True)
    future = camp.forecast(weeks=9, runs=8, progress=False)
    for run in range(8):
        branch = camp.replay(future, run=run)
        for system, metric in [
            ("wheel", "influence"),
            ("factions", "power"),
            ("rebellion", "scale"),
        ]:
            row = future.final(system=system).loc[run]
            assert branch[system].table().loc[row.index, metric].to_dict() == row.to_dict()
        assert (branch.actor("Piero").fate == "dead") == future.future(run).happened(
            "dies", "Piero"
        )


def test_the_last_turn_of_all_still_reaches_a_system_that_played_before_it(camp):
    camp["factions"].set_agenda("Bank", "salt")
    camp.when("is achieved", "salt", [pk.Kill("Orrin")])
    future = camp.forecast(weeks=1, runs=30, progress=False)
    salted = future.matching("is achieved", "salt")
    assert salted and future.matching("has fallen", "Orrin") == salted
    assert set(future.final(system="wheel").loc[salted, "Orrin"]) == {0}


def test_a_preview_plays_them_and_keeps_nothing(camp):
    assert "Watch loses 2 Power." in camp["wheel"].preview(rolls={"Quill": [1, 1]}).text
    assert camp.consequences()["status"].tolist() == ["waiting", "waiting"]


def test_a_forecast_of_one_system_says_what_it_leaves_out(camp):
    warning = camp["wheel"].forecast(turns=1, runs=5, progress=False).warnings[-1]
    assert "follows wheel alone" in warning and "When Guild is destroyed, Piero dies" in warning
    for number in (1, 2):
        camp.remove_consequence(number)
    camp.when("has fallen", "Quill", pk.Shift("Ysolde", 1))
    assert camp["wheel"].forecast(turns=1, runs=5, progress=False).warnings == []


@pytest.mark.slow
def test_killing_the_duke_moves_the_city_and_the_war():
    camp = pk.example("realm")
    knives = camp.fork("knives")
    knives.kill("Duke Orrin", by=pk.PARTY)
    both = [it.forecast(weeks=13, runs=200, progress=False) for it in (camp, knives)]
    moved = (
        both[0].compare(both[1]).chances().query("verdict != 'unclear' and abs(difference) > .2")
    )
    assert {"influence", "rebellion"} <= set(moved["system"])
