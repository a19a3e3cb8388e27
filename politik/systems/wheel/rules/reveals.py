"""Letting the players know who a Figure is, and what is afoot behind their backs."""

from dataclasses import replace

from politik.core.announcing import announce
from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.journal import blanks
from politik.core.table import Table
from .matters import update_matter
from .secret_ids import matter_id, profile_id
from .state import Court, Matter, Profile

_PLOTS = {
    "lies": "The ugly story about the players came from {0}.",
    "false ally": "{0} is a false ally.",
    "foreign plot": "A foreign plot is ripening.",
    "foreign return": "The foreign agent will be back to blackmail the players.",
}


def plot_wording(matter: Matter) -> str:
    """What is secret about a matter, as a template. Empty if nothing is."""
    if matter.kind == "exposure":
        return f"A secret of the players is known to {blanks(len(matter.actors))}."
    return "" if matter.kind == "lies" and not matter.actors else _PLOTS.get(matter.kind, "")


def profile_text(profile: Profile) -> str:
    """Its secret parts. Empty if it has none."""
    parts = {what: text for what, text in profile.parts().items() if text and what != "position"}
    return " ".join(f"{what.capitalize()}: {text.rstrip('.')}." for what, text in parts.items())


@command()
def reveal_matter(
    court: Court, table: Table, number: int, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know one of `matters()`: a liar, a false ally, a plot. `secret` hides it."""
    if (matter := court.matters.get(str(number))) is None:
        raise PolitikError(f"No open matter has the number {number}.")
    if not (wording := plot_wording(matter)):
        raise PolitikError(f"There is nothing secret about matter {number} ({matter.kind}).")
    if matter.known == secret:
        update_matter(court, matter, known=not secret)
        announce(table, secret, matter_id(table.system, number), wording, reason, *matter.actors)


@command()
def reveal_profile(
    court: Court, table: Table, name: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know a Figure's desires, methods, history and goal. `secret` hides them."""
    actor = table.find("Figure", name, court.figures)
    figure = court.figures[actor]
    if figure.profile.known != secret:
        return
    if not (text := profile_text(figure.profile)) and not secret:
        raise PolitikError(f"{table.name_of(actor)} has no desires, methods, history or goal yet.")
    figure.profile = replace(figure.profile, known=not secret)
    tells = profile_id(table.system, actor)
    announce(table, secret, tells, "{0}, at heart. {text}", reason, actor, text=text)
