"""politik's own lines for why a roll went as it did, its fallout, and other news.

A why fits any objective. News is what a passer-by could notice, and never states an objective. No
verb agrees with a name, which may be plural.
"""

from politik.core.blanks import SuggestionTable

_SLOTS = {"self": "the Faction", "place": "its place"}

WHY_SUCCESS = SuggestionTable(
    "Why an Agenda succeeded",
    "For your eyes only, such as “They bribed the right clerk.”",
    """
    [is helped] They had people from {other} at their side when it mattered.
    [is helped] Money from {other} arrived just in time.
    [is helped] A word from {other} opened the one door that they could not.
    [is helped] They knew what was coming, thanks to a warning from {other}.
    [is helped] All eyes were on a diversion by {other}.
    [is helped] They borrowed an expert from {other}.
    [is helped] With {other} behind them, nobody dared to refuse.
    [is helped] They worked from a safe house lent by {other}.
    [is harmed] They fed a false date to the spies of {other}.
    [is harmed] The agent sent by {other} to stop them changed sides.
    [is harmed] The meddling of {other} was so clumsy that it won them sympathy.
    [is harmed] They let a decoy fall into the hands of {other}.
    [is harmed] They moved a day before the trap of {other} was ready.
    [is harmed] They outbid {other} for the same informer.
    A deserter from {rival} told them what they needed.
    They struck while a quarrel distracted {rival}.
    They called in an old favor from {friend}.
    {leader} went in person, and would not leave without a yes.
    {member} took a risk that nobody had ordered.
    {debtor} paid part of the debt in information.
    They made {pawn} do the dangerous part.
    [bold, reckless] They did it in broad daylight, and everyone assumed that it was allowed.
    [cautious, patient] They waited until the other side grew bored.
    [cruel, vengeful] They hurt one person so badly that the rest gave way.
    [devout, zealot, superstit] They took an omen for a promise, and never wavered.
    [generous, loyal] Someone whom they once helped remembered it.
    [greed, money] They paid double, and mean to get it back.
    [honorable, lawkeep] Their word was good enough where money was not.
    [inventive, artisan, scholar] They built something that nobody had thought to guard against.
    [paranoid, secretive, spies] Only three of them knew the plan, so nobody could sell it.
    [proud, stubborn] They were refused four times, and came back a fifth.
    [fractious] Two of their cliques raced each other to get it done.
    [smuggl, burrow] They knew a way in that is on no map.
    [mercenar, soldier] They brought enough weapons that none had to be used.
    They bribed the right clerk.
    A guard looked away, for the sake of a sick child.
    They found a loophole in a law that everyone had forgotten.
    Their chief opponent fell ill at the worst moment.
    They made a promise that they cannot keep.
    A forged letter was believed.
    A new recruit turned out to know exactly the right person.
    They spent their whole reserve on it.
    They let {someone} take the blame for the preparations.
    They had rehearsed it for weeks.
    Someone high up wanted it to happen, and has not said why.
    A fire across town drew everyone away.
    They threatened to publish some letters.
    The other side took them for fools.
    One of them stayed behind to be caught, so that the rest could finish.
    They bought the missing piece from {someone}.
    A jilted lover told them everything.
    They did it on a holiday, when nobody was at their post.
    They offered a share to everyone who could have stopped them.
    Their first plan failed, and the confusion served the second.
    They hired the very people who were meant to stop them.
    A lookout fell asleep.
    They got hold of the duty roster.
    An old member came out of retirement for one last job.
    They told the truth, and nobody had planned for that.
    Two offices each thought that the other was dealing with it.
    They paid a crowd to stand in the right place.
    An unsigned note told them when to move.
    They borrowed the money, at a ruinous rate.
    They dressed as inspectors, and were shown everything.
    Their opponents were busy accusing each other.
    They won over the secretary, and the rest followed.
    They gave up something dear to them in exchange.
    The lights failed for ten minutes, and ten was enough.
    A bluff worked that should not have.
    They had a cousin on the inside.
    They spread word that it was done already, and resistance melted.
    They asked on the day of a wedding, when nobody could refuse.
    Their smallest member fit through the gap.
    They bought up the gambling debts of the one who mattered.
    They used the name of {someone}, without asking.
    A dying official wanted to put one thing right.
    They let it be known what happened to the last who said no.
    They did it in so many small steps that nobody noticed.
    The one guard who would have fought had the night off.
    They found the plans in a secondhand desk.
    A specialist from abroad did it in an afternoon.
    They lost a smaller fight on purpose, and were written off.
    [is helped] The contacts of {other} vouched for them.
    [is helped] A lawyer paid by {other} cleared the way.
    [is harmed] The attack by {other} only closed their ranks.
    [is harmed] They had a second team, which was never spotted by {other}.
    """,
    _SLOTS,
)

