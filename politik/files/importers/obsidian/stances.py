"""How each actor stands toward the party: from a property, a heading, a tag or a folder."""

from collections.abc import Iterator

from politik.core.actors import PARTY
from politik.files.importers.headings import word_list
from politik.files.importers.obsidian.marks import marks_remark
from politik.files.importers.obsidian.pages import Page
from politik.files.importers.obsidian.relations import Relations, number_of
from politik.files.importers.obsidian.statements import Said
from politik.files.importers.obsidian.wikilinks import PLACEHOLDER, plain, words_of
from politik.files.importers.obsidian.words import is_toward_party

#: These say so even with no word such as "attitude" before them.
_PLAIN = word_list("ally, allies, allied, friend, friendly, rival, rivals, enemy, enemies, hostile")
_SCALES = (3, 5, 10, 100)


def read_stances(relations: Relations, said: dict[Page, Said]) -> None:
    found = [
        (page, stance)
        for page in said
        if page.kind not in ("place", "pc") and page.name != PARTY
        for stance in _stances(page, said[page])
    ]
    largest = max((abs(number_of(value) or 0) for _, (_, value, _) in found), default=0)
    most = next((end for end in _SCALES if largest <= end), largest)
    if largest:
        relations.findings.doubts.append(
            f"Standing with the party was taken to run from -{most} to {most}."
        )
    for page, (where, value, secret) in found:
        secret = secret or page.is_annex or marks_remark(value)
        relations.add_stance(where, page.name, value, secret, most)


def _stances(page: Page, said: Said) -> list[tuple[str, str, bool]]:
    """Where each is, its words, and whether it is secret. Tags count only for want of others."""
    stated = list(_stated(page, said))
    if any(not secret for *_, secret in stated):
        return stated
    for tag in [*page.tags, *reversed(page.folders)]:
        key, _, last = tag.rpartition("/")
        if is_toward_party(key) or words_of(last) in _PLAIN:
            return [*stated, (page.note.path, words_of(last), False)]
    return stated


def _stated(page: Page, said: Said) -> Iterator[tuple[str, str, bool]]:
    for each in said.fields:
        key, value = words_of(each.key), plain(each.value)
        if "[[" in each.value or PLACEHOLDER.search(each.value):
            continue
        # In the text, "Attitude: cold" is a manner.
        meant = each.formal or " " in key or words_of(value) in (*_PLAIN, "neutral", "unfriendly")
        sorted_as = key in ("role", "status", "character role") and words_of(value) in _PLAIN
        if (is_toward_party(each.key) and meant) or sorted_as:
            yield page.note.where(each.key), value, each.secret
    for line in page.outline.lines:
        title = line.under[-1].text if line.under else ""
        if line.role != "heading" and "party" in title.lower() and is_toward_party(title):
            if ":" not in line.text:
                yield page.note.path, plain(line.text), line.secret
            break
