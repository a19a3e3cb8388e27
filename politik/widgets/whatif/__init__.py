"""The dashboard's What if tab."""

from politik.widgets.whatif.tab import WhatIfTab

__all__ = ["WhatIfTab"]
