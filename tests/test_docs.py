"""The manual's Python runs and gives the results that it shows, and its links lead somewhere."""

import re

import pytest

from tests.fixtures.manual import EXAMPLE, PAGES, ROOT, text, with_results

FOR_CONTRIBUTORS = {"CONTRIBUTING", "adding-a-system", "architecture"}
FENCED = re.compile(r"```.*?```", re.DOTALL)
CODE = re.compile(r"```.*?```|`[^`]*`", re.DOTALL)
LOCAL_LINK = re.compile(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)")


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.stem)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", FENCED.sub("", text(page)))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    found = LOCAL_LINK.findall(CODE.sub("", text(page)))
    return [((page.parent / file).resolve() if file else page, part) for file, part in found]


@pytest.mark.slow
@each_of([page for page in PAGES if EXAMPLE.search(text(page))])
def test_its_python_runs_in_order_and_gives_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert with_results(page) == text(page), "If meant, run python -m tests.fixtures.manual"


def test_a_result_is_what_the_cell_prints_and_then_its_last_value(tmp_path):
    page = tmp_path / "page.md"
    cells = "```python\nx = 2\nx\n```\n\nThen:\n\n```python\nprint('a')\nx * 3\n```\n\n```text\n"
    page.write_text(cells + "stale\n```\n")
    assert with_results(page) == cells + "a\n6\n```\n"


@each_of([page for page in PAGES if page.stem not in FOR_CONTRIBUTORS])
def test_a_gm_is_shown_results_and_no_assert(page):
    for example in EXAMPLE.finditer(text(page)):
        assert not re.search(r"\bassert\b", example["code"])
        assert example["result"] or "print(" not in example["code"]


@each_of(PAGES)
def test_its_links_lead_to_files_and_headings(page):
    for file, heading in links(page):
        assert file.exists()
        assert not heading or heading in anchors(file), f"{file.name} has no #{heading}"


def test_the_readme_leads_to_every_page():
    readme = ROOT / "README.md"
    assert set(PAGES) - {file for file, _ in links(readme)} == {readme}
