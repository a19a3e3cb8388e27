"""Reading a forecast: questions, assumptions, pairs, replays and levers."""

import json

import pytest
from pandas.testing import assert_frame_equal

import politik as pk
from politik.campaign.reading import read
from politik.core.voices import either


@pytest.fixture
def camp():
    camp = pk.Campaign(seed=11)
    court = camp.add(pk.Wheel, name="court", events=False)
    court.add_figure("Queen", 9, "sway", "ruler")
    court.add_figure("Duke", 7, "riches", "claimant")
    court.add_figure("Page", 2, "knowledge")
    return camp


@pytest.fixture
def court(camp):
    return camp["court"]


def test_outcomes_and_their_turns_in_a_future_without_luck(court):
    """Nobody rolls. The Queen wears down to 7, and then she and the Duke wear down together."""
    future = court.forecast(turns=12, runs=5, policy={"aims": "idle"})
    assert future.future(4).path("Queen") == [9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0]
    assert future.chance("still rules").chance == 0
    timing = future.timing().set_index(["outcome", "actor"])
    assert timing.loc["has fallen", "Queen"].tolist() == [9, 9, 9]
    assert "collapses" in future.warnings[0]
    assert "100%" in future.warnings[0]
    shorter = court.forecast(turns=8, runs=5, policy={"aims": "idle"})
    assert (shorter.chance("Still Rules ", "queen").chance, shorter.warnings) == (1, [])


def test_a_warning_speaks_to_a_cell_and_to_a_screen(court, monkeypatch):
    warning = either("Give newcomers=True.", "Tick “Newcomers”.")
    monkeypatch.setattr(type(read(court).system), "drift", lambda *_: warning)
    future = court.forecast(turns=1, runs=2)
    assert future.warnings == ["Give newcomers=True. (In 100% of futures.)"]
    for shown in (future, future.compare(future)):
        assert "Give newcomers=True. (In" in shown._repr_html_()
        assert "Tick “Newcomers”. (In" in shown._html() and "newcomers=" not in shown._html()


def test_the_campaigns_house_rules_apply_and_tried_ones_are_not_kept(court):
    tried = court.forecast(runs=40, rules={"target": 6})
    assert court.rules["target"] == 10
    assert "target=6" in tried.assumptions[0]
    assert "target=6" in tried._repr_html_() and "target=" not in tried._html()
    assert not tried.final().equals(court.forecast(runs=40).final())
    court.set_rules(target=6)
    assert_frame_equal(tried.final(), court.forecast(runs=40).final())


def test_an_open_decision_is_answered_by_the_policy(camp, court):
    court.trigger("trial", "Page", "Duke", rolls=[3, 3])
    fallen = {
        verdict: court.forecast(1, 20, policy={"trial": verdict, "aims": "idle"})
        for verdict in ("guilty", "innocent")
    }
    assert fallen["guilty"].chance("has fallen", "Page").chance == 1
    assert fallen["innocent"].chance("has fallen", "Page").chance == 0
    assert any("always “guilty”" in line for line in fallen["guilty"].assumptions)
    assert len(camp.decisions) == 1


def test_a_question_of_ones_own(court):
    def duke_is_ahead(future):
        return future["Duke"] > future["Queen"]

    future = court.forecast(turns=4, runs=200)
    ahead = future.final().query("Duke > Queen").index.tolist()
    assert future.matching(duke_is_ahead) == ahead != []
    assert future.chance(duke_is_ahead).chance == len(ahead) / 200
    assert repr(future.chance(duke_is_ahead)).startswith("duke is ahead: ")


def test_those_already_fallen_keep_their_column_and_get_no_chart(court):
    court.edit("Page", influence=0)
    future = court.forecast(turns=2, runs=5)
    assert future.final().Page.tolist() == [0] * 5
    assert [each.text for each in future.plot().layout.annotations] == [
        "<b>Queen</b>",
        "<b>Duke</b>",
    ]


def test_another_seed_gives_other_futures(court):
    assert not court.forecast(3, 20).final().equals(court.forecast(3, 20, seed=1).final())


def test_an_unchanged_branch_pairs_future_for_future(camp):
    paired = camp.forecast(runs=50).compare(camp.fork("the same").forecast(runs=50))
    assert (paired.chances().difference == 0).all()
    assert (paired.averages()[["difference", "low", "high"]] == 0).all(axis=None)
    assert "Every chance is the same in both" in paired._repr_html_()


