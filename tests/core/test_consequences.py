import pytest

import politik as pk
from politik.campaign.reading import read
from politik.display.lines import in_chains, lines_of
from tests.core.realms import in_play, small_realm, standing, told
from tests.storage.portraits import after_restart, portrait


@pytest.fixture
def camp():
    return small_realm()


def chained(camp):
    camp.when("has fallen", "Quill", then=[pk.Shift("Guild", -2)])
    camp.when("is destroyed", "Guild", then=[pk.Shift("Legion", -3), pk.Note("Bells.", False)])


def statuses(camp):
    return camp.consequences()["status"].tolist()


def test_a_chain_across_three_systems_is_one_step(camp):
    chained(camp)
    before = read(camp).world
    camp["wheel"].edit("Quill", influence=0)
    assert not standing(camp, "factions", "Guild")
    assert standing(camp, "rebellion", "Legion", "capital") == 4 - 3
    assert statuses(camp) == ["fired", "fired"]
    camp.undo()
    assert read(camp).world == before


@pytest.mark.parametrize(
    ("deed", "fired"),
    [
        (lambda camp: camp.shift("Quill", -3), ["has fallen"]),
        (lambda camp: camp.kill("Quill"), ["has fallen", "dies"]),
        (lambda camp: camp.retire("Quill", "at peace"), ["retires"]),
    ],
)
def test_a_death_is_a_fall_and_a_retirement_is_not(camp, deed, fired):
    for outcome in ("has fallen", "dies", "retires"):
        camp.when(outcome, "Quill", then=[pk.Note(outcome)])
    deed(camp)
    assert [it.outcome for it in read(camp).world.consequences.values() if it.times] == fired


def test_the_story_shows_each_chain_under_its_cause(camp):
    chained(camp)
    camp["wheel"].edit("Quill", influence=1)
    camp["wheel"].add_aim("Quill", "Be heard")
    report = camp["wheel"].play_turn(rolls={"Quill": [1, 1]})
    lines = in_chains(lines_of(read(camp).world, report._entries), report._entries)
    assert [(line.depth, line.sentence) for line in lines] == [
        (0, "Quill fails at “Be heard”."),
        (0, "Quill has no Influence left, and falls."),
        (1, "Guild loses 2 Power."),
        (1, "Guild is destroyed."),
        (2, "Legion loses 3 capital."),
        (2, "Bells."),
        (0, "The wheel turns against Ysolde, at the top."),
    ]
    assert "Reason: Quill has fallen" in lines[2].working


def test_the_players_see_effects_and_never_the_rule(camp):
    before = portrait(camp.player_view())
    chained(camp)
    assert portrait(camp.player_view()) == before
    camp.kill("Quill")
    view = camp.player_view()
    assert told(view)[-3:] == ["Guild is destroyed.", "Legion loses 3 capital.", "Bells."]
    assert view.consequences().empty
    assert not any(entry.because or entry.reason for _, entry in read(view).entries())


def test_every_effect(camp):
    effects = [pk.Feel("Bank", "Ysolde", "enemy"), pk.Kill("Orrin", by="Bank")]
    camp.when("dies", "Quill", [*effects, pk.Retire("Legion", "paid off"), pk.Note("Hush.")])
    camp.kill("Quill")
    assert camp.ties().values.tolist() == [["Bank", "Ysolde", -100, "", False]]
    assert camp.actors().loc[["Orrin", "Legion"], "fate"].tolist() == ["dead", "paid off"]
    assert "Bank killed Orrin." in camp.secrets()["what"].tolist()
    assert "Hush." not in told(camp.player_view())


def test_it_fires_once_unless_it_repeats(camp):
    camp.when("is promoted", "Bank", [pk.Shift("Legion", 1)])
    camp.when("is promoted", "Bank", [pk.Shift("Quill", 1)], repeat=True)
    for die in ("d8", "d10"):
        camp["influence"].edit("Bank", influence=die)
    assert standing(camp, "rebellion", "Legion", "capital") == 4 + 1
    assert standing(camp, "wheel", "Quill", "influence") == 3 + 2
    assert camp.consequences()[["status", "times"]].values.tolist() == [
        ["fired", 1],
        ["waiting", 2],
    ]


def test_a_circle_ends(camp):
    camp["factions"].set_rules(max_power=5)
    camp.when(
        "reaches full Power", "Bank", [pk.Shift("Bank", -1), pk.Shift("Bank", 1)], repeat=True
    )
    camp.shift("Bank", -1)
    camp.shift("Bank", 1)
    assert camp.consequences()["times"].tolist() == [1]


@pytest.mark.slow
def test_a_long_chain_does_not_run_out_of_stack():
    camp = pk.Campaign(seed=1)
    with camp._timeline.store.together():
        for number in range(301):
            camp.add_actor(f"Heir {number}")
        for number in range(300):
            camp.when("dies", f"Heir {number}", pk.Kill(f"Heir {number + 1}"))
    camp.kill("Heir 0")
    assert set(camp.actors()["fate"]) == {"dead"}


