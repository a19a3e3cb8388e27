"""A war is prepared from nothing, and fought to its end, in JupyterLab."""

from playwright.sync_api import expect

START = """import politik as pk
camp = pk.Campaign("Test", seed=1)
war = camp.add(pk.Rebellion, policy="rest")
pk.panel(war)"""


def test_a_war_is_prepared_and_won_without_code(lab):
    lab.open(START)
    for name, kind, scale, powers in [
        ("Crown", "government", 3, ["war", "law", "mint"]),
        ("Clans", "tribe", 1, ["raid", "harvest", "plunder"]),
    ]:
        lab.fill("Name", name)
        lab.fill("Type", kind)
        lab.fill("Scale", scale)
        for instance, power in zip(["First", "Second", "Third"], powers, strict=True):
            lab.fill(f"{instance} power", power)
        lab.click("Add affiliation")
        lab.wait_for(f"{name} joins as a {kind} of scale {scale}")
        expect(lab.field("Name")).to_have_value("")

    lab.click("Powers")
    lab.fill("Power", "war")
    expect(lab.field("Cost")).to_have_value("2")
    lab.fill("Cost", 1)
    lab.click("Save power")
    lab.wait_for("cost 2 → 1")

    lab.click("Play")
    lab.wait_for("Crown 75%")
    lab.fill("Order for Clans", "Restructuring")
    lab.wait_for("its scale will fall")
    lab.fill("Order for Crown", "War")
    lab.fill("Target of Crown", "Clans (52%)")
    lab.wait_for("Crown is ordered: war, aimed at Clans")
    lab.click("Play month")
    lab.fill("Outcome for Crown", "✓ Success (your call)")
    lab.wait_for("the GM's call")
    lab.wait_for("Crown grows to scale 4")
    lab.wait_for("Clans lose their last ground")
    lab.wait_for("Its scale changed, so its capital becomes 4")
    lab.wait_for("Crown 100%")
    expect(lab.find(".js-plotly-plot .legendtext")).to_have_text(["Crown", "Clans"])

    lab.find(".pk-asking").get_by_role("button", name="declare").click()
    lab.wait_for("The war is won by Crown")
    assert lab.python("war.victors, war.table().capital.tolist()") == "(['Crown'], [6, -7])"
