"""The weekly loop in the app, in the browsers that are not Chromium."""

import pytest

import politik as pk
from tests.browser.other_browsers import Window, firefox, webkit
from tests.browser.servers import politik_app

NOTE = "Ada hid the ledger in the crypt."
PIXELS_OF = """const plot = [...document.querySelectorAll(".js-plotly-plot")].find(
    (it) => it.getClientRects().length && it.querySelector(".textpoint"));
if (!plot || plot._fullLayout.width !== plot.parentNode.clientWidth) return null;
plot.scrollIntoView({ block: "center" });
const { xaxis, yaxis } = plot._fullLayout, box = plot.getBoundingClientRect();
const actors = plot._fullData.find((trace) => trace.name === "actors");
return [...arguments].map((name) => actors.customdata.indexOf(name)).map((at) => [
    box.left + xaxis._offset + xaxis.l2p(actors.x[at]),
    box.top + yaxis._offset + yaxis.l2p(actors.y[at]),
]);"""


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_night_is_typed_a_week_played_a_link_dragged_and_the_packet_saved(launch, tmp_path):
    home, save = tmp_path / "browser", tmp_path / "campaigns" / "Vale.politik"
    home.mkdir()
    save.parent.mkdir()
    camp = pk.load(save, default=lambda: pk.Campaign("Vale", seed=1))
    factions = camp.add(pk.FactionGame)
    for name in ("Ada", "Bo"):
        factions.add_faction(name, 5)

    with launch(home) as driver, politik_app(tmp_path, "Vale") as address:
        window = Window(driver, address)
        window.click("Record the night")
        window.type("What happened", NOTE)
        window.click("End the night")
        window.wait_for("hid the ledger in the crypt.", ".pk-brief")
        window.click("Next week")
        window.click("Decide the rest for me")
        window.wait_for("Day 7", ".pk-header")

        window.click("Web")
        window.drag(*window.script(PIXELS_OF, "Ada", "Bo"))
        window.type("Link", "owes")
        window.click("Add link")
        window.wait_for("owes", ".js-plotly-plot")

        window.click("Export")
        window.click("Web page")

        def packet():
            files = home.rglob("Vale prep*.html")
            return next((it for it in files if b"</html>" in it.read_bytes()[-50:]), None)

        assert "hid the ledger" in window.until(packet, "the download").read_text("utf-8")

    links = pk.load(save).links()
    assert links[["source", "link", "target"]].to_numpy().tolist() == [["Ada", "owes", "Bo"]]
