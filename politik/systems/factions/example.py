"""Brinewick: a harbor town whose sea wall is failing, with five Factions and a god."""

from politik.campaign.campaign import Campaign
from politik.campaign.examples import Example
from .handle import FactionGame

#: Name, Power, theme, Motivation, Traits and place.
_FACTIONS = (
    ("Harbor Guild", 4, "shipowners", "to own all that floats", "greedy, patient", "the quays"),
    ("Eel Runners", 3, "smugglers", "to answer to nobody", "bold, loyal", "the marsh"),
    ("Wall Wardens", 4, "engineers", "to keep the sea out", "stubborn, honest", "the sea wall"),
    ("House Verrane", 3, "old nobility", "to matter again", "proud, indebted", "the high town"),
    (
        "Drowned Choir",
        3,
        "a sea cult",
        "to give the town back",
        "secretive, pious",
        "the cisterns",
    ),
)
#: Objective, obstacle, scheme, and the status quo that a success sets.
_AGENDAS = {
    "Harbor Guild": (
        "to levy a toll on the marsh channels",
        "only the Eel Runners know where they run",
        "they are bribing a pilot to draw a chart",
        "Every boat in the marsh pays the Guild, or runs from it.",
    ),
    "Eel Runners": (
        "to land cargo inside the walls",
        "the sluice gate is locked at dusk",
        "they are courting the keeper's son",
        "Contraband comes through the sluice every moonless night.",
    ),
    "Wall Wardens": (
        "to rebuild the north wall before the autumn tides",
        "the only good stone is in the Verrane mausoleum",
        "they are petitioning the council to seize it",
        "The north wall is sound, and built of noble tombs.",
    ),
    "House Verrane": (
        "to win back the harbormaster's chair",
        "the Guild holds their debts",
        "they are arranging a rich marriage",
        "A Verrane signs for every ship that docks.",
    ),
    "Drowned Choir": (
        "to raise the sunken bell",
        "it lies under the Wardens' pump house",
        "they are tunnelling from the cisterns",
        "A bell tolls under the streets at each high tide.",
    ),
}
_FEUDS_AND_PACTS = (
    ("Harbor Guild", "Eel Runners", -80, "tolls and contraband"),
    ("Wall Wardens", "Drowned Choir", -100, "the sea wall"),
    ("Harbor Guild", "House Verrane", -60, "the harbormaster's chair"),
)
_LEANINGS = (
    ("House Verrane", "Wall Wardens", -60, "grave robbers"),
    ("Harbor Guild", "Wall Wardens", 20, "dry warehouses"),
    ("Eel Runners", "House Verrane", 20, "good customers"),
    ("The Lamp Mother", "Wall Wardens", 70, "her faithful"),
    ("The Lamp Mother", "Drowned Choir", -90, "heretics"),
)


def build(seed: int) -> Campaign:
    camp = Campaign("Brinewick", seed=seed)
    # With no abandoning, nothing costs Power, and nearly everyone reaches 10 within a season.
    game = camp.add(FactionGame, abandon_after=2)
    for name, power, theme, motivation, traits, place in _FACTIONS:
        game.add_faction(name, power, False, theme, motivation, traits, place)
        game.set_agenda(name, *_AGENDAS[name])
    game.add_faction(
        "The Lamp Mother",
        power=3,
        divine=True,
        theme="goddess of safe return",
        motivation="to see every boat home",
        traits="watchful, jealous",
        place="the lighthouse",
    )
    game.reveal_agenda("Wall Wardens")
    for source, target, sentiment, label in _FEUDS_AND_PACTS:
        camp.relate(source, target, sentiment, label, mutual=True)
    for source, target, sentiment, label in _LEANINGS:
        camp.relate(source, target, sentiment, label)
    camp.relate("House Verrane", "Drowned Choir", 70, "the heir is a convert", secret=True)
    game.allocate("Eel Runners", own=1, hinder={"Harbor Guild": 2})
    game.add_news("Wet footprints lead out of a bricked-up well.", faction="Drowned Choir")
    game.add_news("Masons are measuring the Verrane tombs.", "the high town", seen=True)
    game.add_timeline(
        "The King Tide",
        steps=[
            ("The wells turn brackish.", 2),
            ("The gulls leave, and the fishing fails.", 3),
            ("A crack opens in the north wall.", 3),
            ("The tide comes in, and does not go out.", 2),
        ],
        doom="The low town drowns.",
        stakes="Four thousand people live below the wall.",
        figures=["Drowned Choir", "Wall Wardens"],
    )
    _add_people(camp)
    return camp


def _add_people(camp: Campaign) -> None:
    camp.add_actor("Marsh Jenny", kind="pc", about="Knows every channel, and sells none.")
    camp.add_actor("Brother Aldous", kind="pc", about="Tends the lamp, and doubts it.")
    camp.add_actor("Isaude Verrane", about="The heir, who has taken to walking by the cisterns.")
    camp.add_actor("The Sea Wall", kind="place")
    camp.edit_actor("The Lamp Mother", kind="person")
    camp.link("Marsh Jenny", "member of", "Eel Runners", role="pilot")
    camp.link("Brother Aldous", "serves", "The Lamp Mother")
    camp.link("Isaude Verrane", "leads", "House Verrane")
    camp.link("Isaude Verrane", "member of", "Drowned Choir", secret=True)
    camp.reveal_link("Isaude Verrane", "member of", "Drowned Choir", to="Brother Aldous")
    camp.link("House Verrane", "owes", "Harbor Guild", role="three ships' worth")
    camp.link("Wall Wardens", "holds", "The Sea Wall")


EXAMPLE = Example(
    "factions",
    "The Faction Game: five Factions, a god and a failing sea wall.",
    build,
    "See how the factions' week becomes news for your table.",
)
