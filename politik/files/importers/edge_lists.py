"""Edge lists: a row a tie."""

import re
from dataclasses import dataclass, replace
from dataclasses import field as with_default

from politik.core.errors import PolitikError
from politik.core.names import counted, fold, near_match
from politik.files.importers.advice import BOTH_WAYS, give_word, map_columns
from politik.files.importers.cells import Cell, line_of, number_in, text_of, yes_or_no
from politik.files.importers.columns import Layout
from politik.files.importers.findings import TieRow, at, quoted
from politik.files.importers.grids import Row
from politik.files.importers.headings import EDGE_HEADINGS, IGNORE, heading_key
from politik.files.importers.labels import link_kin
from politik.files.importers.meanings import Meaning, is_chosen, meaning_of, relate
from politik.files.importers.name_resolver import NameResolver
from politik.files.importers.secrecy import RowMarks, holds_marks
from politik.files.importers.sentiments import (
    NO_TIE,
    STANCES,
    Gauge,
    Value,
    is_number_or_sign,
    word_key,
)

#: The columns of `camp.ties()`, whose numbers are sentiments as they stand.
OWN_COLUMNS = ("source", "target", "sentiment", "label", "secret")
DIRECTIONS = {"directed": False, "undirected": True, "mutual": True}
#: The sentiment of a tie of which a file says only that it exists.
BARE_TIE = 50
_SECRET_LABEL = re.compile(r"\b(secret(ly)?|hidden|covert(ly)?|unrevealed|[gd]m.only)\b")


