"""Kinds, portraits, groups, links and bands, as a cell and an export draw them."""

import base64
import io
from contextlib import suppress
from itertools import combinations, permutations
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import politik as pk
from politik.core.links import LINK_WORDS
from tests.web.casts import campaign_of, places, trace, two_camps, two_houses, with_a_guild


def names_of(figure):
    return {each.name for each in figure.data}


def feeling(figure, source, target):
    """The hover text of one direction."""
    texts = "<br>".join(trace(figure, "ties").hovertext)
    return texts.partition(f"<b>{source} → {target}</b><br>")[2].partition("<b>")[0]


@pytest.fixture
def red(tmp_path):
    Image.new("RGB", (40, 40), "red").save(tmp_path / "red.png")
    return str(tmp_path / "red.png")


def test_each_kind_has_a_shape_of_its_own():
    camp = with_a_guild()
    camp.add_actor("Rocco", kind="pc")
    camp.add_actor("The Docks", kind="place")
    figure = camp.plot.sentiment()
    actors = trace(figure, "actors")
    shapes = dict(zip(actors.customdata, actors.marker.symbol, strict=True))
    assert len({shapes[name] for name in ("Ada", "Rocco", "Guild", "The Docks")}) == 4
    assert names_of(figure) >= {"Players", "Group", "Place"}


def test_a_portrait_is_drawn_where_its_actor_sits(red, tmp_path):
    camp = two_houses()
    camp.edit_actor("Cy", portrait=red)
    figure = camp.plot.sentiment()
    (image,) = figure.layout.images
    assert (image.x, image.y) == places(figure)["Cy"]
    face = Image.open(io.BytesIO(base64.b64decode(image.source.partition(",")[2])))
    assert face.getpixel((48, 48)) == pytest.approx((255, 0, 0, 255), abs=12)
    camp.export.html(tmp_path / "packet.html")
    assert f'<image href="{image.source}"' in (tmp_path / "packet.html").read_text("utf-8")


def test_members_sit_with_their_group_whatever_they_feel():
    camp = two_camps()
    camp.add_actor("Guild", kind="group")
    for name in ("Red 0", "Red 1", "Blue 0"):
        camp.link(name, "member of", "Guild")
    figure = camp.plot.sentiment()
    at = places(figure)
    nearest = sorted(at, key=lambda name: dist(at[name], at["Guild"]))
    assert set(nearest[:5]) > {"Red 0", "Red 1", "Blue 0"}
    assert trace(figure, "groups").fill == "toself"


def test_a_member_who_hates_their_group_still_sits_with_it():
    camp = with_a_guild()
    camp.relate("Zed", "Guild", -100, mutual=True)
    camp.relate("Guild", "Ada", 100, mutual=True)
    camp.relate("Guild", "Bo", 100, mutual=True)
    camp.link("Zed", "member of", "Guild")
    at = places(camp.plot.sentiment())
    assert dist(at["Zed"], at["Guild"]) < dist(at["Xan"], at["Guild"])


PAIRS = st.sampled_from(list(permutations("ABCDEFG", 2)))


@pytest.mark.slow
@settings(max_examples=25)
@given(
    st.dictionaries(PAIRS, st.sampled_from([-100, -30, 0, 100])),
    st.lists(st.tuples(PAIRS, st.sampled_from(LINK_WORDS)), max_size=12),
)
def test_any_ties_and_links_give_everyone_a_place_of_their_own(ties, links):
    camp = campaign_of(*((*pair, it) for pair, it in ties.items()), mutual=False, alone="ABCDEFG")
    for (source, target), words in links:
        with suppress(pk.PolitikError):
            camp.link(source, words, target)
    at = places(camp.plot.sentiment())
    assert min(dist(*pair) for pair in combinations(at.values(), 2)) > 0.02
    assert places(camp.plot.sentiment(fold=True)).items() <= at.items()


def test_a_place_sits_by_its_holder():
    camp = two_camps()
    camp.add_actor("The Docks", kind="place")
    camp.link("Blue 2", "holds", "The Docks")
    at = places(camp.plot.sentiment())
    nearest = sorted(at, key=lambda name: dist(at[name], at["The Docks"]))
    assert "Blue 2" in nearest[1:4]


def test_one_who_joins_a_group_moves_beside_it_and_nobody_else_moves():
    camp = with_a_guild()
    before = places(camp.plot.sentiment())
    camp.advance(weeks=1)
    camp.link("Yara", "member of", "Guild")
    after = places(camp.plot.sentiment())
    assert [name for name in after if after[name] != before[name]] == ["Yara"]
    assert dist(after["Yara"], after["Guild"]) < dist(before["Yara"], after["Guild"]) / 2
    assert places(camp.plot.sentiment()) == after


def test_a_pinned_member_stays_even_when_freed():
    camp = with_a_guild()
    camp.plot.sentiment()
    camp.pin("Bo", 1, 1)
    camp.unpin("Bo")
    assert places(camp.plot.sentiment())["Bo"] == (1.6, 1)


