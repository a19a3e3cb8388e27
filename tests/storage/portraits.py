"""All that a GM can read from a campaign, in a form that compares and prints well."""

import shutil

import politik as pk


def portrait(camp):
    seen = {
        "name": camp.name,
        "day": camp.day,
        "actors": camp.actors().to_csv(),
        "ties": camp.ties().to_csv(),
        "journal": camp.journal().to_csv(),
        "decisions": [(each.id, each.prompt, list(each.options)) for each in camp.decisions],
    }
    for name in camp.systems:
        system = camp[name]
        seen[name] = system.turn, system.rules, system.table().to_csv(), system.history().to_csv()
    return seen


def after_restart(path):
    """The campaign as a new kernel would read it: a copy shares no memory with the original."""
    number = len(list(path.parent.iterdir()))
    return pk.load(shutil.copyfile(path, path.with_name(f"restart-{number}.politik")))
