"""Whole Moots under the policy, and what the rest of politik sees of one."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

import politik as pk
from politik.systems.moot.rules.tables import EVENTS
from tests.systems.moot.chambers import ONE, PC, balances, chamber, court, seat

IMKE = "Imke Sarrazin"
POLICIES = list(itertools.product(["courting", "chance"], ["careful", "lavish", "never"]))


@pytest.mark.slow
def test_the_ledger_balances_and_every_item_is_settled_on_many_seeds():
    camp = pk.example("moot")
    moot = camp["moot"]
    moot.add_noble("Second", "knight", player=True)
    befell = set()
    for meetings, spending in POLICIES:
        scenario = moot._scenario(None, {"meetings": meetings, "spending": spending})[1]
        for run in range(15):
            state = scenario.ending(run).systems["moot"].state
            nobles = state.nobles.values()
            assert state.adjourned
            assert state.quarters == sum(n.paid for n in nobles) + sum(state.ledger.values()) >= 0
            assert all(0 <= n.paid <= 4 * n.points for n in nobles)
            assert all(
                n.paid == 4 * n.points for n in nobles if n.disposition == "bloc" and n.active
            )
            assert all(item.adopted is not None for item in state.items.values())
            assert len(set(state.crossed_off)) == len(state.crossed_off)
            assert ("Spent on sways" in state.ledger) == (spending != "never")
            befell |= set(state.crossed_off)
    assert befell == set(EVENTS)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_journal_accounts_for_every_point(seed, tmp_path):
    camp = pk.example("moot", seed=seed)
    moot = camp["moot"]
    pool, first = moot.pool, len(camp.journal())
    moot.play_until(len(moot.schedule()))
    assert moot.adjourned
    assert balances(moot)
    assert moot.agenda().share.between(10, 100).all()
    changes = camp.journal().text[first:].str.extractall(r"pool (\d+) → (\d+)").astype(int)
    assert pool + (changes[1] - changes[0]).sum() == moot.pool
    camp.save(tmp_path / "moot.politik")
    assert_frame_equal(pk.load(tmp_path / "moot.politik")["moot"].agenda(), moot.agenda())


VERBS = [
    "next",
    "period",
    "meet",
    "attend",
    "discuss",
    "sway",
    "event",
    "answer",
    "dismiss",
    "vote",
    "remove",
    "slay",
    "deed",
]


@pytest.mark.slow
@settings(max_examples=15)
@given(
    st.integers(0, 99),
    st.lists(st.tuples(st.sampled_from(VERBS), st.integers(0, 999)), min_size=40, max_size=40),
)
def test_any_commands_in_any_order_are_played_or_refused(seed, script):
    camp, moot = chamber(seed, attendance=9, Vey="favorable count", Wen="favorable knight")
    moot.add_noble("Bo", "count", player=True)
    for verb, number in script:

        def some(options, number=number):
            return list(options)[number % len(options)] if len(options) else "nothing"

        who, noble = some([PC, "Bo"]), some(moot.table().index)
        decision = some(camp.decisions) if camp.decisions else None
        try:
            match verb:
                case "next":
                    moot.next_period()
                case "period":
                    moot.play_period()
                case "meet":
                    moot.meetings(who)
                case "attend":
                    moot.attend(who, some(moot.social_events().index))
                case "discuss":
                    moot.discuss(who, noble, rolls=[6, 6, 1, 1])
                case "sway":
                    moot.sway(who, some(moot.diary(who).index), some([0, 1, 3]))
                case "event":
                    moot.trigger(some(EVENTS), who)
                case "answer" if decision:
                    camp.decide(decision, some(decision.options))
                case "dismiss" if decision:
                    camp.dismiss(decision)
                case "vote":
                    moot.vote(some(moot.agenda().index), some(["for", "against", "abstain"]))
                case "remove":
                    moot.remove(noble)
                case "slay":
                    moot.edit(noble, active=False)
                case "deed":
                    moot.record_deed("A deed", noble=noble, shift=some([-2, 1, 2]))
        except pk.PolitikError:
            continue
        assert balances(moot)
    assert balances(camp.player_view()["moot"])
    moot.play_turn()


def test_the_calendar_leaves_a_moot_alone_and_its_days_move_the_date():
    camp, moot = chamber(attendance=10)
    moot.play_turn()
    assert (camp.day, moot.turn, moot.day) == (1, 1, 2)
    camp.advance(weeks=1)
    assert moot.turn == 1


def test_the_idle_only_vote():
    _, moot = chamber(attendance=20)
    for _ in moot.schedule().index:
        moot.play_turn(meetings="idle")
    assert moot.bloc_size == moot.table().met.sum() == 1
    assert moot.agenda().share.notna().all()


def test_a_forecast_of_one_vote_agrees_with_its_exact_odds():
    _, moot = chamber()
    moot.add_item("Aid", disposition=2, day=1)
    moot.convene(population=0, attendance=22)
    found = moot.forecast(turns=1, runs=1500, policy={"meetings": "idle"}).chance(
        "is adopted", "Aid"
    )
    assert found.chance == pytest.approx(1 / 2, abs=0.05)
    assert moot.odds().chance["Aid"] == 1 / 2


def test_a_forecast_follows_the_bloc_and_a_replay_ends_on_the_same():
    camp = pk.example("moot")
    future = camp["moot"].forecast(turns=3, runs=4)
    assert future.final("bloc").columns.tolist() == [pk.PARTY]
    assert pk.PARTY not in future.final().columns
    replayed = camp.replay(future, run=2)["moot"]
    assert replayed.bloc_size == future.final("bloc").iloc[2, 0]
    assert replayed.pool == future.final("pool").iloc[2, 0]
    assert (
        list(replayed.plot.history().data[0].y)
        == future.history("bloc").query("run == 2").value.tolist()
    )


def test_lobbying_is_a_lever():
    moot = pk.example("moot")["moot"]
    table = moot.levers("is adopted", "Grain for Noonday", turns=2, runs=150, moves="lobby").table()
    assert table.verdict.tolist() == ["higher"]


def test_dispositions_are_ties_to_the_party():
    words = ["negative", "unfavorable", "neutral", "favorable", "bloc"]
    camp, _ = chamber(attendance=40, **{word.title(): f"{word} knight" for word in words})
    graph = camp.sentiment_graph()
    assert [graph[word.title()][pk.PARTY]["sentiment"] for word in words] == [-100, -50, 0, 50, 100]
    assert graph.number_of_edges() == 6


def test_the_crowd_stays_in_the_background():
    camp = pk.example("moot")
    moot = camp["moot"]
    moot.play_until(6)
    shown = {row["name"]: row["rank"] for row in moot._reader.standings(background=False)}
    assert IMKE in shown
    assert len(shown) < 35
    assert list(shown.values()).count("knight") == 4
    assert set(camp.sentiment_graph()) == {*shown, pk.PARTY, "Teodor Achebe", "Tallow"}
    assert len(camp.sentiment_graph(everyone=True)) == 184


def test_so_does_a_large_roster_of_the_gms_own():
    _, moot = chamber(Vey="neutral count")
    seat(moot, 50)
    assert [row["name"] for row in moot._reader.standings(background=False)] == [PC, "Vey"]


def test_a_roster_is_imported_as_a_gm_writes_it(tmp_path):
    path = tmp_path / "nobles.csv"
    path.write_text(
        "Noble;Title;Attitude;PC;Soc;Homeworld;Known\n"
        "Ada;Baroness;;yes;C;Anvil;\n"
        "Vey;Contessa;Favourable;no;;Brisa;yes\n"
        "Wen;Marquis;favorable;;;;no\n",
        encoding="utf-8",
    )
    moot = pk.Campaign("Test").add(pk.Moot)
    moot.import_roster(path)
    assert moot.table()[["rank", "disposition", "home", "met"]].values.tolist() == [
        ["baron", "bloc", "Anvil", True],
        ["count", "favorable", "Brisa", True],
        ["marquis", "favorable", "", False],
    ]
    assert moot.pool == 8


def players_see(camp):
    view = camp.player_view()
    moot = view["moot"]
    frames = [moot.table(), moot.agenda(), moot.ledger(), moot.history(), moot.schedule()]
    charts = [moot.plot.chamber(), moot.plot.vote("Aid")]
    return [
        *(frame.to_csv() for frame in frames),
        *(chart.to_json() for chart in charts),
        view.journal().text.tolist(),
        moot._repr_html_(),
    ]


def test_secrets_make_no_difference_to_what_the_players_see():
    def campaign(mood, stranger, spy):
        camp, moot = chamber(Vey="neutral knight")
        moot.add_noble("Stranger", "count", stranger, met=False)
        moot.add_item("Aid", disposition=mood)
        if spy:
            camp.add_actor("Spy", secret=True)
            moot.add_noble("Spy", "count", "bloc")
            moot.edit("Stranger", followers=5)
        court(moot, "Vey", ONE)
        moot.edit("Vey", lock="is the spy's creature" * spy)
        moot.play_turn(meetings="idle")
        return camp

    plain = players_see(campaign(-2, "negative", spy=False))
    assert plain == players_see(campaign(2, "favorable", spy=True))
    assert "unknown" in plain[0]


def test_the_chamber_seats_everyone_once_with_the_bloc_on_the_left():
    moot = pk.example("moot")["moot"]
    moot.add_noble("<b>$x$</b>", "knight")
    figure = moot.plot.chamber()
    traces = [trace for trace in figure.data if trace.customdata]
    places = {n: (x, y) for t in traces for n, x, y in zip(t.customdata, t.x, t.y, strict=True)}
    assert set(places) == set(moot.table().index)
    assert len(set(places.values())) == 182
    assert places[IMKE][0] < 0 < places["Severine Thal"][0]
    assert not any("<b>$x" in text for trace in traces for text in trace.hovertext)


def test_a_votes_chart_shows_its_odds_and_then_its_result():
    _, moot = chamber(attendance=22)
    moot.add_item("Aid", disposition=0)
    [bars] = moot.plot.vote("aid").data
    assert sum(y for x, y in zip(bars.x, bars.y, strict=True) if x > 50) == pytest.approx(7 / 27)
    moot.vote("Aid", rolls=[5, 5, 5])
    assert [bar.x[0] for bar in moot.plot.vote("Aid").data] == [65, 35]
