"""A name that looks like markup, a formula or a path stays text in every output."""

import json
import re
from xml.etree import ElementTree

import frontmatter
import networkx as nx
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from python_calamine import CalamineWorkbook

import politik as pk
from politik.files.exporters.destinations import safe_stem
from politik.files.exporters.markdown import escape
from tests.files.exporting.campaigns import HOSTILE, PLACES, Page, export_all, hostile_campaign

pytestmark = pytest.mark.slow

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
LINK = re.compile(r"\[\[(.*?)\]\]")
FOREIGN = {"u", "script", "img", "code", "pre", "hr", "ol", "blockquote", "s"}


@pytest.fixture(scope="module", params=["gm", "players"])
def out(request, tmp_path_factory):
    camp = hostile_campaign()
    folder = tmp_path_factory.mktemp("hostile") / "deep" / "out"
    export_all(camp.player_view() if request.param == "players" else camp, folder)
    return folder


def read(path):
    return path.read_text(encoding="utf-8")


def rendered(markdown):
    """Without the italics that a hook's question has by right."""
    return Page(re.sub(r"<em>([\w ]+\?)</em>", r"\1", MARKDOWN.render(markdown)))


def missing_from(text):
    return [name for name in HOSTILE if name not in text]


def test_nothing_leaves_its_folder(out):
    files = [path for path in out.parents[1].rglob("*") if path.is_file()]
    assert {path.parent for path in files} == {out, out / "vault", out / "foundry"}
    assert {path.name for path in out.iterdir()} == set(PLACES.values())


def test_the_page(out):
    page = Page(read(out / "out.html"))
    assert missing_from(page.text) == []
    assert not page.tags & FOREIGN


def test_the_markdown(out):
    text = read(out / "out.md")
    page = rendered(text)
    assert missing_from(page.pieces) == []
    assert not page.tags & {*FOREIGN, "a", "em", "b"}
    assert not re.search(r"\[\[|%%|(?<!\\)\$", text)


def test_each_actor_has_a_note_whose_links_all_lead_to_notes(out):
    notes = {path.stem: frontmatter.loads(read(path)) for path in (out / "vault").glob("*.md")}
    # Obsidian reads no markup inside a link.
    pages = [rendered(LINK.sub("", note.content)) for note in notes.values()]
    assert missing_from([page.pieces[0] for page in pages]) == []
    assert not any(page.tags & {*FOREIGN, "a", "em", "b"} for page in pages)
    links = {it for note in notes.values() for it in LINK.findall(note.content)}
    assert len(links) == len(HOSTILE)
    assert links <= notes.keys()


def test_foundry_finds_no_tag_roll_or_link(out):
    cast = json.loads(read(next((out / "foundry").glob("*cast.json"))))
    assert missing_from([page["name"] for page in cast["pages"]]) == []
    for file in (out / "foundry").glob("*.json"):
        for each in json.loads(read(file))["pages"]:
            page = Page(each["text"]["content"])
            assert not page.tags & {*FOREIGN, "b"}
            assert not [piece for piece in page.pieces if re.search(r"\[\[|@\w+\[", piece)]


def test_the_workbook_has_no_formula(out):
    book = openpyxl.load_workbook(out / "out.xlsx")
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {cell.data_type for cell in cells} <= {"s", "n", "b"}
    assert all(cell.quotePrefix for cell in cells if cell.value == "=1+1")
    actors = CalamineWorkbook.from_path(out / "out.xlsx").get_sheet_by_name("Actors").to_python()
    assert missing_from([row[0] for row in actors]) == []


def test_the_graphs(out):
    assert missing_from(nx.read_graphml(out / "out.graphml")) == []
    assert missing_from(nx.read_gexf(out / "out.gexf")) == []


def test_the_picture(tmp_path, has_chromium):
    svg = ElementTree.parse(hostile_campaign().export.svg(tmp_path / "web.svg").path)
    texts = ["".join(each.itertext()) for each in svg.iterfind(".//{*}text")]
    assert {"<b>", "&amp;", "[[x]]", "$5 and $6"} <= set(texts)


def test_control_characters_and_long_names_break_no_format(tmp_path):
    camp = pk.Campaign("Bell\a")
    names = ["Ding\a", "Ding\b", "龍" * 199 + "a", "龍" * 199 + "b"]
    for name in names:
        camp.add_actor(name, notes="one\x0btwo", details={"a\x01": "b\x02"})
    camp.relate(names[0], names[1], 50, label="\x1b")
    export_all(camp, tmp_path)
    assert len(nx.read_graphml(tmp_path / "out.graphml")) == 4
    assert len(nx.read_gexf(tmp_path / "out.gexf")) == 4
    assert openpyxl.load_workbook(tmp_path / "out.xlsx")["Actors"].max_row == 5
    assert len(list((tmp_path / "vault").glob("*.md"))) == 4 + 1


@given(st.text("ab1 .)\\`*_[]()<>&#;|~=+-!$%^:/", min_size=1).map(lambda it: " ".join(it.split())))
def test_any_escaped_line_reads_as_typed(text):
    page = Page(MARKDOWN.render(escape(text)))
    assert page.tags <= {"p"}
    assert page.text.strip() == text


@given(st.text())
def test_any_name_makes_one_plain_file_name(name):
    stem = safe_stem(name)
    assert re.fullmatch(r'[^. ][^\\/:*?"<>|\x00-\x1f]*(?<![. ])', stem)
    assert len(stem.encode()) < 120
