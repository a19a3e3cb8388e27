"""What the prep packet says, and game nights."""

import re
from xml.etree import ElementTree

import pytest

import politik as pk
from politik.campaign.handle import HANDLES
from tests.files.exporting.campaigns import Page, court, export_all, played, sections

CHANGED = "Since the last game night"


@pytest.fixture
def camp():
    camp = pk.Campaign("Harbor", seed=1)
    game = camp.add(pk.FactionGame)
    for name, power in [("Guild", 4), ("Choir", 6), ("Wardens", 5)]:
        game.add_faction(name, power=power)
    camp.relate("Guild", "Choir", -50, label="tolls", mutual=True)
    camp.relate("Choir", "Wardens", 30, label="old debt")
    return camp


def items(text):
    return re.findall(r"^- (.*)", text, re.MULTILINE)


@pytest.mark.parametrize("for_players", [False, True])
def test_it_tells_what_changed_since_the_last_game_night_alone(camp, tmp_path, for_players):
    camp.mark_game_night("First")
    camp["factions"].edit("Wardens", power=1)
    camp.add_note("Old news.", secret=False)
    camp.mark_game_night("Second")
    camp["factions"].edit("Guild", power=5)
    camp["factions"].edit("Choir", power=3)
    camp.relate("Guild", "Choir", -90, label="tolls", mutual=True)
    camp.unrelate("Choir", "Wardens")
    camp.add_actor("Tam")
    camp.add_note("Fresh news.", secret=False)
    packet = sections(camp.player_view() if for_players else camp, tmp_path)
    assert "Game night: Second, on day 0." in packet[CHANGED]
    assert [item.replace("Guild ↔ Choir", "Choir ↔ Guild") for item in items(packet[CHANGED])] == [
        "**Choir**: power 6 → 3",
        "**Guild**: power 4 → 5",
        "**Choir ↔ Guild**: tolls −50 → −90",
        "**Choir → Wardens**: ended: old debt (+30)",
        "**New**: Tam",
    ]
    assert "Fresh news." in packet["News" if for_players else "Your notes"]
    assert "Old news." not in packet.get("News", "")


def test_with_no_game_night_it_counts_from_the_start(camp, tmp_path):
    camp["factions"].play_turn()
    camp["factions"].edit("Guild", power=9)
    for view in (camp, camp.player_view()):
        assert "**Guild**: power 4 → 9" in sections(view, tmp_path)["Since the campaign began"]


def test_a_game_night_is_a_step_that_is_saved_and_undone(camp, tmp_path):
    camp.save(tmp_path / "harbor.politik")
    camp.mark_game_night("The masque")
    copy = tmp_path / "copy.politik"
    copy.write_bytes(camp.path.read_bytes())
    loaded = pk.load(copy)
    assert "The masque" in sections(loaded, tmp_path)[CHANGED]
    loaded.undo()
    assert CHANGED not in sections(loaded, tmp_path)


def test_a_titled_night_is_marked_once_and_an_untitled_one_each_time(camp):
    def nights():
        return list(camp.journal().query("kind == 'game_night'").day)

    for _ in range(2):
        camp.mark_game_night("One")
        camp.advance(weeks=1)
    assert nights() == [0]
    for _ in range(2):
        camp.mark_game_night()
        camp.mark_game_night()
        camp.advance(weeks=1)
    assert nights() == [0, 14, 21]


@pytest.mark.slow
@pytest.mark.parametrize("example", pk.examples())
def test_every_example_has_its_decisions_hooks_standings_and_web_on_the_page(example, tmp_path):
    camp = played(example)
    steps = len(camp.journal())
    markup = export_all(camp, tmp_path)["html"].path.read_text(encoding="utf-8")
    page = Page(markup)
    for text in [*(each.prompt for each in camp.decisions), *camp.hooks().text[:3]]:
        assert text in page.text
    for name in camp.systems:
        assert camp[name].table().index[0] in page.text
    # Nothing is fetched or run, and the picture is well-formed.
    assert not page.tags & {"script", "link", "img", "iframe"}
    assert all(value.startswith("#") for key, value in page.attributes if key in ("href", "src"))
    assert not re.search(r"url\(|@import", markup)
    ElementTree.fromstring(re.search(r"<figure>(<svg.*?</svg>)", markup, re.DOTALL)[1])
    assert len(camp.journal()) == steps


def test_clocks_and_tables_are_ready_for_the_table(tmp_path):
    camp = pk.example("city")
    camp.advance(weeks=3)
    packet = sections(camp, tmp_path)
    assert "**10 weeks**: Season 1 ends in 10 weeks." in packet["Running clocks"]
    rolls = re.findall(r"^\| (\d+) \|", packet["Tables to roll on"], re.MULTILINE)
    assert rolls == [str(face) for face in range(1, 13)]
    handout = sections(camp.player_view(), tmp_path)
    assert packet.keys() - handout.keys() >= {"Hooks", "Tables to roll on"}


def test_the_drawing_puts_each_actor_where_the_figure_does(tmp_path):
    camp = court()
    camp.pin("Orrin", 0, 1)
    camp.pin("Brann", 1, 0)
    markup = camp.export.html(tmp_path / "prep.html").path.read_text(encoding="utf-8")
    svg = ElementTree.fromstring(re.search(r"<figure>(<svg.*?</svg>)", markup, re.DOTALL)[1])
    width, height = map(float, svg.get("viewBox").split()[2:])
    at = {
        it.text: (float(it.get("x")) / width, float(it.get("y")) / height)
        for it in svg.iter("text")
    }
    assert set(camp.actors().index) <= at.keys()
    assert max(at["Orrin"]) < 0.25
    assert min(at["Brann"]) > 0.75


def test_a_long_silence_is_cut_to_the_latest_news_and_says_so(camp, tmp_path):
    camp.mark_game_night()
    for number in range(100):
        camp.add_note(f"Item {number}.", secret=False)
    news = sections(camp.player_view(), tmp_path)["News"]
    assert "The latest 80 of 100." in news
    assert items(news) == [f"Item {number}." for number in range(20, 100)]


def test_a_what_if_is_named_as_one(camp, tmp_path):
    page = camp.fork("the duke falls").export.html(tmp_path / "prep.html").path
    assert "what if: the duke falls" in page.read_text(encoding="utf-8")


def test_an_empty_campaign_and_empty_systems_export(tmp_path):
    camp = pk.Campaign()
    reports = export_all(camp, tmp_path / "empty")
    assert "nothing to tell yet" in reports["html"].path.read_text(encoding="utf-8")
    for system in HANDLES.values():
        if system.__module__.startswith("politik."):
            camp.add(system)
    for name, view in {"gm": camp, "players": camp.player_view()}.items():
        assert all(report.files for report in export_all(view, tmp_path / name).values())
