"""A forecast is played once for as long as the campaign is unchanged."""

from contextlib import suppress

import pytest
from pandas.testing import assert_frame_equal

import politik as pk
from politik.campaign.clicks import one_click
from politik.whatif import forecasting, kept, running


@pytest.fixture
def played(monkeypatch):
    """The numbers of the futures that have been played."""
    numbers, sample = [], running.sample
    monkeypatch.setattr(kept, "MOST_FORECASTS", 3)
    monkeypatch.setattr(running, "sample", lambda *it: numbers.extend(it[-1]) or sample(*it))
    return numbers


def test_asking_again_plays_nothing(city, played):
    first, told = city.forecast(runs=5), []
    scribbled = first.final()
    scribbled.iloc[:] = -1
    again = city.forecast(runs=5, workers=2, progress=lambda *counts: told.append(counts))
    assert (played, told) == ([0, 1, 2, 3, 4], [(5, 5)])
    assert_frame_equal(first.history(), again.history())
    assert (again.final() >= 0).all(axis=None)
    with pytest.raises(pk.PolitikError, match="workers"):
        city.forecast(runs=5, workers=0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "other",
    [
        {"runs": 2},
        {"turns": 2},
        {"seed": 1},
        {"rules": {"target": 8}},
        {"policy": {"aims": "idle"}},
    ],
)
def test_another_question_is_played(played, other):
    court = pk.example("succession")["wheel"]
    court.forecast(runs=1)
    court.forecast(**{"runs": 1} | other)
    assert played[:2] == [0, 0]


def test_a_change_is_played_and_its_undoing_is_not(city, played):
    city.forecast(runs=1)
    city["guilds"].add_organization("Glovers", "d6")
    assert "Glovers" in city.forecast(runs=1).final()
    city.undo()
    assert "Glovers" not in city.forecast(runs=1).final()
    assert played == [0, 0]
    assert "a fire" in city.fork("a fire").forecast(runs=1)._html()


def test_a_step_that_was_rolled_back_is_not_taken_for_the_next(played):
    camp = pk.example("succession")
    with suppress(ZeroDivisionError), one_click(camp):
        camp["wheel"].edit("Duke Orrin", influence=2)
        camp.forecast(runs=1)
        raise ZeroDivisionError
    camp["wheel"].edit("Duke Orrin", influence=17)
    assert camp.forecast(runs=1).future(0).path("Duke Orrin")[0] == 17


def test_the_least_lately_asked_makes_room(city, played):
    for seed in (1, 2, 3, 1, 4, 1, 3):
        city.forecast(runs=1, seed=seed)
    assert len(played) == 4
    city.forecast(runs=1, seed=2)
    assert len(played) == 5


def test_one_too_large_to_keep_pushes_out_no_other(city, played, monkeypatch):
    monkeypatch.setattr(kept, "MOST_BYTES", 2000)
    for runs in (1, 50, 1, 50):
        city.forecast(runs=runs)
    assert len(played) == 101


@pytest.mark.parametrize("known", [False, True])
def test_two_forecasts_sharpen_in_step_though_one_is_kept(city, played, known, monkeypatch):
    monkeypatch.setattr(running, "ACTOR_TURNS_A_BATCH", 120)
    alt = city.fork("a fire")
    alt["guilds"].add_organization("Glovers", "d6")
    if known:
        alt.forecast(runs=25)
    stages = forecasting.sharpening([it._scenario(0, 0) for it in (city, alt)], 25, False, 1)
    assert [[each.runs for each in pair] for pair in stages] == [[10, 10], [20, 20], [25, 25]]
    assert len(played) == 50