@pytest.mark.parametrize("fold", [True, "guild", ["Guild"]])
def test_a_folded_group_carries_its_members_summed_feelings(fold):
    camp = with_a_guild()
    camp.relate("Bo", "Xan", 30)
    camp.relate("Guild", "Xan", -5)
    figure = camp.plot.sentiment(fold=fold)
    assert set(places(figure)) == {"Guild", "Cy", "Xan", "Yara", "Zed"}
    assert "Guild +2" in trace(figure, "actors").text
    assert "(-75) in all" in feeling(figure, "Guild", "Xan")
    assert "(-100) in all" in feeling(figure, "Xan", "Guild")
    assert "(+100) in all" in feeling(figure, "Cy", "Guild")
    assert "Ada" not in camp.plot.matrix(fold=fold).layout.yaxis.ticktext


def links_drawn(figure):
    links = trace(figure, "links")
    return dict(zip(map(tuple, links.customdata), links.hovertext, strict=True))


def test_a_folded_group_carries_its_members_links_to_outsiders():
    camp = with_a_guild()
    camp.link("Bo", "owes", "Xan", role="90 ducats")
    camp.link("Guild", "serves", "Xan")
    camp.link("Yara", "has a hold on", "Ada", secret=True)
    camp.link("Ada", "kin of", "Bo")
    figure = camp.plot.sentiment(fold=True)
    assert links_drawn(figure) == {
        ("Cy", "Zed"): "Cy owes Zed.",
        ("Guild", "Xan"): "Guild serves Xan.<br>Bo owes Xan (90 ducats).",
        ("Yara", "Guild"): "Yara has a hold on Ada. Secret.",
    }
    assert {"serves, Bo owes", "has a hold on Ada"} <= set(trace(figure, "labels").text)
    assert "Secret" in names_of(figure)
    assert "Link" not in names_of(camp.plot.sentiment(fold=True, links=False))


def test_a_carried_link_brings_its_outsider_into_the_circle_and_seats_nobody():
    camp = with_a_guild()
    camp.add_actor("Choir")
    camp.link("Bo", "member of", "Choir")
    figure = camp.plot.sentiment(fold="Guild", around="Guild")
    assert links_drawn(figure) == {("Guild", "Choir"): "Bo is a member of Choir."}
    assert "groups" not in names_of(figure)


def test_links_between_two_folded_groups_are_one_line():
    camp = two_camps()
    for side in ("Red", "Blue"):
        camp.add_actor(f"{side}s")
        for number in range(6):
            camp.link(f"{side} {number}", "member of", f"{side}s")
    for red, blue in permutations(range(4), 2):
        camp.link(f"Red {red}", "owes", f"Blue {blue}")
    camp.link("Red 5", "serves", "Blues")
    figure = camp.plot.sentiment(fold=True)
    [(pair, text)] = links_drawn(figure).items()
    assert pair == ("Reds", "Blues") and text.endswith("<br>and 1 more")
    assert "13 links" in trace(figure, "labels").text


def test_a_group_inside_a_folded_group_is_folded_with_it():
    camp = with_a_guild()
    camp.add_actor("League")
    camp.link("Guild", "member of", "League")
    assert "League +3" in trace(camp.plot.sentiment(fold=True), "actors").text


@pytest.mark.parametrize(
    ("fold", "cause"), [("Ada", "no members"), ("Gild", 'Did you mean "Guild"'), (3, "fold")]
)
def test_only_a_group_can_be_folded(fold, cause):
    with pytest.raises(pk.PolitikError, match=cause):
        with_a_guild().plot.sentiment(fold=fold)


def test_links_are_drawn_unlike_feelings_and_can_be_left_out():
    camp = with_a_guild()
    figure, bare = camp.plot.sentiment(), camp.plot.sentiment(links=False)
    assert "Cy owes Zed." in trace(figure, "links").hovertext
    inks = {each.name: each.line.color for each in figure.data if each.showlegend}
    assert inks["Link"] not in (inks["Friendly"], inks["Hostile"])
    # Two rails each for "leads" and "owes". The outline says who is a member.
    assert trace(figure, "Link").x.count(None) == 4
    assert not names_of(bare) & {"Link", "links", "groups"}
    assert places(bare) == places(figure)


def test_many_ties_between_two_camps_are_one_band():
    camp = two_camps()
    camp.relate("Red 0", "Blue 5", 25)
    figure = camp.plot.sentiment()
    assert trace(figure, "band sizes").text == ("18",)
    across = [pair for pair in trace(figure, "ties").customdata if pair[0][0] != pair[1][0]]
    assert across == [["Red 0", "Blue 5"]]
    actors = trace(figure, "actors")
    assert actors.hovertext[actors.customdata.index("Red 0")].count("↔ Red 0: negative") == 3
    assert len(trace(camp.plot.sentiment(bands=False), "ties").x) == 30 + 18 + 1
    assert "bands" not in names_of(camp.plot.sentiment(around="Red 0"))
    assert "bands" not in names_of(two_houses().plot.sentiment())


@pytest.mark.parametrize("fold", [False, True])
def test_a_secret_member_link_or_face_leaves_no_trace_for_the_players(fold, red):
    plain, deep = with_a_guild(), with_a_guild()
    deep.add_actor("The Eel", secret=True, portrait=red)
    deep.link("The Eel", "member of", "Guild")
    deep.relate("The Eel", "Zed", -100)
    deep.link("Xan", "member of", "Guild", secret=True)
    deep.link("Yara", "has a hold on", "Cy", secret=True)
    deep.link("Bo", "owes", "Zed", secret=True)
    deep.link("The Eel", "serves", "Yara")
    deep.plot.sentiment(fold=fold)
    first, second = (it.player_view().plot.sentiment(fold=fold).to_json() for it in (plain, deep))
    assert first == second
