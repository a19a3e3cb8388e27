"""The verbs with which a GM's Aim may begin, so that "Buy the Legion" can follow "failed to"."""

_VERBS = """
abolish accuse acquire admit annex appease appoint arm arrange arrest assassinate attack avenge
avert avoid banish be beat become befriend bind blackmail block break bribe bring broker build
burn bury buy call cancel capture cast catch claim clear close collect conquer convert convict
convince corner cover crown crush cure cut defeat defend deliver depose destroy disarm discover
discredit disgrace dissolve divide draft drain draw drive earn elect eliminate end enlist escape
establish exile expand expel expose extend fill find finish flee force forge fortify found frame
free fund gain gather get give go grow have heal help hide hire hold humble humiliate hunt impress
incite infiltrate inherit install invade join keep kidnap kill land lead learn leave let levy lift
lure make marry mend move murder muster name negotiate obtain open oust outbid outlaw outlive
outshine overthrow own pass pay persuade place plant poison prevent protect prove provoke publish
purge push put quell raise ransom reach read rebuild reclaim reconcile recover recruit redeem
reform regain remove renew reopen repair repay repeal replace rescue restore retake reveal revive
rig rob root rouse ruin rule run sabotage save seat secure seduce see seize sell send set settle
shame shut sign silence sink smuggle split spread stage stamp start starve steal stir stop strip
summon survive sway take tame tax throw topple track trap try turn uncover undermine undo unite
unmask unseat weaken wed win woo
"""
VERBS = frozenset(_VERBS.split())
#: A word that one of these follows is taken for a verb too.
OBJECTS = frozenset(("the", "a", "an", "his", "her", "their", "its", "my", "our", "every"))
