"""A campaign with something of everything, and a GM's hands on its exports."""

from contextlib import contextmanager

import openpyxl
import yaml

import politik as pk


def reed_court():
    camp = pk.Campaign("Reeds", seed=4)
    court = camp.add(pk.Wheel)
    for name, influence in (("Hesk", 12), ("Molla", 9), ("Tibb", 7)):
        court.add_figure(name, influence=influence, sphere="sway", position="Clerk")
        court.add_aim(name, f"Buy the mill of {name}")
    court.add_aim("Hesk", "Drown the heir")
    camp.edit_actor("Hesk", notes="Limps.", details={"Seat": "Varn", "Age": 61}, aliases=["Eel"])
    camp.add_actor("Reed Guild", kind="group", about="Weavers.")
    camp.add_actor("Ovid", secret=True)
    camp.relate("Hesk", "Molla", 60, label="old friend")
    camp.relate("Hesk", "Tibb", -80, label="grudge", secret=True)
    camp.relate("Molla", "Tibb", 20)
    camp.link("Hesk", "member of", "Reed Guild", role="warden")
    camp.link("Ovid", "serves", "Molla", secret=True)
    return camp


def own_ties(camp):
    world = camp._timeline.world
    return {
        (world.name_of(it.source), world.name_of(it.target), it.sentiment, it.label, it.secret)
        for it in world.ties.values()
    }


def actor(camp, name):
    world = camp._timeline.world
    return world.actors[world.find(name)]


class Sheet:
    def __init__(self, sheet):
        self.sheet = sheet

    def row(self, *start):
        rows = self.sheet.iter_rows(min_row=2)
        return next(it[0].row for it in rows if tuple(c.value for c in it[: len(start)]) == start)

    def set(self, *start, **cells):
        row, headings = self.row(*start), [cell.value for cell in self.sheet[1]]
        for name, value in cells.items():
            if (heading := name.replace("_", " ").capitalize()) not in headings:
                headings.append(heading)
                self.sheet.cell(1, len(headings), heading)
            self.sheet.cell(row, headings.index(heading) + 1).value = value

    def delete(self, *start):
        self.sheet.delete_rows(self.row(*start))

    def add(self, *cells):
        self.sheet.append(cells)


@contextmanager
def sheets(path):
    book = openpyxl.load_workbook(path)
    yield {sheet.title: Sheet(sheet) for sheet in book}
    book.save(path)


@contextmanager
def properties(path):
    _, front, body = path.read_text(encoding="utf-8").split("---\n", 2)
    values = yaml.safe_load(front)
    yield values
    path.write_text(f"---\n{yaml.safe_dump(values)}---\n{body}", encoding="utf-8")
