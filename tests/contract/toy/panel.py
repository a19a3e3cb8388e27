"""The usual panel, with one more page."""

from politik.widgets.kit import Chart
from politik.widgets.system_panel import Pages, SystemPanel
from .handle import TugOfWar


class TugPanel(SystemPanel[TugOfWar]):
    def pages(self) -> Pages:
        return {**super().pages(), "The rope": lambda: Chart(self.context, self.handle.plot.rope)}
