"""The What if tab in JupyterLab."""

import re

from playwright.sync_api import expect

START = """\
import politik as pk
camp = pk.example("succession")
pk.dashboard(camp)"""


def test_a_gm_stops_a_forecast_reads_a_future_and_adopts_a_branch(lab):
    lab.open(START)
    lab.click("What if")

    # Minutes of work: the kernel must hear a cell and the Stop button meanwhile.
    lab.fill("Futures", 300_000)
    lab.click("Run forecast")
    lab.wait_for(re.compile(r"[\d,]+ of 300,000 futures"))
    lab.wait_for(re.compile(r"[\d,]+ futures: 12 turns of The Wheel"))
    expect(lab.find(".annotation-text").first).to_have_text("Queen Ysolde")
    assert lab.python("camp.day") == "0"
    lab.click("Stop")
    lab.wait_for("Stopped. The campaign is as it was.")

    lab.fill("Futures", 200)
    lab.click("Run forecast")
    lab.wait_for("200 futures: 12 turns of The Wheel")
    expect(lab.find(".annotation-text").first).to_have_text("Queen Ysolde")
    options = lab.field("This happens").locator("option").all_inner_texts()
    lab.fill("This happens", next(each for each in options if re.search(r"Ysolde\shas", each)))
    lab.click("Show me")
    lab.wait_for(re.compile(r"what if: future \d+: Queen Ysolde has fallen"))
    assert (
        lab.python("camp.branch(camp.branches[0])['wheel'].table().active.iloc[0].item()")
        == "False"
    )

    lab.click("Levers")
    lab.fill("Only moves naming", "Queen")
    lab.fill("Futures each", 50)
    lab.click("Try every move")
    lab.wait_for("if the players make no move")

    lab.click("Branches")
    lab.fill("What if…", "the Duke is killed")
    lab.click("Start a branch")
    lab.wait_for("Nothing differs.")
    lab.python("camp.branch('the Duke is killed')['wheel'].edit('Duke Orrin', influence=0)")
    lab.wait_for("Where the stories part")
    expect(lab.find(".annotation-text").last).to_have_text("the Duke is killed")
    assert lab.python("camp['wheel'].table().active.all().item()") == "True"

    lab.find('[data-action="adopt"][data-key="the Duke is killed"]').click()
    lab.click("Yes, adopt")
    lab.wait_for("is now the real campaign")
    assert lab.python("camp['wheel'].table().active['Duke Orrin'].item()") == "False"
