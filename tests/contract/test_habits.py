"""One act is spelled one way, in every system."""

import inspect

import pytest

import politik as pk
from politik.campaign.handle import HANDLES

OWNERS = [pk.Campaign, *HANDLES.values()]
VERBS = ("edit", "remove", "rename", "reveal", "cancel", "clear", "set_", "unrelate", "close")


@pytest.mark.parametrize("owner", OWNERS)
def test_every_edit_and_removal_takes_a_reason(owner):
    acts = {name: getattr(owner, name) for name in dir(owner) if name.startswith(VERBS)}
    assert len(acts) > 3
    assert [name for name in acts if "reason" not in inspect.signature(acts[name]).parameters] == []


@pytest.mark.parametrize("owner", OWNERS)
def test_whatever_is_added_can_be_removed(owner):
    roster = owner._system.roster.add.__name__ if owner is not pk.Campaign else "add_note"
    added = [name[4:] for name in dir(owner) if name.startswith("add_") and name != roster]
    assert [thing for thing in added if not hasattr(owner, f"remove_{thing}")] == []


@pytest.mark.parametrize("owner", HANDLES.values())
def test_every_command_is_a_method_with_a_signature_and_a_docstring(owner):
    for name in owner._system.commands:
        method = getattr(owner, name)
        assert method.__name__ == name
        assert inspect.getdoc(method)
        assert "table" not in inspect.signature(method).parameters


def first(frame, column=None):
    return frame.iloc[0][column] if column else frame.index[0]


def an_aim(court):
    return first(court.aims(), "figure"), first(court.aims(), "aim")


def a_rumor(court):
    return first(court.rumors(), "about"), first(court.rumors(), "letter")


def ordered(war):
    war.order(first(war.table()), "rest")
    return war


def allocated(game):
    game.allocate(first(game.table()), own=1)
    return game


def with_news(game):
    game.add_news("The wells are sour.")
    return game


ACTS = [
    ("succession", "reveal_aim", an_aim),
    ("succession", "rename_aim", lambda court: (*an_aim(court), "Sleep")),
    ("succession", "reveal_rumor", a_rumor),
    ("succession", "rename_situation", lambda court: (court.situations[0], "The hush")),
    ("succession", "rename", lambda court: ("Duke Orrin", "Orrin")),
    ("factions", "remove_news", lambda game: [with_news(game).news().index[-1]]),
    ("factions", "reveal_news", lambda game: [with_news(game).news().index[-1]]),
    ("factions", "reveal_agenda", lambda game: [first(game.table())]),
    ("factions", "remove_agenda", lambda game: [first(game.table())]),
    ("factions", "reveal_timeline", lambda game: [first(game.timelines())]),
    ("factions", "rename_timeline", lambda game: [first(game.timelines()), "The hush"]),
    ("factions", "remove_timeline", lambda game: [first(game.timelines())]),
    ("factions", "remove_allocation", lambda game: [first(allocated(game).table())]),
    ("city", "rename_landmark", lambda city: [first(city.landmarks()), "The hush"]),
    ("moot", "rename_item", lambda moot: [first(moot.agenda()), "The hush"]),
    ("moot", "remove_social_event", lambda moot: [first(moot.social_events())]),
    ("moot", "reveal_noble", lambda moot: [first(moot.table().query("not met"))]),
    ("clocks", "rename_clock", lambda city: ["Civil war", "The hush"]),
    ("clocks", "reveal_clock", lambda city: ["Seize the docks"]),
    ("clocks", "remove_clock", lambda city: ["Civil war"]),
    ("clocks", "rename_track", lambda city: ["tier", "might"]),
    ("rebellion", "remove_order", lambda war: [first(ordered(war).table())]),
    ("rebellion", "set_kind", lambda war: ["choir", "violence", ["raid", "war", "gift"]]),
]


@pytest.mark.slow
@pytest.mark.parametrize(("example", "verb", "arguments"), ACTS, ids=[act[1] for act in ACTS])
def test_the_reason_reaches_the_journal(example, verb, arguments):
    camp = pk.example(example)
    system = camp[camp.systems[0]]
    report = getattr(system, verb)(*arguments(system), reason="the players insist")
    assert "reason: the players insist" in report.text


def test_the_usual_verbs_work_on_actors_and_ties():
    camp = pk.example("succession")
    camp.reveal_actor("Tam the Lamplighter")
    camp.rename_actor("Tam the Lamplighter", "Tam")
    camp.reveal_tie("Tam", "Lio Farrow")
    camp.edit_tie("Tam", "Lio Farrow", sentiment=-90, new_label="hounds")
    known = camp.player_view().ties().query("source == 'Tam'")
    assert known.values.tolist() == [["Tam", "Lio Farrow", -90, "hounds", False]]
    camp.reveal_tie("Tam", "Lio Farrow", secret=True)
    assert "Tam" not in set(camp.player_view().ties()["source"])
    camp.remove_tie("Tam", "Lio Farrow")
    assert "hounds" not in set(camp.ties()["label"])


@pytest.mark.parametrize(
    ("values", "named", "refusal"),
    [
        (["Orrin"] * 9, {}, "takes at most 3 values"),
        (["Duke Orrin"], {"figure": "Duke Orrin"}, "figure is given twice"),
        (["Duke Orrin"], {}, "aim is missing"),
    ],
)
def test_a_call_that_does_not_fit_is_refused_in_words(values, named, refusal):
    with pytest.raises(pk.PolitikError, match=refusal):
        pk.example("succession")["wheel"].remove_aim(*values, **named)
