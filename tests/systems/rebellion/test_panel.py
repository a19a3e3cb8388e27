"""Everything can be played and edited in the panel."""

import pytest

import politik as pk
from politik.widgets.kit import Form
from tests.systems.rebellion.wars import POWERS, standing, war_of
from tests.widgets.by_label import Panel

TABS = ["Affiliations", "Powers", "Types", "Odds", "House rules", "Play"]


def test_a_month_is_ordered_played_and_overruled():
    _, war = war_of(Crown=8, Rebels=4, Guard=4)
    panel = Panel(war)
    panel.set("Order for Crown", "raid")
    # A d20 + 4 beats a d20 + 2 in 229 throws of 400.
    assert "Rebels (57%)" in panel.options("Target of Crown").values()
    panel.choose("Target of Crown", "Rebels")
    panel.set("Order for Guard", "restructuring")
    panel.set("Guard drops", "gift")
    panel.set("Guard takes", "war")
    panel.set("Order for Rebels", "law")
    panel.set("Order for Rebels", "")
    panel.set("Extra capital for Rebels", "−2")
    panel.click("Play month")
    panel.set("Outcome for Crown", "failure")
    assert war.table().capital.tolist() == [8, 2, 3]
    panel.set("Outcome for Crown", "success")
    assert (war.turn, standing(war, "Rebels")) == (1, (3, 0))
    assert war.table().powers["Guard"] == ("law", "raid", "war")
    assert "Order for Rebels" not in panel.html() and "Consolidation" in panel.text()
    assert "Rebels: 3 capital. It shrinks at 0 and grows at 6." in panel.html()


def test_warnings_and_refusals_show_beside_the_orders():
    _, war = war_of(Crown=1)
    panel = Panel(war)
    panel.set("Order for Crown", "restructuring")
    assert "its scale will fall" in panel.text()
    panel.set("Extra capital for Crown", "lots")
    assert "“Extra capital” should be a whole number" in panel.text()
    panel.set("Order for Crown", "raid")
    assert "nobody to aim raid at" in panel.text()


def test_a_war_is_built_edited_and_called_from_nothing():
    _, war = war_of()
    panel = Panel(war)
    panel.click("Add affiliation", name="Crown", kind="government", first="war")
    assert "Choose all three" in panel.text()
    panel.click("Add affiliation", second="law", third="mint", side="Loyal")
    panel.click("Add affiliation", name="Bank", kind="business", scale="2", outside=True)
    panel.click("Roll a cast", count="1")
    panel.click("Save changes", name="Bank", capital="9")
    panel.click("Save changes", name="Crown", third="raid")
    assert war.table().powers["Crown"] == ("war", "law", "raid")
    panel.click("Save changes", kind="tribe")
    assert "A tribe cannot hold law" in panel.text()
    panel.click("Save changes", second="harvest")
    panel.click("Remove", name=war.table().index[-1])
    assert war.table()[["kind", "scale", "capital", "outside"]].values.tolist() == [
        ["tribe", 4, 4, False],
        ["business", 2, 9, True],
    ]
    panel.click("Rename", name="Crown", new_name="Clans")
    panel.click("Declare victory", name="Loyal")
    assert war.victors == ["Clans"]
    panel.click("Resume the war")
    assert war.victors == []


def test_powers_and_types_are_changed_added_and_removed():
    _, war = war_of(Crown=8)
    panel = Panel(war)
    panel.click("Powers")
    panel.click("Save power", name="raid", cost="1")
    panel.click("Save power", new_name="War")
    assert "already a power" in panel.text()
    panel.click("Save power", new_name="Blockade", target_capital="-6")
    panel.click("Remove power", name="mint")
    powers = war.rules["powers"]
    assert powers["blockade"] == powers["raid"] | {"target_capital": -6} != powers["raid"]
    assert powers["raid"]["cost"] == 1 and "mint" not in powers

    panel.click("Types")
    panel.click("Save type", name="government", powers=(*POWERS, "blockade"))
    panel.click("Save type", strong_check="espionage", new_name="Junta")
    panel.click("Remove type", name="tribe")
    kinds = war.rules["kinds"]
    assert kinds["junta"] == kinds["government"] | {"strong_check": "espionage"}
    assert set(kinds["junta"]["powers"]) == {*POWERS, "blockade"} and "tribe" not in kinds


@pytest.mark.parametrize("names", [[], ["<b>\"Rats\" & 'Co'</b>"]])
def test_every_tab_opens_and_a_name_stays_text(names):
    _, war = war_of(rules={"policy": "balanced"}, **dict.fromkeys(names, 5))
    for name in names:
        war.edit(name, side=name)
        war.declare_victory(name)
    war.play_turn()
    panel = Panel(war)
    for tab in TABS:
        panel.click(tab)
        assert '<b>"Rats' not in panel.html()
    assert all(name in panel.text() for name in names)


def test_the_players_get_the_standings_without_orders_or_controls():
    camp = pk.example("rebellion")
    camp["rebellion"].play_turn()
    panel = Panel(camp.player_view()["rebellion"])
    assert "The Regency" in panel.text() and "<select" not in panel.html()
    assert not {"Play month", "Affiliations"} & set(panel.buttons())


@pytest.mark.parametrize(
    ("tab", "table", "typed"),
    [
        ("Powers", "powers", {"name": "raid", "cost": "5"}),
        ("Types", "kinds", {"name": "tribe", "strong_check": "espionage"}),
    ],
)
def test_enter_on_a_new_name_adds_and_overwrites_nothing(tab, table, typed):
    _, war = war_of(Crown=8)
    before, panel = war.rules[table], Panel(war)
    panel.click(tab)
    form = next(panel.visible(Form))
    for name, value in (typed | {"new_name": "Siege"}).items():
        form.fields[name].widget.value = value
    form.buttons[-1].click()
    assert "Empty the new name first" in panel.text()
    form.buttons[0].click()
    after = war.rules[table]
    assert after.pop("siege") != before[typed["name"]] and after == before


def test_lists_keep_their_affiliation_through_a_rename():
    camp, war = war_of(Crown=8, Rebels=4)
    panel = Panel(war)
    panel.click("Affiliations")
    panel.click("Save changes", name="Rebels", capital="5")
    camp.rename("Rebels", "Patriots")
    panel.click("Save changes", capital="6")
    assert war.table().capital.to_dict() == {"Crown": 8, "Patriots": 6}


def test_a_clock_counts_days_once_part_of_its_month_has_passed(tmp_path):
    camp, war = war_of(Crown=8)
    war.edit("Crown", consolidating=True)
    assert "1 month" in camp.export.markdown(tmp_path / "packet.md").path.read_text("utf-8")
    camp.advance(days=war.turn_days - 4)
    camp.export.html(tmp_path / "packet.html")
    assert "4 days" in (tmp_path / "packet.html").read_text(encoding="utf-8")


def test_a_story_is_headed_by_its_month():
    _, war = war_of(Crown=8)
    assert "Rebellion, month 2" in war.play_until(2)._html()


def test_a_call_outlasts_a_reroll_only_while_the_power_is_the_same():
    camp, war = war_of(rules={"policy": "balanced"}, Crown=8, Rebels=8)
    war.order("Crown", "law")
    war.play_turn()
    camp.amend(outcomes={"Crown": False, "Rebels": False})
    warnings = [each for _ in range(20) for each in camp.reroll().warnings]
    assert [each.split(" was about")[0] for each in warnings] == ["What you ruled for Rebels"]
    assert "Leave it to the dice" in Panel(war).options("Outcome for Crown").values()
