"""Playing a step on a scratch store, so that it can be read and is never kept."""

from dataclasses import replace

from politik.storage.records import MAIN, Branch, Step
from politik.storage.store import Store
from politik.storage.timeline import Timeline


def scratch_copy(timeline: Timeline) -> Timeline:
    """The same present and the same dice, with no past and no file."""
    store = Store(timeline.store.header)
    world, document = timeline.store.moment(timeline.branch.head)
    store.write(
        Step("step", store.next_id, 0, MAIN, "preview"),
        Branch("branch", timeline.name, 1, 1, 1),
        # Its steps are numbered anew, so the GM's marks would fall on the wrong entries.
        moment=(replace(world, marks={}), document | {"marks": {}}),
    )
    return Timeline(store, timeline.name)
