"""The Moot in JupyterLab: from an empty chamber, through a meeting, to a vote."""

from playwright.sync_api import expect

START = """\
import politik as pk
camp = pk.Campaign("Test", seed=1)
moot = camp.add(pk.Moot)
pk.panel(moot)"""
SECTOR = "Name\tHex\tUWP\nAnvil\t0101\tA788A99-C\nBrisa\t0102\tC560A32-9\nFar\t0901\tC560932-9\n"


def type_dice(lab, dice):
    for typed, (label, face) in enumerate(dice.items(), start=1):
        # Typing the face that it already shows would be no change.
        lab.fill(label, f"0{face}")
        expect(lab.find("input.pk-typed")).to_have_count(typed)


def click_seat(lab, name):
    """Move to a noble's seat, wait for its label, and click."""
    chart = lab.find(".js-plotly-plot").first
    chart.scroll_into_view_if_needed()
    x, y = chart.evaluate(
        """(plot, name) => {
            const seat = [...plot.querySelectorAll(".point")].find(p => p.__data__.data === name);
            const box = seat.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        name,
    )
    lab.page.mouse.move(x, y)
    lab.wait_for(name, ".hoverlayer")
    lab.page.mouse.click(x, y)


def test_from_an_empty_chamber_to_a_vote(lab, tmp_path):
    lab.open(START)
    for name, rank, who in [
        ("Ada", "baron", "player character"),
        ("Vey <b>", "count", "favorable"),
    ]:
        lab.fill("Name", name)
        lab.fill("Rank", rank)
        lab.fill("Who is", who)
        lab.click("Add noble")
        lab.wait_for(f"{name} is at the Moot")
        expect(lab.field("Name")).to_have_value("")
    (tmp_path / "deep.tab").write_text(SECTOR, encoding="utf-8")
    with lab.page.expect_file_chooser() as chooser:
        lab.find(".widget-upload").click()
    chooser.value.set_files(tmp_path / "deep.tab")
    lab.wait_for("read from deep.tab")
    lab.fill("Subsector", "A")
    lab.fill("Attendance", 42)
    lab.click("Convene")
    lab.wait_for("42 nobles attend, and 40 of them vote")

    lab.click("Agenda")
    lab.fill("Title", "Aid")
    lab.fill("The Moot is", "favorable")
    lab.fill("Day", 1)
    lab.click("Add item")
    lab.wait_for("“Aid” is on the agenda")

    lab.click("Play")
    lab.wait_for("1 more noble for +1")
    lab.wait_for("26%")
    lab.wait_for("Duke", ".js-plotly-plot")
    click_seat(lab, "Vey <b>")
    # A baron against a count, with +2 bought, is level: 575 in 1296.
    expect(lab.control("Discuss for 3: Vey <b>")).to_contain_text("44%")
    lab.click("Discuss for 3: Vey <b>")
    lab.wait_for("pool 8 → 5")
    ours = {f"Ada, discussion, die {n}": 6 for n in (1, 2)}
    type_dice(lab, ours | {"Vey <b>, discussion, die 1": 1})
    lab.click("Sway for 0: Vey <b>")
    type_dice(lab, {f"Ada, sway, die {n}": 3 for n in (1, 2)})
    lab.wait_for("favorable → bloc")
    assert lab.python("moot.pool, moot.bloc_modifier") == "(17, 1)"

    lab.wait_for("38%")
    lab.click("Vote")
    type_dice(lab, {f"GM, vote, die {n}": 4 for n in (1, 2, 3)})
    lab.wait_for("55% for, with the bloc (22 of 40)")
    lab.wait_for("Aid: adopted", ".js-plotly-plot")

    lab.click("Next period")
    lab.wait_for("Early afternoon", "[aria-current]")
    lab.click("Skip to tomorrow")
    lab.wait_for("Day 2 of the Moot")
    assert lab.python("moot.turn") == "1"
