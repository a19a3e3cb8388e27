"""The Export tab, without a browser."""

import io
import zipfile

import ipywidgets as widgets
import pytest

from politik.core.viewers import GM_VIEW, PARTY_VIEW
from politik.widgets.exporting import FOR_TOOLS, PAGES, TO_READ, ExportTab
from politik.widgets.kit import ScreenContext
from tests.files.exporting.campaigns import court


def buttons(widget):
    found = {widget.description: widget} if isinstance(widget, widgets.Button) else {}
    for child in getattr(widget, "children", ()):
        found |= buttons(child)
    return found


def unpacked(content):
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return content
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return b"".join(map(archive.read, archive.namelist()))


@pytest.mark.parametrize("for_players", [False, True])
def test_every_download_and_the_preview_follow_the_viewer(for_players):
    context = ScreenContext(court())
    context.viewer = PARTY_VIEW if for_players else GM_VIEW
    tab, sent = ExportTab(context), {}
    tab.downloads.offer = sent.__setitem__
    tab.refresh()
    controls = buttons(tab)
    for offer in (*PAGES, *TO_READ, *FOR_TOOLS):
        controls[offer.label].click()
    controls["Preview"].click()
    outputs = [*map(unpacked, sent.values()), tab._preview.value.encode()]
    assert len(outputs) == 10
    assert not (for_players and any(b"Hushfoot" in output for output in outputs))
    # The brief has room for only some of the cast.
    del outputs[2]
    assert all(b"Orrin" in output for output in outputs)
    assert {b"Hushfoot" in output for output in outputs} == {not for_players}
    assert ("Write notes" in controls) == (not for_players)
