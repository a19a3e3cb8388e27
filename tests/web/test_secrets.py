"""Campaigns that differ only in their secrets look the same to the players."""

import inspect

import pandas as pd
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import politik as pk
from politik.core.contract import system_of
from tests.web.casts import two_houses

pytestmark = pytest.mark.slow

# Each of these gives a campaign a secret. `who` is two of its actors, and `n` is from 1 to 6.


def secret_actor(camp, who, n):
    camp.add_actor(f"Aaron Shade {n}", secret=True, details={"power": 10 * n})
    camp.relate(f"Aaron Shade {n}", who[0], "ally", "spymaster", mutual=True)


def secret_tie(camp, who, n):
    camp.relate(*who, 30 * n - 100, f"blackmail {n}", mutual=n > 3, secret=True)


def notes(camp, who, n):
    camp.edit_actor(who[0], notes=f"Buried {n} bodies", details={"power": n})


def journal_entry(camp, who, n):
    camp.add_note(f"They met {n} times by night.", who)


def hidden_entry(camp, who, n):
    camp.add_note(f"Seen together {n} times.", who, secret=False, again=True)
    camp.edit_entry(camp.journal().index[-1], secret=True)


def aim(camp, who, n):
    camp["wheel"].add_aim(who[0], f"Seize tower {n}", priority=1)
    camp["wheel"].add_aim(who[1], f"Hold tower {n}", conflicts_with=[f"Seize tower {n}"])


def unheard_rumor(camp, who, n):
    camp["wheel"].add_situation(f"Affair {n}")
    camp["wheel"].add_rumor(f"Affair {n}", f"{who[0]} did it.", true=n > 3)


def profile(camp, who, n):
    camp["wheel"].edit(who[0], goal=f"To rule {n} realms")


def secret_figure(camp, who, n):
    camp.add_actor(f"Aaron Shade {n}", secret=True)
    camp["wheel"].add_figure(f"Aaron Shade {n}", influence=n)


def agenda(camp, who, n):
    # Giving up the old one would cost Power, which is public.
    camp["factions"].set_agenda(who[0], f"{n} ships", "war", "bribes", reword=True)


def allocation(camp, who, n):
    agenda(camp, who, n)
    agenda(camp, who[::-1], n)
    camp["factions"].allocate(who[0], **{"help" if n > 3 else "hinder": {who[1]: 1}})


def timeline(camp, who, n):
    camp["factions"].add_timeline(f"Flood {n}", ["Rain", "More rain"], "The wall breaks")


def unseen_news(camp, who, n):
    camp["factions"].add_news(f"{n} barges are missing.", faction=who[0])


def secret_faction(camp, who, n):
    camp.add_actor(f"Aaron Shade {n}", secret=True)
    camp["factions"].add_faction(f"Aaron Shade {n}", power=n)


def secret_organization(camp, who, n):
    camp.add_actor(f"Aaron Shade {n}", secret=True)
    camp["influence"].add_organization(f"Aaron Shade {n}", influence="d8")


def secret_noble(camp, who, n):
    camp.add_actor(f"Aaron Shade {n}", secret=True)
    camp["moot"].add_noble(f"Aaron Shade {n}", rank="baron", disposition="neutral")


def order(camp, who, n):
    camp["rebellion"].order(who[0], "rest")
    camp["rebellion"].edit(who[1], modifier=n)


def secret_affiliation(camp, who, n):
    camp.add_actor(f"Aaron Shade {n}", secret=True)
    powers = ["raid", "plunder", "harvest"]
    camp["rebellion"].add_affiliation(f"Aaron Shade {n}", "tribe", n, powers=powers)


def secret_clock(camp, who, n):
    camp["clocks"].add_clock(f"A plot {n}", 9, who[0], portents={1: f"A sign {n}"})
    camp["clocks"].tick(f"A plot {n}", n)


def behind_a_known_clock(camp, who, n):
    portents = {2: "Bread riots", 6: f"The end {n}"}
    camp["clocks"].edit_clock("Civil war", portents=portents, notes=f"A note {n}")


ANY_CAMPAIGNS = [secret_actor, secret_tie, notes, journal_entry, hidden_entry]
SECRETS = {
    "wheel": [aim, unheard_rumor, profile, secret_figure],
    "factions": [agenda, allocation, timeline, unseen_news, secret_faction],
    "influence": [secret_organization],
    "moot": [secret_noble],
    "rebellion": [order, secret_affiliation],
    "clocks": [secret_clock, behind_a_known_clock],
}
EXAMPLES = {
    "wheel": "succession",
    "factions": "factions",
    "influence": "city",
    "moot": "moot",
    "rebellion": "rebellion",
    "clocks": "clocks",
}


