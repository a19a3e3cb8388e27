"""What an import of our own file asks: whose change counts, and whether to remove a thing."""

from dataclasses import dataclass, field

from politik.core.names import counted, fold
from politik.core.voices import either
from politik.files.importers.cells import NO, YES
from politik.files.importers.findings import Findings
from politik.files.importers.guesses import Guess, Topic
from politik.files.round_trip.records import Value

CAMPAIGN, FILE, KEEP, REMOVE = "campaign", "file", "keep", "remove"
EVERY_CONFLICT, EVERY_DELETION = "every conflict", "every deletion"
LONGEST_VALUE = 60

CONFLICTS = Topic("conflict", "Changed in the file and in play: which counts?", {}, asked_anew=True)
DELETIONS = Topic(
    "deleted",
    "Deleted from the file: remove from the campaign?",
    {KEEP: "Keep", REMOVE: "Remove"},
    lambda answer: REMOVE if fold(answer) in YES else KEEP if fold(answer) in NO else None,
    asked_anew=True,
)


_EXPORTS = Topic(
    "export",
    "A file that this campaign exported",
    {"edits": "Take only my edits", "everything": "Take all that it says"},
    asked_anew=True,
)


def takes_only_edits(findings: Findings) -> bool:
    remark = "What has been played since stands."
    return findings.guess(_EXPORTS, "take", "edits", remark) == "edits"


def told(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = " ".join(str(value).split()) or "nothing"
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"


def _quoted(value: Value) -> str:
    return f'"{told(value)}"' if value and isinstance(value, str) else told(value)


@dataclass(slots=True)
class Asker:
    """Each answer is True, False, or None while the GM has not said. None changes nothing."""

    findings: Findings
    _subjects: set[str] = field(default_factory=set)
    _open: dict[str, int] = field(default_factory=dict)

    def takes_the_file(self, what: str, campaign: Value, file: Value) -> bool | None:
        both = f"the campaign says {_quoted(campaign)}, and the file says {_quoted(file)}"
        every = {CAMPAIGN: "The campaign", FILE: "The file"}
        options = {CAMPAIGN: f"Campaign: {told(campaign)}", FILE: f"File: {told(file)}"}
        answer = self._ask(CONFLICTS, EVERY_CONFLICT, every, what, options, "")
        if answer is None:
            self.findings.doubts.append(f"{what}: {both}. It stays as the campaign has it.")
        return None if answer is None else answer == FILE

    def removes(self, what: str, sort: str) -> bool | None:
        answer = self._ask(DELETIONS, EVERY_DELETION, {}, what, {}, sort)
        if answer is None:
            self.findings.doubts.append(
                f"Deleted from the file, and still in the campaign: {what}."
            )
        return None if answer is None else answer == REMOVE

    def _ask(
        self,
        topic: Topic,
        everything: str,
        for_all: dict[str, str],
        what: str,
        options: dict[str, str],
        remark: str,
    ) -> str | None:
        guesses, source = self.findings.guesses, self.findings.source
        cautious = next(iter(for_all or topic.options))
        every: Guess = guesses.ask(source, topic, everything, cautious, for_all)
        subject, twins = what, 1
        while fold(f"{topic.noun} {subject}") in self._subjects:
            subject = f"{what} ({(twins := twins + 1)})"
        self._subjects.add(fold(f"{topic.noun} {subject}"))
        every.members[subject] = None
        guess = guesses.ask(source, topic, subject, every.taken, options)
        guess.members |= {remark: None} if remark else {}
        if guess.chosen or every.chosen:
            return guess.taken
        self._open[everything] = self._open.get(everything, 0) + 1
        return None

    def say_how(self) -> None:
        for everything, noun, answer, verb in (
            (EVERY_CONFLICT, "conflict", FILE, "take the file's side"),
            (EVERY_DELETION, "deletion", REMOVE, "remove"),
        ):
            if count := self._open.get(everything):
                how = either(
                    f'give choices={{"{everything}": "{answer}"}}, or a key of report.guesses',
                    "choose so under “How it was read”",
                )
                self.findings.doubts.append(f"{counted(count, noun)} to settle. To {verb}, {how}.")
