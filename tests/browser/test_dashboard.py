"""Three preps from an empty folder, without a line of code."""

from playwright.sync_api import expect

SHEET = """\
Guilds of Port Anse

Organization;Influence die;Members;Enemies
Dyers;d8;40;Tanners
Tanners;D6;25;
Night Watch;d10;70;
"""
SECTOR = "Name\tHex\tUWP\nAnvil\t0101\tA788A99-C\nBrisa\t0102\tC560A32-9\nFar\t0901\tC560932-9\n"


def start(lab, name, rules, rolled=False):
    lab.open("import politik as pk\npk.dashboard()")
    lab.wait_for("No campaign is saved in this folder yet.")
    lab.fill("Name", name)
    lab.click("Create")
    lab.fill("Rules", rules)
    lab.fill("Roll up a cast for me", rolled)
    lab.click("Add system")


def send(lab, label, text):
    lab.field(label).fill(text)
    lab.field(label).press("Enter")
    expect(lab.field(label)).to_have_value("")


def test_a_court_from_nothing(lab):
    start(lab, "Vale/Court", "The Wheel")
    lab.wait_for("Nobody is at court yet.")
    lab.fill("Influence", 12)
    send(lab, "Name", "King Aldous")
    lab.fill("Status of King Aldous", "Ruler")
    send(lab, "Name", "Lady Wren")
    lab.click("Aims")
    send(lab, "A new Aim", "Hide the heir")
    lab.click("Now")
    lab.wait_for("Lady Wren has no Aim.")
    lab.click("Next week")
    lab.click("Dice")
    lab.wait_for("“Hide the heir”")

    lab.click("Chronicle")
    lab.fill("Search", "takes heir")
    expect(lab.find(".pk-annal")).to_have_count(1)
    lab.click("Note")
    lab.fill("Your note", "In the dovecote")
    lab.wait_for("In the dovecote", ".pk-note")

    lab.click("Players' view")
    lab.click("Wheel")
    lab.wait_for("King Aldous")
    lab.click("Chronicle")
    lab.wait_for("joins the court")
    assert "the heir" not in lab.text()
    assert "dovecote" not in lab.text()
    lab.click("Back to the GM's view")

    lab.click("Close")
    lab.click("Open Vale-Court.politik")
    lab.wait_for("Day 7", ".pk-header")


def test_a_city_from_a_spreadsheet(lab):
    start(lab, "Port Anse", "Influence dice")
    lab.wait_for("Roll a cast")
    lab.click("Import")
    lab.fill("Or paste", SHEET)
    lab.wait_for("Night Watch", ".pk-table")
    lab.click("Import", ".pk-section")
    expect(lab.field("Or paste")).to_have_value("")
    lab.click("Now")
    lab.click("Next week")
    lab.click("Dice")
    lab.wait_for("Night Watch turns to")
    lab.python("pk.load('Port Anse.politik').fork('a fire')")
    lab.find(".pk-header select").select_option(label="What if: a fire")
    lab.wait_for("what if: a fire", ".pk-header .pk-tag")
    lab.click("Next week")
    lab.wait_for("Day 14", ".pk-header")
    lab.find(".pk-header select").select_option(label="The real campaign")
    lab.wait_for("Day 7", ".pk-header")


def test_a_moot_from_a_sector_file(lab, tmp_path):
    start(lab, "The Deep", "The Moot", rolled=True)
    lab.click("Nobles")
    (tmp_path / "deep.tab").write_text(SECTOR, encoding="utf-8")
    with lab.page.expect_file_chooser() as chooser:
        lab.find(".widget-upload").click()
    chooser.value.set_files(tmp_path / "deep.tab")
    lab.wait_for("read from deep.tab")
    lab.fill("Subsector", "A")
    lab.click("Convene")
    lab.wait_for("nobles attend")
    lab.click("Play")
    lab.click("Skip to tomorrow")
    lab.click("Now")
    lab.click("Dice")
    lab.wait_for("1 day")
    assert lab.python("pk.load('The Deep.politik')['moot'].turn") == "1"
