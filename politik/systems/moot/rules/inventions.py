"""What politik makes up to fill a Moot: names, worlds, agenda items and parties."""

from collections.abc import Collection, Sequence

from politik.core.names import fold
from politik.core.table import Table

GIVEN = """
    Adrienne Akemi Alaric Amara Anouk Arvid Bashir Benedek Calla Casimir Chiara Dashiell Devika
    Dmitri Eleni Emeka Esme Farid Feliks Galina Gideon Hana Henrik Imani Ines Isamu Jelena Joaquin
    Kaveh Kiran Leocadia Lorcan Magnus Marisol Mirela Nadir Niamh Octavia Oren Paloma Priya Rafael
    Renske Rurik Saskia Selim Sunniva Tariq Thessaly Tomas Ulrike Valeska Vikram Wenna Xavier Yusuf
    Zofia Zoltan
""".split()  # noqa: SIM905
HOUSES = """
    Abernathy Adeyemi Ashkaru Balogun Belcastro Castellane Chaudhry Dagashi Delacroix Drummond
    Eneshkar Esterhazy Fontaine Gashimir Halvorsen Hoshino Ikushar Ivashko Jarnac Kaminaru Kessler
    Khandari Lindqvist Lugashi Marchetti Mbeki Montrose Nakagawa Nirukin Oyelaran Pellerin Quintero
    Rakoczy Rostova Sandoval Shimuran Soriano Szabo Takeda Tremaine Ulanov Urshagi Valcourt
    Vasquez Weatherby Xiang Yamashiro Zakhari Zimmer Zurishka
""".split()  # noqa: SIM905
WORLDS = """
    Aldmoor Bellwether Cinder Corrigan Daybreak Emberlin Farthing Gannet Halcyon Ironwake Jubilee
    Kestrel Lodestar Marrow Nacre Obsidian Perihelion Quillon Redoubt Saltmarsh Tessaly Umber
    Vesper Windlass Yarrow Zenith
""".split()  # noqa: SIM905

TITLES = {
    "review": (
        "Navy budget",
        "Army budget",
        "Marine budget",
        "Scout Service briefing",
        "Naval Intelligence briefing",
    ),
    "major": (
        "Famine relief for {}",
        "A new starport at {}",
        "Piracy off {}",
        "Interdiction of {}",
        "The succession on {}",
        "Mining rights on {}",
        "Quarantine of {}",
        "Unrest on {}",
        "Tariffs on goods from {}",
        "A naval base at {}",
        "Colonists for {}",
        "The debts of {}",
    ),
    "submission": (
        "Clemency for the {} mutineers",
        "A fief on {}",
        "A petition from {}",
        "A university charter for {}",
        "Honors for the defenders of {}",
        "A mail route to {}",
    ),
}
PARTIES = {
    "evening": ("Garden reception", "Private dinner", "Recital", "Wine tasting", "Salon"),
    "night": ("Masquerade", "Card party", "Orbital cruise", "Rooftop party", "Theatre party"),
}


def invent_title(table: Table, kind: str, worlds: Sequence[str], taken: Collection[str]) -> str:
    """A title that is not on the agenda. `taken` holds folded titles."""
    uses = {
        form: sum(title.startswith(fold(form.partition("{")[0])) for title in taken)
        for form in TITLES[kind]
    }
    fresh = [form for form in uses if uses[form] == min(uses.values())]
    title = ""
    for _ in range(20):
        title = table.draw("item", fresh).format(table.draw("item's world", worlds))
        if fold(title) not in taken:
            return title
    number = 2
    while fold(f"{title} {number}") in taken:
        number += 1
    return f"{title} {number}"