WHY_FAILURE = SuggestionTable(
    "Why an Agenda failed",
    "For your eyes only, such as “Their go-between ran off with the money.”",
    """
    [is harmed] Agents of {other} got there first.
    [is harmed] Their go-between was in the pay of {other}.
    [is harmed] A tip from {other} brought the watch down on them.
    [is harmed] Their supplies were spoiled by {other}.
    [is harmed] Their key witness was frightened off by {other}.
    [is harmed] They were outbid by {other} at the last moment.
    [is harmed] They walked into an ambush laid by {other}.
    [is harmed] A rumor started by {other} closed every door to them.
    [is harmed] They trusted a map that came from {other}.
    [is harmed] Their messages were being read by {other} all along.
    [is helped] The help from {other} came a day late.
    [is helped] They argued with {other} over who was in charge.
    [is helped] The people lent by {other} talked too much.
    They kept their best people home, for fear of {rival}.
    They wasted the week on a brawl with {rival}.
    They counted on {friend}, and forgot to ask.
    {leader} changed the plan at the last minute.
    {member} had an attack of conscience.
    {creditor} called in a payment, and left them short.
    They backed off after a note from {blackmailer}.
    [bold, reckless] They went ahead before the signal.
    [cautious, patient] They waited for a better moment, and it never came.
    [cruel, vengeful] They stopped to settle an old score.
    [devout, zealot, superstit] The omens were bad, and half of them stayed home.
    [generous, loyal] They turned back for one of their own.
    [greed, money] They haggled over the bribe until the offer was withdrawn.
    [honorable, lawkeep] It needed one lie, and none of them would tell it.
    [inventive, artisan, scholar] Their clever device worked only in rehearsal.
    [paranoid, secretive, spies] They locked up their own best agent as a traitor.
    [proud, stubborn] They would not say please to someone beneath them.
    [fractious] Two of their captains each gave different orders.
    [smuggl, burrow] Their secret way in had been walled up.
    [mercenar, soldier] Their fighters would not move until they were paid.
    Their go-between ran off with the money.
    The official whom they had bought was transferred.
    One of them boasted about it in a bar.
    They had the wrong address.
    A child saw them, and told everyone.
    The price doubled overnight.
    Their forgery had last year's seal.
    A surprise inspection sent them into hiding.
    They blundered into an unrelated scheme of {someone}.
    The one person who knew how was arrested for something else.
    They met an honest clerk.
    A fever went through their ranks.
    Their informer had been making it all up.
    Their leader on the spot lost all nerve.
    A funeral blocked the street for the one hour that mattered.
    They were sold faulty equipment.
    Someone high up quietly said no.
    They asked {someone} for help, and were laughed at.
    The guards had been doubled for a visiting dignitary.
    Their hired help got a better offer.
    One of them fell in love with someone on the other side.
    Two of their teams mistook each other for the enemy.
    The locks had been changed that morning.
    They bribed someone who had no say in the matter.
    A new law came into force a day too soon.
    Their expert turned out to be a fraud.
    One of them was recognized by an old neighbor.
    The message to begin never arrived.
    They ran out of money with the end in sight.
    A veteran refused to go along with it, and others listened.
    Their threats were taken for a joke.
    Someone left the plans in a hired room.
    They were robbed on the way.
    A recruit was there to spy on them.
    The other side had hired a better lawyer.
    They tried to do it on the cheap.
    [is harmed] Their own guards had been bought by {other}.
    [is harmed] They chased a false trail laid by {other}.
    """,
    _SLOTS,
)

