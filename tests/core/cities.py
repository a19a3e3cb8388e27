"""A city with no rule system: two characters, their groups, and a priest with another name."""

import io

from PIL import Image

import politik as pk


def lagoon():
    camp = pk.Campaign("The Lagoon", seed=3)
    camp.add_actor("Nico", kind="pc", about="A gondolier with debts", aliases=["the Eel"])
    camp.add_actor("Rocco", kind="pc")
    for name in ("Orsini", "Anselmo", "Boatmen"):
        camp.add_actor(name)
    camp.add_actor("Il Corvo", secret=True)
    for place in ("The Docks", "The City"):
        camp.add_actor(place, kind="place")
    return camp


def picture(colour, size=(600, 900), form="PNG"):
    content = io.BytesIO()
    Image.new("RGB", size, colour).save(content, form)
    return content.getvalue()


def rows(frame):
    return frame.values.tolist()
