import numpy as np
import pytest

import politik as pk
from politik.whatif.racing import FINALISTS, futures_in, race, round_sizes
from tests.core.realms import small_realm


def raced(effects, seed, budget=12_000):
    """Each move adds its effect to a chance of 0.3. Half the futures share their luck."""
    luck = np.random.default_rng(seed).random((2, len(effects) + 1, budget))
    luck = np.where(luck[1] < 0.5, luck[0, 0], luck[0])
    spent = []

    def play(places, first, end):
        spent.append(len(places) * (end - first))
        return [luck[it, first:end] < 0.3 + [0, *effects][it] for it in places]

    return race(len(effects), round_sizes(len(effects), budget), play)[1], sum(spent)


def test_the_best_get_the_futures_that_the_others_give_up():
    results, spent = raced([0.3, -0.25, 0.25, 0.2, -0.2] + [0] * 19, seed=1)
    sizes = round_sizes(24, 12_000)
    assert [len(each.happened) for each in results[:FINALISTS]] == [sizes[-1]] * FINALISTS
    assert sizes[-1] > 2.5 * 12_000 / 25
    assert 11_900 <= futures_in(24, sizes) <= 12_000 and spent >= futures_in(24, sizes)


def test_a_fluke_in_the_first_round_does_not_leave_idle_moves_on_top():
    sizes, runs = round_sizes(24, 10_000), np.arange(2000)
    unmoved = (runs % 2 == 0) & (runs >= 40)

    def future(place):
        """Every move gains 20 of the first futures. Only the last three go on gaining."""
        return unmoved | (runs < 20) | ((runs % 10 == 1) & (runs >= sizes[0]) & (place >= 22))

    def play(places, first, end):
        return [(future(it) if it else unmoved)[first:end] for it in places]

    results = race(24, sizes, play)[1]
    best = sorted(range(24), key=lambda place: -results[place].change.value)[:3]
    assert sorted(best) == [21, 22, 23]
    assert {len(results[place].happened) for place in best} == {sizes[-1]}


@pytest.mark.slow
def test_intervals_hold_together_though_the_best_were_picked_for_being_best():
    effects = [0.03] * 12 + [0] * 12
    wrong = sum(
        any(
            not it.change.low <= truth <= it.change.high
            for it, truth in zip(raced(effects, seed)[0], effects, strict=True)
        )
        for seed in range(100)
    )
    assert wrong <= 5


@pytest.fixture
def camp():
    """Only the Guild's end can bring Ysolde down."""
    camp = small_realm()
    camp["wheel"].add_aim("Orrin", "Buy the Legion")
    camp.relate("Bank", "Guild", "ally")
    camp.relate("Quill", "Orrin", "enemy")
    camp.link("Corwin", "leads", "Guild")
    camp.when("is destroyed", "Guild", pk.Kill("Ysolde"))
    return camp


@pytest.fixture
def levers(camp):
    return camp.levers("has fallen", "Ysolde", weeks=1, runs=30, progress=False)


def test_deeds_reach_an_outcome_through_consequences(levers):
    table = levers.table()
    assert levers.baseline.chance == 0
    sure = table[table.chance == 1]
    assert sure.drastic.to_dict() == {
        "Kill Corwin": True,
        "Kill Ysolde": True,
        "Undermine Guild (-3)": False,
    }
    assert "Turn Bank against Guild" in table.index
    assert not table.index.str.contains("Legion \\(").any()


def test_a_lever_reads_as_a_job_with_what_makes_it_work(levers):
    jobs = levers.table().job
    assert jobs["Undermine Orrin (-3)"] == (
        "Wreck Orrin's plan to buy the Legion, which Quill would pay for."
    )
    assert jobs["Kill Corwin"] == "Kill Corwin. It leaves Guild leaderless."
    shown = levers._repr_html_()
    assert (
        shown.index("Undermine Guild") < shown.index("Drastic moves") < shown.index("Kill Corwin")
    )


def test_what_follows_a_killing_can_be_read_aloud(camp):
    camp.rename("Bank", "The Bankers")
    camp.when("dies", "Corwin", [pk.Shift("The Bankers", -2), pk.Shift("Orrin", 1)])
    levers = camp.levers("has fallen", "Ysolde", weeks=1, runs=5, moves="Corwin", progress=False)
    assert levers.table().job["Kill Corwin"].endswith("Then the Bankers lose 2 and Orrin gains 1.")


def test_a_plural_name_gets_its_verb_in_every_kind_of_effect(camp):
    camp.rename("Bank", "The Bankers")
    effects = [pk.Feel("The Bankers", "Orrin", "enemy"), pk.Kill("Quill", by="The Bankers")]
    camp.when("dies", "Corwin", [*effects, pk.Retire("The Bankers", "fled")])
    levers = camp.levers("has fallen", "Ysolde", weeks=1, runs=5, moves="Corwin", progress=False)
    job = levers.table().job["Kill Corwin"]
    for words in ("become an enemy of Orrin", "kill Quill", "leave play (fled)"):
        assert f"the Bankers {words}" in job


def test_a_lever_opens_as_a_branch_once(camp, levers):
    branch = camp.try_lever(levers, "kill corwin")
    assert (branch.branch_name, branch.actor("Ysolde").fate) == ("Kill Corwin", "dead")
    assert camp.try_lever(levers, "Kill Corwin").branch_name == "Kill Corwin"
    assert (camp.branches, camp.actor("Ysolde").fate) == (["Kill Corwin"], "")


def test_a_moves_whole_forecast_has_the_chance_in_its_row(camp):
    levers = camp["wheel"].levers(
        "is achieved", "Buy the Legion", turns=1, progress=False, moves="join"
    )
    move = levers.table().index[0]
    whole = levers.forecast(move).chance("is achieved", "Buy the Legion")
    assert whole.chance == levers.table().chance[move]


def test_a_comparison_leads_with_what_moved_most_even_if_that_may_be_luck(camp):
    other = camp.fork("ruin")
    other.shift("Bank", -4)
    ours, theirs = (
        it["factions"].forecast(turns=1, runs=2, progress=False) for it in (camp, other)
    )
    paired = ours.compare(theirs)
    assert set(paired.chances().verdict) == {"unclear"}
    assert "Bank is the strongest" in paired._repr_html_()
