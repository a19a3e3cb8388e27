import pytest

import politik as pk
from tests.systems.wheel.courts import aims_of, answer, court_of, kinds, open_decision


@pytest.mark.parametrize(("score", "needed"), [(2, 8), (3, 7), (8, 6), (9, 5), (12, 4)])
def test_a_request_must_beat_the_gap_with_sentiment(score, needed):
    camp, court = court_of(party=7, Ann={"influence": 12, "sentiment": score})
    court.request("Ann", "A pardon", rolls={pk.PARTY: [needed]})
    assert kinds(camp) == []
    camp.amend({pk.PARTY: [needed - 1]})
    assert kinds(camp) == ["counter-demand"]


@pytest.mark.parametrize(
    ("sphere", "effort", "becomes_aim"),
    [(None, [11], False), (None, [12], True), ("sway", [20, 11], False), ("sway", [12, 13], True)],
)
def test_a_hard_request_becomes_the_last_aim(sphere, effort, becomes_aim):
    _, court = court_of(Ann={"influence": 12, "sphere": "sway"})
    court.add_aim("Ann", "Her own")
    court.request("Ann", "A pardon", sphere, rolls=[20, *effort])
    assert aims_of(court, "Ann") == ["Her own"] + ["A pardon"] * becomes_aim


def test_inclusive_rolls_succeed_on_the_number():
    camp, court = court_of(party=7, Ann=12, inclusive_rolls=True)
    court.request("Ann", "A pardon", rolls=[5, 12])
    assert (kinds(camp), aims_of(court, "Ann")) == ([], [])


def test_the_price_follows_sentiment_and_the_effort_follows_agreement():
    camp, court = court_of(party=1, Ann={"influence": 12, "sentiment": "enemy"})
    court.request("Ann", "A pardon", rolls=[1])
    assert "ruinous" in open_decision(camp, "counter-demand").prompt
    answer(camp, "counter-demand", "refuse")
    assert (aims_of(court, "Ann"), len(court.matters())) == ([], 0)
    camp.undo()
    answer(camp, "counter-demand", "accept", [19])
    assert aims_of(court, "Ann") == ["A pardon"]
    assert court.matters()["kind"].tolist() == ["promise"]
    court.close_matter(court.matters().index[0], "paid")
    assert court.matters().empty


def gossipy():
    camp, court = court_of(Ann=9)
    court.add_situation("The war")
    for letter in "ABCDEF":
        court.add_rumor("Ann", f"<{letter}>", true=False)
    for letter in "GHIJKLMNOPQRSTUVWXYZ":
        court.add_rumor("the WAR", f"<{letter}>", letter.lower(), true=True)
    return camp, court


def test_every_cell_of_the_grid():
    camp, court = gossipy()
    for row, letters in enumerate(["ABCDEF", "GHIJKL", "MNOPQR", "SSTTUU", "VVWWXX", "YYYZZZ"], 1):
        for column, letter in enumerate(letters, 1):
            assert f"<{letter}>" in court.rumor(rolls=[row, column]).text
            assert court.rumors().query("heard")["letter"].tolist() == [letter]
            camp.undo()


def test_a_named_subject_takes_only_its_own_rows():
    _, court = gossipy()
    assert "<C>" in court.rumor("Ann", rolls=[3]).text
    assert "<M>" in court.rumor("The war", rolls=[1, 3, 1]).text


def test_the_players_learn_a_rumor_but_not_its_truth():
    camp, court = gossipy()
    court.rumor(rolls=[1, 2])
    known = camp.player_view()
    assert known["wheel"].rumors().to_numpy().tolist() == [["Ann", "B", "<B>", None, True]]
    assert "false" not in " ".join(known.journal()["text"])
    court.edit_rumor("Ann", "B", truth_known=True)
    assert camp.player_view()["wheel"].rumors()["true"].tolist() == [False]


@pytest.mark.parametrize(("dice", "about"), [([1, 4], "Ann"), ([6, 1], "Affairs of the court")])
def test_a_blank_slot_asks_the_gm_once_and_keeps_the_answer(dice, about):
    camp, court = court_of(Ann=9)
    court.rumor(rolls=dice)
    court.rumor(rolls=dice)
    answer(camp, "blank rumor", "It is all a plot")
    (row,) = court.rumors().itertuples()
    assert (row.about, row.rumor, row.heard) == (about, "It is all a plot", True)


def test_rumors_and_situations_can_be_changed_and_removed():
    _, court = gossipy()
    court.rename_situation("The war", "The peace")
    court.edit_rumor("The peace", "z", text="New", true=None)
    assert court.rumors().iloc[-1].tolist() == ["The peace", "Z", "New", None, False]
    court.remove_situation("The peace")
    court.remove_rumor("Ann", "A")
    assert court.rumors()["letter"].tolist() == list("BCDEF")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda court: court.add_rumor("Ann", "More"), "already written"),
        (lambda court: court.add_rumor("Ann", "More", "G"), "A to F"),
        (lambda court: court.add_rumor("The wars", "More"), 'Did you mean "The war"'),
        (lambda court: court.add_situation("ann"), "is a Figure"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(pk.PolitikError, match=cause):
        call(gossipy()[1])


@pytest.mark.parametrize(
    ("sphere", "first", "on_accepting", "effort"),
    [
        (None, [6, 15], None, "1d20 [15] (typed in)"),
        (None, [6, 15], [3], "1d20 [3] (typed in)"),
        ("sway", [6, 15, 14], None, "2d20 [15, 14] (typed in)"),
        ("sway", [6, 15], [None, 2], "2d20 [15, 2] (typed in)"),
    ],
)
def test_the_figures_dice_wait_for_the_players_to_accept(sphere, first, on_accepting, effort):
    camp, court = court_of(party=1, Ann={"influence": 12, "sphere": "sway"})
    court.request("Ann", "A pardon", sphere, rolls=first)
    assert effort in answer(camp, "counter-demand", "accept", on_accepting).text


def test_the_figures_die_outlasts_typing_over_the_players():
    camp, court = court_of(party=1, Ann=12)
    court.request("Ann", "A pardon", rolls=[6, 15])
    assert "1d20 [15] (typed in)" in camp.amend({pk.PARTY: [20]}).text
    assert aims_of(court, "Ann") == ["A pardon"]


def test_a_die_that_was_not_typed_is_not_marked_so():
    _, court = court_of(Ann={"sphere": "sway"})
    assert "2d20 [15 (typed in), " in court.request("Ann", "A pardon", "sway", rolls=[20, 15]).text


@pytest.mark.parametrize("rolls", [[3], [3, None], [1, 3], [5, 3], [None, 3], {pk.GM: [1, 3]}])
def test_a_figures_rumor_takes_a_column_with_or_without_a_row(rolls):
    assert "<C>" in gossipy()[1].rumor("Ann", rolls=rolls).text
