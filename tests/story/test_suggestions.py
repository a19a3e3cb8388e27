"""Suggested texts: what they are made from, what they never say, and the GM's own tables."""

from dataclasses import replace
from unittest.mock import patch

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.core.contract import SYSTEMS
from politik.core.declarations import DecisionKind
from politik.core.suggestion_lines import ANSWERS, SLOTS, original, read_line
from politik.story import lately
from tests.story.test_deciding import court_of
from tests.systems.factions.games import LOSE, WIN, game_of

TABLES = [ANSWERS, *(table for it in SYSTEMS.values() for table in it.suggestion_tables)]


def hindered():
    camp, game = game_of(Rats=3, Cats=3, Owls=3)
    game.allocate("Cats", hinder={"Rats": 1})
    game.play_turn({"Rats": WIN, "Cats": LOSE, "Owls": LOSE})
    return camp, game


def aims_from(camp, *lines, of="Ada"):
    """Which of these lines fit, as they are offered."""
    camp.edit_suggestions("Aims", [f"{line} now" for line in lines])
    return sorted(text[:-4] for text in camp.suggest("Aim", of) if text.endswith(" now"))


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_our_own_lines_are_well_made(table):
    lines = [read_line(line, table.notes) for line in original(table)]
    assert len({line.text for line in lines}) == len(lines)
    for line in lines:
        assert set(line.slots) <= {*SLOTS, *table.slots}, line.text
        assert line.cues or "other" not in line.slots, line.text
        assert not set("[]()") & set(line.text), line.text


def test_every_decision_that_wants_a_text_has_three_and_the_same_after_a_reload(tmp_path):
    camp, game = hindered()
    court = camp.add(pk.Wheel, events=False)
    court.add_figure("Ada", 10)
    court.play_turn()
    court.rumor("Ada")
    camp.decide(next(each for each in camp.decisions if each.kind == "why"), "Luck.")
    offered = {each.id: each.suggestions for each in camp.decisions}
    texts = [each for each in camp.decisions if each.form == "text"]
    assert {each.kind for each in texts} == {"why", "fallout", "new aim", "blank rumor"}
    assert all(len(set(each.suggestions)) == 3 for each in texts)
    assert all(each.suggestions == () for each in camp.decisions if each not in texts)
    assert all(each.suggestions == offered[each.id] for each in game.decisions)
    camp.save(tmp_path / "a.politik")
    assert {it.id: it.suggestions for it in pk.load(tmp_path / "a.politik").decisions} == offered


def test_a_hindered_faction_turns_on_whoever_hindered_it():
    camp, _ = hindered()
    assert "Cats" in camp.suggest("Agenda", "Rats")[0].partition("; however")[0]
    why = next(each for each in camp.decisions if each.prompt.startswith("Rats succeeded"))
    assert "Cats" in why.suggestions[0]


def test_news_does_not_tell_of_hindrance_that_the_players_never_saw():
    camp, game = hindered()
    camp.edit_suggestions("Fallout of a success", ["[is harmed] They curse {other}."])
    camp.decide_all()
    assert "They curse Cats." not in list(game.news()["text"])


def test_slots_are_filled_from_ties_and_links():
    camp, _ = court_of("Ada", "Bo", "Cy", "Di")
    camp.relate("Ada", "Bo", "enemy")
    camp.link("Ada", "owes", "Cy")
    lines = "Ruin {rival}", "Pay {creditor}", "Meet {someone}", "Dun {debtor}", "Aid {friend}"
    assert aims_from(camp, *lines) == ["Meet Di", "Pay Cy", "Ruin Bo"]
    assert aims_from(camp, "Dun {debtor}", of="Cy") == ["Dun Ada"]


def test_cues_are_found_in_desires():
    camp, court = court_of("Ada")
    court.edit("Ada", desires="To be feared")
    assert aims_from(camp, "[fear] Scowl", "[love] Smile", "[eared] Listen") == ["Scowl"]


def test_the_dead_are_mourned_and_a_killer_is_named_only_once_known():
    camp, _ = court_of("Ada", "Bo", "Cy")
    camp.link("Ada", "kin of", "Bo")
    camp.kill("Bo", by="Cy")
    lines = "Visit {kin}", "Mourn {lost}", "Hang {killer}"
    assert aims_from(camp, *lines) == ["Mourn Bo"]
    camp.reveal_killer("Bo")
    assert aims_from(camp, *lines) == ["Hang Cy", "Mourn Bo"]


def test_two_who_are_one_never_meet():
    camp, _ = court_of("Ada", "Mask", "Bo", "Crow")
    camp.link("Ada", "is", "Mask", secret=True)
    camp.link("Bo", "is", "Crow", secret=True)
    camp.relate("Ada", "Mask", "ally")
    camp.relate("Ada", "Bo", "enemy")
    assert aims_from(camp, "Aid {friend}", "Set {someone} on {rival}", "Ruin {rival}") == [
        "Ruin Bo"
    ]


