"""The parts that every panel is built from.

A view reads the campaign in `refresh`, and changes it through `ScreenContext.attempt`.
It makes its widgets once: `refresh` only sets their values, so that play leaks nothing.
"""

from politik.widgets.kit import fields
from politik.widgets.kit.board import Board
from politik.widgets.kit.context import Message, ScreenContext, present
from politik.widgets.kit.declared_fields import fields_of
from politik.widgets.kit.figure_view import Chart
from politik.widgets.kit.form import Form
from politik.widgets.kit.on_request import OnRequest
from politik.widgets.kit.picker import Picker
from politik.widgets.kit.question import Question
from politik.widgets.kit.tabs import Tabs
from politik.widgets.kit.views import (
    Html,
    View,
    When,
    button,
    column,
    columns,
    dispose,
    row,
    section,
    show,
)

__all__ = [
    "Board",
    "Chart",
    "Form",
    "Html",
    "Message",
    "OnRequest",
    "Picker",
    "Question",
    "ScreenContext",
    "Tabs",
    "View",
    "When",
    "button",
    "column",
    "columns",
    "dispose",
    "fields",
    "fields_of",
    "present",
    "row",
    "section",
    "show",
]
