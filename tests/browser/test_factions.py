"""The Faction Game in JupyterLab: a prep from empty, with no code after the first cell."""

from playwright.sync_api import expect

START = """\
import politik as pk
camp = pk.Campaign("Test", seed=1)
game = camp.add(pk.FactionGame)
pk.panel(game)"""


def test_a_week_is_prepared_played_and_told(lab):
    lab.open(START)
    for name, power in [("Ash", 4), ("Bell", 1), ("Sun", 2)]:
        lab.fill("Name", name)
        lab.fill("Power", power)
        lab.fill("Divine", name == "Sun")
        lab.click("Add Faction")
        lab.wait_for(f"{name} enters play")
        expect(lab.field("Name")).to_have_value("")

    lab.click("Play")
    lab.click("Bell: roll one")
    lab.wait_for("A rolled Agenda")
    lab.click("Ash: write an Agenda")
    for label, text in [("wants", "the mine"), ("however", "it floods"), ("therefore", "pumps")]:
        lab.fill(label, text)
    lab.wait_for("Ash wants the mine; however, it floods; therefore, pumps.")
    lab.click("Save Agenda")
    lab.wait_for("A new Agenda")

    # The odds follow each cell: a lead of 4, of 10, then one that is refused.
    lab.click("Play")
    odds = '[aria-label="Odds of Ash"]'
    lab.wait_for("65%", odds)
    lab.fill("The Party on Ash", 6)
    lab.wait_for("84%", odds)
    lab.fill("Sun on Bell", 3)
    lab.wait_for("Sun has 2 Power, and cannot spend 3.")
    expect(lab.field("Sun on Bell")).to_have_value("")
    lab.fill("Sun on Bell", 2)
    lab.wait_for("+3 against +0")

    lab.click("Play turn")
    lab.wait_for("Turn 2 is next.")
    dice = [
        ("Ash, Agenda", 19),
        ("Ash, opposition", 1),
        ("Bell, Agenda", 1),
        ("Bell, opposition", 19),
    ]
    for typed, (die, face) in enumerate(dice, start=1):
        # Typing the face that it already shows would be no change.
        lab.fill(f"{die}, die 1", f"0{face}")
        expect(lab.find("input.pk-typed")).to_have_count(typed)
    lab.wait_for("Ash succeeds, 29 to 1")

    # Typing on in the next box, while the first answer redraws the cards, loses nothing.
    lab.field("Ash: why").fill("Good pumps")
    lab.page.keyboard.press("Tab")
    lab.page.keyboard.type("Mud in")
    lab.wait_for("Why: Good pumps")
    lab.page.keyboard.type(" the street")
    lab.click("Bell: abandon")
    lab.wait_for("Only Ash is left")
    assert lab.python("game.table().power.tolist()") == "[5, 0, 1]"
    lab.click("Divide")
    lab.wait_for("Ash splits into")

    lab.click("News")
    expect(lab.field("News 1: text")).to_have_value("Mud in the street")
    lab.fill("News 1: place", "the mine")
    lab.fill("Where the players are going", "mine")
    expect(lab.find(".pk-news tbody tr")).to_have_count(1)
    lab.fill("News 1: seen", True)
    known = "camp.player_view()['factions'].news().text.tolist()"
    assert lab.python(known) == "['Mud in the street']"

    lab.click("Timelines")
    for label, text in [("Title", "Flood"), ("Steps, one a line", "Rain\nMud"), ("Doom", "Ruin")]:
        lab.fill(label, text)
    lab.click("Save Timeline")
    lab.click("The players delay it a turn")
    lab.wait_for("in 5 turns")
    lab.click("Undo")
    lab.wait_for("in 4 turns")

    lab.click("History")
    lab.wait_for("Achieved: the mine")
    lab.wait_for("abandoned", ".legend")
