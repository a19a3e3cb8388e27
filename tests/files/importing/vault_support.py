from tests.files.importing.support import ties

NPC = "---\ntags: [npc]\n---\n"


def kinds(camp):
    return {name: camp.actor(name).kind for name in camp.actors().index if name != "The Party"}


def feelings(camp):
    return {key[:2]: sentiment for key, sentiment in ties(camp).items()}


def links(camp):
    return {(it.source, it.link, it.target) for it in camp.links().itertuples()}