def readings_of(source, kinds):
    """The result of every method that needs no argument and gives a table or a figure."""
    for name, method in inspect.getmembers(type(source), inspect.isfunction):
        signature = inspect.signature(method)
        needed = [each for each in signature.parameters.values() if each.default is each.empty]
        gives = str(signature.return_annotation)
        if name[0] != "_" and len(needed) == 1 and any(kind in gives for kind in kinds):
            try:
                result = method(source)
            except pk.PolitikError as refusal:
                yield name, str(refusal)
            else:
                yield (
                    name,
                    result.to_csv() if isinstance(result, pd.DataFrame) else result.to_json(),
                )


def all_that_shows(camp):
    seen = {"blocs": camp.blocs()}
    for graph in (camp.sentiment_graph(), camp.alliance_graph()):
        seen[type(graph).__name__] = [*graph.nodes(data=True), *graph.edges(data=True)]
    for title, part in {"campaign": camp, **{name: camp[name] for name in camp.systems}}.items():
        seen[title] = part._repr_html_()
        seen |= {f"{title}.{name}": text for name, text in readings_of(part, ["DataFrame"])}
        seen |= {f"{title}.plot.{name}": text for name, text in readings_of(part.plot, ["Figure"])}
    return seen


def assert_same_to_the_players(first, second):
    one, other = all_that_shows(first.player_view()), all_that_shows(second.player_view())
    assert {"campaign.journal", "campaign.hooks", "campaign.plot.matrix"} <= one.keys()
    assert [name for name in one if one[name] != other[name]] == []


def test_every_system_is_covered():
    worlds = [pk.example(name)._timeline.world for name in pk.examples()]
    assert {system_of(instance).kind for w in worlds for instance in w.systems.values()} == set(
        SECRETS
    )


def in_play(camp, kind):
    view = camp.player_view()
    table = view[kind].table().query("active") if kind else view.actors()
    # Gods have no Agenda, and a change to a revealed one is no secret.
    return list((table.query("not divine and agenda == ''") if "divine" in table else table).index)


def deeds(kind, names):
    pair = st.lists(st.sampled_from(names), min_size=2, max_size=2, unique=True)
    secrets = st.sampled_from(ANY_CAMPAIGNS + 2 * SECRETS.get(kind, []))
    return st.lists(st.tuples(secrets, pair, st.integers(1, 6)), max_size=3)


def played(kind, turns):
    camp = pk.example(EXAMPLES[kind]) if kind else two_houses()
    for name in camp.systems:
        camp[name].play_until(turns)
    return camp


@pytest.mark.parametrize("kind", ["", *SECRETS], ids=lambda kind: kind or "no system")
@settings(max_examples=6, phases=[Phase.generate])
@given(data=st.data())
def test_different_secrets_give_the_same_tables_figures_and_layout(kind, data):
    turns = data.draw(st.integers(0, 2))
    twins = played(kind, turns), played(kind, turns)
    names = in_play(twins[0], kind)
    for camp in twins:
        # Secrets come before and after a public step, and the GM looks at the web meanwhile.
        for secret, who, n in data.draw(deeds(kind, names)):
            secret(camp, who, n)
        camp.plot.sentiment()
        camp.add_actor("Newcomer")
        camp.relate("Newcomer", names[0], "ally")
        for secret, who, n in data.draw(deeds(kind, names)):
            secret(camp, who, n)
    assert_same_to_the_players(*twins)


@pytest.mark.parametrize("kind", SECRETS)
def test_all_the_secrets_at_once_show_to_the_gm_alone(kind):
    plain, camp = played(kind, 1), played(kind, 1)
    who = in_play(camp, kind)[:2]
    for secret in ANY_CAMPAIGNS + SECRETS[kind]:
        steps = len(camp._timeline.steps())
        secret(camp, who, 4)
        assert len(camp._timeline.steps()) > steps
    camp.pin(who[0], 0, 0)
    assert_same_to_the_players(plain, camp)
    assert camp.plot.sentiment().to_json() != plain.plot.sentiment().to_json()
    assert b"Aaron" not in camp.player_view()._timeline.store.content()


@pytest.mark.parametrize("kind", SECRETS)
def test_play_never_names_a_secret_member_to_the_players(kind):
    camp = played(kind, 0)
    camp.rename(in_play(camp, kind)[1], "Zzyzx")
    camp.edit_actor("Zzyzx", secret=True)
    for turn in range(1, 9):
        camp[kind].play_until(turn)
        assert b"Zzyzx" not in camp.player_view()._timeline.store.content()
    assert "Zzyzx" not in str(all_that_shows(camp.player_view()))


