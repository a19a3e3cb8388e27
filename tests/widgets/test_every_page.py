"""What holds on every page, so that a new one is right or fails here."""

import ipywidgets as widgets
import pytest

from politik.campaign.reading import read
from politik.widgets.kit import Form, Message
from politik.widgets.kit.calls import turn_key
from politik.widgets.kit.views import dispose
from tests.widgets.walking import SCREENS, board_keys, busy_screen, chosen_things, pages, visible

pytestmark = pytest.mark.slow
PYTHON_TALK = ("None", "''", "()", "=", "_", "politik made a mistake", "\ufdd0")


@pytest.fixture(params=SCREENS)
def shown(request):
    screen, camp = busy_screen(request.param)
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
    # A die is for one step, and is refused after any other, such as a rename.
    dice = turn_key(read(camp).last_step) + ":"
    for page in pages(screen):
        keys = [key for key in board_keys(screen) if not key.startswith(dice)]
        assert [key for key in keys if any(name in key for name in names)] == [], page


@pytest.mark.parametrize("typed", ["", "-7", "x" * 3000], ids=["blank", "negative", "long"])
def test_a_refused_form_changes_nothing_and_speaks_no_python(shown, typed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen, camp = shown
    refusals = 0
    for page in pages(screen):
        for form in [] if "What if" in page else list(visible(screen, Form)):
            boxes = list(visible(form, widgets.Text))
            for button in form.buttons if boxes or not typed else ():
                for box in boxes:
                    box.value = typed
                before = read(camp).branch.head
                button.click()
                if "pk-error" in form.message.value:
                    refusals += 1
                    words = form.message.value.partition('role="alert">')[2].partition("<")[0]
                    words = words.replace(str(tmp_path), "")
                    assert not [talk for talk in PYTHON_TALK if talk in words], (page, words)
                    assert read(camp).branch.head == before, (page, words)
                elif read(camp).branch.head != before:
                    camp._timeline.move_to(before)
    assert refusals >= 2
