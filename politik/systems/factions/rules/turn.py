"""The Faction turn."""

from collections.abc import Mapping

from politik.core.commands import command
from politik.core.happenings import FAILS, IS_ACHIEVED, IS_HARMED, IS_HELPED
from politik.core.names import listed
from politik.core.table import Table
from . import aftermath
from .agendas import give_up, roll_agendas
from .allocation import Backing, backing, coming_allocations, log_allocation
from .dealings import note_dealings
from .happenings import ACHIEVES
from .news import clear_stale_news
from .phrasing import agenda_id
from .scores import set_power
from .state import Agenda, Allocation, Game, Verdict
from .timelines import take_due_steps

_OUTCOMES = {
    "success": ("succeeds", "{0} gets what it wanted: {objective}."),
    "tie": ("moves forward", "{0} comes closer to what it wants: {objective}."),
    "failure": ("fails", "{0} fails to get what it wants: {objective}."),
}


@command(rolls=True)
def play_turn(game: Game, table: Table) -> None:
    table.next_turn()
    # A forecast has no GM to prompt and no players to tell.
    with_gm = table.policy is None
    if table.world.questions:
        for question in table.questions("failure"):
            table.withdraw(question)
            aftermath.answer_failure(game, table, question, "carry")
    if game.rules.roll_agendas:
        roll_agendas(game, table)

    allocations = coming_allocations(game, table.world, _policy(game, table))
    backed = backing(game, allocations)
    if table.recording:
        _log_allocations(game, table, allocations, backed)
    if with_gm:
        aftermath.lapse_prompts(game, table)

    # Every Agenda is rolled on the Power with which the turn began.
    succeeded, failed, rolled = [], [], []
    for key, points in backed.items():
        agenda = game.factions[key].agenda
        assert agenda is not None
        verdict = _roll(table, key, agenda, points)
        agenda.helpers = points.helpers
        if verdict == "success":
            succeeded.append((key, agenda))
        elif verdict == "failure":
            agenda.failures += 1
            failed.append((key, agenda))
        else:
            agenda.progress += 1
        rolled.append((key, agenda, verdict))

    _reward(game, table, succeeded)
    if game.allocations or game.dealings:
        note_dealings(game, backed)
        game.allocations = {key: each for key, each in game.allocations.items() if each.keep}
    _carry_or_abandon(game, table, failed)
    take_due_steps(game, table)
    if with_gm:
        for key, agenda, verdict in rolled:
            aftermath.report(game, table, key, agenda, verdict)
        clear_stale_news(game, table.turn)
    if table.recording:
        _warn_of_gaps(game, table)


def _policy(game: Game, table: Table) -> str:
    assumed = table.policy.get("allocation", "house rule") if table.policy else "house rule"
    return game.rules.allocation if assumed == "house rule" else assumed


def exploding_d20(table: Table, roller: str, purpose: str) -> int:
    total = face = table.roll(roller, purpose, 1, 20)
    while face == 20:
        face = table.roll(roller, purpose, 1, 20)
        total += face
    return total


def _roll(table: Table, key: str, agenda: Agenda, points: Backing) -> Verdict:
    """A d20! and the Power that helps, against a d20! and the Power that hinders."""
    total = exploding_d20(table, key, "Agenda") + points.support
    against = exploding_d20(table, key, "opposition") + points.hindrance
    verdict: Verdict = "success" if total > against else "failure" if total < against else "tie"
    if verdict == "success":
        table.happen(ACHIEVES, key, text=agenda.objective)
        if table.listening or agenda.objective in table.sought:
            table.happen(IS_ACHIEVED, agenda.objective, key)
    if table.recording:
        if verdict == "failure":
            table.happen(FAILS, key, text=agenda.objective)
        verb, as_known = _OUTCOMES[verdict]
        table.log(
            f"{{0}} {verb}, {total} to {against}: {{objective}}.",
            key,
            public=not agenda.secret and as_known,
            kind="roll",
            modifiers={
                "own Power": points.own,
                "help": points.help,
                "progress": points.progress,
                "hindrance (opposing roll)": points.hindrance,
            },
            target=against,
            outcome=verdict,
            tells=agenda_id(table.system, key, agenda.number),
            agenda=agenda.number,
            objective=agenda.objective,
        )
    return verdict


def _reward(game: Game, table: Table, succeeded: list[tuple[str, Agenda]]) -> None:
    """A success gives 1 Power to its Faction and to each that helped, up to the maximum."""
    gains: dict[str, int] = {}
    for _, agenda in succeeded:
        for helper in agenda.helpers:
            gains[helper] = 1 if game.rules.helper_gain_cap else gains.get(helper, 0) + 1
    for key, agenda in succeeded:
        gains[key] = gains.get(key, 0) + 1
        owner = game.factions[key]
        owner.agenda, owner.last_achieved = None, agenda.number
        owner.status_quo = agenda.status_quo or f"Achieved: {agenda.objective}"
    for key, gain in gains.items():
        gained = set_power(game, table, key, game.factions[key].power + gain)
        if table.recording:
            _log_gain(table, key, gained, succeeded)


def _log_gain(table: Table, key: str, gained: int, succeeded: list[tuple[str, Agenda]]) -> None:
    helped = [owner for owner, agenda in succeeded if key in agenda.helpers]
    causes = ["its own success"] * any(owner == key for owner, _ in succeeded)
    causes += [f"helping {{{position}}}" for position in range(1, len(helped) + 1)]
    if gained:
        wording = f"{{0}} gains {gained} Power for {listed(causes)}."
    else:
        wording = f"{{0}} is at full Power, and gains none for {listed(causes, 'or')}."
    table.log(wording, key, *helped, kind="power")


def _carry_or_abandon(game: Game, table: Table, failed: list[tuple[str, Agenda]]) -> None:
    limit = game.rules.abandon_after
    if limit:
        for key, agenda in failed:
            if agenda.failures >= limit and game.factions[key].agenda:
                give_up(game, table, key, "the house rule on failures")
    # Asking a policy that always carries over would only slow a forecast down.
    if table.policy is None or table.policy.get("failure") != "carry":
        for key, agenda in failed:
            if game.factions[key].agenda:
                aftermath.ask_about_failure(game, table, key, agenda)


def _log_allocations(
    game: Game, table: Table, allocations: Mapping[str, Allocation], backed: Mapping[str, Backing]
) -> None:
    if not backed:
        table.log("No Faction has an Agenda, so nothing is rolled.", kind="allocation")
        return
    for key, allocation in allocations.items():
        others = {other: points for other, points in allocation.others.items() if other in backed}
        spent = Allocation(allocation.own if key in backed else 0, others)
        if spent.spent < allocation.spent:
            table.warn(f"{table.mention(key)} had points on an Agenda that is gone.")
        policy = "" if key in game.allocations else f", by the “{_policy(game, table)}” policy"
        for other, points in others.items():
            table.happen(IS_HELPED if points > 0 else IS_HARMED, other, key)
        log_allocation(table, f"{{0}} spends{policy}", key, spent)


def _warn_of_gaps(game: Game, table: Table) -> None:
    mortals = game.mortals()
    idle = [table.mention(key) for key in mortals if game.factions[key].agenda is None]
    if not mortals:
        table.warn("No mortal Faction is in play. Add one, or roll a cast.")
    elif idle and not game.rules.roll_agendas:
        table.warn(f"Set or roll a new Agenda for {listed(idle)}.")
