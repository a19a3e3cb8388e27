"""What holds on every page, so that a new one is right or fails here."""

import ipywidgets as widgets
import pytest

import politik as pk
from politik.campaign.reading import read
from politik.widgets.cast.dossier import DossierPage
from politik.widgets.header import Header
from politik.widgets.kit import Form, Message, OnRequest, ScreenContext
from politik.widgets.kit.screen import Screen
from politik.widgets.kit.views import dispose
from tests.widgets.walking import board_keys, busy_campaign, chosen_things, pages, visible

pytestmark = pytest.mark.slow
PYTHON_TALK = ("None", "''", "()", "=", "_", "politik made a mistake", "\ufdd0")


def dossier(camp):
    """With all its forms open."""
    context = ScreenContext(camp)
    page = DossierPage(context, read(camp).world.find("Duke Orrin"), tuple, tuple)
    screen = Screen(context, lambda: (Header(context), page))
    for folded in list(visible(screen, OnRequest)):
        next(visible(folded, widgets.Button)).click()
    return screen


SHARED = {"dashboard": pk.dashboard, "dossier": dossier}


@pytest.fixture(params=[*pk.examples()[:-1], *SHARED])
def shown(request):
    """Each system's panel, and the pages that all share."""
    shared = SHARED.get(request.param)
    camp = busy_campaign("succession" if shared else request.param)
    screen = shared(camp) if shared else pk.panel(camp[camp.systems[0]])
    yield screen, camp
    dispose(screen)


def said(screen):
    return " ".join(message.value for message in visible(screen, Message))


def test_each_list_follows_a_rename_and_lets_go_of_what_is_removed(shown):
    screen, camp = shown
    tried = 0
    for page in pages(screen):
        for box, name, rename, remove in chosen_things(screen, camp):
            rename(name, "Aaa")
            assert box.value == "Aaa", (page, box.description)
            remove("Aaa")
            assert not box.value, (page, box.description)
            assert "politik made a mistake" not in said(screen), (page, box.description)
            camp.undo(), camp.undo()
            tried += 1
    assert tried >= 2


def test_no_control_on_a_board_goes_by_a_name(shown):
    screen, camp = shown
    names = read(camp).cast().values()
    for page in pages(screen):
        assert [key for key in board_keys(screen) if any(it in key for it in names)] == [], page


@pytest.mark.parametrize("typed", ["", "-7", "x" * 3000], ids=["blank", "negative", "long"])
def test_a_refused_form_changes_nothing_and_speaks_no_python(shown, typed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen, camp = shown
    refusals = 0
    for page in pages(screen):
        for form in [] if "What if" in page else list(visible(screen, Form)):
            for button in form.buttons:
                for box in visible(form, widgets.Text):
                    box.value = typed
                before = read(camp).branch.head
                button.click()
                if "pk-error" in form.message.value:
                    refusals += 1
                    words = form.message.value.partition('role="alert">')[2].partition("<")[0]
                    assert not [talk for talk in PYTHON_TALK if talk in words], (page, words)
                    assert read(camp).branch.head == before, (page, words)
                elif read(camp).branch.head != before:
                    camp._timeline.move_to(before)
    assert refusals >= 2
