"""A deed and what follows from it, wherever a campaign is shown."""

import re

import pytest
from openpyxl import load_workbook

import politik as pk
from politik.campaign.reading import read
from politik.web.web import web_of
from politik.widgets.decisions import DecisionsView
from tests.core.realms import small_realm
from tests.widgets.by_label import Panel


@pytest.fixture
def guild():
    """A campaign with no system, whose guild has just lost its leader."""
    camp = pk.Campaign("Lagoon", seed=1)
    for name in ("Nico", "Marta", "Piero"):
        camp.add_actor(name)
    camp.add_actor("Weavers", kind="group")
    camp.link("Marta", "leads", "Weavers")
    camp.link("Piero", "member of", "Weavers")
    camp.when("dies", "Piero", [pk.Note("The looms stop.")])
    camp.mark_game_night("Night 1")
    camp.fork("spared")
    camp.kill("Marta", by="Nico")
    return camp


def test_with_no_system_the_now_page_takes_a_deeds_decision(guild):
    panel = Panel(guild, pk.dashboard)
    assert "Who leads it now?" in panel.text()
    answer = [read(guild).world.find("Piero")]
    next(panel.visible(DecisionsView)).act("decide", str(guild.decisions[0].id), answer)
    panel.click("Chronicle")
    assert "Piero now leads Weavers." in panel.text() and not guild.decisions


def test_the_dead_of_no_system_are_out_of_play_in_the_web(guild):
    for camp in (guild, guild.player_view()):
        actors = web_of(read(camp).world).actors
        assert [name for name, node in actors.items() if not node.active] == ["Marta"]


def test_a_comparison_lists_fates_killers_decisions_and_consequences(guild):
    guild.remove_consequence(1)
    table = guild.compare(guild.branch("spared"))
    found = {(it.actor, it.what): (it.this, it.other) for it in table.itertuples()}
    assert found["Marta", "fate"] == ("dead", None)
    assert found["Marta", "killer"] == ("Nico (secret)", None)
    assert found["", "decision: Weavers has lost Marta. Who leads it now?"] == ("open", None)
    rule = "consequence 1: When Piero dies, you note “The looms stop.”"
    assert found["", rule] == (None, "waiting")


def test_the_gms_files_hold_what_waits_and_the_players_only_the_death(guild, tmp_path):
    def files(camp, name):
        camp.export.html(tmp_path / f"{name}.html")
        camp.export.excel(tmp_path / f"{name}.xlsx")
        book = load_workbook(tmp_path / f"{name}.xlsx")
        rows = [row for sheet in book for row in sheet.values]
        return (tmp_path / f"{name}.html").read_text(encoding="utf-8"), rows

    packet, rows = files(guild, "gm")
    assert "When Piero dies" in packet and "Who leads it now?" in packet
    assert ("Marta", "dead", "Nico") in rows
    assert (1, "Piero dies", "you note “The looms stop.”", "waiting") in rows
    handout, rows = files(guild.player_view(), "players")
    assert re.search(r"<b>Marta</b>\s*dead", handout) and ("Marta", "dead", None) in rows
    assert not re.search("looms|Who leads|Nico kills", handout + str(rows))


def depths(html):
    entry = r'<div class="pk-entry[^>]*?(?:--depth: (\d))?">\s*<div>([^<]*)'
    return {text.strip(): int(depth or 0) for depth, text in re.findall(entry, html)}


def test_a_systems_page_tells_its_own_part_of_a_deed_under_its_cause():
    camp = small_realm()
    camp.link("Quill", "leads", "Watch")
    camp.link("Corwin", "member of", "Watch")
    camp.when("dies", "Quill", [pk.Shift("Legion", -1)])
    camp.kill("Quill", by="Nico")
    war, game = (Panel(camp[name]) for name in ("rebellion", "factions"))
    told = depths(war.html())
    assert told.pop("Nico kills Quill.") == 0
    assert told and all("Legion" in text and depth for text, depth in told.items())
    assert "Who leads it now?" in game.text() and "Who leads it now?" not in war.text()


def test_another_systems_turn_does_not_pass_for_this_ones_last():
    camp = small_realm()
    camp["influence"].play_turn()
    camp["wheel"].add_aim("Quill", "Make peace")
    camp.when("is achieved", "Make peace", [pk.Shift("Bank", 1)])
    camp["wheel"].play_turn(rolls={"Quill": [6, 6]})
    page = Panel(camp["influence"])
    assert "The Wheel, turn 1" in page.text() and "Influence dice, week 1" in page.text()
    assert 'data-action="die"' not in page.html()


def test_the_chronicle_keeps_a_chain_under_its_cause_in_the_order_of_its_report():
    camp = small_realm()
    camp.when("dies", "Quill", [pk.Shift("Legion", -1), pk.Kill("Corwin")])
    camp.advance(days=1)
    report = camp.kill("Quill", by="Nico")
    panel = Panel(camp, pk.dashboard)
    as_reported = list(depths(report._repr_html_()).items())
    panel.click("Chronicle")
    told = list(depths(panel.html()).items())[: len(report.text.splitlines())]
    assert told[0] == ("Nico kills Quill.", 0) and max(depth for _, depth in told) == 2
    assert told == as_reported[: len(told)]
