"""Relations: a tie each, and the link that its label tells of."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from politik.core.errors import PolitikError
from politik.core.links import IS_IN, KIN_OF, MEMBER_OF
from politik.files.importers.advice import give_word
from politik.files.importers.cells import as_cell, line_of, number_in
from politik.files.importers.findings import Findings, TieRow
from politik.files.importers.kanka.entities import MODULE_KINDS, Entity, Part, id_of, is_hidden
from politik.files.importers.meanings import Meaning, is_chosen, meaning_of, relate
from politik.files.importers.obsidian.words import Lexicon
from politik.files.importers.sentiments import word_key

#: "Member" stands at either end in Kanka, so the ends' kinds tell which way such a link runs.
_TOWARD = {
    (MEMBER_OF, "has as a member"): "group",
    ("leads", "is led by"): "group",
    (IS_IN, "is home to"): "place",
    ("holds", "is held by"): "place",
}


@dataclass(slots=True)
class RelationReader:
    findings: Findings
    cast: Mapping[str, Entity]
    lexicon: Lexicon

    def read(self, where: str, relation: Part) -> None:
        findings = self.findings
        ends = [id_of(relation.get(end)) for end in ("owner_id", "target_id")]
        label = line_of(as_cell(relation.get("relation")))
        if missing := [end for end in ends if end not in self.cast]:
            findings.left_out.append(
                f'{where}, "{label}": entity {missing[0]} is not among the actors.'
            )
            return
        owner, target = (self.cast[end] for end in ends)
        said = id_of(relation.get("visibility_id", relation.get("visibility")))
        if not said:
            findings.doubts.append(f"{where} does not say who may see it, so it is kept secret.")
        secret = not said or is_hidden(findings, where, relation)
        meaning = self._meaning(label, owner, target, _attitude(where, relation))
        if meaning.sentiment is not None or meaning.link:
            relate(findings, TieRow(where, owner.name, target.name, 0, label, secret), meaning)

    def _meaning(self, label: str, owner: Entity, target: Entity, attitude: int | None) -> Meaning:
        findings, word = self.findings, word_key(label)
        usual = self.lexicon.meanings.get(self.lexicon.in_remark(label), Meaning())
        guessed = Meaning(usual.sentiment or 0, _fitting(usual.link, owner, target))
        if attitude is not None or not word:
            return replace(guessed, sentiment=attitude or 0)
        meaning = meaning_of(findings, word, guessed, f"{owner.name} → {target.name}")
        said = f'"{label}" with no attitude is {guessed.sentiment}.'
        if not is_chosen(findings, word):
            if usual:
                findings.assumed.append(said)
            else:
                findings.doubts.append(f"{said} To say what it means, {give_word(label, 50)}.")
        return meaning


def _fitting(link: str, owner: Entity, target: Entity) -> str:
    kinds = [MODULE_KINDS.get(it.module) for it in (target, owner)]
    for both, kind in _TOWARD.items():
        if link in both:
            return both[kinds.index(kind)] if kinds.count(kind) == 1 else ""
    # Whether "Servant" is said of the owner or of the target is each GM's own habit.
    return link if link in (KIN_OF, "owes", "has a hold on") else ""


def _attitude(where: str, relation: Part) -> int | None:
    if (attitude := as_cell(relation.get("attitude"))) == "":
        return None
    if (number := number_in(attitude)) is None or abs(number) > 100:
        raise PolitikError(f'{where}, "attitude": {attitude} is not a number from -100 to 100.')
    return round(number)
