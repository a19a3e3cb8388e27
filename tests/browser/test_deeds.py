"""Wiring a consequence and setting it off, by clicks alone."""

from playwright.sync_api import expect


def test_the_players_kill_the_duke_and_the_gm_sees_it_coming(lab):
    lab.open('import politik as pk\ncamp = pk.example("realm")\npk.dashboard(camp)')
    lab.click("What if")
    lab.click("Consequences")
    lab.fill("When", "Duke Orrin")
    lab.fill("Event", "dies")
    lab.fill("Then", "The Guildhall")
    lab.fill("What happens", "gains")
    lab.fill("And", "the players hear…")
    lab.fill("These words", "The guilds cheer")
    lab.click("Add consequence")
    lab.wait_for("The Guildhall gains 2 and the players hear", within=".pk-rule")
    lab.click("Change", within=lab.find(".pk-rule").filter(has_text="The guilds cheer"))
    expect(lab.field("These words")).to_have_value("The guilds cheer")
    lab.fill("How much", 3)
    lab.click("Save changes")
    lab.wait_for("The Guildhall gains 3 and the players hear", within=".pk-rule")
    lab.wait_until_gone("The Guildhall gains 2 and")

    lab.click("The players…")
    lab.fill("To whom", "Duke Orrin")
    lab.wait_for("The guilds cheer", within=".pk-deed")
    assert lab.python("camp.actor('Duke Orrin').fate") == "''"
    lab.press(lab.control("Do it"), click_count=2, delay=30)
    lab.wait_for("Done", within=".pk-deed")
    expect(lab.find(".pk-error")).to_have_count(0)
    lab.click("Fold away")
    lab.wait_until_gone("Done")

    lab.field("Find").press_sequentially("orrin")
    lab.page.keyboard.press("Enter")
    lab.click("Tell the world")
    lab.wait_for("Killed by The Party. The world knows.")
    lab.click("Undo")
    lab.click("Undo")
    lab.wait_until_gone("Killed by")
    assert lab.python("set(camp.consequences()['status'])") == "{'waiting'}"