FALLOUT_OF_SUCCESS = SuggestionTable(
    "Fallout of a success",
    "What the players could notice afterwards. It becomes news.",
    """
    [is helped] A lavish gift went from {self} to {other}, in full view of the street.
    [is harmed] A mocking song about {other} is being sung by friends of {self}.
    Two well-known members left {rival} this week, and were seen drinking with {self}.
    Members of {rival} now go about in pairs, for fear of {self}.
    Someone has painted the sign of {self} on the door of {rival}.
    An envoy of {rival} was kept waiting all day by {self}.
    Suppliers have started to ask {rival} for payment in advance.
    People from {self} and {friend} feasted together until dawn.
    There is grumbling from {friend} that success has changed {self}.
    Traders near {place} now give a discount to {self}, and even to {friend}.
    {leader} was cheered in the street, and did not look surprised.
    {member} has new clothes and two bodyguards.
    A heavy chest was delivered from {self} to {creditor}.
    New flags are flying over {holding}.
    [revenge, reprisal, avenge, score, even, punish] A body was left where it would be found.
    [revenge, pay, humiliate, teach, wreck] There was a fight in the night, and nobody saw a thing.
    [road, route, toll, line] Travelers are being stopped at a new checkpoint.
    [council, judge, office, charter] An official has resigned, citing poor health.
    [grain, suppl, store, market, import] Food costs half as much again as it did last week.
    [spy, agent, mail, ledger] Every great house is questioning its servants.
    [prison, captured, hostage] A cell was found empty, and still locked.
    [vault, relic, buried, grave, tunnel, mine] Something heavy was moved at night, under a sheet.
    [garrison, arsenal, weapon, guard, forts] The soldiers are suddenly out of debt.
    [debt, money, coin, tax, damages] A moneylender has closed without notice.
    [pact, ally, marry, truce, partner] Someone has ordered a banquet for two hundred.
    [well, water] There are queues for water, and someone is taking names.
    [mercenar, soldier, bold] Fighters from {self} paraded through {place} with new weapons.
    [zealot, devout] A service of thanks near {place} went on for two days.
    [smuggl, artisan] Goods that nobody could get last month are on sale near {place}.
    [common, generous, exile] There is free food near {place}, and no questions asked.
    [dead, burrow] Animals will no longer go near {place}.
    [cruel, vengeful] Those who spoke against {self} have stopped speaking at all.
    [scholar, inventive, spies] Lights burn all night at {place}, behind new shutters.
    Young people are lining up near {place} to join {self}.
    Rents have doubled around {place}.
    The watch no longer patrols {place}.
    Shopkeepers have begun to display the colors of {self}.
    A celebration held by {self} ended with three arrests and a fire.
    Every old bill of {self} was paid this week, in new money.
    Petitioners now go to {self} before they try the courts.
    An envoy of {someone} was seen calling on {self}, with gifts.
    A house near {place} stands empty, with the door open and the table laid.
    Builders are at work near {place}, behind a high fence.
    A clerk who asked questions about {self} has been dismissed.
    Children near {place} play at being {self}, and fight over the part.
    The council has ordered an inquiry into the rise of {self}.
    Swindlers are collecting money in the name of {self}.
    A street speaker has warned against {self}, and drawn a large crowd.
    A notice near {place} offers good pay for guards, to start at once.
    Two captains of {self} came to blows over who deserved the credit.
    Strangers with foreign accents are asking the way to {place}.
    The best seats at the games went to {self}, and {someone} had to stand.
    A widow stands near {place} every day, demanding justice of {self}.
    The tax collectors have taken a sudden interest in {self}.
    An old enemy of {self} has sold everything and left.
    Someone is buying drinks for everyone near {place}, and will not say why.
    The beggars near {place} have been cleared away overnight.
    A judge was seen dining with {self}.
    A bounty has been posted on the leaders of {self}, unsigned.
    The guards of {someone} were doubled overnight.
    A minor official has bought a very large house.
    The markets opened late, and nobody would say why.
    A courier left at midnight with the council's seal.
    A banner of {self} was hung from the highest roof overnight.
    The leaders of {self} now travel with an escort.
    An artist has been hired to paint the founders of {self}.
    Old members of {self} complain that the new ones are only in it for the money.
    Two judges have asked to be moved to another district.
    A shop at {place} has a new owner, and the old one will not say why.
    A stallholder spat at an envoy of {self}, and has not opened since.
    The captain of the watch has a new ring.
    Debts owed to {self} are being paid early.
    A spy was caught near {place}, and sent home with a message.
    Every room at {place} has been rented for the season.
    Hired fighters are asking double, and getting it.
    A pamphlet asks who really runs this place, and names {self}.
    Fireworks went up over {place}, on no known holiday.
    Three small gangs have put themselves under {self}.
    A great family has invited {self} to dinner for the first time.
    A witness has withdrawn a complaint against {self}.
    There is a new gate near {place}, and a fee to pass it.
    The council met in secret twice this week.
    A drunk from {self} is telling the whole story to anyone who pays.
    The dismissed guards of some great house are looking for work.
    Gamblers have shortened the odds on {self}.
    A school has opened near {place}, paid for by {self}.
    Someone tried to set a fire near {place}, and was caught.
    A foreign envoy has asked for a meeting with {self}.
    The elders of {someone} have called an urgent meeting.
    Porters worked through the night near {place}, and were paid in advance.
    A gift of flowers reached {self} with a knife inside.
    """,
    _SLOTS,
    public=True,
)

