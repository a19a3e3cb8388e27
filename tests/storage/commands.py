"""Commands of every system, with arguments that are often right and sometimes refused.

Each takes a handle and `one`, which chooses among what it is given.
"""

import politik as pk
from politik.systems.moot.rules.tables import EVENTS

TEXTS = ["Take the harbor", "Hold the {0} bridge", "Þórr’s\tdebt"]
NEWCOMERS = ["Tam", "Vey", "Orrin"]


def someone(game, one):
    return one(game.table().index)


def player(moot, one):
    nobles = moot._state.nobles
    return moot._world.name_of(one([key for key in nobles if nobles[key].player]))


def meeting(moot, one):
    character = player(moot, one)
    return character, one(moot.diary(character).index)


EVERY_SYSTEM = [
    lambda game, one: game.play_turn(),
    lambda game, one: game.play_turn(rolls=[one([1, 2, 4, 6, 20])]),
    lambda game, one: game.roll_cast(2, again=True),
    lambda game, one: game.remove(someone(game, one)),
    lambda game, one: game.set_rules(turn_days=one([3, 7, 30])),
]
BY_SYSTEM = {
    "wheel": [
        lambda court, one: court.add_figure(one(NEWCOMERS), status=one(["subject", "claimant"])),
        lambda court, one: court.add_aim(someone(court, one), one(TEXTS), again=True),
        lambda court, one: court.request(someone(court, one), one(TEXTS)),
        lambda court, one: court.trigger(rolls=[one(range(1, 101))]),
        lambda court, one: court.add_rumor(someone(court, one), one(TEXTS)),
        lambda court, one: court.rumor(),
        lambda court, one: court.edit(someone(court, one), influence=one([0, 1, 12])),
    ],
    "factions": [
        lambda game, one: game.add_faction(one(NEWCOMERS), divine=one([False, True])),
        lambda game, one: game.set_agenda(someone(game, one), one(TEXTS), "but", "so"),
        lambda game, one: game.allocate(someone(game, one), hinder={someone(game, one): 1}),
        lambda game, one: game.allocate(pk.PARTY, help={someone(game, one): 2}, keep=True),
        lambda game, one: game.abandon(someone(game, one)),
        lambda game, one: game.add_timeline(one(TEXTS), [("Omens", 1)], "Doom", figures="Tam"),
        lambda game, one: game.edit(someone(game, one), power=one([0, 1, 9])),
    ],
    "influence": [
        lambda city, one: city.add_organization(one(NEWCOMERS), one(["d4", "d12"])),
        lambda city, one: city.play_turn(outcomes={someone(city, one): one([False, True])}),
        lambda city, one: city.add_landmark(one(TEXTS), someone(city, one)),
        lambda city, one: city.edit(someone(city, one), members=one([0, 1, 200])),
    ],
    "moot": [
        lambda moot, one: moot.add_noble(one(NEWCOMERS), "baron", player=one([False, True])),
        lambda moot, one: moot.convene(attendance=14),
        lambda moot, one: moot.next_period(),
        lambda moot, one: moot.add_item(one(TEXTS)),
        lambda moot, one: moot.attend(player(moot, one), one(moot.social_events().index)),
        lambda moot, one: moot.meetings(player(moot, one)),
        lambda moot, one: moot.discuss(*meeting(moot, one)),
        lambda moot, one: moot.sway(*meeting(moot, one)),
        lambda moot, one: moot.trigger(one(EVENTS), player(moot, one)),
        lambda moot, one: moot.vote(one(moot.agenda().index), one(["for", "against"])),
    ],
    "clocks": [
        lambda city, one: city.add_faction(one(NEWCOMERS)),
        lambda city, one: city.add_clock(one(TEXTS), 2, someone(city, one), one([1, "fortune"])),
        lambda city, one: city.tick(one(city.clocks().index), one([-2, 9])),
        lambda city, one: city.rename_clock(one(city.clocks().index), one(TEXTS)),
        lambda city, one: city.reveal_clock(one(city.clocks().index), one([False, True])),
        lambda city, one: city.set_rules(tracks={one(["tier", "heat"]): (0, 2), "status": (-3, 3)}),
    ],
    "rebellion": [
        lambda war, one: war.add_affiliation(one(NEWCOMERS), one(war.kinds().index), 5),
        lambda war, one: war.order(someone(war, one), "rest"),
        lambda war, one: war.order(someone(war, one), one(war.powers().index), someone(war, one)),
        lambda war, one: war.adjust(someone(war, one), one([-9, 4])),
        lambda war, one: war.declare_victory(one([None, someone(war, one)])),
    ],
}


def actor(camp, one):
    return one(camp.actors().index)


def decide(camp, one):
    decision = one(camp.decisions)
    camp.decide(decision, one(decision.options or TEXTS))


CAMPAIGN = [
    decide,
    decide,
    lambda camp, one: camp.dismiss(one(camp.decisions)),
    lambda camp, one: camp.advance(weeks=one([1, 5])),
    lambda camp, one: camp.add_actor(one(NEWCOMERS), secret=one([False, True])),
    lambda camp, one: camp.rename(actor(camp, one), one(NEWCOMERS)),
    lambda camp, one: camp.remove_actor(actor(camp, one)),
    lambda camp, one: camp.relate(actor(camp, one), actor(camp, one), one([-100, 60])),
    lambda camp, one: camp.add_note(one(TEXTS), [actor(camp, one)]),
    lambda camp, one: camp.edit_entry(one(camp.journal().index), one(TEXTS), secret=False),
]
