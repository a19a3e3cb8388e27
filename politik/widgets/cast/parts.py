"""What the pages of the cast share."""

from markupsafe import Markup

from politik.core.actors import Kind
from politik.core.names import heading
from politik.display.dossier_facts import KIND_WORDS
from politik.display.html import renderer

#: Each kind by its label in a list.
KINDS: dict[str, Kind] = {heading(words): kind for kind, words in KIND_WORDS.items()}

render = renderer(__package__)


def name_link(name: str) -> Markup:
    """Any name opens its dossier at a click. This one does from the keyboard too."""
    return Markup('<a class="pk-name" role="link" tabindex="0">{}</a>').format(name)
