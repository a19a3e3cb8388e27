"""What the players do, and what follows from it."""

from politik.widgets.deeds.consequences import ConsequencesPage
from politik.widgets.deeds.control import DeedControl, DeedFold
from politik.widgets.deeds.on_dossier import DossierDeeds

__all__ = ["ConsequencesPage", "DeedControl", "DeedFold", "DossierDeeds"]
