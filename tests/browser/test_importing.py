from PIL import Image

from tests.files.importing.support import SAMPLES
from tests.files.round_trip.editing import sheets

START = """\
import politik as pk
camp = pk.Campaign("Varn", seed=1)
court = camp.add(pk.Wheel, name="court")
pk.dashboard(camp)"""


def choose(lab, label, path):
    with lab.page.expect_file_chooser() as chooser:
        lab.click(label)
    chooser.value.set_files(path)


def test_files_are_previewed_and_imported(lab, tmp_path):
    lab.open(START)
    lab.click("Import", within=".pk-tabs")

    def confirm(source):
        lab.wait_for(f"Preview of {source}")
        lab.press(lab.find("button.mod-primary").filter(has_text="Import"))
        lab.wait_for(f"Imported {source}")

    choose(lab, "Choose a file", SAMPLES / "figures-excel.csv")
    lab.wait_for("Renée d’Ambre")
    assert lab.python("len(court.table())") == "0"
    confirm("figures-excel.csv")
    assert lab.python("court.ruler") == "'Queen Ysolde'"

    lab.fill("Or paste", "Wer\tInfluence\nNan\t6")
    lab.wait_for("has no column of names")
    lab.fill("Read Wer as", "Name")
    lab.wait_for("4 → 6")
    confirm("the pasted text")

    # More than Jupyter takes in one message.
    padded = tmp_path / "padded.json"
    padded.write_text('[{"from": "Nan", "to": "Vey", "sign": -1}' + " " * 11_000_000 + "]")
    lab.fill("What to import", "Ties")
    lab.wait_for("Choose a file of ids and names")
    choose(lab, "Choose a file", padded)
    confirm("padded.json")
    padded.write_bytes(bytes(21_000_000))
    choose(lab, "Choose a file", padded)
    lab.wait_for("padded.json is too large")

    (tmp_path / "Notes").mkdir()
    (tmp_path / "Notes" / "Hob.md").write_text('---\nally: "[[Nan]]"\n---\n')
    lab.fill("What to import", "An Obsidian vault")
    choose(lab, "Choose a folder", tmp_path / "Notes")
    confirm("Notes")
    assert lab.python("list(camp.ties().sentiment)") == "[-100, 100]"


def test_a_vaults_guesses_are_corrected_in_the_preview(lab, tmp_path):
    notes = {
        "NPCs/Hesk Orm": "---\nfaction: '[[Reed Guild]]'\nimage: hesk.png\n---\nfoe:: [[Tibb]]",
        "NPCs/Tibb": "#hostile\n## Relationships\n- [[Molla]]: drinking mate\n- [[Lord Tibb]]",
        "NPCs/Molla": "**Home:** [[Mudford]]\n%%\nally:: [[Cinder Ring]]\n%%",
        "NPCs/Lord Tibb": "",
        "Factions/Reed Guild": "leader:: [[Molla]]",
        "GM/Factions/Cinder Ring": "",
        "Places/Mudford": "",
        "Rogues/Wren": "",
        "Sessions/Night 1": "",
    }
    for path, text in notes.items():
        (tmp_path / "Fens" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "Fens" / f"{path}.md").write_text(text)
    Image.new("RGB", (8, 8), "red").save(tmp_path / "Fens" / "hesk.png")
    lab.open(START)
    lab.click("Import", within=".pk-tabs")
    lab.fill("What to import", "An Obsidian vault")
    choose(lab, "Choose a folder", tmp_path / "Fens")
    lab.wait_for("7 actors (7 new)")
    lab.wait_for("Cinder Ring", within=".js-plotly-plot")
    lab.fill("Read folder: Rogues as", "Player characters")
    lab.wait_for("8 actors (8 new)")
    lab.fill("Read word: drinking mate as", "Friend (50)")
    lab.wait_until_gone("are not known")
    for theme in ("dark", "light"):
        lab.theme(theme)
        lab.screenshot(tmp_path / f"{theme}.png")
    lab.press(lab.find("button.mod-primary").filter(has_text="Import"))
    lab.wait_for("Imported Fens")
    assert lab.python("camp.actor('Wren').kind") == "'pc'"
    assert lab.python("'data:image' in camp.actor('Hesk Orm')._repr_html_()") == "True"
    choose(lab, "Choose a folder", tmp_path / "Fens")
    lab.wait_for("Your choice")


def test_an_edited_workbook_asks_where_play_has_changed_the_same_thing(lab, tmp_path):
    book = tmp_path / "court.xlsx"
    lab.open('import politik as pk\ncamp = pk.example("succession")\npk.dashboard(camp)')
    lab.python(f"camp.add_actor('Ovid'), camp.export.excel({str(book)!r})")
    with sheets(book) as it:
        it["Actors"].set("Duke Orrin", notes="Runs.")
        it["Actors"].set("Lio Farrow", notes="Sings.")
        it["Actors"].delete("Ovid")
    lab.python("camp.advance(weeks=1), camp.edit_actor('Duke Orrin', notes='Rides.')")
    lab.click("Import", within=".pk-tabs")
    choose(lab, "Choose a file", book)
    lab.wait_for('the campaign says "Rides.", and the file says "Runs."')
    lab.screenshot(tmp_path / "conflict.png")
    lab.press(lab.find("button.mod-primary").filter(has_text="Import"))
    lab.wait_for("Imported court.xlsx")
    notes = "camp.actors().notes[['Duke Orrin', 'Lio Farrow', 'Ovid']].tolist()"
    assert lab.python(notes) == "['Rides.', 'Sings.', '']"
