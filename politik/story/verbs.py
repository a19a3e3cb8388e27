"""The verbs with which a GM's Aim may begin, so that "Buy the Legion" can follow "failed to"."""

_VERBS = """
abolish accuse acquire admit annex appease appoint arm arrange arrest assassinate attack avenge
avert avoid banish be beat become befriend bind blackmail block break bribe bring broker build burn
bury buy call cancel capture cast catch claim clear close collect conquer convert convict convince
corner cover crown crush cure cut decide defeat defend deliver depose destroy disarm discover
discredit disgrace dissolve divide double draft drain draw drive earn elect eliminate end enlist
escape establish exile expand expel expose extend fill find finish flee force forge fortify found
frame free fund gain gather get give go grow halve have heal help hide hire hold humble
humiliate hunt impress incite infiltrate inherit install invade join keep kidnap kill land lead
learn leave let levy lift lure make marry mend move murder muster name negotiate obtain open oust
outbid outlaw outlive outshine overthrow own pass pay persuade place plant poison prevent protect
prove provoke publish punish purge push put quell raise ransom reach read rebuild reclaim reconcile
recover recruit redeem reform regain remove renew reopen repair repay repeal replace rescue restore
retake reveal revive rig rob root rouse ruin rule run sabotage save seat secure seduce see seize
sell send set settle shame shut sign silence sink smuggle split spread stage stamp start starve
steal stir stop strip summon survive sway take tame tax teach throw topple track trap try turn
uncover undermine undo unite unmask unseat weaken wed win woo
"""
VERBS = frozenset(_VERBS.split())
#: A word that one of these follows is taken for a verb too.
OBJECTS = frozenset(("the", "a", "an", "his", "her", "their", "its", "my", "our", "every"))

_IRREGULAR = """
be:was beat:beat become:became bind:bound break:broke bring:brought build:built buy:bought
cast:cast catch:caught cut:cut draw:drew drive:drove find:found flee:fled get:got give:gave go:went
grow:grew have:had hide:hid hold:held keep:kept lead:led leave:left let:let make:made
outbid:outbid outshine:outshone overthrow:overthrew pay:paid put:put read:read rebuild:rebuilt
repay:repaid retake:retook run:ran see:saw sell:sold send:sent set:set shut:shut sink:sank
split:split spread:spread steal:stole take:took teach:taught throw:threw undo:undid wed:wed win:won
"""
_PAST = dict(pair.split(":") for pair in _IRREGULAR.split())
#: In the past tense, these would say that it is over: "held the only license".
LASTING = frozenset(("hold", "lead", "own", "rule", "run"))
_DOUBLING = frozenset(("admit", "expel", "kidnap", "rig", "rob", "stir", "stop", "strip", "trap"))


def past(verb: str) -> str:
    """Of one of `VERBS`."""
    if verb in _PAST:
        return _PAST[verb]
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return f"{verb[:-1]}ied"
    return verb + verb[-1] * (verb in _DOUBLING) + ("d" if verb.endswith("e") else "ed")