@dataclass(slots=True)
class EdgeReader:
    layout: Layout
    resolver: NameResolver
    gauge: Gauge
    mutual: bool
    _marks: RowMarks = with_default(init=False)

    def read(self) -> None:
        layout, findings = self.layout, self.resolver.findings
        self._sort_out_columns()
        self._marks = RowMarks.of(findings, layout)
        layout.ignored |= set(self._marks.columns)
        layout.offer(findings, EDGE_HEADINGS, IGNORE)
        before = len(findings.ties)
        pairs = [(row, pair) for row in self._rows() if (pair := self._pair(row))]
        rows = [row for row, _ in pairs]
        findings.read.append(f"{layout.grid.name}: an edge list of {counted(len(rows), 'row')}.")
        for field, column in layout.fields.items():
            if heading_key(layout.headings[column]) != field:
                findings.assumed.append(f'"{layout.headings[column]}" is read as {field}.')
        if others := layout.others():
            findings.left_out.append(
                f"Columns that a tie has no place for: {quoted(others.values())}."
            )
        for (row, pair), sentiment in zip(pairs, self._sentiments(rows), strict=True):
            if chosen := self._chosen_meaning(row, pair, sentiment):
                label, secret = text_of(layout.cell(row, "label")), self._secret(row)
                relate(
                    findings,
                    TieRow(layout.grid.where(row), *pair, 0, label, secret),
                    Meaning(link=chosen.link),
                )
            sentiment = sentiment if chosen is None else chosen.sentiment
            if sentiment is None and not chosen:
                findings.left_out.append(
                    f"{layout.grid.where(row)} gives no sentiment of {pair[0]} toward {pair[1]}."
                )
            elif sentiment is not None:
                self._add(row, pair, sentiment)
        if not self._is_ours():
            unchosen = (
                it for it in findings.ties[before:] if not is_chosen(findings, word_key(it.label))
            )
            link_kin(findings, list(unchosen))
        ties = {(tie.source, tie.target) for tie in findings.ties}
        if len(ties) > 1 and not any(pair[::-1] in ties for pair in ties if pair[0] != pair[1]):
            findings.assumed.append(f"Each tie runs one way. {BOTH_WAYS}")

    def _chosen_meaning(
        self, row: Row, pair: tuple[str, str], sentiment: int | None
    ) -> Meaning | None:
        """What the GM makes of the label of a row that has no sentiment of its own."""
        findings, word = self.resolver.findings, word_key(text_of(self.layout.cell(row, "label")))
        if not word or any(
            self.layout.cell(row, it) != "" for it in ("sentiment", "weight", "sign")
        ):
            return None
        meaning = meaning_of(findings, word, Meaning(sentiment), " → ".join(pair))
        if is_chosen(findings, word):
            return meaning
        if sentiment is not None and word not in self.gauge.words:
            self._doubt_label(row)
        return None

    def _sort_out_columns(self) -> None:
        """A column headed Type may hold directions, signs or labels: its cells tell which."""
        layout, fields = self.layout, self.layout.fields
        for column in layout.headings.keys() - layout.mapped:
            cells = layout.filled(column)
            if cells and all(fold(text_of(cell)) in DIRECTIONS for cell in cells):
                if fields.get("label") == column:
                    del fields["label"]
                fields.setdefault("mutual", column)
        for field in ("sentiment", "sign", "weight", "label"):
            if field in fields and not layout.filled(fields[field]):
                layout.ignored.add(fields.pop(field))
        if fields.keys() & {"sentiment", "sign"}:
            return
        others = layout.others().items()
        spare = [at for at, heading in others if not holds_marks(heading, layout.filled(at))]
        if "weight" in fields:
            # Beside a weight, only a column that is headed as one can give signs in numbers.
            spare = [it for it in spare if not any(map(self._is_count, layout.filled(it)))]
        if "label" in fields and fields["label"] not in layout.mapped:
            spare.insert(0, fields["label"])
        for column in spare:
            cells = layout.filled(column)
            signs = sum(is_number_or_sign(it) and not self._is_count(it) for it in cells)
            numbers = sum(map(is_number_or_sign, cells))
            words = sum(word_key(text_of(it)) in self.gauge.words for it in cells)
            if column == fields.get("label"):
                if 2 * numbers > len(cells):
                    fields["sign" if "weight" in fields else "sentiment"] = fields.pop("label")
                    return
            elif 2 * words > len(cells) and "label" not in fields:
                fields["label"] = column
            elif words == len(cells) or (signs and numbers == len(cells)):
                fields["sign" if "weight" in fields else "sentiment"] = column
                return

    @staticmethod
    def _is_count(cell: Cell) -> bool:
        return text_of(cell)[:1].isdigit()

    def _rows(self) -> list[Row]:
        findings = self.resolver.findings
        every = list(self.layout.body(findings))
        rows = [row for row in every if not self._flag(row, "derived")]
        if derived := len(every) - len(rows):
            findings.assumed.append(f"Not read: {counted(derived, 'tie')} that play itself gives.")
        return rows

    def _secret(self, row: Row) -> bool | None:
        """A label such as "secret lover" is a mark too, where there is no other."""
        marked = self._marks.secret(row)
        told = _SECRET_LABEL.search(fold(text_of(self.layout.cell(row, "label"))))
        return True if marked is None and told else marked

    def _flag(self, row: Row, field: str) -> bool | None:
        if (cell := self.layout.cell(row, field)) == "":
            return None
        if field == "mutual" and fold(text_of(cell)) in DIRECTIONS:
            return DIRECTIONS[fold(text_of(cell))]
        with at(self.layout.where(row, field)):
            return yes_or_no(cell)

    def _pair(self, row: Row) -> tuple[str, str] | None:
        layout = self.layout
        for field in ("source", "target"):
            if layout.cell(row, field) == "":
                self.resolver.findings.left_out.append(
                    f"{layout.grid.where(row)} has no {field}: {quoted(row.filled().values(), 3)}."
                )
                return None
        source, target = (
            self.resolver.name(layout.where(row, field), layout.cell(row, field))
            for field in ("source", "target")
        )
        return (source, target) if source and target else None

    def _sentiments(self, rows: list[Row]) -> list[int | None]:
        layout, gauge = self.layout, self.gauge
        if not layout.fields.keys() & {"sentiment", "sign", "weight", "label"}:
            gauge.findings.doubts.append(
                f"{layout.grid.name} has no signs or sentiments, so every tie was read as "
                f"friendly ({BARE_TIE})."
            )
            return [BARE_TIE] * len(rows)
        if self._is_ours():
            gauge.scale = gauge.scale or (-100, 100)
        values = [self._value(row) for row in rows]
        read = iter(gauge.read([value for value in values if value]))
        return [
            next(read) if value else self._of_label(row)
            for row, value in zip(rows, values, strict=True)
        ]

    def _is_ours(self) -> bool:
        headings = {heading_key(heading) for heading in self.layout.headings.values()}
        return self.gauge.findings.ours or headings.issuperset(OWN_COLUMNS)

    def _value(self, row: Row) -> Value | None:
        layout = self.layout
        cells = {field: layout.cell(row, field) for field in ("sentiment", "weight", "sign")}
        field = next((field for field, cell in cells.items() if cell != ""), None)
        if field is None:
            return None
        where = layout.where(row, field)
        if field == "weight" and (sign := self._sign(row)) is not None:
            with at(where):
                weight = number_in(cells[field], layout.grid.decimal_comma)
            if weight is not None:
                self.gauge.signed = True
                return Value(where, sign * abs(weight))
        heading = heading_key(layout.headings[layout.fields[field]])
        self.gauge.signed |= field == "sign" or heading == "sentiment"
        return Value(where, cells[field])

    def _sign(self, row: Row) -> int | None:
        """The sign that goes with a weight: from its own column, or from a word such as "enemy"."""
        layout = self.layout
        word = word_key(text_of(layout.cell(row, "label")))
        if (cell := layout.cell(row, "sign")) == "":
            sentiment = STANCES.get(word) and self.gauge.words[word]
        else:
            aside = replace(
                self.gauge, findings=replace(self.gauge.findings, assumed=[], doubts=[])
            )
            aside.scale = None
            [sentiment] = aside.read([Value(layout.where(row, "sign"), cell)])
        return None if sentiment is None else (sentiment > 0) - (sentiment < 0)

    def _of_label(self, row: Row) -> int | None:
        """The sentiment of a row that has only a label."""
        findings, words = self.gauge.findings, self.gauge.words
        label = line_of(self.layout.cell(row, "label"))
        if (word := word_key(label)) in words:
            findings.assumed.append(f'"{word}" is {words[word]}.')
            return words[word]
        if not word or word in NO_TIE:
            return None
        return 0

    def _doubt_label(self, row: Row) -> None:
        findings, words = self.gauge.findings, self.gauge.words
        word = word_key(label := line_of(self.layout.cell(row, "label")))
        near = near_match(word, words) if " " not in word and len(findings.doubts) < 100 else None
        findings.doubts.append(
            f'{self.layout.where(row, "label")}: "{label}" is not a known word, so the tie is '
            "neutral. "
            + (f'Did you mean "{near}"? ' if near else "")
            + f"To say what it means, {give_word(label, -50)}."
        )

    def _add(self, row: Row, pair: tuple[str, str], sentiment: int) -> None:
        layout = self.layout
        label = text_of(layout.cell(row, "label"))
        word = word_key(text_of(layout.cell(row, "sentiment")))
        if not label and word in self.gauge.words and word not in STANCES:
            label = word
        tie = TieRow(layout.grid.where(row), *pair, sentiment, label, self._secret(row))
        self.resolver.findings.ties.append(tie)
        if self.mutual or self._flag(row, "mutual"):
            self.resolver.findings.ties.append(tie.mirror())


def no_table_of_ties(layout: Layout) -> PolitikError:
    first, second, *_ = [*layout.headings.values(), "Whom"]
    return PolitikError(
        f"{layout.grid.name} is neither an edge list nor a matrix. Its headings are "
        f"{quoted(layout.headings.values(), 12)}. Head two columns Source and Target, or "
        f"{map_columns({first: 'source', second: 'target'})}."
    )