def court():
    camp = pk.Campaign("Court", seed=1)
    wheel = camp.add(pk.Wheel)
    for name, influence in {"Queen": 12, "Duke": 9, "Bishop": 8, "Bard": 7}.items():
        status = "ruler" if name == "Queen" else "subject"
        wheel.add_figure(name, influence, status=status, sentiment=7)
    return camp


def test_a_killer_is_secret_until_revealed():
    natural, murder, other_murder = court(), court(), court()
    for camp, killer, cause in [
        (natural, None, 1),
        (murder, "Duke", 6),
        (other_murder, "Queen", 6),
    ]:
        camp["wheel"].trigger("death", "Bard", killer, rolls=[cause])
    assert_same_to_the_players(natural, murder)
    assert_same_to_the_players(murder, other_murder)
    murder["wheel"].edit("Bard", killer_known=True)
    assert murder.player_view().sentiment_graph().edges["Duke", "Bard"]["label"] == "killed"


def test_what_a_false_ally_feels_is_secret_until_they_betray():
    twins = court(), court()
    for camp, truth in zip(twins, [2, 6], strict=True):
        camp["wheel"].trigger("betrayal", "Duke")
        camp["wheel"].edit("Duke", sentiment=truth)
    assert_same_to_the_players(*twins)
    camp = twins[0]
    assert camp.hooks().kind[0] == "secret foe"
    assert camp.player_view().sentiment_graph().edges["Duke", pk.PARTY]["sentiment"] == 100
    camp.decide(camp.decisions[0], "betray")
    assert camp.player_view().sentiment_graph().edges["Duke", pk.PARTY]["sentiment"] == -100


def test_the_truth_of_a_rumor_is_secret_until_revealed():
    twins = court(), court()
    for camp, true in zip(twins, [True, False], strict=True):
        camp["wheel"].add_rumor("Duke", "He is a changeling.", "A", true=true, heard=True)
    assert_same_to_the_players(*twins)
    for camp in twins:
        camp["wheel"].edit_rumor("Duke", "A", truth_known=True)
    assert [list(camp.player_view()["wheel"].rumors().true) for camp in twins] == [[True], [False]]


def test_a_stranger_at_the_moot_keeps_their_disposition():
    twins = pk.example("moot"), pk.example("moot")
    for camp, disposition in zip(twins, ["enemy", "favorable"], strict=True):
        camp["moot"].add_noble("Stranger", rank="baron", disposition=disposition, met=False)
    assert_same_to_the_players(*twins)


WHO = ["Queen", "Duke"]


@pytest.mark.parametrize(
    ("secret", "reveal", "word"),
    [
        (secret_actor, lambda camp: camp.edit_actor("Aaron Shade 1", secret=False), "spymaster"),
        (secret_tie, lambda camp: camp.reveal_tie(*WHO), "blackmail 1"),
        (notes, lambda camp: camp.edit_actor("Queen", notes_secret=False), "Buried 1"),
        (journal_entry, lambda c: c.edit_entry(c.journal().index[-1], secret=False), "by night"),
        (aim, lambda c: c["wheel"].edit_aim("Queen", "Seize tower 1", secret=False), "Seize"),
    ],
    ids=["actor", "tie", "notes", "journal entry", "aim"],
)
def test_a_secret_can_be_revealed(secret, reveal, word):
    camp = court()
    secret(camp, WHO, 1)
    assert word not in str(all_that_shows(camp.player_view()))
    reveal(camp)
    assert word in str(all_that_shows(camp.player_view()))


def test_a_revealed_tie_keeps_its_place_over_a_stronger_cover():
    camp = two_houses()
    camp.relate("Bo", "Ada", -50, "envy", secret=True)
    assert camp.reveal_tie("Bo", "Ada").warnings == []
    assert camp.player_view().sentiment_graph().edges["Bo", "Ada"]["sentiment"] == -50


def test_an_agenda_can_be_revealed():
    camp = pk.example("factions")
    faction = in_play(camp, "factions")[0]
    agenda(camp, [faction], 5)
    assert "5 ships" not in str(all_that_shows(camp.player_view()))
    camp["factions"].reveal_agenda(faction)
    assert "5 ships" in camp.player_view()["factions"].table().agenda[faction]


def test_the_view_has_no_seed_and_takes_no_step():
    view = court().player_view()
    assert view.seed is None
    for change in (view.undo, view["wheel"].play_turn, lambda: view.add_actor("Spy")):
        with pytest.raises(pk.PolitikError, match="read-only"):
            change()
