"""The Faction Game's panel."""

from politik.display.html import renderer

render = renderer(__package__)
