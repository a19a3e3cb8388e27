"""Small games, and dice that say how each Agenda goes."""

import politik as pk

#: An Agenda's face and the face against it, too far apart for Power to matter.
WIN, LOSE = [19, 1], [1, 19]


def game_of(gods=None, rules=None, **powers):
    """Mortal Factions, each with an Agenda. By default the unallocated spend nothing."""
    camp = pk.Campaign("Test", seed=1)
    game = camp.add(pk.FactionGame, **{"allocation": "idle", **(rules or {})})
    for name, power in powers.items():
        game.add_faction(name, power)
        game.set_agenda(name, f"{name}'s prize", "it is guarded", "they dig")
    for name, power in (gods or {}).items():
        game.add_faction(name, power, divine=True)
    return camp, game


def power(game):
    return game.table()["power"].to_dict()


def verdicts(camp):
    """How each Agenda's latest roll went."""
    rolls = camp.journal().query("kind == 'roll'")
    return dict(zip(rolls["actors"], rolls["outcome"], strict=True))


def offering(camp, option):
    return [decision for decision in camp.decisions if option in decision.options]


def asking(camp, words):
    return [decision for decision in camp.decisions if words in decision.prompt]
