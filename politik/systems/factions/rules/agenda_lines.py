"""politik's own lines for suggested Agendas. No verb agrees with a name, which may be plural."""
# ruff: noqa: E501

from politik.core.blanks import SuggestionTable

AGENDAS = SuggestionTable(
    "Agendas",
    "What a Faction wants: “to seize the arsenal; however, it is guarded; therefore, they dig”.",
    """
    [is harmed] to take revenge on {other}; however, an open attack would start a war; therefore, they are hiring outsiders to do it
    [is harmed] to make {other} pay for meddling; however, they have no proof; therefore, they are hunting the go-between
    [is harmed] to get even with {other}; however, they are the weaker side; therefore, they are courting a bigger ally
    [is harmed] to humiliate {other} for crossing them; however, nobody would believe mere gossip; therefore, they are staging a scandal before witnesses
    [is harmed] to burn the stores of {other} in reprisal; however, the stores are moved every week; therefore, they are bribing a driver
    [is harmed] to punish the agent whom {other} sent against them; however, the agent is in hiding; therefore, they are watching the agent's family
    [is harmed] to wring damages from {other}; however, no judge will hear the case; therefore, they are seizing goods instead
    [is harmed] to repay {other} with a spy of their own; however, all their faces are known; therefore, they are recruiting a stranger
    [is harmed] to avenge themselves on the friends of {other}; however, those friends are well guarded; therefore, they are starting with the least of them
    [is harmed] to teach {other} to keep out of their affairs; however, threats have not worked; therefore, they are planning to take a hostage
    [is harmed] to wreck the next venture of {other}, blow for blow; however, they do not know what it is; therefore, they are intercepting messages
    [is harmed] to settle the score with {other}; however, their own elders want peace; therefore, the young ones are acting alone
    [is helped] to repay their debt to {other}; however, the price named is a life; therefore, they are looking for a way to fake a death
    [is helped] to bind {other} to them with a pact; however, neither side will sign first; therefore, they are offering a hostage
    [is helped] to stop depending on {other}; however, they have no income of their own; therefore, they are opening a gambling house
    [is helped] to learn what the help of {other} will cost them; however, they dare not ask; therefore, they are getting a clerk drunk
    [abandons its agenda] to win back the members who left after their defeat; however, nobody trusts the leaders; therefore, they are preparing to sacrifice one
    [abandons its agenda] to recover the money sunk in their last plan; however, the broker has fled; therefore, they are hiring trackers
    [abandons its agenda] to prove that they are not finished; however, they can afford only one blow; therefore, they are saving it for the festival
    to steal the best customers of {rival}; however, those customers are afraid to switch; therefore, they are offering free protection
    to split the ranks of {rival}; however, the malcontents have no leader; therefore, they are grooming one
    to have {rival} outlawed; however, no law has been broken yet; therefore, they are planting contraband
    to cut the supply line of {rival}; however, it runs through neutral ground; therefore, they are dressing as bandits
    to get hold of the ledgers of {rival}; however, the ledgers are in cipher; therefore, they are after the bookkeeper
    to force a truce on {rival}; however, they have nothing to bargain with; therefore, they are stealing something sacred
    to win a council seat for {friend}; however, the seat is taken; therefore, they are digging up a scandal
    to open a trade route with {friend}; however, raiders hold the halfway point; therefore, they are buying off the raiders' second-in-command
    to free an agent of {friend} from prison; however, the prisoner is to be moved soon; therefore, they are planning an ambush
    to become the senior partner of {friend}; however, it must not look like a takeover; therefore, they are lending generously
    to share a stronghold with {friend}; however, the best site has tenants; therefore, they are frightening the tenants out
    to put {leader} beyond the reach of the law; however, a warrant is already drawn up; therefore, they are after the only witness
    to get {member} into high office; however, there is an old conviction in the way; therefore, they are having the record stolen
    to be free of their debt to {creditor}; however, they cannot pay; therefore, they are planning to destroy the contract
    to collect from {debtor}; however, the money is gone; therefore, they are demanding a dangerous favor
    to break the hold of {blackmailer}; however, there are copies of the proof; therefore, they are tracing each one
    to get more out of {pawn}; however, fear is wearing off; therefore, they are leaking a first taste of what they know
    to fortify {holding}; however, the neighbors object; therefore, they are building at night
    to outshine every other servant of {master}; however, they get only small errands; therefore, they are inventing a crisis to solve
    to honor {lost} with a great memorial; however, the authorities fear a riot; therefore, they are planning it in secret
    to make {killer} pay for the death of {lost}; however, the law will not act; therefore, they are offering a bounty
    to buy every door and roof at {place}; however, one owner will not sell; therefore, they are making that owner's life a misery
    to drive the watch away from {place}; however, the captain is honest; therefore, they are getting the captain promoted elsewhere
    to charge a toll at {place}; however, the way has always been free; therefore, they are forging an old charter
    to find what is buried under {place}; however, digging would be noticed; therefore, they are posing as repair crews
    to win a patron for their cause, “{motive}”; however, patrons find them alarming; therefore, they are hiring a respectable face
    to bring {someone} round to their cause, “{motive}”; however, talk has failed; therefore, they are arranging a common enemy
    [smuggl, thie, crim] to open a route past the customs post; however, the only guide is in prison; therefore, they are planning a breakout
    [money, noble, greed, bank] to own the public debt; however, the treasurer sees the danger; therefore, they are having the treasurer replaced
    [zealot, devout, faith, cult, church] to have their holy day made law; however, the crowd is indifferent; therefore, they are preparing a miracle
    [mercenar, soldier, bold, army] to be hired as the official guard; however, the streets are too peaceful; therefore, they are paying for trouble
    [scholar, inventive, know] to recover a banned book; however, its owner denies having it; therefore, they are placing a servant in the house
    [exile, refuge, home] to be granted land of their own; however, the only free land is poisoned; therefore, they are seeking someone who can cleanse it
    [artisan, guild, merchant, price] to keep cheap imports out; however, the buyers love them; therefore, they are spoiling a shipment
    [lawkeep, order, honorable, watch] to purge the bribe-takers from the courts; however, the worst is their own patron; therefore, they are gathering proof in secret
    [burrow, brood, beast] to break into the great storehouse from below; however, the floor is too thick; therefore, they are diverting a drain to weaken it
    [spies, secretive, paranoid] to read all the official mail; however, the couriers are incorruptible; therefore, they are taking over the couriers' favorite bar
    [common, folk, generous, worker] to have the rents frozen; however, the landlords sit on the council; therefore, they are calling a strike
    [dead, ghost, superstit] to have an old grave opened; however, a house now stands on it; therefore, they are driving the household out
    [vengeful, cruel] to find the informer who betrayed their founder; however, the informer has a new name; therefore, they are questioning old neighbors
    [fractious, proud] to settle who leads them; however, the vote would be a tie; therefore, each side is recruiting outsiders
    [cautious, patient] to lay in supplies for a siege; however, buying would start a panic; therefore, they are using a dozen false names
    [reckless, stubborn] to rob the tax convoy; however, its route is a secret; therefore, they are kidnapping the planner
    [loyal] to bring home the bodies of their fallen; however, the ground is in enemy hands; therefore, they are seeking a neutral escort
    to take over the debts of {someone}; however, the lender will not sell; therefore, they are starting a run on the lender
    to plant an agent inside {someone}; however, newcomers are tested harshly; therefore, they are staging a defection
    to make an ally of {someone}; however, an old insult stands between them; therefore, they are hunting for the perfect gift
    to set {someone} against {rival}; however, the two have no quarrel; therefore, they are forging one
    to control the water supply; however, the engineers are loyal to the council; therefore, they are causing breakdowns that only they can fix
    to choose the next chief judge; however, their candidate is a drunk; therefore, they are keeping the candidate under guard
    to own the only hospital; however, it is run by a beloved founder; therefore, they are spreading doubts about its cures
    to be pardoned for an old crime; however, the victim's heir objects; therefore, they are proposing a marriage
    to get their hands on a new weapon; however, its maker has gone missing; therefore, they are following the maker's apprentice
    to become the voice of the poor; however, the poor listen only to a street preacher; therefore, they are handing out food in the preacher's name
    to salvage a famous wreck; however, it lies in forbidden territory; therefore, they are looking for deniable help
    to run the prison; however, the warden has powerful friends; therefore, they are arranging an embarrassing escape
    to host the coming peace talks; however, nobody feels safe with them; therefore, they are making a show of disarming
    to replace the coinage with their own tokens; however, traders refuse them; therefore, they are flooding the market with bad coin
    to win the loyalty of the border forts; however, the commanders cannot be bought; therefore, they are paying the common soldiers
    to find the missing heir; however, three people claim to be the one; therefore, they are seeking the old nurse
    to decide what news is told; however, one chronicler will not be bribed; therefore, they are feeding the chronicler a false story
    to take the night market for themselves; however, the stallholders have armed; therefore, they are cutting off the suppliers
    to have a district closed for quarantine; however, nobody there is ill; therefore, they are bribing a doctor
    [is harmed] to expose the dirty tricks of {other}; however, their own hands are no cleaner; therefore, they are passing the proof to a third party
    [is harmed] to take from {other} as much as they lost; however, the strongroom has never been cracked; therefore, they are courting its builder
    [is harmed] to leave {other} without a single ally; however, the allies are well paid; therefore, they are making sure that a payment goes missing
    to steal the credit for the good works of {rival}; however, the poor know who feeds them; therefore, they are buying the kitchens
    to settle a quarrel among the leaders of {friend}; however, both sides want their backing; therefore, they are promising it to both
    to have the old border redrawn; however, the maps are clear; therefore, they are replacing the maps
    to hold the only license to carry weapons; however, the council sees no need; therefore, they are arming a few hotheads
    to get a seat at the ruler's table; however, the chamberlain loathes them; therefore, they are befriending the chamberlain's child
    to empty a rich district of its tenants; however, the leases are sound; therefore, they are starting a story of plague
    to catch the thief who robs only them; however, the thief knows their every move; therefore, they are baiting a trap
    to win the great yearly race; however, their champion is injured; therefore, they are looking for a double
    to open a school for their own young; however, no teacher will be seen with them; therefore, they are blackmailing a famous one
    to be named guardians of a rich orphan; however, an aunt has turned up; therefore, they are questioning who she is
    to move their wealth abroad; however, all cargo is searched; therefore, they are arranging a state funeral
    to have the watch disbanded; however, it is popular; therefore, they are committing crimes in its uniform
    to buy the ear of a foreign power; however, its envoy wants a state secret; therefore, they are stealing one
    """,
    slots={"place": "the Faction's place", "motive": "its Motivation"},
)
