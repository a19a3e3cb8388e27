"""Building a cast by clicks, and reaching a dossier by a name or from the keyboard."""

from PIL import Image
from playwright.sync_api import expect

MIDDLE_OF_WORD = """(element, word) => {
    const node = [...element.childNodes].find((it) => it.data?.includes(word));
    const range = new Range();
    range.setStart(node, node.data.indexOf(word));
    range.setEnd(node, range.startOffset + word.length);
    const box = range.getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.height / 2];
}"""


def expect_dossier(lab, name):
    expect(lab.field("Their name")).to_have_value(name)


def search(lab, typed):
    lab.find(".pk-header .pk-title").click()
    lab.page.keyboard.press("/")
    lab.page.keyboard.type(typed)
    lab.page.keyboard.press("Enter")


def test_a_new_gm_builds_a_cast_and_finds_their_way_in_it(lab, tmp_path):
    lab.open('import politik as pk\ncamp = pk.Campaign("Lagoon", seed=1)\npk.dashboard(camp)')
    lab.click("Cast")
    for name, kind in {"Nico": "Player character", "Orsini": "Person", "Curia": "Group"}.items():
        lab.fill("Name", name)
        lab.fill("Kind", kind)
        lab.click("Add actor")
        lab.wait_for(name, within=".pk-table")

    search(lab, "orsinni")
    expect_dossier(lab, "Orsini")
    lab.fill("Your notes", "Wants the tolls")
    lab.fill("A new secret alias", "the Spider")
    lab.wait_for("the Spider", within=".pk-chip")
    expect(lab.find(".pk-chip").locator("button.pk-hidden")).to_be_visible()
    expect(lab.field("A new secret alias")).to_have_value("")
    Image.new("RGB", (300, 400), "teal").save(tmp_path / "face.png")
    lab.find(".pk-frame").locator("input[type=file]").first.set_input_files(tmp_path / "face.png")
    expect(lab.find(".pk-frame img")).to_be_visible()
    lab.click("+ A link")
    lab.fill("Link", "leads")
    lab.fill("Whom", "Curia")
    lab.click("Add link")
    lab.click("+ An entry")
    lab.fill("What happened", "At dusk Nico met Orsini on the bridge")
    lab.click("Add entry")
    lab.find("a.pk-name").filter(has_text="Curia").first.click()
    expect_dossier(lab, "Curia")
    lab.click("← Back")
    expect(lab.field("Your notes")).to_have_value("Wants the tolls")

    search(lab, "dusk bridge")
    expect(lab.field("Search")).to_have_value("dusk bridge")
    entry = lab.find(".pk-annal").get_by_text("At dusk").first
    lab.page.mouse.dblclick(*entry.evaluate(MIDDLE_OF_WORD, "Nico"))
    expect_dossier(lab, "Nico")

    lab.click("Everyone")
    lab.fill("Tick Nico", True)
    lab.fill("Put in a group or place", "Curia")
    lab.click("Change them")
    expect(lab.find("tr").filter(has_text="Nico")).to_contain_text("Curia")

    lab.click("Web")
    box = lab.find(".textpoint").filter(has_text="Orsini").bounding_box()
    lab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect_dossier(lab, "Orsini")

    lab.click("Players' view")
    lab.wait_for("Back to the GM's view")
    lab.field("Find").press_sequentially("spider")
    lab.wait_for("Nothing found.")
    lab.page.keyboard.press("Escape")
    search(lab, "orsini")
    expect(lab.find(".pk-frame img")).to_be_visible()
    page = lab.page.locator(lab.area).inner_html()
    assert "Spider" not in page and "Wants the tolls" not in page


NAMES_ALL_OVER = """import politik as pk
camp = pk.Campaign("Lagoon", seed=1)
camp.add_actor("Nico", kind="pc")
camp.add_actor("Orsini", about="Hunts Nico")
camp.add(pk.Clocks).add_clock("Orsini strikes", 4)
camp.add_note("At dusk the party fled")
pk.dashboard(camp)"""


def click_word(lab, text, word, within):
    lab.settle()
    found = lab.find(within).get_by_text(text).filter(visible=True).first
    found.scroll_into_view_if_needed()
    lab.page.mouse.click(*found.evaluate(MIDDLE_OF_WORD, word))


def test_a_name_opens_its_dossier_wherever_it_is_text(lab):
    lab.open(NAMES_ALL_OVER)
    for tab, text, word, name in [
        ("Cast", "Hunts Nico", "Nico", "Nico"),
        ("Clocks", "Orsini strikes", "Orsini", "Orsini"),
        ("Chronicle", "At dusk", "party", "The Party"),
    ]:
        lab.click(tab)
        click_word(lab, text, word, ".pk-main-tabs")
        expect_dossier(lab, name)

    lab.click("The players…", within=".pk-header")
    lab.fill("To whom", "Orsini")
    click_word(lab, "kills Orsini", "Orsini", ".pk-deed")
    expect_dossier(lab, "Orsini")
    expect(lab.find(".pk-error")).to_have_count(0)
