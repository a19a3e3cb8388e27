"""Whatever a GM gives any public call, it works, or is refused in words and changes nothing."""

import inspect
import re
import warnings
from decimal import Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import politik as pk
from politik.campaign.handle import Handle
from politik.campaign.reading import read
from politik.core.errors import voiced
from politik.core.voices import for_screen
from politik.plots.theme import Figure
from tests.fixtures.public_api import members, public_classes

EVERY_CORE = -1
ENDLESS = []
ENDLESS.append(ENDLESS)
ODD_VALUES = [
    *(None, True, 0, EVERY_CORE, 2.5, float("nan"), float("inf"), 10**30, 10**5000, 1j),
    *(Fraction(1, 3), Decimal("NaN"), "", "no such", "\0", "\ud800", "²", b"\xff", ...),
    *([], [None], [["a"]], ["a", 1], ("a",), {"a"}, {}, {"a": None}, {1: [{}]}, ENDLESS),
    *(object(), int, np.int64(1), np.bool_(False), np.array([[1, 2]]), np.datetime64("2020")),
    *(pd.NA, pd.NaT, pd.Series([1, 2]), pd.DataFrame({"a": [1, 2]}), Path("no such")),
]
#: They start a browser.
PICTURES = {"png", "svg"}
#: Yes-or-no arguments that take other words too.
TAKE_WORDS = {"true", "fold"}
BEYOND_UNDO = {"save", "fork", "discard"}
#: Each parameter meets one odd value in so many, and the next parameter meets others.
STRIDE = 4
#: What keeps a call that succeeds quick.
BRIEF = {"runs": 2, "turns": 1, "progress": False}


@cache
def forecast_of(example):
    camp = pk.example(example)
    return camp[camp.systems[0]].forecast(**BRIEF)


@cache
def levers():
    court = pk.example("succession")["wheel"]
    return court.levers("has fallen", "Duke Orrin", moves="Duke Orrin", **BRIEF)


def reachable(camp):
    """An object of each public class that has methods, as far as this campaign leads to one."""
    handles = [camp[name] for name in camp.systems]
    yield from (camp, camp.export, camp.plot, *handles, *(handle.plot for handle in handles))
    yield camp.side_by_side(camp)
    future = forecast_of("succession")
    yield from (future, future.future(0), future.compare(future), levers(), camp.brief())
    yield camp.import_roster("Name\nAsh\n", preview=True)
    yield future.why(lambda one: one.run == 0)


def methods(cls):
    return [name for name, member in members(cls).items() if inspect.isfunction(member)]


@cache
def campaign(example):
    """Shared, since every attempt is refused or taken back."""
    return pk.example(example)


@cache
def holder_of(cls):
    for camp in map(campaign, ["succession", *pk.examples()]):
        for thing in reachable(camp):
            if type(thing) is cls:
                return camp, thing
    raise LookupError(f"reachable() leads to no {cls.__name__}.")


CLASSES = [cls for cls in public_classes() if methods(cls) and cls is not Figure]
FUNCTIONS = [name for name in pk.__all__ if inspect.isfunction(getattr(pk, name))] + ["Campaign"]
#: A method that several classes share is tried on the last of them.
METHODS = {members(cls)[name]: (cls, name) for cls in CLASSES for name in methods(cls)}
CALLS = [*METHODS.values(), *((pk, name) for name in FUNCTIONS)]
each_call = pytest.mark.parametrize(
    ("owner", "name"), CALLS, ids=[f"{owner.__name__}.{name}" for owner, name in CALLS]
)


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with warnings.catch_warnings(action="ignore", category=pk.PolitikWarning):
        yield


def prepared(owner, name):
    """A campaign, the call, and fitting arguments, so that an odd one gets as far as it can."""
    camp, holder = (campaign("succession"), pk) if owner is pk else holder_of(owner)
    if name in BEYOND_UNDO:
        camp = holder = pk.example("succession")
    system = holder if isinstance(holder, Handle) else camp[camp.systems[0]]
    first, second = system.table().index[:2]
    camp.fork("other")
    call = getattr(holder, name)
    taken = inspect.signature(call).parameters
    fitting = {
        **{"path": "Name\nAsh\n" if name == "import_roster" else "file", "other": "other"},
        **{"system": system if name == "panel" else pk.Wheel, "graph": nx.Graph()},
        **{"target": second, "noble": second, "outcome": lambda future: True, "turn": 0},
        **dict.fromkeys(["x", "y", "run", "number", "decision", "sentiment", "scale"], 1),
    }
    fitting["letter"] = "A"
    if name == "when":
        fitting["outcome"] = "dies"
    if name == "import_ties":
        fitting["path"] = f"Source,Target,Sentiment\n{first},{second},50\n"
    needed = [
        key for key, it in taken.items() if it.default is it.empty and it.kind < it.VAR_POSITIONAL
    ]
    usual = {key: fitting.get(key, first) for key in needed}
    return camp, call, usual | {key: value for key, value in BRIEF.items() if key in taken}