FALLOUT_OF_FAILURE = SuggestionTable(
    "Fallout of a failure",
    "What the players could notice afterwards. It becomes news.",
    """
    [is harmed] A price has been put on the agents of {other} by {self}.
    [is helped] There were hard words in public between {self} and {other}.
    People from {self} and {rival} fought in the street, and a bystander was hurt.
    A joke about {self} is going round, and it started with {rival}.
    Recruiters for {rival} are working openly near {place}.
    A wreath was delivered to {self}, with the compliments of {rival}.
    Windows were broken at a house of {rival}, and nothing was taken.
    Messengers from {self} called on {friend} three times in one day.
    The sign of {self} has been taken down from the hall of {friend}.
    Wounded strangers are being nursed by {friend}.
    {leader} has not been seen for days.
    {member} was shouted down at a meeting of {self}.
    Collectors from {creditor} are waiting outside the door of {self}.
    Part of {holding} is quietly up for sale.
    [revenge, reprisal, avenge, score, even, punish] Hired knives are complaining of unpaid work.
    [road, route, toll, line] A wrecked transport blocks the road, and nobody claims it.
    [council, judge, office, charter] An official has handed back a bribe, very publicly.
    [grain, suppl, store, market, import] A load of spoiled food was dumped near {place}.
    [spy, agent, mail, ledger] A servant was thrown out of a great house, with a stolen key.
    [prison, captured, hostage] The prison has stopped all visits.
    [vault, relic, buried, grave, tunnel, mine] A hole has opened in the street, with tools in it.
    [garrison, arsenal, weapon, guard, forts] Three soldiers were punished for taking gifts.
    [debt, money, coin, tax, damages] The lenders have raised their rates for everyone.
    [pact, ally, marry, truce, partner] A banquet was canceled, and the food given to the poor.
    [well, water] The water ran brown for a day.
    [mercenar, soldier, bold] Fighters from {self} are pawning their weapons.
    [zealot, devout] A fast has been declared by {self}, until the sinner is found.
    [smuggl, artisan] Seized goods are being auctioned near {place}.
    [common, generous, exile] A collection is being taken near {place} for the injured.
    [dead, burrow] Something howled under {place} all night.
    [paranoid, secretive, spies] All the locks at {place} were changed in one night.
    [fractious, proud] Two rival meetings were held in the name of {self}.
    The watch raided {place}, and left with boxes of papers.
    A deserter from {self} is looking for protection, and has things to sell.
    The shutters are down at {place}, and nobody answers.
    Three members of {self} are in the cells, and nobody has come for them.
    A doctor was fetched to {place} at night, and paid to forget it.
    Traders have stopped giving credit to {self}.
    Furniture belonging to {self} has turned up at auction.
    Papers were burned near {place} until morning.
    Outsiders are being offered good money by {self}, for one night's work.
    A captain of {self} was expelled, and has sworn to get even.
    There is blood on the ground near {place}, and nobody saw anything.
    An invitation to {self} was withdrawn by {someone}.
    Everyone who passes {place} is being searched.
    A play that mocks {self} has sold out.
    The dues owed to {self} have gone up, and the collectors are rougher.
    A bag of money was found near {place}, and nobody dares claim it.
    A funeral was held by {self}, with no name on the coffin.
    A reward is offered near {place} for the name of an informer.
    The colors of {self} have vanished from the shop windows.
    An envoy of {self} was seen begging a loan from {someone}.
    A curfew has been declared around {place}.
    A mother is asking near {place} after a son who did not come home.
    The landlord of {self} has given notice.
    A fire near {place} was put out just in time.
    Someone left a disguise in a drain near {place}.
    The leaders of {self} have been summoned before a judge.
    A stranger was pulled from the water, alive and refusing to talk.
    The watch is holding a prisoner whose name it will not give.
    Several people left town on the same night, without luggage.
    The watch has put up sketches of four wanted faces.
    A lawyer for {self} has not slept in three days.
    The treasurer of {self} is missing, and so is the cash box.
    An abandoned hideout was found near {place}, with the meal still warm.
    Rooms at {place} are going cheap.
    Children throw things at members of {self}, and nobody stops them.
    A patron of {self} now claims never to have met them.
    The oldest member of {self} has resigned in disgust.
    Every great house has hired an extra guard.
    Someone is selling a copy of the plans of {self}.
    A clerk has been given a medal, and looks terrified.
    Former members of {self} are asking for work with {someone}.
    The yearly dinner of {self} has been put off.
    A shopkeeper near {place} wants to know who will pay for the damage.
    """,
    _SLOTS,
    public=True,
)

