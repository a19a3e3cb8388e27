"""What a system keeps from the players can be told to one of them, to all, and hidden again."""

import pytest

import politik as pk
from politik.campaign.reading import read


def wheel(event, *who, sentiment=2, **dice):
    camp = pk.Campaign("Court", seed=1)
    game = camp.add(pk.Wheel)
    game.add_figure("Queen", 12, status="ruler", sentiment=7)
    game.add_figure("Duke", 9, sentiment=sentiment, goal="A crown of his own")
    game.trigger(event, *who, **dice)
    return camp


def war():
    camp = pk.example("rebellion")
    game = camp["rebellion"]
    powers = read(game).state.rules.powers
    name, power = next(
        (name, power)
        for name, held in game.table()["powers"].items()
        for power in held
        if (powers[power].aim, powers[power].check) == ("rival", "espionage")
    )
    target = next(it for it in game.table().index if it != name)
    game.order(name, power, target)
    return camp, name, target


def liar():
    return (
        wheel("lies", "Duke"),
        "reveal_matter",
        [1],
        lambda it: "Duke" in str(it.matters().values),
    )


def false_ally():
    camp = wheel("betrayal", "Duke", sentiment=4)
    return camp, "reveal_matter", [1], lambda it: it.table()["sentiment"]["Duke"] == 4


def profile():
    camp = wheel("lies", "Duke")
    return camp, "reveal_profile", ["Duke"], lambda it: "crown" in it.profiles()["goal"]["Duke"]


def motivation():
    camp = pk.example("factions")
    name = camp["factions"].table().index[0]
    return camp, "reveal_motivation", [name], lambda it: bool(it.table()["motivation"][name])


def mood():
    camp = pk.example("moot")
    title = next(iter(read(camp["moot"]).state.items))
    return camp, "reveal_item", [title], lambda it: read(it).state.items[title].mood is not None


def order():
    camp, name, _ = war()
    return camp, "reveal_order", [name], lambda it: any(it.orders()["order"].str.contains("→"))


def sabotage():
    camp, name, target = war()
    camp["rebellion"].play_turn(outcomes={name: True})

    def shows(game):
        ties = read(game).system.ties(read(game).state)
        return "struck in secret at" in [tie.label for tie in ties]

    return camp, "reveal_sabotage", [name, target], shows


@pytest.mark.parametrize("made", [liar, false_ally, profile, motivation, mood, order, sabotage])
def test_it_goes_to_one_then_to_all_and_then_back(made):
    camp, verb, which, shows = made()
    camp.add_actor("Rocco", kind="pc")
    system = camp.systems[0]
    reveal, views = getattr(camp[system], verb), ("Rocco", None)

    def knowing():
        return [who for who in views if shows(camp.player_view(who)[system])]

    def stores():
        return [read(camp.player_view(who)).store.content() for who in views]

    before = stores()
    assert knowing() == []
    reveal(*which, to="Rocco")
    assert knowing() == ["Rocco"] and stores()[1] == before[1]
    assert camp.player_view("Rocco").journal()["text"].iloc[-1].startswith("It comes to light")
    reveal(*which)
    assert knowing() == ["Rocco", None]
    reveal(*which, secret=True)
    assert knowing() == ["Rocco"]
    reveal(*which, secret=True)
    assert stores() == before


def test_whoever_knew_one_order_does_not_know_the_next():
    camp, name, _ = war()
    camp.add_actor("Rocco", kind="pc")
    camp["rebellion"].reveal_order(name, to="Rocco")
    camp["rebellion"].order(name, "rest")
    assert "rest" not in set(camp.player_view("Rocco")["rebellion"].orders()["order"])
