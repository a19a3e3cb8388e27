"""After a roll: why it went as it did, the fallout, and whether a failed Agenda is kept."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from politik.core.arguments import Name
from politik.core.commands import command
from politik.core.decisions import Question
from politik.core.errors import PolitikError
from politik.core.journal import blanks
from politik.core.names import counted
from politik.core.table import Table
from politik.core.voices import either
from .agendas import Number, give_up
from .news import post
from .phrasing import Phrase
from .state import Agenda, Game, News, Result, Verdict, find_faction

_DRAFTS = {
    "success": "Somebody has got what they wanted: {}.",
    "tie": "Somebody is closer to what they want: {}.",
    "failure": "Somebody has failed to get what they want: {}.",
}
#: The failures after which `decide_all` abandons an Agenda. A number of our own.
PATIENCE = 3
_VERBS = {"success": "succeeded", "failure": "failed"}
_PROMPTS = {
    "why": "{0} {verb} ({objective}). Why? The fallout comes next.",
    "fallout": "{0} {verb} ({objective}). What is the fallout?",
}


def report(game: Game, table: Table, key: str, agenda: Agenda, verdict: Verdict) -> None:
    """Draft the news of a roll, and ask the GM for its story in place of the last one's."""
    faction = game.factions[key]
    draft = News(table.turn, _DRAFTS[verdict].format(agenda.objective), key, faction.place)
    faction.result = Result(agenda.number, table.turn, verdict, agenda.objective, post(game, draft))
    _prompt(table, key, faction.result)


def _prompt(table: Table, key: str, result: Result) -> None:
    if result.verdict != "tie" and not (result.why and result.fallout):
        kind = "fallout" if result.why else "why"
        table.ask(
            kind,
            _PROMPTS[kind],
            key,
            form="text",
            verb=_VERBS[result.verdict],
            objective=result.objective,
        )


def _withdraw_prompts(table: Table, factions: Collection[str]) -> list[str]:
    asked = [
        question
        for question in table.questions()
        if question.kind in _PROMPTS and question.actors[0] in factions
    ]
    for question in asked:
        table.withdraw(question)
    return [question.actors[0] for question in asked]


def lapse_prompts(game: Game, table: Table) -> None:
    """A new roll, or a death, ends the questions about the last. One entry serves for all."""
    moved_on = {key for key, each in game.factions.items() if each.agenda or not each.active}
    if untold := _withdraw_prompts(table, moved_on):
        wording = f"The story of the last roll is left untold for {blanks(len(untold))}."
        table.log(wording, *untold, kind="lapse")


@command()
def explain(
    game: Game,
    table: Table,
    faction: Name,
    why: Phrase | None = None,
    fallout: Phrase | None = None,
    status_quo: Phrase | None = None,
    number: Number | None = None,
) -> None:
    """Tell the story of a Faction's last roll, or of its Agenda with this `number`.

    The fallout becomes the text of that roll's news, unless you have reworded the news.
    """
    key, owner = find_faction(game, table, faction)
    name, result = table.name_of(key), owner.result
    given = {"why": why, "fallout": fallout, "status_quo": status_quo}
    told: dict[str, Any] = {part: text for part, text in given.items() if text is not None}
    if not told:
        raise PolitikError(
            either(
                "Say why, or give the fallout or the new status quo.",
                "Change “Why”, “Fallout” or “Status quo” first.",
            )
        )
    if number is None:
        if result is None:
            raise PolitikError(f"{name} has not rolled for an Agenda yet.")
        number = result.agenda
    if number > owner.agendas_set:
        raise PolitikError(f"{name} has had {counted(owner.agendas_set, 'Agenda')}.")
    if status_quo is not None and number == owner.last_achieved:
        owner.status_quo = status_quo
    elif status_quo is not None and owner.agenda and number == owner.agenda.number:
        owner.agenda.status_quo = status_quo
    if result and number == result.agenda:
        owner.result = replace(result, **{part: told[part] for part in _PROMPTS if part in told})
        _withdraw_prompts(table, {key})
        _prompt(table, key, owner.result)
        draft = game.news.get(str(result.news))
        stock = _DRAFTS[result.verdict].format(result.objective)
        if fallout and draft and draft.text in (stock, result.fallout):
            game.news[str(result.news)] = replace(draft, text=fallout)
    wording = " ".join(
        f"{part.capitalize().replace('_', ' ')}: " + (f"{{{part}}}" if text else "erased.")
        for part, text in told.items()
    )
    table.log(f"{{0}}, Agenda {{agenda}}. {wording}", key, kind="agenda", agenda=number, **told)


def answer_why(game: Game, table: Table, question: Question, answer: str) -> None:
    explain(game, table, table.name_of(question.actors[0]), why=answer)


def answer_fallout(game: Game, table: Table, question: Question, answer: str) -> None:
    explain(game, table, table.name_of(question.actors[0]), fallout=answer)


def ask_about_failure(game: Game, table: Table, key: str, agenda: Agenda) -> None:
    payers = [game.factions[payer] for payer in (key, *agenda.helpers)]
    cost = "1 Power" + (", and each helper 1" if agenda.helpers else "")
    fatal = " That would take a Faction's last Power." * any(each.power == 1 for each in payers)
    table.ask(
        "failure",
        f"{{0}} failed ({{objective}}). Carry it over, or abandon it for {cost}?{fatal}",
        key,
        options=("carry", "abandon"),
        objective=agenda.objective,
        agenda=agenda.number,
    )


def answer_failure(game: Game, table: Table, question: Question, answer: str) -> None:
    if answer == "abandon":
        give_up(game, table, question.actors[0])
    else:
        table.log("{0} carries its Agenda over.", question.actors[0], kind="carry")


def carry_or_give_up(game: Game, table: Table, question: Question) -> str:
    """A third failure ends an Agenda, unless that would take a Faction's last Power."""
    key = question.actors[0]
    agenda = game.factions[key].agenda
    assert agenda is not None
    affordable = all(game.factions[payer].power > 1 for payer in (key, *agenda.helpers))
    return "abandon" if agenda.failures >= PATIENCE and affordable else "carry"


def failure_stands(game: Game, table: Table, question: Question) -> bool:
    agenda = game.factions[question.actors[0]].agenda
    return agenda is not None and agenda.number == question.facts["agenda"]
