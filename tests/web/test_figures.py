from itertools import combinations
from math import dist
from statistics import mean

import numpy as np
import pytest

import politik as pk
from benchmarks.web import invented_campaign
from tests.web.casts import campaign_of, places, trace, two_houses


def lines(figure, name):
    """Each line of one kind, as its points."""
    found = []
    for each in figure.data:
        if each.name == name and not each.showlegend:
            points = np.array([each.x, each.y], dtype=float).T
            ends = np.flatnonzero(np.isnan(points[:, 0]))
            found += [part[:-1] for part in np.split(points, ends + 1)[:-1]]
    return found


@pytest.fixture(scope="module")
def sixty():
    return invented_campaign(60, 240)


def test_allies_sit_together_and_enemies_apart(sixty):
    at = places(sixty.plot.alliances())
    gaps = {1: [], -1: []}
    for first, second, sign in sixty.alliance_graph().edges(data="sign"):
        gaps[sign].append(dist(at[first], at[second]))
    assert mean(gaps[-1]) > 1.5 * mean(gaps[1])
    assert min(dist(*pair) for pair in combinations(at.values(), 2)) > 0.05


@pytest.mark.slow
def test_all_sixty_are_named_and_a_crowd_is_thinned(sixty):
    assert all(trace(sixty.plot.sentiment(), "actors").text)
    named = sum(map(bool, trace(invented_campaign(200, 300).plot.sentiment(), "actors").text))
    assert 20 < named < 100


def test_size_shows_power():
    camp = two_houses()
    camp.edit_actor("Cy", details={"Power": 9})
    camp.edit_actor("Ada", details={"Power": 2})
    actors = trace(camp.plot.sentiment(), "actors")
    sizes = dict(zip(actors.customdata, actors.marker.size, strict=True))
    assert sizes["Cy"] > 1.5 * sizes["Ada"]


def test_enmity_is_as_wide_as_friendship_and_differs_without_colour():
    figure = campaign_of(("Ada", "Bo", 100), ("Bo", "Cy", -100)).plot.sentiment()
    friendly, hostile = trace(figure, "Friendly").line, trace(figure, "Hostile").line
    assert friendly.width == hostile.width
    assert friendly.dash == "solid" != hostile.dash


def test_opposite_feelings_bend_apart_and_equal_ones_share_a_line():
    camp = campaign_of(("Ada", "Bo", 100), ("Bo", "Ada", -50), mutual=False)
    (there,), (back,) = (lines(camp.plot.sentiment(), name) for name in ("Friendly", "Hostile"))
    assert dist(there[len(there) // 2], back[len(back) // 2]) > 0.03
    camp.relate("Bo", "Ada", 100)
    assert len(lines(camp.plot.sentiment(), "Friendly")) == 1


def test_each_bloc_is_shaded():
    assert [each.fill for each in two_houses().plot.alliances().data].count("toself") == 2


@pytest.mark.parametrize(
    ("only", "actors", "ties"),
    [
        ({"label": "SWORN"}, {"Ada", "Bo", "Xan", "Yara"}, 2),
        ({"strength": 100}, {"Ada", "Bo", "Cy", "Xan", "Yara", "Zed"}, 3),
        ({"around": " ada"}, {"Ada", "Bo", "Cy", "Xan"}, 4),
    ],
)
def test_a_filter_narrows_the_web_and_moves_nobody(only, actors, ties):
    camp = two_houses()
    before, figure = places(camp.plot.sentiment()), camp.plot.sentiment(**only)
    assert places(figure) == {name: before[name] for name in actors}
    assert len(trace(figure, "ties").x) == ties


def test_a_systems_web_leaves_out_the_rest():
    camp = pk.example("factions")
    camp.add_actor("Outsider")
    assert "Outsider" in places(camp.plot.sentiment())
    drawn = set(places(camp.plot.sentiment(system="factions"))) - {pk.PARTY}
    assert drawn == set(camp["factions"].table().index)


@pytest.mark.parametrize(
    ("only", "cause"),
    [
        ({"around": "Yarra"}, 'Did you mean "Yara"'),
        ({"label": "sworm"}, 'Did you mean "sworn"'),
        ({"system": "wheel"}, "No system"),
        ({"strength": 101}, "strength"),
        ({"turns_ago": 1}, "only 0 turns"),
    ],
)
def test_a_bad_filter_is_refused_by_name(only, cause):
    with pytest.raises(pk.PolitikError, match=cause):
        two_houses().plot.sentiment(**only)


def test_the_matrix_is_ordered_by_bloc_and_reads_row_toward_column():
    camp = campaign_of(("Ada", "Zed", 100), ("Bo", "Yara", 100))
    camp.relate("Ada", "Bo", -60)
    figure = camp.plot.matrix()
    assert figure.layout.yaxis.ticktext == ("Ada", "Zed", "Bo", "Yara")
    cells = trace(figure, "sentiment").z
    assert cells[0][2] == -60
    assert np.isnan(cells[2][0])


@pytest.mark.parametrize("picture", ["sentiment", "alliances", "matrix"])
def test_a_gms_text_stays_text(picture):
    camp = campaign_of(("<i>Ada", "$Bo$", -50, "<a href=x>feud"))
    figure = getattr(camp.plot, picture)()
    texts = [getattr(each, part, None) for each in figure.data for part in ("text", "hovertext")]
    written = str([*texts, figure.layout.xaxis.ticktext])
    assert "&lt;i&gt;Ada" in written
    assert not any(markup in written for markup in ("<i>", "<a ", "$"))


@pytest.mark.parametrize("picture", ["sentiment", "alliances", "matrix"])
def test_the_smallest_campaigns_can_be_drawn(picture):
    assert "Nobody" in getattr(pk.Campaign().plot, picture)().layout.annotations[0].text
    for camp in [campaign_of(alone=["Ada"]), campaign_of(("Ada", "Bo", 0))]:
        assert "Ada" in getattr(camp.plot, picture)().to_json()


def test_the_past_is_drawn_as_it_stood_with_its_changes_marked():
    camp = two_houses()
    camp.advance(weeks=1)
    camp.relate("Cy", "Zed", -100)
    camp.unrelate("Bo", "Yara", mutual=True)
    camp.advance(weeks=1)
    camp.rename("Cy", "Cyra")
    start, first, second = (camp.plot.sentiment(turns_ago=ago) for ago in (2, 1, 0))
    assert ["Cyra", "Zed"] not in list(trace(start, "ties").customdata)
    assert ["Cyra", "Zed"] in list(trace(first, "ties").customdata)
    assert [len(lines(each, "Changed")) for each in (start, first, second)] == [0, 1, 0]
    assert lines(first, "Ended")
    assert places(start) == places(second)


def test_each_turn_inside_an_advance_can_be_replayed():
    camp, stepwise = pk.example("city"), pk.example("city")
    camp.advance(weeks=5)
    stepwise.advance(weeks=3)
    then, expected = camp.plot.sentiment(turns_ago=2), stepwise.plot.sentiment()
    assert trace(then, "ties").hovertext == trace(expected, "ties").hovertext
    assert trace(then, "ties").hovertext != trace(camp.plot.sentiment(), "ties").hovertext