@pytest.mark.parametrize(
    ("settle", "status", "acting"),
    [
        (lambda camp, it: camp.decide(it, "yes"), "fired", []),
        (lambda camp, it: camp.decide(it, "no"), "declined", ["rebellion"]),
        (lambda camp, it: camp.dismiss(it), "declined", ["rebellion"]),
    ],
)
def test_one_that_asks_is_a_decision(camp, settle, status, acting):
    camp.when("dies", "Quill", pk.Kill("Legion"), ask=True)
    [decision] = camp.kill("Quill").decisions
    assert decision.prompt == "Quill dies. Does it follow that Legion dies?"
    settle(camp, decision)
    assert (statuses(camp), in_play(camp, "Legion")) == ([status], acting)


def test_an_aim_is_achieved_by_its_text_through_a_rewording(camp):
    court = camp["wheel"]
    court.add_aim("Quill", "Make peace")
    camp.when("is achieved", "make PEACE", pk.Retire("Legion"))
    court.edit_aim("Quill", "Make peace", text="End the war")
    court.play_turn(rolls={"Quill": [6, 6]})
    assert in_play(camp, "Legion") == []


def test_an_aim_that_the_same_turn_undoes_sets_nothing_off(camp):
    court = camp["wheel"]
    court.add_aim("Orrin", "Make war")
    court.add_aim("Quill", "Make peace", conflicts_with=["Make war"])
    camp.when("is achieved", "Make war", pk.Retire("Legion"))
    assert "comes undone" in court.play_turn(rolls={"Orrin": [6, 6], "Quill": [6, 6]}).text
    assert statuses(camp) == ["waiting"]


def test_an_agenda_is_achieved_by_its_text(camp):
    game = camp["factions"]
    game.set_agenda("Bank", "the salt monopoly")
    camp.when("is achieved", "the salt monopoly", pk.Shift("Quill", 2))
    game.play_turn(rolls={"Bank": [19, 1]})
    assert standing(camp, "wheel", "Quill", "influence") == 3 + 2


def test_one_whose_actor_is_gone_lapses_on_the_record(camp):
    chained(camp)
    assert "A consequence lapses, with Legion gone." in camp.remove_actor("Legion").text
    assert statuses(camp) == ["waiting", "lapsed"]


def test_an_effect_on_the_dead_is_passed_over_on_the_record(camp):
    chained(camp)
    camp.kill("Legion")
    assert "It would follow that Legion loses 3, but" in camp.kill("Quill").text


def test_it_follows_a_rename_a_merge_a_fork_and_a_save(camp, tmp_path):
    camp.add_actor("The Ninth")
    camp.when("dies", "Quill", pk.Shift("The Ninth", -1))
    camp.rename("Quill", "Dame Quill")
    camp.merge_actors("The Ninth", into="Legion")
    camp.save(tmp_path / "a.politik")
    branch = after_restart(camp.path).fork("knives")
    assert branch.consequences().iloc[0, :2].tolist() == ["Dame Quill dies", "Legion loses 1"]
    branch.kill("Dame Quill")
    assert (statuses(branch), statuses(camp)) == (["fired"], ["waiting"])


def test_a_cell_that_is_run_again_sets_it_once_and_it_can_be_amended_and_removed(camp):
    chained(camp)
    chained(camp)
    camp.amend(ask=True)
    assert camp.consequences()["ask"].tolist() == [False, True]
    camp.remove_consequence(1)
    assert camp.consequences().index.tolist() == [2]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (("still rules", "Ysolde", pk.Note("x")), "happens at no one moment"),
        (("has falen", "Ysolde", pk.Note("x")), 'Did you mean "has fallen"'),
        (("has fallen", "Legion", pk.Note("x")), "cannot happen to Legion. Choose .*“dies”"),
        (("dies", "Ysolde", []), "then"),
        (("dies", "Ysolde", ["Legion"]), "Give effects, such as"),
        (("dies", "Ysolde", pk.Tick("Civil war")), 'No clock named "Civil war"'),
        (("dies", "Ysolde", pk.Kill(pk.PARTY)), "Name one of its characters"),
        (("dies", "Ysolde", pk.Shift("Legoin", 1)), 'Did you mean "Legion"'),
    ],
)
def test_refusals(camp, arguments, why):
    with pytest.raises(pk.PolitikError, match=why):
        camp.when(*arguments)


@pytest.mark.parametrize("make", [lambda: pk.Shift("Legion"), lambda: pk.Feel("A", "B", "fond")])
def test_an_effect_is_checked_as_it_is_made(make):
    with pytest.raises(pk.PolitikError):
        make()
