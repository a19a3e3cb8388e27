"""politik's own lines for suggested Aims and rumors. A slot may hold a person or a group."""

from politik.core.blanks import SuggestionTable
from .house_rules import SPHERES

_RULER = {"ruler": "who rules"}
_SELF = {"self": "the Figure", **_RULER}

AIMS = SuggestionTable(
    "Aims",
    "What a Figure sets out to do, such as “Buy the guard (riches, personal)”.",
    """
    [is harmed] Make {other} pay for that injury (sway, personal)
    [is harmed] Find out who put {other} up to it (knowledge, personal)
    [is harmed] Win back what was lost to {other} (riches, personal)
    [is harmed] Buy protection against another blow (riches, personal)
    [is helped] Repay {other} before the favor is called in (riches, personal)
    [is helped] Turn the goodwill of {other} into a pact (sway, personal)
    [is accused] Break the witnesses that {other} brought to the trial (knowledge, personal)
    [is accused] Bring a countercharge against {other} (sway, personal)
    [is found guilty] Buy a pardon (riches, personal)
    [is found guilty] Prove that {other} rigged the trial (knowledge, personal)
    [is found innocent] Wring a public apology from {other} (sway, personal)
    [is exposed] Hunt down whoever spread the story (knowledge, personal)
    [is exposed] Drown the scandal in good works (riches, personal)
    [is blamed for unrest] Quiet the streets with free food (riches)
    [is blamed for unrest] Shift the blame for the riots onto {someone} (sway, personal)
    [takes the throne] Have every officer swear a new oath (sway)
    [takes the throne] Root out those still loyal to {other} (knowledge)
    [takes the throne] Reward the backers of the new reign (riches)
    [is overthrown] Gather the old guard for a return to power (sway, personal)
    [is overthrown] Learn who changed sides, and for how much (knowledge, personal)
    [betrays the party] Sell the party's secrets to {someone} (knowledge, personal)
    [fails] Find a scapegoat for the last setback (sway, personal)
    [fails] Borrow enough from {someone} to start again (riches, personal)
    [fails] Learn who leaked the last plan (knowledge, personal)
    [fails] Replace the advisers who got it wrong (sway, personal)
    Catch {rival} in a lie before witnesses (knowledge, personal)
    Buy up the debts of {rival} (riches, personal)
    Have {rival} shut out of the council (sway)
    Place a spy close to {rival} (knowledge, personal)
    Lure away the best people of {rival} (riches, personal)
    Force {rival} to ask for a truce (sway, personal)
    Win a high office for {friend} (sway)
    Go into business with {friend} (riches, personal)
    Test whether {friend} can still be trusted (knowledge, personal)
    Bury the evidence against {friend} (knowledge, personal)
    Pay off {creditor} in full (riches, personal)
    Find something to hold over {creditor} (knowledge, personal)
    Collect from {debtor}, in money or in service (riches, personal)
    Steal back the proof from {blackmailer} (knowledge, personal)
    Use {pawn} to swing a vote (sway)
    Secure an inheritance for {kin} (riches, personal)
    Keep {kin} out of a scandal (sway, personal)
    Become indispensable to {master} (sway, personal)
    Put {servant} in charge of the archives (knowledge)
    Silence the doubters within {group} (sway, personal)
    Win a rich contract for {group} (riches)
    Make {holding} pay its way (riches)
    Have the last word on who enters {home} (sway)
    Finish the work that {lost} left undone (sway, personal)
    Get hold of the private papers of {lost} (knowledge, personal)
    Make {killer} answer for the death of {lost} (sway, personal)
    Find a backer for an old dream: “{goal}” (riches, personal)
    Win {someone} over to a private design: “{goal}” (sway, personal)
    Learn who stands in the way of one wish: “{desire}” (knowledge, personal)
    [reigning] Name an heir whom the council will accept (sway)
    [reigning] Find out which claimant is arming (knowledge)
    [reigning] Refill the treasury without a new tax (riches)
    [reigning] Send {someone} away on an honorable errand (sway)
    [claimant] Prove a better claim than that of {ruler} (knowledge, personal)
    [claimant] Buy the bodyguard of {ruler} (riches, personal)
    [claimant] Get {someone} to pledge support for a change of ruler (sway, personal)
    [hostile] Have the party watched day and night (knowledge, personal)
    [hostile] Cut off the party's credit (riches, personal)
    [hostile] Turn {someone} against the party (sway, personal)
    [allied] Win the party an audience with {ruler} (sway, personal)
    [allied] Find out who means the party harm (knowledge, personal)
    [fear, threat, cruel] Make an example of a disloyal servant (sway, personal)
    [fear, threat, power] Frighten {someone} into line (sway, personal)
    [thank, love, gift] Open a free hospital (riches)
    [safe, peace, quiet] Prepare a refuge that nobody knows of (knowledge, personal)
    [revenge, ruin, venge] Track down the last witness to an old wrong (knowledge, personal)
    [name, fame, glory] Raise a monument in the main square (riches, personal)
    [dynasty, marri, heir] Marry an heir to the family of {someone} (sway, personal)
    [behind, listen, spy] Intercept the private letters of {ruler} (knowledge, personal)
    [reform, legal, law, justice] Strike an unjust law from the books (knowledge)
    [counting, wealth, money, trade] Take over the collection of taxes (riches)
    [hostage, exile] Bring an old companion home from captivity (sway, personal)
    [war, army, soldier] Win pensions for the veterans (sway)
    [charm] Become the confidant of {someone} (sway, personal)
    [inherit] Destroy the other copy of the will (knowledge, personal)
    [faith, temple, priest, god] Have a rival teaching condemned (knowledge)
    Find out where {someone} gets so much money (knowledge, personal)
    Break the cipher used by {someone} (knowledge, personal)
    Audit the accounts of the armory (knowledge)
    Unmask the foreign spy on the council (knowledge)
    Take a census of the outer districts (knowledge)
    Reopen the inquiry into an old disaster (knowledge)
    Learn what the new envoy really came for (knowledge)
    Break into the sealed archive (knowledge, personal)
    Question the physician of {ruler} (knowledge, personal)
    Chart a route that avoids the tolls (knowledge)
    Outbid {someone} for the customs contract (riches, personal)
    Lend {someone} more than can be repaid (riches, personal)
    Corner the supply of medicine (riches, personal)
    Pay the garrison its back wages (riches)
    Rebuild the burned quarter (riches)
    Fund an expedition beyond the border (riches)
    Buy the land under the market (riches, personal)
    Fill the public stores before the shortage (riches)
    Outspend everyone on the next festival (riches, personal)
    Raise a private guard (riches, personal)
    Choose the next chief judge (sway)
    Get {someone} to break an old alliance (sway, personal)
    Win the ear of {ruler} (sway, personal)
    Have a curfew declared (sway)
    End the dockworkers' strike (sway)
    Win an amnesty for the rebels (sway)
    Put a friend in command of the watch (sway)
    Lead the delegation to the peace talks (sway)
    Have the foreign envoy expelled (sway)
    Upstage {someone} at the next great occasion (sway, personal)
    """,
    slots={"desire": "their desires", "goal": "their goal", **_RULER},
    notes=(*SPHERES, "national", "personal"),
    turns=3,
)

