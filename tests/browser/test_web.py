"""Clicking, dragging and reloading the web, as a GM does."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import NOTEBOOKS

SET_UP = """
import politik as pk

def build():
    camp = pk.Campaign("Houses", seed=1)
    for name in ["Ada", "Bo", "Xan", "Yara"]:
        camp.add_actor(name)
    camp.add_actor("The Eel", secret=True)
    camp.relate("Ada", "Bo", "ally", mutual=True)
    camp.relate("Xan", "Yara", "ally", mutual=True)
    camp.relate("Ada", "Xan", "enemy", "old feud")
    camp.relate("The Eel", "Bo", "negative")
    return camp

camp = pk.load("houses.politik", default=build)
pk.dashboard(camp)
"""
PIXEL_OF = """(plot, [name, target]) => {
    const { xaxis, yaxis } = plot._fullLayout, box = plot.getBoundingClientRect();
    const actors = plot.data.find((trace) => trace.name === "actors");
    const at = actors?.customdata.indexOf(name);
    const [x, y] = target
        ? [target, name].map((each) => plot.layout.xaxis.ticktext.indexOf(each))
        : [actors.x[at], actors.y[at]];
    return [box.left + xaxis._offset + xaxis.l2p(x), box.top + yaxis._offset + yaxis.l2p(y)];
}"""
MIDDLE_OF = """(plot, pair) => {
    const { xaxis, yaxis } = plot._fullLayout, box = plot.getBoundingClientRect();
    const ties = plot.data.find((trace) => trace.name === "ties");
    const at = ties.customdata.findIndex((each) => each.join() === pair);
    return [box.left + xaxis.l2p(ties.x[at]), box.top + yaxis._offset + yaxis.l2p(ties.y[at])];
}"""
#: A web laid out for its box keeps 72 pixels free on the left of its places, which start at 0.
FITTED = """() => {
    const box = [...document.querySelectorAll(".pk-chart")].at(-1);
    const layout = box?.firstChild._fullLayout;
    const drawn = layout?.width === box?.clientWidth && box?.querySelector(".textpoint");
    return drawn && Math.abs(layout.xaxis.l2p(0) - 72) < 2;
}"""


#: Each name that lies under the toolbar, the key, another name, an actor or a mark.
COVERED = """(plot) => {
    const boxes = (what) =>
        [...plot.querySelectorAll(what)].map((it) => [it, it.getBoundingClientRect()]);
    const actors = [...plot.querySelectorAll(".scatterlayer > .trace")].find(
        (it) => it.__data__[0].trace.name === "actors");
    const deep = (a, b) => Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > 3;
    const all = boxes(".modebar-group, .legend, .textpoint text, .scatterlayer .point").filter(
        ([it]) => !(actors.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_PRECEDING));
    return boxes(".textpoint text")
        .filter(([it, box]) => actors.contains(it)
            && all.some(([other, its]) => other !== it && deep(box, its)))
        .map(([it]) => it.textContent);
}"""
TWO_CAMPS = """
from itertools import combinations
import politik as pk

camp = pk.Campaign("Camps", seed=1)
reds, blues = ([f"{side} {number}" for number in range(6)] for side in ("Red", "Blue"))
for name in reds + blues:
    camp.add_actor(name)
for pair in [*combinations(reds, 2), *combinations(blues, 2)]:
    camp.relate(*pair, 75, mutual=True)
for pair in zip(reds, blues):
    camp.relate(*pair, -50, mutual=True)
