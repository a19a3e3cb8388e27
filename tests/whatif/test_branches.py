import pytest
from pandas.testing import assert_frame_equal

import politik as pk


def story(camp):
    return camp.journal().text.tolist()


def dice_of(camp, actor):
    key = camp._timeline.world.find(actor)
    rolls = [roll for _, entry in camp._timeline.entries() for roll in entry.rolls]
    return [(roll.purpose, roll.faces) for roll in rolls if roll.roller == key]


def test_a_change_on_a_branch_stays_there(city):
    alt = city.fork("a fire")
    alt["guilds"].edit("Dyers", members=3)
    alt.relate("Dyers", "Tanners", -80, "arson")
    differences = city.compare(alt).set_index("what")
    assert differences.loc["members", ["actor", "other"]].tolist() == ["Dyers", 3]
    assert differences.loc["members", "this"] == city["guilds"].table().members["Dyers"] != 3
    assert differences.loc["tie to Tanners (arson)", ["this", "other"]].tolist() == [None, -80]
    assert city.ties().empty


def test_bystanders_keep_their_dice_when_an_actor_is_gone(city):
    alt = city.fork("no Dyers")
    alt["guilds"].remove("Dyers")
    for camp in (city, alt):
        camp["guilds"].play_until(3)
    assert dice_of(city, "Dyers")
    assert not dice_of(alt, "Dyers")
    for actor in ("Coopers", "Tanners"):
        assert dice_of(alt, actor) == dice_of(city, actor) != []


def test_the_stories_part_at_the_first_entry_that_differs(city):
    city["guilds"].play_turn()
    alt = city.fork("a fire")
    edit = alt["guilds"].edit("Dyers", members=3)
    assert city.side_by_side(alt).parting().branch.tolist() == ["a fire"]
    shared = len(story(city))
    city["guilds"].play_turn()
    parting = city.side_by_side(alt).parting()
    assert parting.branch.tolist() == ["main", "a fire"]
    assert parting.text[0] in story(city)[shared]
    assert parting.text[1] in edit.text


def test_charts_put_the_actors_who_differ_first(city):
    city["guilds"].play_turn()
    alt = city.fork("a windfall")
    alt["guilds"].edit("Tanners", wealth="d12")
    figure = city.side_by_side(alt).plot("wealth")
    assert figure.layout.annotations[0].text == "<b>Tanners</b>"
    assert [list(line.y) for line in figure.data[:2]] == [[4, 4], [4, 12]]


@pytest.mark.parametrize("turn", [0, 2, 5])
@pytest.mark.parametrize("in_one_step", [False, True])
def test_a_fork_in_the_past_is_the_campaign_as_it_stood(city, turn, in_one_step):
    then = city.fork("then")
    then["guilds"].play_until(turn)
    city.advance(weeks=5) if in_one_step else city["guilds"].play_until(5)
    past = city.fork("past", turn=turn)
    assert past.compare(then).empty
    assert story(past) == story(then)
    with pytest.raises(pk.PolitikError, match="nothing to undo"):
        past.undo()
    past["guilds"].play_until(5)
    assert city.compare(past).empty


def test_forking_again_returns_the_branch_unless_told_to_start_afresh(city):
    city.fork("a fire")["guilds"].play_turn()
    assert city.fork(" A Fire ")["guilds"].turn == 1
    assert city.fork("a fire", again=True)["guilds"].turn == 0
    assert city.branches == ["a fire"]


def test_branches_are_saved_and_discarded_for_good(city, tmp_path):
    city.save(tmp_path / "city.politik")
    alt = city.fork("a fire")
    alt["guilds"].play_until(2)
    city.fork("a flood")
    city.discard("a flood")
    (tmp_path / "copy.politik").write_bytes((tmp_path / "city.politik").read_bytes())
    loaded = pk.load(tmp_path / "copy.politik")
    assert loaded.branches == ["a fire"]
    assert story(loaded.branch("a fire")) == story(alt)
    assert loaded["guilds"].turn == 0


def test_adopting_is_one_step_that_can_be_undone(city):
    before = story(city)
    alt = city.fork("a fire")
    alt["guilds"].edit("Dyers", members=3)
    alt["guilds"].play_until(2)
    city.adopt(alt)
    assert city.compare(alt).empty
    assert story(city)[:-1] == story(alt)
    assert_frame_equal(city["guilds"].history(), alt["guilds"].history())
    assert "already" in city.adopt(alt).remark
    city.undo()
    assert story(city) == before
    city.redo()
    city.discard(alt)
    assert city["guilds"].turn == 2


def test_adopting_over_later_play_must_be_asked_for(city):
    alt = city.fork("a fire")
    alt["guilds"].edit("Dyers", members=3)
    city["guilds"].play_until(2)
    with pytest.raises(pk.PolitikError, match=r"drop 2 steps.*replace=True"):
        city.adopt(alt)
    assert city["guilds"].turn == 2
    city.adopt(alt, replace=True)
    assert city["guilds"].turn == 0
    city.undo()
    assert city["guilds"].turn == 2


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        (lambda camp: camp.fork("Main"), "real campaign"),
        (lambda camp: camp.fork("  "), "name"),
        (lambda camp: camp.fork("later", turn=1), "only at turn 0"),
        (lambda camp: camp.fork("earlier", turn=-1), "turn"),
        (lambda camp: camp.fork("whose", system="guilds"), "turn="),
        (lambda camp: camp.branch("a fire"), "No branch"),
        (lambda camp: camp.compare(7), "Give a branch"),
        (lambda camp: camp.adopt(pk.Campaign()), "another campaign"),
        (lambda camp: camp.discard(camp), "cannot be discarded"),
        (lambda camp: camp.player_view().fork("peek"), "read-only"),
        (lambda camp: camp.player_view().preview(), "cannot look ahead"),
        (lambda camp: camp.player_view()["guilds"].forecast(), "cannot look ahead"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(city, mistake, says):
    before = story(city)
    with pytest.raises(pk.PolitikError, match=says):
        mistake(city)
    assert (city.branches, story(city)) == ([], before)


def test_a_preview_of_the_calendar_is_what_advance_then_does(city):
    preview = city.preview(weeks=2)
    assert city.day == 0
    assert preview.text == city.advance(weeks=2).text


def test_a_preview_shows_no_note_that_belongs_to_a_real_entry():
    camp = pk.Campaign(seed=1)
    camp.add_actor("Ada"), camp.add_actor("Bo")
    camp.edit_entry("2.1", note="About Bo alone")
    court = camp.add(pk.Wheel)
    assert "About Bo alone" not in court.preview()._repr_html_()
