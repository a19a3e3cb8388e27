"""Kinds, aliases, links and portraits in each export, and on the way back."""

import json
import shutil

import networkx as nx
import openpyxl
import pytest

import politik as pk
from politik.campaign.reading import read
from politik.core.people import kinds_of
from tests.core.cities import lagoon, picture, rows
from tests.files.exporting.campaigns import PLACES

AWKWARD = '=1+1, <b>"x"</b> | [[y]]; 100%'


def city():
    camp = lagoon()
    camp.edit_actor("Nico", portrait=picture("red"), notes="Owes everyone")
    camp.edit_actor("Il Corvo", portrait=picture("black"))
    camp.edit_actor("Orsini", details={"seat": "Varn", "vice": "Poppy"}, aliases=[AWKWARD, "007"])
    camp.reveal_detail("Orsini", "seat")
    camp.edit_actor("Anselmo", details={"parish": "Ash", "sin": "Murder"}, notes_secret=False)
    camp.reveal_detail("Anselmo", "sin", secret=True)
    camp.add_alias("Anselmo", "the Knife", secret=True)
    camp.add_actor("Vera", kind="pc")
    camp.unlink("Vera", "member of", pk.PARTY)
    camp.link("Rocco", "member of", "Boatmen", role="oarsman")
    camp.link("Boatmen", "holds", "The Docks")
    camp.link("The Docks", "is in", "The City")
    camp.link("Orsini", "has a hold on", "Nico", role="blackmail", secret=True)
    camp.link("Anselmo", "is", "Il Corvo", secret=True)
    for words in (AWKWARD, "spouse", "ally", "notes", "kind"):
        camp.link("Vera", words, "Orsini", role=AWKWARD)
    camp.relate("Rocco", "Boatmen", 40)
    return camp


def with_namesakes():
    camp = city()
    details = {"Kind": "group", "about": "town", "Aliases": "none", "Group": "Choir", "links": 3}
    camp.edit_actor("Rocco", details=details | {"member of": "[[Orsini]]", "Place": "Crypt"})
    return camp


def people(camp):
    world = read(camp).world
    kinds = kinds_of(world)
    cast = {
        it.name: (
            kinds[key],
            it.about,
            set(it.aliases),
            {d: (it.details[d], it.shows(d)) for d in it.details},
        )
        for key, it in world.cast().items()
    }
    return cast, sorted(rows(camp.links())), sorted(rows(camp.ties()))


def portraits(camp):
    return {name: read(camp).portrait(key) for key, name in read(camp).cast().items()}


def exported(camp, kind, folder):
    return getattr(camp.export, kind)(folder / PLACES[kind]).path


WAYS = [("vault", "import_vault"), ("excel", "import_ties"), ("graphml", "import_ties")]
WAYS += [("gexf", "import_ties")]


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "call"), WAYS)
@pytest.mark.parametrize("build", [city, with_namesakes, lambda: city().player_view()])
def test_a_new_campaign_gets_the_same_people(kind, call, build, tmp_path):
    camp, fresh = build(), pk.Campaign()
    assert getattr(fresh, call)(exported(camp, kind, tmp_path)).warnings == []
    assert people(fresh) == people(camp)
    assert kind != "vault" or portraits(fresh) == portraits(camp)


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "call"), [*WAYS, ("excel", "import_roster")])
def test_the_same_campaign_is_left_as_it_is(kind, call, tmp_path):
    camp = with_namesakes()
    report = getattr(camp, call)(exported(camp, kind, tmp_path))
    assert (report.title, report.warnings) == ("Nothing changed", [])


def test_portraits_from_a_zipped_vault_are_saved_and_a_preview_keeps_none(tmp_path):
    camp, fresh = city(), pk.Campaign()
    archive = shutil.make_archive(tmp_path / "notes", "zip", exported(camp, "vault", tmp_path))
    fresh.save(tmp_path / "fresh.politik")
    fresh.import_vault(archive, preview=True)
    assert "webp" not in (tmp_path / "fresh.politik").read_text()
    fresh.import_vault(archive)
    assert portraits(pk.load(tmp_path / "fresh.politik")) == portraits(camp)


