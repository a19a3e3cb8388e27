"""The words in which GMs say how two actors stand, and what each is taken to mean."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from politik.files.importers.headings import word_list
from politik.files.importers.meanings import Meaning
from politik.files.importers.obsidian.wikilinks import WIKILINK, words_of
from politik.files.importers.sentiments import WORDS

#: Each is read from the note's actor: under "employer" stands the one whom they serve.
_LINKS = {
    "member of": "member of, part of, belongs to, faction, organization, organisation, org, group, "
    "affiliation, affiliated with, affiliated, membership, guild, house, clan, gang, crew, cult, "
    "order, tribe, allegiance, loyalty, faction affiliation, parent organization, parent faction, "
    "party, coterie, dynasty, company, fraktion, facción",
    "has as a member": "member, membership list, roster, personnel, staff, people, npc, figure, "
    "character, agent, operative, officer, lieutenant, subgroup, subfaction, branch, mitglieder, "
    "membre, miembro",
    "is led by": "leader, leadership, led by, head, headed by, chief, boss, ruler, ruled by, "
    "commander, guildmaster, monarch, mayor, governor, captain, king, queen, anführer, líder",
    "leads": "leads, heads, commands, rules, runs, governs",
    "serves": "serves, works for, reports to, answers to, employer, employed by, master, superior, "
    "overlord, sworn to",
    "is served by": "servant, employee, employs, subordinate, minion, retainer, underling, "
    "henchman, henchmen, bodyguard, follower",
    "owes": "owes, indebted to, in debt to, creditor",
    "is owed by": "debtor, owed by",
    "has a hold on": "blackmails, blackmailing, has a hold on, leverage over",
    "holds": "holds, owns, controls, holding, territory, turf, domain",
    "is held by": "owner, ownership, controlling faction, owned by, "
    "controlled by, held by, proprietor, run by, innkeeper",
    "is in": "location, located in, is in, lives in, based in, found in, found at, home, "
    "residence, base, home base, base of operations, headquarters, hq, seat, whereabouts, city, "
    "town, settlement, district, region, place, parent location, my container, country, nation, "
    "kingdom, continent, works at, wohnort, ort, lieu, ubicación",
    "is home to": "resident, inhabitant, occupant, contains, sublocation, point of interest, "
    "points of interest, home to",
}
_KIN = {
    "child": "parent, father, mother",
    "parent": "child, children, son, daughter",
    "sibling": "sibling, brother, sister, twin",
    "spouse": "spouse, married, married to, husband, wife, consort",
    "cousin": "cousin",
    "": "family, kin, kin of, relative, family member, uncle, aunt, nephew, niece, grandfather, "
    "grandmother, grandparent, grandson, granddaughter, grandchild, grandchildren, heir",
}
_FEELINGS = {
    100: "allied to, loyal to, best friend, verbündete, allié, aliado",
    50: "friends with, friendly with, trusted, respects, admires, protects, confidant, companion, "
    "protege, protégé, betrothed, supporter, amicable, freunde, ami, amigo",
    -50: "rival with, distrust, distrusted, mistrusts, resents, fears, competitor, opponent, "
    "opposition, opposed to, tension, strained, conflict, antagonistic, estranged, rivalen",
    -100: "hostile to, at war with, archenemy, adversary, hated, hatred, despises, betrayed by, "
    "feinde, ennemi, enemigo",
}


def _with_plurals(words: str) -> list[str]:
    every = word_list(words)
    return [*every, *(it[:-1] + "ies" if re.search("[^aeo]y$", it) else it + "s" for it in every)]


#: What the note's actor is to the one who is named by such a word.
KIN_ROLES = {word: role for role, words in _KIN.items() for word in _with_plurals(words)}
_USUAL = {word: Meaning(link=it) for it, words in _LINKS.items() for word in _with_plurals(words)}
_USUAL |= {word: Meaning(it) for it, words in _FEELINGS.items() for word in _with_plurals(words)}
_USUAL |= {form: Meaning(it) for word, it in WORDS.items() for form in _with_plurals(word)}
_USUAL |= {word: Meaning(50, "kin of") for word in KIN_ROLES}
_USUAL |= dict.fromkeys(("connected locations", "related locations"), Meaning())
_USUAL |= dict.fromkeys(("liege", "lieges"), Meaning(50, "serves"))
_USUAL |= dict.fromkeys(("vassal", "vassals"), Meaning(50, "is served by"))

#: Headings and keys under which each entry says for itself what it is.
GENERAL = {
    *_with_plurals("relationship, relation, connection, tie, bond, contact, associate, standing"),
    *word_list("diplomacy, politics, attitudes, beziehungen, relaciones, acquaintances"),
}
_QUALIFIERS = {
    *word_list(
        "key, notable, known, important, main, major, minor, primary, secondary, current, close, "
        "other, associated, connected, related, linked, prominent, named, char, secret, hidden, "
        "true, real, public, personal, political, sworn, bitter, old, the, his, her, their, s, gm, "
        "dm, only, core, active, usual, external, foreign, list, id, ids, name, noble, ruling"
    )
}
_OF_A_KIND = re.compile(r" (factions?|organi[sz]ations?|groups?|npcs?|characters?|houses?)$")
_PAST = re.compile(r"\b(former|formerly|ex|once|was|were|not|no|never|previous|potential|late)\b")
#: Too common in a remark to say anything.
_ONLY_AS_KEYS = {"good", "bad", "like", "cold", "warm", "war", "party", "people", "order", "base"}
_ONLY_AS_KEYS |= {"place", "character", "figure", "company", "group", "house", "city", "town"}
_ONLY_AS_KEYS |= {"mayor", "governor", "captain", "king", "queen", "head", "staff", "officer"}
PARTY_NAMES = {"party", "the party", "pcs", "the pcs", "players", "the players"}
_TOWARD_PARTY = re.compile(
    r"(?:(?:party|pcs?|players?) )?(?:relationship|relation|attitude|disposition|standing|stance|"
    r"reputation|affinity|opinion)(?: (?:to|towards?|with|of)(?: the)? (?:party|pcs|players))?|"
    r"(?:party|faction) status|(?:party|pc) relations|status with (?:the )?(?:party|crew)"
)
_ITSELF = ("", "the", "him", "her", "them")
MOST_SCANNED = 8


@lru_cache(maxsize=4096)
def is_toward_party(key: str) -> bool:
    return bool(_TOWARD_PARTY.fullmatch(_bare(words_of(key))))


def _bare(words: str) -> str:
    return " ".join(word for word in words.split() if word not in _QUALIFIERS)


class Lexicon:
    def __init__(self, own: Mapping[str, int]) -> None:
        """`own` has the words that the GM has defined."""
        self.meanings = _USUAL | {
            words_of(word): Meaning(sentiment, "kin of" if word in KIN_ROLES else "")
            for word, sentiment in own.items()
        }
        self.key, self.in_remark = cache(self._key), cache(self._in_remark)

    def _key(self, text: str) -> str:
        """The known word that a key or a heading is, one of `GENERAL`, or nothing."""
        if "[[" in text:
            return ""
        text = re.sub(r"\((?!s\))[^()]*\)", "", text)
        found = [self._known(part) for part in re.split(r"(?i) and |[&/,]", text)]
        if whole := self._known(text):
            return whole
        known = [it for it in found if it]
        if len(found) == 1 or not known:
            return "relationships" if words_of(text).rpartition(" ")[2] in GENERAL else ""
        # "Allies and Enemies" leaves it to each entry, and "Allies and Contacts" does not.
        meanings = [self.meanings[it] for it in known if it not in GENERAL]
        signs = {None if it.sentiment is None else it.sentiment > 0 for it in meanings}
        if len(signs) > 1 or len({it.link for it in meanings}) > 1:
            return (
                "members" if "has as a member" in {it.link for it in meanings} else "relationships"
            )
        return known[0]

    def _known(self, text: str) -> str:
        words = words_of(text)
        bare = _bare(words)
        forms = (
            words,
            bare,
            bare.removeprefix("npc ").removeprefix("faction "),
            _OF_A_KIND.sub("", bare),
        )
        return next((it for it in forms if it in self.meanings or it in GENERAL), "")

    def _in_remark(self, remark: str) -> str:
        """The first known word or phrase of a remark's first clause, unless that is over."""
        clause = re.split(r"[.;]", WIKILINK.sub("another", remark).lstrip(" .;"), maxsplit=1)[0]
        words = words_of(clause).split()[:MOST_SCANNED]
        if (whole := " ".join(words)) in self.meanings:
            return whole
        for start, word in enumerate(words):
            # In "killed his brother", the brother is another.
            if _PAST.fullmatch(word) or (start and word in ("his", "her", "their", "whose", "of")):
                break
            for length in (3, 2, 1):
                phrase = " ".join(words[start : start + length])
                if phrase in self.meanings and phrase not in _ONLY_AS_KEYS:
                    link, rest = self.meanings[phrase].link, " ".join(words[start + length :])
                    # Nor is the "mother of two", or the one who "works for the duke".
                    others = rest.startswith("of ") or (" " in phrase and rest not in _ITSELF)
                    return (
                        ""
                        if link and (others or phrase.endswith(" in") != (link == "is in"))
                        else phrase
                    )
        return ""

    def is_past(self, remark: str) -> bool:
        return bool(re.match(r"(former|formerly|ex|previously|no longer)\b", words_of(remark)))
