"""Writes a starter grammar for the tables that a survey found."""

import datetime
import json
import re
import statistics
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.compiler.schema import Binding, Piece, Schema, Slot, Table
from lfdsl.compiler.writing import write_binding, write_schema
from lfdsl.grammar.phrases import write_phrase
from lfdsl.logic.categories import Atom
from lfdsl.logic.notations import spell
from lfdsl.logic.types import BUILT_IN_SORTS
from lfdsl.runtime.answering.schema.survey import Reference, SurveyedColumn, SurveyedTable
from lfdsl.runtime.answering.schema.wording import Wording
from lfdsl.runtime.answering.sources.catalog import ROW_ID
from lfdsl.runtime.answering.sources.names import slug

_KEYWORDS = ("true", "false", "none", "exists", "forall", "e", "t", "f", "x", "q")
_TEMPLATES = {"i": "measure", "date": "dated", "time": "dated"}
_NAMED = Atom("NP")
_MOST_SHOWN, _MOST_TESTED = 8, 12
_VIEW_WEIGHT = " @ -2"
_SYNONYM_WEIGHT = " @ -1"
"""A view's words give way to a table's, and so do those that are only proposed."""


class WordLine(NamedTuple):
    """The line that says what a table or a column is called."""

    phrases: list[list[str]]
    meaning: str
    table: SurveyedTable
    column: SurveyedColumn | None = None

    def written(self, synonyms: Sequence[list[str]]) -> str:
        own = _alternatives(self.phrases)
        line = f"{own} :- {self.meaning}{_VIEW_WEIGHT * self.table.place.view}"
        if others := _alternatives([words for words in synonyms if words not in self.phrases]):
            line += f"\n{others} :- {self.meaning}{_SYNONYM_WEIGHT}"
        return line


