"""How each shape in the web is put to the GM."""

#: {a}, {b} and {c} are a shape's actors. See `story.patterns.pattern` for how these read.
WORDINGS = {
    "secret foe": "{a} {a:is} a friend to {b} in public and a foe in secret{why}, and {a:wants} "
    "the party to do what a friend cannot be seen doing. | When does the mask slip?",
    "secret friend": "{a} {a:opposes} {b} in public and {a:is} a friend in secret{why}, and "
    "{a:needs} the party to carry their letters. | Who is the quarrel meant to fool?",
    "friend of two enemies": "{a} {a:stands} well with both {b} and {c}, who are enemies, and "
    "{a:asks} the party to keep the two apart. | What would force {a} to choose?",
    "spurned": "{a} {a:is} loyal to {b}, who {b:is} hostile in return, and {b:lets} the party see "
    "it. | Do they tell {a}?",
    "unreturned loyalty": "{a} {a:is} loyal to {b}, who {b:gives} nothing back. {a} {a:asks} the "
    "party to put in a word. | Who might offer more?",
    "common enemy": "{a} and {b} are both at odds with {those}, and have not yet made common "
    "cause. {a} {a:asks} the party to arrange a meeting. | Who else turns up?",
    "broker": "{a} {a:has} a way into {camp}, through {those}, and {a:wants} the party along on "
    "the next visit. | What is the price of carrying a message?",
    "friendless": "{a} {a:has} no friend and {a:is} at odds with {those}, and so {a:turns} to the "
    "party. | What would {a} pay for an ally?",
    "isolated": "{a} {a:has} neither friend nor foe, and {a:asks} the party for an introduction. "
    "| Who comes courting first?",
}
#: For a shape that the party, or one of its characters, is itself a corner of.
WITH_OURS = {
    "secret foe": "{a} {a:is} a friend to {b} in public and a foe in secret{why}. A chance comes "
    "to do real harm, unseen. | When does the mask slip?",
    "secret friend": "{a} {a:opposes} {b} in public and {a:is} a friend in secret{why}, and must "
    "now be seen to strike. | Who is the quarrel meant to fool?",
    "friend of two enemies": "{a} {a:stands} well with both {b} and {c}, who are enemies, and "
    "each wants that proved on the same day. | Whom {a:does} {a} choose?",
    "spurned": "{a} {a:is} loyal to {b}, who {b:is} hostile in return, and {b:asks} one thing too "
    "many. | How long until {a} {a:sees} it?",
    "unreturned loyalty": "{a} {a:is} loyal to {b}, who {b:gives} nothing back, and an offer "
    "comes from elsewhere. | Is it taken?",
    "common enemy": "{a} and {b} are both at odds with {those}, and a go-between proposes common "
    "cause. | On whose terms?",
    "broker": "{a} {a:has} a way into {camp}, through {those}, and {a:is} asked to use it. "
    "| What is the price of carrying a message?",
    "friendless": "{a} {a:has} no friend and {a:is} at odds with {those}. A stranger offers help. "
    "| What would {a} pay for an ally?",
    "isolated": "{a} {a:has} neither friend nor foe, and so could be useful to anyone. "
    "| Who comes courting first?",
}
