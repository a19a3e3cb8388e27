"""A city is prepared from nothing, and played, in JupyterLab."""

from playwright.sync_api import expect

START = """import politik as pk
camp = pk.Campaign("Test", seed=1)
city = camp.add(pk.InfluenceDice, season_weeks=3)
pk.panel(city)"""


def choose(lab, label, value):
    """Choose on the board, and wait until it has been drawn anew with that choice."""
    lab.field(label).select_option(value)
    expect(lab.field(label).locator("option[selected]")).to_have_attribute("value", value)


def test_a_season_is_prepared_and_played_without_code(lab):
    lab.open(START)
    for name, die in [("Crown", "d12"), ("Cult", "d10")]:
        lab.fill("Name", name)
        lab.fill("Influence", die)
        lab.click("Add organization")
        lab.wait_for(f"{name} joins with {die} influence")
        expect(lab.field("Name")).to_have_value("")
    lab.fill("Influence points", "lots")
    lab.click("Save changes")
    lab.wait_for("Influence points should be a number")
    lab.fill("Influence points", 9)
    lab.click("Save changes")
    expect(lab.find('[title="Crown: +9 Influence points of ±10"]')).to_be_visible()

    lab.click("Landmarks")
    lab.fill("Landmark", "The <b>Well</b>")
    lab.click("Add landmark")
    expect(lab.field("Holder of The <b>Well</b>")).to_be_visible()

    lab.click("Play")
    lab.click("Play week")
    choose(lab, "Activity of Crown", "11")
    choose(lab, "Outcome for Crown", "success")
    choose(lab, "Activity of Cult", "4")
    choose(lab, "Outcome for Cult", "success")
    lab.wait_for("Crown puts down Cult for the rest of the season")
    lab.wait_for("Cult takes control of The <b>Well</b>")
    assert lab.python("city.turn, city.table().oppressed.tolist()") == "(1, [False, True])"

    choose(lab, "Activity of Crown", "4")
    lab.wait_for("Crown interacts with its lesser, Cult")
    lab.click("Finish the season")
    lab.wait_for("Season 2 ends in 3 weeks")
    lab.click("Undo")
    lab.wait_for("Season 1 ends in 2 weeks.")
    expect(lab.find(".js-plotly-plot .legendtext")).to_have_text(["Crown", "Cult"])
    lab.click("Odds")
    lab.wait_for("d12, not 6, 9")