PASTS = SuggestionTable(
    "Rumors of a Figure's past",
    "Gossip about who a Figure is.",
    """
    [is accused] This is not the first time that {self} has stood trial.
    [is exposed] The story about {self} is the least of it, says a dismissed servant.
    [takes the throne] Years ago a fortune-teller promised {self} the throne, and named the price.
    {self} and {rival} were once the closest of allies.
    The feud between {self} and {rival} began over a forged letter.
    {self} once took the blame for a crime of {friend}.
    {self} was passed over in a will, in favor of {kin}.
    {self} has never said what the money from {creditor} was for.
    {self} swore to {master} only to escape a sentence.
    {self} lied to get into {group}.
    {self} quarreled with {lost} the night before the end.
    [counting, money] {self} kept two sets of books, and still has the true one.
    [hostage, exile] {self} was set free only after swearing to serve the other side.
    [war, soldier] {self} opened the gates to the enemy in the last war.
    [inherit] The will that made {self} rich was signed after the funeral.
    [marri] {self} was already married on the day of that famous wedding.
    [claimant] The papers that prove the claim of {self} are younger than they look.
    {self} was born under another name.
    {self} has a child who is being raised far from here.
    {self} once killed someone, and the family is still paid to keep quiet.
    {self} cannot sleep without a guard at the door.
    {self} and {someone} were lovers, and the letters survive.
    {self} owes everything to a patron whom nobody has seen.
    {self} spent a year in prison, and has had the record destroyed.
    {self} keeps the rites of a forbidden faith.
    {self} once saved the life of {ruler}, and has not yet asked for anything.
    {self} is far poorer than the clothes suggest.
    {self} did not write the speech that made them famous.
    {self} ran from a duel, and {someone} saw it.
    {self} was a paid informer under the last government.
    {self} takes a drug every morning, and cannot do without it.
    {self} is the only survivor of a voyage that nobody will discuss.
    {self} gambled away the family home in one night.
    {self} has an elder sibling, who is locked away somewhere.
    {self} secretly supports the family of an executed traitor.
    {gone} left a sealed letter, and nobody will admit to having it.
    The fortune of {gone} was never found.
    {gone} had been about to name a traitor.
    Someone searched the rooms of {gone} before the guards came.
    An old servant of {gone} is selling secrets, one at a time.
    {someone} did very well out of what happened to {gone}.
    """,
    slots={"gone": "the Figure, once out of play", **_SELF},
    public=True,
    turns=3,
)

