"""The one list of rule systems, in the order in which a GM is offered them."""

from politik.systems import clocks, factions, influence, moot, rebellion, wheel

for folder in (wheel, moot, factions, influence, rebellion, clocks):
    folder.PARTS.register()
