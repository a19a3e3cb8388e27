"""Opening a saved campaign."""

from collections.abc import Callable

from politik.campaign.campaign import Campaign
from politik.core.errors import PolitikError
from politik.core.guards import called, guarded
from politik.core.voices import either
from politik.storage.opening import is_saved_at, open_store
from politik.storage.parsing import Place
from politik.storage.recovering import recover_store
from politik.storage.timeline import Timeline


@guarded
def load(path: Place, default: Callable[[], Campaign] | None = None) -> Campaign:
    """Open a campaign, which then autosaves. With no file yet, `default()` is called and saved."""
    if default is not None and not callable(default):
        raise PolitikError(
            either(
                "default takes a function that builds a campaign: write default=build.",
                "No campaign could be made.",
            )
        )
    if default is None or is_saved_at(path):
        return Campaign._on(Timeline(open_store(path)))
    campaign = called("default", default)
    if not isinstance(campaign, Campaign):
        raise PolitikError("The default function must end by returning its campaign: return camp.")
    campaign.save(path)
    return campaign


@guarded
def recover(path: Place, new_path: Place) -> Campaign:
    """Save all that is intact in a damaged file as a new one, and open that."""
    return Campaign._on(Timeline(recover_store(path, new_path)))
