"""Scenes for one player character, by what another actor is to them.

Each is an offer and, after " | ", its question. {what} is the link's role or the tie's label.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Scenes:
    #: For any week, and for one in which the other has done well, or badly.
    quiet: tuple[str, ...]
    up: tuple[str, ...]
    down: tuple[str, ...]


CREDITOR = Scenes(
    (
        "{other} will wipe out half of {own:'s} debt{what} for one forged signature. | Whose?",
        "A collector from {other} calls on {own:'s} oldest friend about the debt{what}. "
        "| What does the friend give up?",
        "A stranger offers to pay what {own} owes {other}{what}, and asks nothing yet. "
        "| Is a new creditor any better?",
        "{other} {other:has} doubled the interest on {own:'s} debt{what}, and {other:has} a paper "
        "to prove the right. | Did {own} sign it?",
        "Others who owe {other} mean to burn the books, and ask {own} to keep watch. "
        "| Join them, or sell them?",
    ),
    (
        "{other} can afford to be generous, and will forgive {own:'s} debt{what} for a public oath "
        "of loyalty. | Does {own} swear?",
        "{other} {other:wants} old accounts closed, and {other:gives} {own} three days to pay "
        "the debt{what}. | Who would lend that much?",
    ),
    (
        "{other} {other:needs} money now, and will take a third of what {own} owes{what} if it "
        "comes tonight. | Where does {own} get it?",
        "{other:'s} papers are being sold off, with {own:'s} debt{what} among them. "
        "| Who is bidding?",
    ),
)
DEBTOR = Scenes(
    (
        "{other} {other:offers} to pay {own}{what} with a secret in place of coin. "
        "| Is it worth as much?",
        "{other} {other:is} spending freely, and still {other:owes} {own}{what}. "
        "| Does {own} ask for it in public?",
        "{other} {other:pays} {own} part of the debt{what}, in goods with another's mark on them. "
        "| Who comes looking?",
        "An enemy of {other} offers {own} double for the debt{what}. | What will it be used for?",
    ),
    ("{other} can pay {own} at last{what}, but {other:denies} the debt. | Who witnessed it?",),
    (
        "{other} cannot pay {own}{what}, and {other:begs} for one more loan. "
        "| Good money after bad?",
    ),
)
BLACKMAILER = Scenes(
    (
        "{other} {other:orders} {own} to leave a door unlocked tonight, or the secret{what} is "
        "out. | Whose door?",
        "A clerk offers to sell {own} the proof that {other} {other:holds}{what}. "
        "| Is it the only copy?",
        "{own} meets someone else on whom {other} {other:has} a hold, and who has a knife ready. "
        "| Does {own} help, or warn?",
        "At dinner, {other} {other:tells} {own:'s} secret{what} as a story with no names. "
        "| Who at the table guesses?",
        "{other} {other:wants} {own} to swear to a lie in court, and {other:promises} that it is "
        "the last time. | Whom would it ruin?",
    ),
    (
        "{other} {other:needs} {own} no longer, and may sell the secret{what}. "
        "| What can {own} offer first?",
    ),
    (
        "{other} {other:is} desperate, and will trade the hold on {own}{what} for a hiding place. "
        "| Does {own} open the door?",
        "{other} will not go down alone, and {other:has} written down {own:'s} secret{what}. "
        "| Who carries the letter?",
    ),
)
PAWN = Scenes(
    (
        "{other} {other:asks} {own} to name one last price for the secret{what}. | Is there one?",
        "{own:'s} room has been searched for the hold on {other}{what}. | Was it there?",
        "{other} {other:means} to confess everything, and {own:'s} part with it. "
        "| Does {own} stop it?",
        "Someone else is bleeding {other} in {own:'s} name. | How did they learn of it?",
    ),
    (
        "{other} {other:has} more to lose than ever, and {own} has the hold{what}. "
        "| What does {own} ask for?",
    ),
    (
        "{other} {other:blames} {own} for the bad week, and {other:hires} a knife. "
        "| Who warns {own}?",
    ),
)
GROUP = Scenes(
    (
        "An old friend in {other} has been stealing from the common purse, and begs {own} to "
        "cover it. | Friend, or fellowship?",
        "{other} {other:gives} {own} a recruit to train, who asks too many questions. "
        "| Who gets the answers?",
        "One of {other} is in the cells, and will name {own} by morning. | Rescue, or silence?",
        "The young ones in {other} want new leaders, and ask {own} to speak for them. "
        "| Does {own} stand up?",
        "{other} {other:wants} {own} to punish a member who left. | What did they leave over?",
        "An outsider offers {own} a year's pay for the names of everyone in {other}. "
        "| Who else has had the offer?",
    ),
    (
        "{other} {other:is} sharing out the gains, and {own:'s} share has gone to someone else. "
        "| Does {own} make a scene?",
        "Flushed with success, some of {other} are wrecking a neighbor's shop, and call {own} to "
        "join in. | Which side of the door?",
        "{other} {other:offers} {own} charge of what was just won. | Who was passed over?",
    ),
    (
        "After the setback, half of {other} want to sell out, and {own} has the deciding voice. "
        "| Which way?",
        "One of {other} was hurt in the setback, and is carried to {own:'s} door with pursuers "
        "close behind. | Where can they be hidden?",
        "{other} {other:needs} someone to blame, and {own} was away with the party. "
        "| Who speaks for {own}?",
    ),
)
FOLLOWER = Scenes(
    (
        "{other} did something brutal in {own:'s} name, and {other:expects} thanks. "
        "| Does {own} own it?",
        "{other} {other:has} had a better offer, and {other:asks} {own} to match it. "
        "| Who made it?",
        "{other} {other:wants} to know why {own} trusts the party more. | What is the answer?",
        "{other} {other:has} been hiding a loss from {own}, and it falls due tonight. | Who pays?",
    ),
    ("{other} did well without {own}, and {other:has} noticed. | Who gives the next order?",),
    ("{other} {other:looks} to {own} to make good the loss. | Out of whose purse?",),
)
MASTER = Scenes(
    (
        "{other} {other:orders} {own} to follow one of the party for a day. | What is reported?",
        "{other} {other:hands} {own} a sealed order, to be opened only if things go wrong. "
        "| Does {own} wait?",
        "{other} {other:has} a new favorite, who wants {own:'s} place. | What is being whispered?",
        "{other} {other:tells} {own} to turn an old servant out of doors. | What do they know?",
    ),
    ("{other} {other:offers} {own} a higher post, far from the party. | Reward, or removal?",),
    ("{other} {other:needs} {own} to take the blame, just for a while. | How long a while?",),
)
KIN = Scenes(
    (
        "{other} {other:has} promised {own:'s} hand in marriage, without asking. | To whom?",
        "{other} {other:has} pawned a family heirloom, and {other:needs} {own} to get it back by "
        "the feast. | Who has it now?",
        "{other} {other:begs} {own} to leave the party, for the family's sake. "
        "| Who has made threats?",
        "A stranger claims to be kin to {own} and {other}, and has letters. | What would they get?",
    ),
    (
        "{other} {other:is} rising, and {other:asks} {own} to keep out of sight for the family's "
        "good. | Does {own} come anyway?",
    ),
    (
        "{other} {other:arrives} at {own:'s} door with luggage, and with creditors behind. "
        "| How thick is blood?",
    ),
)
FOE = Scenes(
    (
        "{own} has a grudge against {other}{what}, and learns where {other} will be tonight, "
        "unguarded. | Who wanted {own} to know?",
        "A friend of {own} has taken a post with {other}, and is happy there. "
        "| Does {own} use them?",
        "{other} {other:sends} {own} a purse, to end the quarrel{what}. | Is it kept?",
        "A witness offers {own} the other side of the quarrel with {other}{what}. "
        "| Does {own} want to hear it?",
        "{own} and {other} are seated together at a feast where no weapon may be drawn. "
        "| Who planned that?",
    ),
    (
        "{other} {other:is} riding high, and {other:has} a warrant drawn up for {own}. "
        "| On what charge?",
    ),
    (
        "{other} {other:is} down, and {own} has the chance to settle the old score{what}. "
        "| Mercy, or not?",
    ),
)
FRIEND = Scenes(
    (
        "{other} {other:asks} {own} to keep a locked box, and to tell nobody. "
        "| Who comes asking for it?",
        "{own} overhears a plot against {other}, from someone whom the party needs. "
        "| Does {own} give warning?",
        "{other} {other:has} lied to protect {own}, and {other:is} about to be found out. "
        "| Does {own} come forward?",
        "{other} {other:wants} {own} as a second in a foolish quarrel. | Can it be talked down?",
    ),
    ("{other} {other:has} grand new friends, who want {own} dropped. | Who has to choose?",),
    ("{other} {other:is} in trouble, and too proud to ask {own}. | Can help be given unseen?",),
)
#: For a character with a short description, such as "a defrocked priest".
CALLINGS = (
    "{other} {other:needs} {about} for one night's work, and {other:has} been given {own:'s} "
    "name. | By whom?",
    "The watch is looking for {about}, on {other:'s} complaint, and {own} fits. "
    "| Who is it really?",
    "{other} {other:has} been cheated by {about}, and {other:wants} {own} to explain how it was "
    "done. | Does {own} know the hand?",
    "{other} {other:has} wagered that {about} would not dare to come to the feast. "
    "| Does {own} go?",
    "{other} {other:needs} a witness whom nobody will believe, such as {about}. "
    "| What is {own} meant to see?",
    "{other} {other:wants} to be seen being kind to {about}, and will pay {own} to look grateful. "
    "| What is pride worth?",
)
#: For a character whom nothing has touched. Each gives the GM a scene and the player a choice.
OPENINGS = (
    "{other} {other:has} heard a story about {own}, and {other:wants} to know if it is true. "
    "| Is it?",
    "{other} {other:sends} {own} a gift, and nothing to the others. | What is it meant to buy?",
    "Someone who works for {other} saved {own} once, and asks a favor. | Is it too much?",
    "{other} {other:offers} {own} a post, to start at once. | What would the party lose?",
    "{own} sees one of {other:'s} people somewhere they should not be, and is seen. "
    "| Who speaks first?",
    "{other} {other:asks} {own} alone for an honest opinion of the rest of the party. "
    "| How honest?",
    "A letter meant for {other} reaches {own} by mistake. "
    "| Is it delivered, and is it still sealed?",
    "{other} {other:mistakes} {own} for somebody else, and {other:says} too much. "
    "| Does {own} own up?",
    "One of {other:'s} people is in trouble in the street, and only {own} is near. "
    "| Step in, or walk on?",
    "{other} {other:asks} {own} to stand surety for a small promise. | Why is a surety needed?",
    "Something that {own} lost long ago turns up in {other:'s} hands. | How did it get there?",
    "{other} {other:praises} {own} in public, for something that {own} did not do. | Who did?",
    "Somebody has been using {own:'s} name to get close to {other}. "
    "| What have they promised in it?",
    "{other} {other:wants} {own} to judge a quarrel, and both sides send presents. "
    "| Who is in the right?",
    "A child of {other:'s} household has taken to following {own} about. "
    "| What has the child seen?",
    "{other} {other:slights} {own} before witnesses, and it may have been meant. | Is it let pass?",
    "{other} {other:offers} to buy something that {own} thought worthless. | What is it really?",
)
#: For a killer who has not been found out.
HAUNTINGS = (
    "{other} {other:asks} {own}, idly, where {own} was on the day that {dead} died. "
    "| Does the story hold?",
    "A servant who saw too much of the death of {dead} knows {own} by sight, and is short of "
    "money. | Pay, or what?",
    "{other} {other:gives} {own} something that belonged to {dead}, as a keepsake. "
    "| Is it a kindness, or a message?",
    "Somebody else has been seized for the death of {dead}, and {other} {other:wants} {own} at "
    "the hearing. | Does {own} speak?",
)
