"""The weekly loop, from an empty folder to the players' recap."""

from playwright.sync_api import expect

NOTES = "- The party hid Mother Ines in the bell tower.\n- A line to be rid of."
WATCH_PRINTING = """new MutationObserver(() => {
    const frame = document.querySelector("iframe.pk-printing");
    if (frame) window.printed = frame.srcdoc;
}).observe(document.body, { childList: true })"""


def test_a_night_is_recorded_and_a_week_takes_three_clicks(lab):
    lab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    lab.open("import politik as pk\npk.dashboard()")
    camp = "pk.load('Vale.politik')"
    lab.fill("Name", "Vale")
    lab.click("Create")
    lab.click("Record the night")
    lab.fill("What happened", NOTES)
    lab.fill("Who may read them", "The whole party")
    lab.click("Add Mother Ines")
    lab.click("Keep notes")
    lab.click("Remove: A line to be rid of.")
    lab.click("Correct: The party hid Mother Ines in the bell tower.")
    lab.field("The note").fill("The party hid Mother Ines in the crypt.")
    lab.click("Done")
    lab.wait_for("in the crypt", ".pk-prose")
    lab.field("What happened").press_sequentially("A bell rang at midnight.")
    lab.click("End the night")
    lab.wait_for("in the crypt. A bell rang at midnight.", ".pk-brief")
    assert "crypt" in lab.python(f"{camp}.journal(actor='Mother Ines').text.iloc[-1]")

    lab.fill("Rules", "The Faction Game")
    lab.fill("Roll up a cast for me", True)
    lab.click("Add system")
    lab.click("Now")
    # Whatever the dice bring, there is then something to decide.
    lab.python(f"{camp}['factions'].add_faction('The Idle', 5)")
    lab.click("Next week")
    lab.click("Decide the rest for me")
    expect(lab.find(".pk-rest")).to_have_count(0)
    lab.click("End the night")
    lab.wait_for("“Night 2” is on record.")
    lab.wait_for("Day 7", ".pk-header")

    lab.page.evaluate(WATCH_PRINTING)
    lab.click("Print")
    lab.page.wait_for_function("window.printed?.includes('Vale')")
    lab.click("Copy the players' recap")
    lab.wait_for("The recap is copied")
    assert lab.page.evaluate("navigator.clipboard.readText()").startswith("**Vale")
    lab.click("Players' view")
    lab.wait_for("Copy for chat")
    lab.click("Back to the GM's view")
    lab.click("Close")
    lab.wait_for("Day 7, week 1", ".pk-card")
