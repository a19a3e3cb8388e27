"""The Ember Throne: an old queen who will not name her heir, run with the Wheel."""

from politik.campaign.campaign import Campaign
from politik.campaign.examples import Example
from politik.core.actors import PARTY
from .example_rumors import ABOUT_FIGURES, ABOUT_SITUATIONS
from .handle import Wheel

QUEEN, DUKE, PRINCESS = "Queen Ysolde", "Duke Orrin", "Princess Maren"
CHANCELLOR, PRELATE, BANKER = "Chancellor Voss", "Prelate Hesk", "Dame Quill"
MARSHAL, POET, SPY = "Marshal Brandt", "Lio Farrow", "Tam the Lamplighter"
WREN, TOBIAS, PALACE, TEMPLE = "Sir Wren", "Tobias Ash", "The Palace", "The Ember Temple"

# Influence, Sphere, status, Sentiment; then position, desires, methods, history and goal.
FIGURES = {
    QUEEN: (
        (13, "sway", "ruler", 9),
        "Queen of Cindral",
        "To be needed until her last breath",
        "Promises everyone a little, in private",
        "Took the throne at nineteen, over her brother's claim",
        "Hand on a realm that no one faction owns",
    ),
    DUKE: (
        (12, "riches", "claimant", 2),
        "Warden of the Mines",
        "The crown that his father was denied",
        "Buys debts, then calls them in",
        "The Queen's nephew, raised far from court on purpose",
        "Be crowned, lawfully if possible",
    ),
    PRINCESS: (
        (10, "knowledge", "claimant", 12),
        "Keeper of the Archive",
        "To be judged on her work",
        "Reads everything, and forgets nothing",
        "Born five months after a hurried royal wedding",
        "Rule under a written charter",
    ),
    CHANCELLOR: (
        (11, "knowledge", "subject", 7),
        "Chancellor",
        "Order, and to be its author",
        "Delay, precedent and mislaid papers",
        "A clerk's son who has outlasted four rivals",
        "A long regency, with himself at its head",
    ),
    PRELATE: (
        (9, "sway", "subject", 4),
        "Tender of the Ember",
        "A sign that the flame still cares",
        "Sermons that name nobody",
        "Was a soldier until the burning of Harl",
        "Make the temple the maker of monarchs",
    ),
    BANKER: (
        (9, "riches", "subject", 8),
        "Mistress of the Mint",
        "A title that cannot be laughed at",
        "Lends to both sides",
        "Widowed twice, and richer each time",
        "See her daughter married to the winner",
    ),
    MARSHAL: (
        (8, "sway", "subject", 10),
        "Marshal of the Marches",
        "Pay for her soldiers",
        "Says it to your face",
        "Held the pass at Harl, and gave the order to burn the town",
        "Keep the army out of the succession",
    ),
    POET: (
        (7, "sway", "subject", 12),
        "Master of Revels",
        "One work that outlives him",
        "Flattery by day, lampoons by night",
        "Came from across the strait with no past to speak of",
        "Be free of the people who sent him",
    ),
}

COUNCIL = "Summon the Great Council to name an heir"
DELAY = "Put off the Great Council until spring"
DOUBT = "Cast doubt on the Princess's birth"
PROOF = "Prove the Princess's birth lawful"
PAY = "Pay the army of the Marches"
DISBAND = "Disband the army of the Marches"
CHARTER = "Put a charter of rights before the estates"
ANOINT = "Make the temple's blessing a condition of the crown"
TRUCE = "Renew the truce with Veyra"
TOLLS = "Seize Veyran ships for unpaid tolls"
REGENCY = "Have the Queen declared unfit to rule"
PROGRESS = "Show the Queen to the provinces, alive and well"
GUARD = "Put the Duke's men on the palace gates"
GATES = "Keep the palace gates in neutral hands"
CONFLICTS = {
    DELAY: COUNCIL,
    DOUBT: PROOF,
    DISBAND: PAY,
    ANOINT: CHARTER,
    TOLLS: TRUCE,
    REGENCY: PROGRESS,
    GUARD: GATES,
}
#: The matters of state, each with its Sphere. Any other Aim is personal.
NATIONAL = {
    COUNCIL: "sway",
    DELAY: "sway",
    DOUBT: "sway",
    PROOF: "knowledge",
    PAY: "riches",
    DISBAND: "riches",
    CHARTER: "knowledge",
    ANOINT: "sway",
    TRUCE: "sway",
    TOLLS: "riches",
    REGENCY: "knowledge",
    PROGRESS: "sway",
    GUARD: "riches",
    GATES: "sway",
}
PUBLIC = (COUNCIL, DELAY, PAY, CHARTER, TRUCE)