def attempt(camp, call, values, named):
    """Whether it was refused. What it changed is taken back."""
    store = read(camp).store
    head, before = read(camp).branch.head, (dict(store.branches), store.next_id)
    world = read(camp).world.copy()
    try:
        call(*values, **named)
    except pk.PolitikError as refusal:
        assert (dict(store.branches), store.next_id, read(camp).world) == (*before, world)
        assert not re.search(
            "Input should|valid (bool|int|str|list|dict)", for_screen(voiced(refusal))
        )
        return True
    while read(camp).branch.head > head:
        camp.undo()
    return False


@pytest.mark.slow
@each_call
def test_any_argument_gives_a_result_or_a_refusal_that_changes_nothing(owner, name):
    camp, call, usual = prepared(owner, name)
    if name in PICTURES:
        usual |= {"width": 0, "figure": Figure()}
    taken = inspect.signature(call).parameters.values()
    names = [each.name for each in taken if each.kind is not each.VAR_KEYWORD]
    for turn, parameter in enumerate(names, start=len(name)):
        for place, value in list(enumerate(ODD_VALUES))[turn % STRIDE :: STRIDE]:
            if parameter in (*BRIEF, "workers") and (value is None or value is EVERY_CORE):
                continue  # Such a forecast takes seconds.
            try:
                attempt(camp, call, (), usual | {parameter: value})
            except Exception as error:
                error.add_note(f"{parameter} was ODD_VALUES[{place}]")
                raise


@pytest.mark.slow
@each_call
def test_a_call_that_does_not_fit_is_refused_and_no_yes_or_no_is_guessed(owner, name):
    camp, call, usual = prepared(owner, name)
    assert attempt(camp, call, [1] * 30, {})
    assert attempt(camp, call, (), usual | {"self": 1})
    assert attempt(camp, call, (), usual | {"no_such_setting": 1})
    for parameter in inspect.signature(call).parameters.values():
        if isinstance(parameter.default, bool) and parameter.name not in TAKE_WORDS:
            with pytest.raises(pk.PolitikError, match=f"{parameter.name} cannot be 'perhaps'"):
                call(**usual | {parameter.name: "perhaps"})


def test_no_is_never_yes(tmp_path):
    camp = pk.example("succession")
    camp.fork("a")["wheel"].play_turn()
    assert camp.fork("a", again="no")["wheel"].turn == 1
    camp["wheel"].play_turn()
    with pytest.raises(pk.PolitikError, match="played on"):
        camp.adopt("a", replace="No")
    pk.Campaign("Other").save("taken.politik")
    with pytest.raises(pk.PolitikError, match="another campaign"):
        camp.save("taken.politik", overwrite="false")
    camp.add_note("Rain.")
    assert camp.add_note("Rain.", again="no").title == "Already done"
    assert camp.import_roster("Name\nAsh\n", preview="no").title.startswith("Imported")
    assert camp["wheel"].event_odds(exact="no").equals(camp["wheel"].event_odds())
    assert camp.fork("a", again=np.True_)["wheel"].turn == camp["wheel"].turn


def test_numbers_from_a_table_are_numbers():
    ours, theirs = pk.Campaign(seed=1), pk.Campaign(seed=np.int64(1))
    for camp, whole, truth in ((ours, int, bool), (theirs, np.int64, np.bool_)):
        court = camp.add(pk.Wheel, turn_days=whole(3))
        court.set_rules(target=whole(8))
        court.add_figure(np.str_("Ash") if camp is theirs else "Ash", whole(9))
        camp.edit_actor("Ash", secret=truth(True), details={"age": whole(40), "old": truth(True)})
        court.play_until(whole(2))
    assert read(ours).world == read(theirs).world
    assert list(
        map(type, read(theirs).world.actors[read(ours).world.find("Ash")].details.values())
    ) == [int, bool]


def test_a_number_finds_an_actor_who_is_named_by_it():
    camp = pk.Campaign()
    camp.add_actor("1")
    assert camp.pin(1, 0.5, 0.5).title == "1 is pinned"


def test_what_is_unknown_is_answered_with_what_is_known():
    court = pk.example("succession")["wheel"]
    with pytest.raises(pk.PolitikError, match=r'No setting named "dead".*influence.*killer_known'):
        court.edit("Duke Orrin", dead=True)
    with pytest.raises(pk.PolitikError, match=r"No house rule.*target.*turn_days"):
        court.set_rules(zzz=1)
    with pytest.raises(pk.PolitikError, match=r"No setting.*figure, sphere, exact"):
        court.request_odds(who="Duke Orrin")
    with pytest.raises(pk.PolitikError, match=r"No Figure.*Choose from.*Duke Orrin"):
        court.request_odds("zzz")
    with pytest.raises(pk.PolitikError, match=r"figure cannot be \['Orrin', 'Ysolde'\].*text"):
        court.request_odds(["Orrin", "Ysolde"])


def test_help_and_refusals_say_what_a_field_takes():
    camp = pk.example("succession")
    assert {"influence", "sphere"} <= set(inspect.signature(camp["wheel"].edit).parameters)
    with pytest.raises(pk.PolitikError, match="should be text, a number, or True or False"):
        camp.add_actor("Ash", details={"ships": ["Gull", "Tern"]})
