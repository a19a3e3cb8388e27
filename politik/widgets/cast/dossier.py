"""One actor's dossier on screen. The GM edits all of it in place."""

from collections.abc import Callable
from functools import partial

import ipywidgets as widgets

from politik.core.actors import PARTY_ID
from politik.display.dossier_facts import story_of
from politik.widgets.annals import Annals
from politik.widgets.cast.identity import head, notes
from politik.widgets.cast.relations import feelings, links
from politik.widgets.cast.standings import Standings
from politik.widgets.cast.subject import Subject, chosen
from politik.widgets.deeds import DossierDeeds
from politik.widgets.kit import (
    Form,
    OnRequest,
    Question,
    ScreenContext,
    View,
    button,
    columns,
    fields,
    row,
    section,
)
from politik.widgets.secrets import SecretList

ENTRIES_AT_ONCE = 5


class DossierPage(View):
    def __init__(
        self,
        context: ScreenContext,
        actor: str,
        back: Callable[[], object],
        to_list: Callable[[], object],
    ) -> None:
        self.context = context
        self._subject = subject = Subject(context, actor)
        self._question = Question(context)
        annals = Annals(context, partial(story_of, actor=actor), ENTRIES_AT_ONCE)
        left: list[widgets.Widget] = [notes(subject), links(subject), feelings(subject)]
        right: list[widgets.Widget] = [Standings(subject)]
        if subject.editable:
            secrets = SecretList(context, lambda: actor).add_class("pk-their-secrets")
            writing = OnRequest(context, "+ An entry", self._entry_form)
            left.append(section("In the chronicle", writing, annals))
            right.append(section("Secrets, and who knows them", secrets))
            if actor != PARTY_ID:
                right += [
                    OnRequest(context, "Merge or remove…", self._leaving_form),
                    self._question,
                ]
        else:
            right.append(section("In the chronicle", annals))
        ways_out = row(
            button("← Back", lambda: context.attempt(back), tooltip="To where you came from"),
            button("Everyone", lambda: context.attempt(to_list), tooltip="To the list of the cast"),
        )
        #: Beside the name, for what acts on the actor as a whole.
        self.tools = View(ways_out)
        deeds = DossierDeeds(context, actor, lambda: subject.facts)
        self.tools.children += deeds.tools
        right.insert(1, deeds.consequences)
        super().__init__(head(subject, self.tools), deeds, columns(View(*left), View(*right)))
        self.add_class("pk-dossier")

    def refresh(self) -> None:
        self._subject.refresh()
        super().refresh()

    def _entry_form(self) -> Form:
        def write(text: str, known: bool) -> object:
            return self.context.camp.add_note(text, [self._subject.name], not known, True)

        typed = [
            fields.text("text", "What happened", wide=True),
            fields.flag("known", "The players know"),
        ]
        return Form(self.context, "", typed, {"Add entry": write}, echo=False)

    def _leaving_form(self) -> Form:
        return Form(
            self.context,
            "Merge or remove",
            [
                fields.thing("into", "The same actor as", self._subject.others, "Choose…"),
                fields.reason(),
            ],
            {"Merge": self._ask_merge, "Remove from the campaign": self._ask_removal},
            clear=False,
        )

    def _ask_merge(self, into: str | None, reason: str) -> None:
        name, other = self._subject.name, chosen(into, "The same actor as")
        self._question.ask(
            f"{other} gets all that {name} has, and “{name}” becomes an alias. "
            "For a secret identity, add the link “is” instead.",
            f"Merge into {other}",
            partial(self.context.camp.merge_actors, name, other, reason),
        )

    def _ask_removal(self, reason: str, **_: object) -> None:
        name = self._subject.name
        self._question.ask(
            f"{name} leaves every system, with their ties and links. The chronicle keeps them.",
            f"Remove {name}",
            partial(self.context.camp.remove_actor, name, reason),
        )