DOINGS = SuggestionTable(
    "Rumors of a Figure's doings",
    "Gossip about what a Figure is up to.",
    """
    [is harmed] {self} has sworn to get even with {other}.
    [is accused] {self} has been paying visits to the witnesses of {other}.
    [is found guilty] {self} is packed and ready to run.
    [is exposed] {self} has put a price on the name of whoever talked.
    [is blamed for unrest] {self} is hiring thugs to clear the streets.
    [takes the throne] {self} is drawing up a list of people to arrest.
    [is overthrown] {self} still meets the old ministers every week.
    {self} is paying a servant of {rival} for gossip.
    {self} has made {rival} a secret offer of peace.
    {self} and {friend} have stopped speaking.
    {self} has missed two payments to {creditor}.
    {self} is about to ruin {debtor}.
    {self} is looking for a way to leave {master}.
    {self} is skimming the funds of {group}.
    {self} is hiding someone at {holding}.
    [claimant] {self} has already ordered the clothes for a coronation.
    [reigning] {self} is ill, and a double sits through the audiences.
    {self} meets {someone} at night, without servants.
    {self} is quietly selling the family treasures.
    {self} has started to have every meal tasted.
    {self} is buying weapons through a third party.
    {self} has a guest whom the staff are forbidden to see.
    {self} writes to a foreign power every week.
    {self} has bought passage abroad for two.
    {self} is having {someone} followed.
    {self} left the rooms of {ruler} white with anger.
    {self} has been asking about poisons.
    {self} is in love, and with the worst possible person.
    {self} has been asking questions about the party.
    """,
    slots=_SELF,
    public=True,
    turns=3,
)

TALK = SuggestionTable(
    "Rumors of a situation",
    "Gossip about a situation, or about the court at large.",
    """
    Whatever they say about {situation}, {someone} knew of it a month before.
    Ask who profits from {situation}, and the trail leads to {someone}.
    A clerk who wrote a report on {situation} has vanished.
    Foreign money is behind {situation}.
    {ruler} has been told only half the truth about {situation}.
    A witness will tell all about {situation}, in return for safe passage.
    The treasury is empty, and the chests on show are full of sand.
    {someone} has been promised the next high office that falls vacant.
    {ruler} has signed an order, to be opened only after a death.
    One of the council is in foreign pay.
    The guard has not been paid for two months.
    The great seal went missing for a night, and was back by morning.
    A prisoner with no name is being kept in unusual comfort.
    An envoy came and left in one night, and saw only {someone}.
    There is a sickness in the outer districts, and it is being hushed up.
    Someone is buying every room that overlooks the parade route.
    The last treaty has a clause that was never read aloud.
    An heir whom everyone thought dead has been seen at the port.
    A new tax is coming, and {someone} is already exempt.
    The servants are leaving the palace, a few each week.
    Half the weapons in the armory exist only on paper.
    A list of names is going round, and two on it have had accidents.
    """,
    slots={"situation": "its title", **_RULER},
    public=True,
)

TABLES = (AIMS, PASTS, DOINGS, TALK)