def test_the_workbook_has_new_columns_last_and_takes_edits(tmp_path):
    camp = city()
    camp.edit_actor("Nico", details={"Kind": "rogue"})
    book = openpyxl.load_workbook(path := exported(camp, "excel", tmp_path))
    headings = [cell.value for cell in book["Actors"][1]]
    assert headings[4] == "Kind" and headings[-7:-4] == ["Kind (actor)", "About", "Aliases"]
    assert ("Anselmo", "is", "Il Corvo", None, True) in (row[:5] for row in book["Links"].values)
    camp.import_roster(path)
    book["Links"].append(["the Eel", "owes", "Boatmen", "ten ducats", "yes"])
    book["Links"].append(["The City", "is in", "The Docks"])
    book.save(path)
    report = camp.import_roster(path)
    assert rows(camp.links())[-1] == ["Nico", "owes", "Boatmen", "ten ducats", True]
    assert report.warnings[0].endswith("so The City cannot be in The Docks.")


def test_a_note_has_aliases_links_and_a_portrait(tmp_path):
    camp = city()
    vault = exported(camp, "vault", tmp_path)
    nico, rocco = ((vault / f"{name}.md").read_text() for name in ("Nico", "Rocco"))
    assert "aliases:\n- the Eel\n" in nico and "![[Nico.webp|144]]" in nico
    assert "- [[Orsini]] has a hold on Nico (blackmail). (secret)" in nico
    assert "member of:\n- '[[The Party]]'\n- '[[Boatmen]]'\n" in rocco
    edges = json.loads((vault / "The Lagoon.canvas").read_text())["edges"]
    assert "has a hold on (blackmail, secret)" in [edge.get("label") for edge in edges]
    (vault / "Rocco.md").write_text(rocco.replace("member of:", "owes: '[[Orsini]]'\nmember of:"))
    camp.import_vault(vault)
    assert rows(camp.links())[-1] == ["Rocco", "owes", "Orsini", "", False]


def test_the_packet_marks_secrets_and_shows_portraits(tmp_path):
    camp = city()
    page = exported(camp, "markdown", tmp_path).read_text()
    for line in (
        "**Also known as**: the Knife (secret)",
        "**Has a hold on**: Nico (blackmail) (secret)",
        "**Members**: Rocco (oarsman)\n",
        "**seat**: Varn\n",
        "**vice**: Poppy (secret)",
    ):
        assert line in page
    page = exported(camp, "html", tmp_path).read_text()
    assert f'<img src="{portraits(camp)["Nico"]}"' in page and '<b>"x"' not in page


@pytest.mark.slow
@pytest.mark.parametrize(
    "kind", ["html", "markdown", "vault", "foundry", "graphml", "gexf", "excel"]
)
def test_secrets_are_in_the_gms_export_alone(kind, tmp_path):
    camp = city()
    camp.mark_game_night()
    camp.link("Rocco", "serves", "Orsini", role="informer", secret=True)

    def text(whose, folder):
        path = exported(whose, kind, tmp_path / folder)
        if kind == "excel":
            return str([list(sheet.values) for sheet in openpyxl.load_workbook(path)])
        files = path.iterdir() if path.is_dir() else [path]
        return " ".join(it.name + it.read_text(errors="replace") for it in files)

    own, theirs = text(camp, "own"), text(camp.player_view(), "theirs")
    for secret in ("the Knife", "blackmail", "informer", "Poppy", "Murder", "Il Corvo"):
        assert secret in own and secret not in theirs
    assert portraits(camp)["Il Corvo"] not in theirs
    assert all(it in theirs for it in ("the Eel", "oarsman", "Varn", "A gondolier with debts"))


def test_links_that_changed_since_the_game_night(tmp_path):
    camp = city()
    camp.link("Rocco", "owes", "Orsini")
    camp.mark_game_night()
    camp.unlink("Boatmen", "holds", "The Docks")
    camp.link("Orsini", "holds", "The Docks")
    camp.reveal_link("Orsini", "has a hold on", "Nico")
    camp.reveal_link("Rocco", "owes", "Orsini", secret=True)
    camp.reveal_alias("Nico", "the Eel", secret=True)
    own, theirs = (
        exported(it, "markdown", tmp_path).read_text() for it in (camp, camp.player_view())
    )
    for page in (own, theirs):
        assert "**Ended**: Boatmen holds The Docks." in page
        assert "**New**: Orsini holds The Docks." in page
    assert "**Revealed**: Orsini has a hold on Nico (blackmail)." in own
    assert "**Hidden**: Rocco owes Orsini. (secret)" in own
    assert "Rocco owes" not in theirs and "the Eel" not in theirs


def test_a_link_in_a_graph_has_no_sentiment(tmp_path):
    graph = nx.read_graphml(exported(city(), "graphml", tmp_path))
    assert graph.nodes["The Docks"]["politik_kind"] == "place"
    assert graph["Boatmen"]["The Docks"]["label"] == "holds"
    assert "sentiment" not in graph["Boatmen"]["The Docks"]
    assert graph["Rocco"]["Boatmen"]["sentiment"] == 40
