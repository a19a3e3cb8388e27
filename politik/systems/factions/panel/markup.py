"""The panel's templates."""

from politik.display.html import renderer

render = renderer(__package__)
