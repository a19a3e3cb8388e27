def faces(camp):
    """The faces of the last step, by roller's name, in the order in which they were thrown."""
    timeline, thrown = camp._timeline, {}
    for entry in timeline.last_step.entries:
        for roll in entry.rolls:
            thrown.setdefault(timeline.world.name_of(roll.roller), []).extend(roll.faces)
    return thrown