class Starter:
    """`library` is the lexicon that the grammar imports."""

    def __init__(
        self,
        tables: Sequence[SurveyedTable],
        library: Lexicon,
        wording: Wording,
        dialect: sa.Dialect,
    ) -> None:
        self._tables, self._wording = tables, wording
        self._quote = dialect.identifier_preparer.quote
        self._dialect = dialect.name
        signature = library.signature
        self._taken = {*_KEYWORDS, *signature.families, *signature.parents}
        self._sorts = {
            t: self._fresh(wording.singular(wording.spelt(t.place.name))) for t in tables
        }
        self._functions: dict[SurveyedColumn, str] = {}
        self.lines: list[WordLine] = []
        self._bindings = ["\n".join(self._section(table)) for table in tables]

    def source(self, synonyms: Mapping[str, Sequence[list[str]]], tests: Sequence[str]) -> str:
        """`synonyms` are by the meaning of a line."""
        settings, today = self._wording.settings, datetime.date.today().isoformat()
        header = [settings["header"].strip()]
        dates = [c for t in self._tables for c in t.columns if c.kind == "date"]
        latest = [max(map(str, column.present)) for column in dates if column.present]
        if latest and sum(day[:10] <= today for day in latest) * 2 > len(latest):
            header.append(settings["past_dates"])
        words = [
            "\n".join(
                x.written(synonyms.get(x.meaning, ())) for x in self.lines if x.table is table
            )
            for table in self._tables
        ]
        parts = ["\n".join(header), settings["words_heading"], *words, "\n".join(tests)]
        return (
            "\n\n".join(filter(None, [*parts, settings["bindings_heading"], *self._bindings]))
            + "\n"
        )

    def _fresh(self, words: Sequence[str], *otherwise: Sequence[str]) -> str:
        names = [re.sub(r"[\Wλ]", "", "_".join(option)) or "_" for option in (words, *otherwise)]
        names = [
            f"_{name}" if name[0].isdigit() or name.startswith("some_") else name for name in names
        ]
        name = next((name for name in names if name not in self._taken), names[0])
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name

    def _function(self, table: SurveyedTable, column: SurveyedColumn, whole: bool) -> str:
        """Its table's sort and its own name, less a word like `id` unless it is to be `whole`."""
        wording, sort = self._wording, self._sorts[table]
        words, own = wording.spelt(column.name), wording.singular(wording.spelt(table.place.name))
        words = words[len(own) :] if words[: len(own)] == own and words[len(own) :] else words
        ends = wording.is_name(words[-1:]) or (wording.is_key(words[-1:]) and words[-1] != "number")
        short = words[:-1] if words[1:] and ends and not whole else words
        return self._fresh([sort, *short], [sort, *words])

    def _key(self, table: SurveyedTable) -> tuple[Piece, ...]:
        return _pieces(table.key) or (Piece(ROW_ID),)

    def _section(self, table: SurveyedTable) -> Iterator[str]:
        sort, source = self._sorts[table], Piece(table.name)
        subject = Slot(sort, self._key(table))
        yield f"type {sort}"
        yield f"const {sort} : <{sort},t>"
        yield from write_schema(Schema([Table(source, None, subject.key)]))
        named = self._names(table)
        shown = _pieces(table.label or table.columns[:_MOST_SHOWN])
        yield write_binding(
            Binding("", (subject,), source, None, shown, named, (named and _NAMED) or None)
        )
        yield write_binding(Binding(sort, (subject,), source))
        if table.words:
            self.lines.append(WordLine([table.words], f"table({sort})", table))
        for column in table.columns:
            reference = table.reference(column)
            if reference:
                yield from self._reference(table, subject, reference)
            if not reference or table.key == [column] or not self._is_direct(reference):
                yield from self._column(table, subject, column)
        for reference in table.references:
            if table.reference(reference.columns[0]) is not reference:
                yield from self._reference(table, subject, reference)

    def _names(self, table: SurveyedTable) -> tuple[Piece, ...]:
        named = _pieces(table.label)
        if table.label[1:]:
            first, last = (self._quote(column.name) for column in table.label)
            joined = f"{first} || ' ' || {last}"
            if self._dialect not in ("sqlite", "postgresql", "duckdb", "oracle"):
                joined = f"concat({first}, ' ', {last})"
            named = (Piece(joined, sql=True),)
        spoken = len(table.key) == 1 and table.key[0].kind == "text" and table.key != table.label
        return named + _pieces(table.key) if spoken and not table.reference(table.key[0]) else named

    def _is_direct(self, reference: Reference) -> bool:
        return set(reference.referred) == set(reference.target.key)

    def _reference(
        self, table: SurveyedTable, subject: Slot, reference: Reference
    ) -> Iterator[str]:
        columns, target, referred = reference.columns, reference.target, reference.referred
        sort, wording = self._sorts[target], self._wording
        if table.reference(columns[0]) is not reference or table.key == columns:
            name = self._fresh([subject.sort, sort])
        else:
            name = self._function(table, columns[0], False)
        if self._is_direct(reference):
            held = _pieces([columns[referred.index(column)] for column in target.key])
            binding = Binding(name, (subject, Slot(sort, held)), Piece(table.name))
        elif joined := self._joined(table, reference):
            sides = zip("ab", (subject, Slot(sort, self._key(target))), strict=True)
            slots = [
                slot._replace(
                    key=tuple(Piece(f"{a}.{self._quote(p.text)}", True) for p in slot.key)
                )
                for a, slot in sides
            ]
            binding = Binding(name, tuple(slots), Piece(joined, sql=True))
        else:
            return
        yield f"const {name} : <{subject.sort},{sort}>"
        yield f"const {name} : <{subject.sort},<{sort},t>>"
        yield write_binding(binding)
        # A key that is called after its table needs no words: the table's serve.
        said = wording.split(columns[0].name)
        plain = said[:-1] if said[1:] and wording.is_key(said[-1:]) else said
        rivals = [other for other in table.references if other.target is target]
        usual = [target.words, target.words[-1:], wording.split(referred[0].name)[:-1]]
        own = (
            rivals[1:]
            or target is table
            or not (plain in usual or said == wording.split(referred[0].name))
        )
        if own and said and not columns[1:] and table.key != columns and self._is_direct(reference):
            self.lines.append(WordLine([plain, said], f"reference({name})", table, columns[0]))

    def _joined(self, table: SurveyedTable, reference: Reference) -> str:
        """SQL for two tables, where one refers to a column of the other that is not its key."""
        if not all(t.key or t.place.row_id == ROW_ID for t in (table, reference.target)):
            return ""
        quote = self._quote
        one, other = (
            ".".join(map(quote, filter(None, t.place[:2]))) for t in (table, reference.target)
        )
        pairs = zip(reference.columns, reference.referred, strict=True)
        alike = " and ".join(f"a.{quote(a.name)} = b.{quote(b.name)}" for a, b in pairs)
        return f"{one} a join {other} b on {alike}"

    def _column(self, table: SurveyedTable, subject: Slot, column: SurveyedColumn) -> Iterator[str]:
        """A column as a function of its table's rows, and the words for it."""
        source, held = Piece(table.name), _pieces([column])
        identifies = [column] in (table.label, table.key)
        name = self._functions[column] = self._function(table, column, True)
        sort, template = column.kind, _TEMPLATES.get(column.kind, "column")
        if sort == "text" and (identifies or not column.speakable):
            sort, template = "string", "label" if identifies else template
        elif sort == "text":
            sort = self._fresh(name.split("_")[subject.sort.count("_") + 1 :], [name, "value"])
            yield write_binding(Binding("", (Slot(sort, held),), source, category=_NAMED))
        elif sort == "i" and (
            identifies or (self._wording.is_key(column.words[-1:]) and column.words[-1] != "number")
        ):
            template = "numbering"
        yield f"const {name} : <{subject.sort},{sort}>"
        if sort not in BUILT_IN_SORTS:
            yield f"const {name} : <{subject.sort},<{sort},t>>"
        yield write_binding(Binding(name, (subject, Slot(sort, held)), source))
        if phrases := self._phrases(table, column):
            self.lines.append(WordLine(phrases, f"{template}({name})", table, column))
            if not identifies and (yes := self._yes(column, sort)):
                flags = self._wording.settings["flag_words"]
                words = [word for word in column.words if word not in flags] or column.words
                self.lines.append(WordLine([words], f"flag(λx.{name}(x) = {yes})", table))

    def _phrases(self, table: SurveyedTable, column: SurveyedColumn) -> list[list[str]]:
        """A column such as `Length (km)` is also called by what precedes its unit."""
        wording = self._wording
        short = wording.column(wording.without_unit(column.name), table.words)
        return [words for words in (short, column.words) if words]

    def _yes(self, column: SurveyedColumn, sort: str) -> str:
        """The value that says yes, in a column that only says yes or no."""
        settings = self._wording.settings
        spelt = {slug(str(value)) for value in column.present} if len(column.present) < 5 else set()
        truths = spelt - set(settings["no_words"])
        if len(truths) != 1 or not truths <= set(settings["yes_words"]) or sort == "string":
            return ""
        return "1" if sort == "i" else f"{spell(truths.pop(), typed=True)}:{sort}"

    def tests(self) -> Iterator[list[str]]:
        """Short dialogues that need no database, as lines of a grammar."""
        settings = self._wording.settings
        plain = [t for t in self._tables if not (t.place.view or (t.key[1:] and t.references))]
        for table in [table for table in plain if table.words][:_MOST_TESTED]:
            rows, sort = " ".join(self._wording.plural(table.words)), self._sorts[table]
            form = f"λx.{sort}(x)"
            lines = [_test("test", settings["list_test"].format(rows=rows), form)]
            for line in self.lines:
                if line.table is table and line.column and line.meaning.startswith("measure"):
                    numbers = [v for v in line.column.present if isinstance(v, int | float)]
                    number = int(min(max(statistics.median_low(numbers or [0]), 2), 999))
                    measure = " ".join(line.phrases[0])
                    text = settings["measure_test"].format(measure=measure, number=number)
                    form += f" ∧ {self._functions[line.column]}(x) > {number}"
                    lines.append(_test("then", text, form))
                    break
            yield lines


def _test(keyword: str, text: str, form: str) -> str:
    line = f"{keyword} {json.dumps(text, ensure_ascii=False)} =>"
    return f"{line} {form}" if len(line) + len(form) < 100 else f"{line}\n    {form}"


def _alternatives(phrases: Sequence[list[str]]) -> str:
    return " | ".join(dict.fromkeys(map(write_phrase, phrases)))


def _pieces(columns: Sequence[SurveyedColumn]) -> tuple[Piece, ...]:
    return tuple(Piece(column.name) for column in columns)