def test_secret_actors_ties_and_links_change_no_suggestion():
    def offered(secrets):
        camp, game = game_of(Rats=3, Cats=3, Owls=3)
        camp.relate("Rats", "Owls", "ally")
        camp.add_actor("Shade", secret=True)
        if secrets:
            camp.relate("Rats", "Shade", "enemy")
            camp.link("Shade", "leads", "Rats")
            camp.relate("Rats", "Cats", "enemy", secret=True)
            camp.link("Rats", "owes", "Cats", secret=True)
        for _ in range(8):
            game.play_turn({"Rats": WIN, "Cats": LOSE, "Owls": WIN})
            camp.decide_all()
        return list(camp.suggested()["text"]), camp.suggest("news", "Rats")

    assert offered(secrets=True) == offered(secrets=False)


def test_news_never_names_a_secret_faction():
    camp, game = game_of(Rats=3, Cats=3)
    camp.reveal_actor("Rats", secret=True)
    for _ in range(8):
        game.play_turn({"Rats": WIN, "Cats": WIN})
        camp.decide_all()
    news = " ".join(game.news()["text"])
    assert "Cats" in news
    assert "Rats" not in news


def test_suggested_texts_follow_a_rename_and_the_gms_own_do_not():
    camp, game = hindered()
    court = camp.add(pk.Wheel, events=False)
    for name in ("Ada", "Bo"):
        court.add_figure(name, 10)
    court.add_aim("Bo", "Feed Cats")
    camp.relate("Ada", "Cats", "enemy")
    camp.edit_suggestions("Aims", ["Drown {rival}"])
    camp.decide_all()
    marked = len(camp.suggested())
    camp.rename("Cats", "Lions")
    assert list(court.aims()["aim"]) == ["Drown Lions", "Feed Cats"]
    assert "Ada takes up the Aim “Drown Lions”." in list(camp.journal()["text"])
    assert "Lions" in game.table().loc["Rats", "agenda"]
    assert len(camp.suggested()) == marked
    assert "Cats" not in " ".join([*camp.suggested()["text"], *game.news()["text"]])
    assert "Cats" not in game.agendas().query("faction == 'Rats'").to_string()


def test_a_table_is_edited_saved_undone_and_restored(tmp_path):
    camp, _ = court_of("Ada")
    ours = camp.suggestion_tables()["Aims"]
    camp.edit_suggestions("aims", add="Tame a dragon")
    assert camp.suggestion_tables()["Aims"] == [*ours, "Tame a dragon"]
    camp.edit_suggestions("Aims", ["Tame a dragon"])
    camp.save(tmp_path / "a.politik")
    first, *others = pk.load(tmp_path / "a.politik").suggest("Aim", "Ada")
    assert (first, len(others)) == ("Tame a dragon", 2)
    assert camp.player_view().suggestion_tables()["Aims"] == ours
    camp.edit_suggestions("Aims", [])
    assert camp.suggestion_tables()["Aims"] == ours
    camp.undo()
    assert camp.suggestion_tables()["Aims"] == ["Tame a dragon"]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Ruin {foe}", "Nothing fills {foe}"),
        ("Ruin {rival", "no partner"),
        ("{rival}", "words of its own"),
        ("Ruin {other}", "needs a cue"),
    ],
)
def test_a_bad_line_is_refused(line, why):
    with pytest.raises(pk.PolitikError, match=why):
        court_of()[0].edit_suggestions("Aims", add=line)


def test_a_system_that_declares_nothing_gets_the_shared_table():
    camp, _ = court_of("Ada")
    told = []
    kind = DecisionKind(lambda state, table, question, answer: told.append(answer))

    def ask(table):
        table.open("wheel")
        table.ask("odd", "What now?", form="text")

    with patch.dict(SYSTEMS["wheel"].decisions, odd=kind):
        camp._timeline.transact("ask", ask)
        offered = camp.decisions[0].suggestions
        camp.decide_all()
    assert (len(set(offered)), told) == (3, [offered[0]])


def test_a_long_past_is_not_read():
    camp, game = game_of(Rats=3)
    game.play_turn({"Rats": LOSE})
    camp.advance(weeks=lately.DAYS_REMEMBERED // 7 + 2)
    store = read(camp).store
    # An unreadable step stands for the past, which a bounded look back never reaches.
    store.steps[2] = replace(store.steps[2], entries=None)
    assert len(camp.suggest("Agenda", "Rats")) == 3


def test_revenge_is_on_offer_every_week_of_a_feud_but_does_not_always_lead():
    camp, game = game_of(Rats=3, Cats=3, Owls=3)
    game.edit("Rats", traits="proud, cautious, loyal", theme="spies")
    camp.relate("Rats", "Owls", "ally")
    game.allocate("Cats", hinder={"Rats": 1}, keep=True)
    camp.edit_suggestions(
        "Agendas",
        [f"[is harmed] to maul {{other}} {n} times" for n in range(9)],
        add=[
            f"{line} {n} times"
            for line in ("[proud] to strut", "to visit {friend}", "to nap")
            for n in range(9)
        ],
    )
    led = []
    for _ in range(4):
        game.play_turn({"Rats": WIN, "Cats": LOSE, "Owls": LOSE})
        revenge = ["maul Cats" in text for text in camp.suggest("Agenda", "Rats")]
        assert any(revenge)
        led.append(revenge[0])
        camp.decide_all()
    assert led == [True, False, False, False]
