"""An actor's dossier, as a cell shows it."""

from collections.abc import Iterator

from politik.core.guards import Guarded
from politik.core.names import heading, listed
from politik.core.ties import BY_GM, Tie
from politik.display.dossier_facts import Facts
from politik.display.html import cell_text, in_cell, render
from politik.web.web import feeling_text

MOST_FEELINGS = 30


class Dossier(Guarded):
    """All about one actor, as it stood when you asked. Change them through the campaign."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts

    @property
    def name(self) -> str:
        """Their name, whichever alias found them."""
        return self._facts.actor.name

    @property
    def kind(self) -> str:
        """One of "person", "pc", "group" and "place"."""
        return self._facts.kind

    @property
    def about(self) -> str:
        """What anyone could know."""
        return self._facts.actor.about

    @property
    def aliases(self) -> list[str]:
        """Their other names."""
        return [alias.text for alias in self._facts.actor.aliases]

    @property
    def fate(self) -> str:
        """Empty while they are in play, or else a word such as "dead" or "fallen"."""
        return self._facts.fate

    @property
    def text(self) -> str:
        """The whole dossier as plain text."""
        top = [f"{self.name} ({', '.join(self._tags())})", *self._lead()]
        sections = [[title, *(f"- {it}" for it in lines)] for title, lines in self._sections()]
        return "\n\n".join("\n".join(lines) for lines in (top, *sections))

    def _tags(self) -> list[str]:
        facts = self._facts
        return list(filter(None, [facts.kind_word, facts.fate, "secret" * facts.actor.secret]))

    def _lead(self) -> list[str]:
        aliases = [_marked(it.text, it.secret) for it in self._facts.actor.aliases]
        known_as = f"Also known as {listed(aliases)}." if aliases else ""
        return list(filter(None, [known_as, self.about, self._facts.killed]))

    def _sections(self) -> list[tuple[str, list[str]]]:
        facts = self._facts
        actor, world = facts.actor, facts.world
        notes = [_marked(actor.notes, actor.notes_secret)] if actor.notes else []
        notes += [
            _marked(f"{label}: {cell_text(value)}", not actor.shows(label))
            for label, value in actor.details.items()
        ]
        links = [
            _marked(it.sentence(world.name_of(it.source), world.name_of(it.target)), it.secret)
            for it in facts.links
        ]
        lately = [f"{world.date(line.day)}: {line.sentence}" for line in facts.lines]
        sections = [("Notes", notes), ("Links", links), *self._parts()]
        sections += [("Feelings", self._feelings()), ("Secrets", self._secrets())]
        rules = [f"{it.sentence(world.name_of)} ({it.state_text()})" for it in facts.consequences]
        sections.append(("Consequences", rules))
        return [(title, lines) for title, lines in [*sections, ("Lately", lately)] if lines]

    def _parts(self) -> Iterator[tuple[str, list[str]]]:
        for part in self._facts.parts:
            pairs = [
                (heading(column), cell_text(it))
                for column, it in part.row.items()
                if it is not False
            ]
            pairs += [(plan.label, plan.text) for plan in part.plans]
            yield part.title, [f"{label}: {text}" for label, text in pairs if text]

    def _feelings(self) -> list[str]:
        feelings = self._facts.feelings
        lines = [
            _tie_line(tie) for it in feelings[:MOST_FEELINGS] for tie in (*it.given, *it.received)
        ]
        if more := feelings[MOST_FEELINGS:]:
            lines.append(f"And {len(more)} more, none of them stronger.")
        return lines

    def _secrets(self) -> list[str]:
        name_of = self._facts.world.name_of
        return [
            it.secret.text + f" (known to {listed(map(name_of, it.known_to))})" * bool(it.known_to)
            for it in self._facts.secrets
        ]

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return in_cell(
            render(
                "dossier.html",
                facts=self._facts,
                tags=self._tags(),
                lead=self._lead(),
                sections=self._sections(),
            )
        )


def _marked(text: str, secret: bool) -> str:
    return f"{text} (secret)" if secret else text


def _tie_line(tie: Tie) -> str:
    origin = "" if tie.origin == BY_GM else f"from {tie.origin}"
    words = ", ".join(filter(None, [feeling_text(tie.sentiment), tie.label, origin]))
    return _marked(f"{tie.source} toward {tie.target}: {words}", tie.secret)