camp.add_actor("Guild", kind="group")
camp.link("Red 1", "leads", "Guild")
pk.dashboard(camp)
"""


def pixel_of(lab, name, toward=None):
    """Where an actor, or a cell of the matrix, is in the window."""
    lab.wait_for(name, within=".js-plotly-plot")
    plot = lab.find(".js-plotly-plot").first
    plot.scroll_into_view_if_needed()
    return plot.evaluate(PIXEL_OF, [name, toward])


def offset_of(lab, name):
    (x, y), box = pixel_of(lab, name), lab.find(".js-plotly-plot").first.bounding_box()
    return pytest.approx([x - box["x"], y - box["y"]], abs=4)


def sentiment(lab, source, target):
    lab.settle()
    return lab.python(f"camp.sentiment_graph().edges[{source!r}, {target!r}]['sentiment']")


def test_an_actor_is_clicked_edited_dragged_and_stays_there(lab):
    lab.open(SET_UP).click("Web")
    mouse = lab.page.mouse
    mouse.click(*pixel_of(lab, "Ada"))
    lab.fill("Ada toward Xan", "negative (-50)")
    assert sentiment(lab, "Ada", "Xan") == "-50"

    bystander, (x, y) = offset_of(lab, "Yara"), pixel_of(lab, "Bo")
    box = lab.find(".js-plotly-plot").bounding_box()
    mouse.move(x, y)
    mouse.down()
    mouse.move(box["x"] + 400, box["y"] + 60, steps=5)
    mouse.up()
    lab.wait_for("Unpin all")
    assert offset_of(lab, "Bo") == [400, 60]
    assert offset_of(lab, "Yara") == bystander.expected

    mouse.click(box["x"] + 15, box["y"] + 40)
    lab.wait_for("Story hooks")

    lab.reload()
    assert offset_of(lab, "Bo") == [400, 60]
    lab.restart_and_run_all()
    lab.click("Web")
    assert offset_of(lab, "Bo") == [400, 60]
    assert sentiment(lab, "Ada", "Xan") == "-50"


def test_the_matrix_the_forms_the_replay_and_the_players_view(lab):
    lab.open(SET_UP).click("Web")
    lab.python("camp.advance(weeks=1)")
    lab.click("Matrix")
    lab.wait_for("how this one feels")
    lab.page.mouse.move(*pixel_of(lab, "Bo", toward="Yara"))
    lab.wait_for("no tie", within=".hoverlayer")
    lab.page.mouse.click(*pixel_of(lab, "Bo", toward="Yara"))
    lab.fill("Bo toward Yara", "positive (+50)")
    assert sentiment(lab, "Bo", "Yara") == "50"
    lab.click("Close")

    lab.click("Sentiment")
    lab.python('camp.add_actor("Zed")')
    lab.wait_for("Zed", within=".js-plotly-plot")
    lab.fill("From", "Zed")
    lab.fill("Toward", "Ada")
    lab.click("Add tie")
    assert sentiment(lab, "Zed", "Ada") == "100"

    lab.click("‹")
    lab.wait_for(re.compile(r"Bo toward Yara: no tie → positive"))
    lab.click("‹")
    lab.wait_until_gone("Zed", within=".js-plotly-plot")

    lab.wait_for("The Eel", within=".js-plotly-plot")
    lab.click("Players' view")
    lab.wait_for("Back to the GM's view")
    lab.click("Web")
    lab.wait_for("Zed", within=".js-plotly-plot")
    assert "The Eel" not in lab.page.locator(lab.area).inner_html()


def test_a_tie_is_read_by_pointing_at_it_and_chosen_by_a_click(lab):
    lab.open(SET_UP).click("Web")
    pixel_of(lab, "Ada")
    middle = lab.find(".js-plotly-plot").first.evaluate(MIDDLE_OF, "Ada,Xan")
    lab.page.mouse.move(*middle)
    lab.wait_for("old feud", within=".hoverlayer")
    lab.page.mouse.click(*middle)
    expect(lab.field("Xan toward Ada")).to_be_visible()


def drag(lab, name, onto):
    start, end = pixel_of(lab, name), pixel_of(lab, onto)
    lab.page.mouse.move(*start)
    lab.page.mouse.down()
    lab.page.mouse.move(*end, steps=4)
    lab.page.mouse.up()


def test_a_band_opens_under_the_pointer_and_a_drag_makes_a_tie_and_a_link(lab):
    lab.open(TWO_CAMPS).click("Web")
    lab.page.mouse.move(*pixel_of(lab, "Red 0"))
    # Five friends, and the one foe who was in the band.
    expect(lab.find(".pk-sketch > g")).to_have_count(6)
    expect(lab.page.locator(".pk-sketch [stroke-dasharray]")).to_have_count(1)

    before = offset_of(lab, "Red 0")
    drag(lab, "Red 0", onto="Blue 3")
    lab.fill("Red 0 toward Blue 3", "negative (-50)")
    assert sentiment(lab, "Red 0", "Blue 3") == "-50"
    lab.fill("Link", "owes")
    lab.click("Add link")
    lab.wait_for("owes", within=".js-plotly-plot")
    assert lab.python("camp.links().query('link == \"owes\"').target.item()") == "'Blue 3'"
    assert offset_of(lab, "Red 0") == before.expected

    lab.fill("Links", False)
    lab.wait_until_gone("owes", within=".js-plotly-plot")
    lab.click("Fold Guild")
    lab.wait_for("Guild +1", within=".js-plotly-plot")
    lab.wait_until_gone("Red 1", within=".js-plotly-plot")


def test_nothing_covers_a_name_among_sixty(lab):
    lab.open(
        f"import sys\nsys.path.append({str(NOTEBOOKS.parent)!r})\nimport politik as pk\n"
        "from benchmarks.web import invented_campaign\n"
        "camp = invented_campaign(60, 240)\n"
        "camp.pin(camp.actors().index[0], 1, 1)\npk.dashboard(camp)"
    ).click("Web")
    plot = lab.find(".js-plotly-plot")
    expect(plot.locator(".textpoint").first).to_be_visible()
    plot.hover(position={"x": 5, "y": 5})
    assert plot.evaluate(COVERED) == []


def test_a_web_out_of_view_is_drawn_and_follows_the_width_of_its_box(lab):
    lab.open("import politik as pk\npk.panel(pk.example('succession')['wheel'])")
    lab.page.set_viewport_size({"width": 800, "height": 400})
    lab.page.wait_for_function(FITTED)
    lab.page.set_viewport_size({"width": 1500, "height": 400})
    lab.page.wait_for_function(FITTED)


def test_a_figure_in_a_cell_takes_up_its_height(lab):
    lab.open("import politik as pk\npk.example('succession').plot.sentiment()")
    lab.wait_for("Queen Ysolde")
    assert lab.page.locator(lab.area).bounding_box()["height"] >= 500
