"""The words by which folders, tags and properties say what a note is about."""

import re
from functools import lru_cache

from politik.files.importers.headings import word_list
from politik.files.importers.obsidian.wikilinks import words_of

#: Notes that are no actors: whatever else is said of them; unless they are tagged as one; unless
#: they are tagged as one or a tie leads to them.
NEVER, THING, VAGUE = "never", "thing", "vague"
ACTORS = ("pc", "person", "group", "place")

_WORDS = {
    "pc": "pc, player character, playercharacter, player, party, party member, protagonist, "
    "adventurer, investigator, pj, spieler, spielercharakter, spielercharaktere, joueur, jugador, "
    "jugadores",
    "person": "npc, non player character, nonplayer character, nonplayercharacter, character, "
    "person, people, actor, cast, dramatis personae, figure, noble, individual, villain, "
    "antagonist, ally, enemy, contact, patron, rival, companion, hireling, bbeg, leader, ruler, "
    "member, resident, townsfolk, dmpc, pnj, nsc, personnage, personaje, personagem, personagens, "
    "personaggi, personen, charakter, charaktere",
    "group": "faction, organization, organisation, org, guild, house, group, family, clan, gang, "
    "crew, cult, order, company, tribe, dynasty, society, government, corporation, institution, "
    "army, church, syndicate, coterie, sect, fraktion, fraktionen, organisationen, faccion, "
    "facción, facciones, fazioni",
    "place": "location, place, settlement, city, town, village, hamlet, district, ward, region, "
    "province, continent, island, building, landmark, tavern, inn, shop, temple, castle, dungeon, "
    "poi, point of interest, points of interest, pointof interest, atlas, geography, gazetteer, "
    "locale, site, area, planet, kingdom, nation, country, realm, empire, territory, "
    "establishment, neighborhood, neighbourhood, ort, orte, lieu, lieux, lugar, lugares, luoghi",
    NEVER: "template, index, indexes, indices, moc, dashboard, readme, excalidraw, kanban, "
    "fileclass, file class",
    THING: "session, session note, journal, diary, log, recap, daily, daily note, rule, mechanic, "
    "srd, bestiary, statblock, stat block, spell, item, equipment, weapon, armor, armour, loot, "
    "artifact, inventory, feat, feature, trait, ability, skill, class, subclass, race, species, "
    "ancestry, background, backstory, condition, table, generator, quest, adventure, encounter, "
    "scene, event, clue, plot, hook, timeline, calendar, handout, map, asset, attachment, image, "
    "script, option, creation, prep, book, letter, language, vehicle, rumor, rumour, prompt, guide",
    VAGUE: "lore, history, monster, creature, adversary, deity, god, pantheon, religion, culture, "
    "compendium, reference, resource, archive",
}


def _forms(word: str) -> list[str]:
    plural = word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"
    return [word, plural, word + "es" if word.endswith(("s", "ch")) else plural]


KINDS = {
    form: kind for kind, words in _WORDS.items() for it in word_list(words) for form in _forms(it)
}
# "Party" holds player characters, and "Parties" the bands that they make up.
KINDS["parties"] = "group"
#: Whatever lies below such a folder is no actor for being in a folder "npc" there.
RULEBOOK = re.compile(r"\b(bestiary|srd|rules|mechanics|stat ?blocks?|cli)\b")
#: A note with one of these tags is about many actors, and so may have their tags too.
CHRONICLE = re.compile(r"(session|journal|diary|recap|daily)s?( notes?| logs?)?")
#: As the name of a file.
OVERVIEW = re.compile(
    r"(.* )?(index|moc|readme|dashboard|overview|template|list|tracker|roster|database|directory)|"
    r"(.* )?(brainstorm|brainstorming|ideas)|"
    r"(template|list of|index of|untitled)( .*)?|home|welcome|contents|license|changelog|todo|"
    r"notes|relationships?|(new|example|sample) (npc|character|faction|location|note)"
)
#: Properties that only one kind of actor has.
TELLING_KEYS = {
    "pc": {"player", "played by", "player name"},
    "person": {"gender", "pronouns", "occupation", "profession", "sex", "char race", "char gender"},
    "place": {"population"},
    "group": {"members"},
}


@lru_cache(maxsize=65536)
def kind_in(title: str) -> str:
    """What a folder or a type names: "03 Major NPCs of Varn" is "person". Empty if nothing."""
    if "template" in (whole := words_of(title)):
        return NEVER
    if whole in KINDS:
        return KINDS[whole]
    for part in re.split(r" (?:of|and|in|by|for|from) |[&,(+]| - ", title.lower()):
        words = words_of(part).split()
        for length in (3, 2, 1):
            if kind := KINDS.get(" ".join(words[-length:])):
                return kind
    return ""