NEWS = SuggestionTable(
    "News",
    "A sign that a Faction is up to something, as the players could notice it.",
    """
    [is harmed] Threats against {other} have been chalked up all over {place}.
    [is helped] People from {other} now come and go freely near {place}.
    Lookouts for {self} are watching the door of {rival}.
    Talks between {self} and {rival} broke up after ten minutes.
    Sealed crates went from {friend} to {self} before dawn.
    {leader} has canceled every engagement this week.
    {member} has been asking who can keep a secret.
    [mercenar, soldier, bold] Recruits are drilling near {place}, by night.
    [zealot, devout] A preacher near {place} has named a day.
    [smuggl, artisan] Someone has bought up every empty crate near {place}.
    [scholar, spies] Old maps are fetching high prices near {place}.
    [dead, burrow] There is a scratching under {place}, and it is getting closer.
    Strangers are measuring the streets around {place}.
    A meeting of {self} went on all night, behind guarded doors.
    Buyers for {self} are paying any price for rope, tools and silence.
    An envoy of {someone} left {place} by the back way.
    Members of {self} have been called home from everywhere.
    A warehouse near {place} has a new tenant and no sign.
    Questions about the party are being asked on behalf of {self}.
    The same stranger has been seen on three different rooftops.
    A locksmith has been hired for a month, and may not say by whom.
    Messengers are busier than anyone can remember.
    """,
    _SLOTS,
    public=True,
)

OF_A_ROLL = {
    ("why", "success"): WHY_SUCCESS,
    ("why", "failure"): WHY_FAILURE,
    ("fallout", "success"): FALLOUT_OF_SUCCESS,
    ("fallout", "failure"): FALLOUT_OF_FAILURE,
}
TABLES = (*OF_A_ROLL.values(), NEWS)