AIMS = {
    QUEEN: (
        DELAY,
        "Be seen riding at the midsummer hunt",
        TRUCE,
        "Win back her sister's friendship",
        PAY,
        "Have her physician sworn to silence",
        "Choose who will read her will",
        "Take the salute of the Marches in person",
        PROGRESS,
        GATES,
        "Make her peace with the temple",
        "Burn one of her two wills",
    ),
    DUKE: (
        COUNCIL,
        "Buy up the Chancellor's debts",
        DOUBT,
        DISBAND,
        "Move his father's bones to the royal crypt",
        TOLLS,
        "Hire the Free Lances for the winter",
        "Open the deep seam at Corve",
        REGENCY,
        GUARD,
        "Have his own head put on a medal",
    ),
    PRINCESS: (
        PROOF,
        "Find the midwife who left court",
        CHARTER,
        "Read her mother's sealed letters",
        TRUCE,
        "Found a school for clerks",
        "Learn who pays Lio Farrow",
        PROGRESS,
        "Trace the army's missing pay",
        GATES,
        "Meet the Duke alone, once",
    ),
    CHANCELLOR: (
        DELAY,
        "Draft an act of regency",
        "Recover a letter that he should have burned",
        DISBAND,
        "Place a clerk in the Duke's household",
        "Audit the Mint",
        "Find a precedent for a third heir",
        REGENCY,
        "Lose the muster rolls in a small fire",
        "Take custody of the Great Seal",
        "Move his ward out of Tarn",
    ),
    PRELATE: (
        COUNCIL,
        DOUBT,
        "Lead a pilgrimage to Harl",
        ANOINT,
        "Hear the Queen's confession",
        "Silence the preacher of the docks",
        "Fill the temple for the Night of Coals",
        GUARD,
        "Bring the Marshal before a temple court",
        "Confess what became of the Ember",
    ),
    BANKER: (
        "Buy the barony of Tarn",
        PAY,
        TOLLS,
        "Settle a dowry that no heir could refuse",
        "Call in the light coin quietly",
        "Underwrite the next coronation",
        "Corner the winter grain",
        GUARD,
        "Buy the Free Lances out from under the Duke",
        "Get her daughter presented at court",
        "Send half her gold abroad",
    ),
    MARSHAL: (
        PAY,
        "Get her son home from the Duke's household",
        TRUCE,
        "Talk the Ninth out of marching on the city",
        "Win a pardon for the deserters of Harl",
        "Have the captains swear to the throne, whoever holds it",
        GATES,
        PROGRESS,
        "Ask the Prelate's forgiveness",
    ),
    POET: (
        "Stage The Phoenix Bride before the Queen",
        TRUCE,
        "Win a place at the Duke's table",
        CHARTER,
        "Get his sister out of Veyra",
        "Have the whole city sing one song of his",
        PROGRESS,
        "Turn the lamplighter's own courier",
        "Tell the Princess his real name",
        "Be named poet to the next monarch",
        "Have his Veyran papers stolen back",
    ),
}

