"""The Wheel's panel, and the tour, in JupyterLab."""

from playwright.sync_api import expect

START = """\
import politik as pk
camp = pk.example("succession")
court = camp["wheel"]
court.set_rules(events=False)
pk.panel(court)"""
TURNS_CHARTED = """() => [...document.querySelectorAll(".js-plotly-plot")]
    .flatMap(plot => plot.data).find(trace => trace.name === "Queen Ysolde")?.x.length === %d"""


def test_a_turn_a_typed_die_a_decision_and_cells_in_step(lab):
    lab.open(START)
    lab.click("Play turn")
    lab.wait_for("Turn 2 is next.")
    lab.page.wait_for_function(TURNS_CHARTED % 2)
    for die in (1, 2):
        # Typing the face that it already shows would be no change.
        lab.fill(f"Dame Quill, Aim, die {die}", "06")
        expect(lab.find("input.pk-typed")).to_have_count(die)
    lab.wait_for("Dame Quill achieves “Buy the barony of Tarn”")
    lab.field("Dame Quill, Aim, die 1").fill("9")
    lab.page.keyboard.press("Enter")
    lab.wait_for("9", ".pk-error")

    lab.python("court.trigger('trial', 'Dame Quill', 'Lio Farrow', [2, 2])")
    lab.click("Guilty")
    lab.wait_for("Dame Quill is found guilty")
    assert lab.python("int(court.table().influence['Dame Quill'])") == "6"

    lab.click("Draw a rumor")
    lab.wait_for("The players hear of")
    lab.click("Requests")
    lab.fill("Of", "Lio Farrow")
    lab.fill("Request", "Write us a <b>ballad</b>")
    lab.fill("Your own dice", "20 20")
    lab.click("Make the request")
    lab.wait_for("Lio Farrow takes “Write us a <b>ballad</b>” up as an Aim")
    lab.click("Aims")
    lab.fill("Whose Aims", "Lio Farrow (sway)")
    lab.field("Text of Write us a <b>ballad</b>").fill("Write us an ode")
    lab.click("Top: Write us a <b>ballad</b>")
    expect(lab.find("tbody tr input").first).to_have_value("Write us an ode")

    lab.python(
        "court.edit(pk.PARTY, influence=1), court.request('Queen Ysolde', 'Gold', rolls=[1])"
    )
    lab.click("Requests")
    dice = lab.find(".pk-asking:has-text('Gold') input")
    dice.fill("20")
    dice.press("Enter")
    lab.click("Accept")
    lab.wait_for("Queen Ysolde takes “Gold” up as an Aim")

    lab.python("camp.rename('Dame Quill', 'The Most Ancient and Worshipful Dame Quill of Tarn')")
    lab.click("Play")
    lab.wait_for("Worshipful", "tr:has(.pk-bar)")
    name, *_, aim = lab.find("tr:has(.pk-bar):has-text('Worshipful') td").all()
    assert aim.bounding_box()["width"] > name.bounding_box()["width"] / 2


DECISIONS = """\
import politik as pk
camp = pk.Campaign("Decisions", seed=1)
court = camp.add(pk.Wheel)
court.set_rules(events=False)
for name in ("Ann", "Bo <b>"):
    court.add_figure(name, influence=9)
    court.add_aim(name, f"Flatter {name}")
court.play_turn(rolls={"Ann": [6, 6], "Bo <b>": [6, 6]})
court.trigger("spectacle")
pk.panel(court)"""


def test_decisions_take_words_and_names_and_keep_a_half_typed_answer(lab):
    lab.open(DECISIONS)
    asking = lab.find(".pk-asking")
    expect(asking).to_have_count(3)
    lab.fill("Answer", "Buy a ship", asking.nth(0))
    lab.fill("Bo <b>", True, asking.nth(2))
    lab.click("Decide", asking.nth(2))
    expect(asking).to_have_count(2)
    assert "Bo <b>" in lab.python("camp.journal().text.iloc[-1]")

    lab.click("Decide", asking.nth(1))
    expect(lab.find(".pk-error")).to_have_count(1)
    expect(lab.field("Answer")).to_have_value("Buy a ship")
    lab.field("Answer").press("Enter")
    expect(asking).to_have_count(1)
    expect(lab.field("Answer")).to_be_focused()
    assert lab.python("court.table().aim['Ann']") == "'Buy a ship'"
    lab.click("Set aside")
    expect(asking).to_have_count(0)
    assert lab.python("len(camp.decisions)") == "0"


def test_the_tour_keeps_its_court_through_an_undo_a_reload_and_a_restart(lab):
    lab.open_shipped("01-tour.ipynb")
    lab.page.locator(".jp-WindowedPanel-outer").evaluate("page => page.scrollTo(0, 0)")
    for day in (7, 14):
        lab.click("Next week")
        lab.wait_for(f"Day {day}", ".pk-header")
    lab.click("Undo")
    lab.wait_for("Day 7", ".pk-header")
    lab.reload()
    lab.wait_for("Day 7", ".pk-header")
    lab.restart_and_run_all()
    lab.page.locator(".jp-WindowedPanel-outer").evaluate("page => page.scrollTo(0, 0)")
    lab.wait_for("Day 7", ".pk-header")
    lab.click("Redo")
    lab.wait_for("Day 14", ".pk-header")