def test_a_bystander_has_the_same_futures_in_both_branches(camp, court):
    alt = camp.fork("the duke is backed")["court"]
    alt.edit("Duke", influence=8)
    # For two turns the Page cannot be at the top, which is all that could touch him.
    ours, theirs = (each.forecast(turns=2, runs=100).final() for each in (court, alt))
    assert ours.Page.equals(theirs.Page)
    assert ours.Page.nunique() > 1
    assert not ours.Duke.equals(theirs.Duke)


def test_show_me_a_future_where_the_queen_falls(camp, court):
    future = court.forecast(runs=100)
    court.play_until(2)  # A forecast remembers where it started.
    branch = camp.replay(future, outcome="has fallen", actor="Queen")
    assert not branch["court"].table().active["Queen"]
    assert branch.journal().text.str.startswith("Queen has no Influence left").any()
    assert (court.turn, branch["court"].turn) == (2, 12)
    camp.replay(future, outcome="has fallen", actor="Queen")
    assert camp.branches == [branch.branch_name]
    branch.undo()
    assert branch["court"].turn == 11


def test_moves_that_cannot_matter_are_never_sold_as_advice(court):
    levers = court.levers("has fallen", "Page", turns=2, runs=400)
    table = levers.table()
    assert table.index[:2].str.contains("Page").all()
    assert set(table.verdict[:2]) == {"higher", "lower"}
    assert set(table.verdict[2:]) == {"unclear"}
    assert levers.baseline == court.forecast(2, 400).chance("has fallen", "Page")
    assert sum(len(trace.x) for trace in levers.plot().data) == len(table)


def test_a_mixed_campaign_tells_its_systems_apart(camp):
    camp.add(pk.InfluenceDice).add_organization("Duke", "d8")
    future = camp.forecast(weeks=2, runs=5)
    assert future.final().columns.tolist() == ["Queen", "Duke (court)", "Page", "Duke (influence)"]
    assert set(future.chances().system) == {"court", "influence"}
    assert future.future(0)["Duke (influence)"] == 8
    with pytest.raises(pk.PolitikError, match="more than one system"):
        future.future(0)["Duke"]
    assert camp.replay(future, run=0).day == 14


def test_a_name_stays_text(camp, court):
    camp.rename("Duke", "<i>Duke</i>")
    alt = camp.fork("<i>plot</i>")
    alt["court"].edit("<i>Duke</i>", influence=1)
    future = court.forecast(3, 30)
    results = [
        future,
        future.compare(alt["court"].forecast(3, 30)),
        alt["court"].levers("has fallen", "<i>Duke</i>", turns=3, runs=30),
        camp.side_by_side(alt),
    ]
    figures = [each.plot() for each in results] + [results[-1].webs()]
    pages = [each._repr_html_() for each in results]
    for shown in pages + [str(json.loads(figure.to_json())["layout"]) for figure in figures]:
        assert "&lt;i&gt;" in shown
        assert "<i>" not in shown


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        (lambda camp, future: future.chance("has falen", "Queen"), 'mean "has fallen"'),
        (lambda camp, future: future.chance("has fallen", "Quen"), 'mean "Queen"'),
        (lambda camp, future: future.chance("has fallen"), "Say of whom"),
        (lambda camp, future: future.chance(lambda f: f["Queen"]), "True or False"),
        (lambda camp, future: future.final("gold"), "No metric"),
        (lambda camp, future: camp.replay(future, run=5), "run"),
        (lambda camp, future: camp.replay(future), "Give either"),
        (lambda camp, future: camp.replay(future, outcome=lambda f: False), "none of these"),
        (lambda camp, future: pk.Campaign().replay(future, run=0), "another campaign"),
        (lambda camp, future: future.compare(camp["court"].forecast(3, 5)), "same turns"),
        (lambda camp, future: future.compare(camp.forecast(2, runs=5, seed=1)), "share their dice"),
        (lambda camp, future: camp.forecast(policy={"aims": "bold"}), "choice for aims"),
        (lambda camp, future: camp["court"].forecast(rules={"targt": 8}), 'mean "target"'),
        (lambda camp, future: camp.forecast(days=3), "at least 7 days"),
        (lambda camp, future: camp["court"].levers("still rules", moves="poison"), "No move"),
        (lambda camp, future: pk.Campaign().forecast(), "nothing to forecast"),
        (lambda camp, future: pk.Campaign().add(pk.Wheel).forecast(), "no Figure"),
    ],
)
def test_a_mistake_is_named(camp, court, mistake, says):
    with pytest.raises(pk.PolitikError, match=says):
        mistake(camp, court.forecast(turns=2, runs=5))
    assert camp.branches == []