# From, to, sentiment, label, mutual, secret.
TIES = [
    (QUEEN, PRINCESS, 60, "daughter, kept at arm's length", False, False),
    (PRINCESS, QUEEN, 90, "mother", False, False),
    (QUEEN, DUKE, -60, "the old quarrel", True, False),
    (DUKE, PRINCESS, -100, "rival heirs", True, False),
    (DUKE, PRELATE, 80, "patron of the temple", True, False),
    (CHANCELLOR, QUEEN, 70, "thirty years of service", True, False),
    (CHANCELLOR, QUEEN, -50, "wants her declared unfit", False, True),
    (MARSHAL, QUEEN, 100, "sworn sword", False, False),
    (MARSHAL, PRELATE, -80, "the burning of Harl", True, False),
    (BANKER, DUKE, 50, "lends to", True, False),
    (BANKER, PRINCESS, 40, "also lends to", False, False),
    (POET, PRINCESS, 80, "confidants", True, False),
    (CHANCELLOR, BANKER, -50, "suspects the coinage", False, False),
    (SPY, POET, -40, "blackmails", False, True),
    (SPY, DUKE, 50, "sells secrets to", False, True),
]


def build(seed: int) -> Campaign:
    camp = Campaign("The Ember Throne", seed=seed)
    add_court(camp)
    add_knights(camp)
    camp.add_actor(TEMPLE, kind="group", about="Keeps the Ember, and crowns whom it burns for.")
    camp.link(PRELATE, "leads", TEMPLE)
    return camp


def add_knights(camp: Campaign) -> None:
    """The players' characters, and the facts that bind them to the court."""
    camp.add_actor(
        WREN, kind="pc", about="A drover, knighted on the north road.", aliases=["the Drover"]
    )
    camp.add_actor(TOBIAS, kind="pc", about="A hedge scholar with expensive tastes.")
    camp.add_actor(PALACE, kind="place", about="Two hundred rooms, and forty of them heated.")
    camp.link(QUEEN, "holds", PALACE)
    camp.link(PRINCESS, "kin of", QUEEN, role="daughter")
    camp.link(DUKE, "kin of", QUEEN, role="nephew")
    camp.link(MARSHAL, "serves", QUEEN)
    camp.link(WREN, "serves", PRINCESS, role="sworn knight")
    camp.link(TOBIAS, "owes", BANKER, role="four hundred crowns", secret=True)
    camp.link(SPY, "has a hold on", POET, role="a packet of letters", secret=True)
    camp.reveal_tie(CHANCELLOR, QUEEN, to=TOBIAS)


def add_court(camp: Campaign) -> None:
    # As written, at 10, this court would mostly be gone within a season.
    court = camp.add(Wheel, party_influence=7, target=8)
    for name, (standing, position, desires, methods, history, goal) in FIGURES.items():
        court.add_figure(
            name,
            *standing,
            position=position,
            desires=desires,
            methods=methods,
            history=history,
            goal=goal,
        )
    for name, aims in AIMS.items():
        own_sphere = FIGURES[name][0][1]
        for aim in aims:
            court.add_aim(
                name,
                aim,
                NATIONAL.get(aim, own_sphere),
                "national" if aim in NATIONAL else "personal",
                [CONFLICTS[aim]] if aim in CONFLICTS else [],
                secret=aim not in PUBLIC,
            )
    camp.add_actor(SPY, secret=True, notes="Veyra's spymaster in the city. Lights the palace yard.")
    camp.add_actor(PARTY, notes="Saved the Princess on the north road, and were knighted for it.")
    for source, target, sentiment, label, mutual, secret in TIES:
        camp.relate(source, target, sentiment, label=label, mutual=mutual, secret=secret)
    for title in ABOUT_SITUATIONS:
        court.add_situation(title)
    for about, lines in (ABOUT_FIGURES | ABOUT_SITUATIONS).items():
        for line in lines:
            court.add_rumor(about, line[2:], true=line[0] == "T")


EXAMPLE = Example(
    "succession",
    "The Wheel: an old queen who will not name her heir.",
    build,
    "Start here: see a week of intrigue become your next game night.",
)
