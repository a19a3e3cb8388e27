"""A small city for the tests of the cast's pages."""

import politik as pk
from politik.widgets.cast import Finder


def harbour():
    camp = pk.Campaign("Harbour", seed=1)
    court = camp.add(pk.Wheel)
    court.add_figure("Orsini", 12)
    court.add_figure("Anselmo", 6)
    camp.add_actor("Nico", kind="pc", aliases=["the Eel"])
    camp.add_actor("Rocco", kind="pc")
    camp.add_actor("Boatmen", kind="group")
    camp.add_actor("Il Corvo", secret=True)
    camp.edit_actor("Orsini", about="A cardinal", notes="Poisoned the well")
    camp.add_alias("Orsini", "Judas", secret=True)
    camp.link("Rocco", "member of", "Boatmen")
    camp.link("Nico", "owes", "Orsini", role="90 ducats", secret=True)
    camp.relate("Orsini", "Anselmo", "ally")
    camp.add_note("The seal is forged.", ["Orsini"], known_to=["Rocco"])
    return camp


def open_dossier(panel, name):
    """As a click on the name does."""
    next(panel.visible(Finder)).choose({"actor": name})
    return panel
