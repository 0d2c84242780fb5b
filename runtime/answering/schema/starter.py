"""Writes a starter grammar for the tables that a survey found."""

import json
import re
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.compiler.schema import Binding, Piece, Slot
from lfdsl.compiler.word_forms import inflect
from lfdsl.compiler.writing import write_binding
from lfdsl.grammar.phrases import write_phrase
from lfdsl.logic.categories import Atom
from lfdsl.logic.notations import spell
from lfdsl.logic.signature import BUILT_INS
from lfdsl.logic.types import BUILT_IN_SORTS
from lfdsl.logic.words import tokenise
from lfdsl.runtime.answering.schema.survey import Column, Table, spaced
from lfdsl.runtime.answering.sources.names import slug

_KEYWORDS = ("true", "false", "none", "exists", "forall")
_RESERVED = (*BUILT_INS, *BUILT_IN_SORTS, *_KEYWORDS, "e", "t", "f", "x")
_UNIT = re.compile(r"\s*(?:\([^()]*\)|\[[^][]*\])\s*$")
_MOST_SHOWN = 8


class Starter:
    """`library` is the lexicon that the grammar imports, and `wording` holds its English."""

    def __init__(
        self, tables: Sequence[Table], library: Lexicon, wording: Mapping[str, Any]
    ) -> None:
        self._tables = tables
        self._forms = library.forms
        self._wording = wording
        self._taken = set(_RESERVED)
        self._sorts = {t: self._fresh(self._singular(t)) for t in tables if t.key}
        self._value_sorts: dict[str, str] = {}
        self._roles: dict[Column, str] = {}
        self._linked: list[Column] = []
        self._examples: dict[str, None] = {}

    def source(self) -> str:
        sections = ["\n".join(self._section(table)) for table in self._tables]
        tests = [line for table in self._tables for line in self._tests(table)]
        parts = [self._wording["header"].strip(), *sections, "\n".join(self._examples)]
        return "\n\n".join(filter(None, [*parts, "\n".join(tests)])) + "\n"

    def _fresh(self, words: Sequence[str]) -> str:
        name = re.sub(r"[\Wλ]", "", "_".join(words)) or "_"
        name = f"_{name}" if name[0].isdigit() else name
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name

    def _singular(self, table: Table) -> list[str]:
        """A name is taken for a plural only if its singular has it as its plural."""
        *first, last = _words(table.name) or [""]
        singular = inflect(last, self._forms["singular"])
        known = [s for s in singular if s and last in inflect(s, self._forms["plural"])]
        return [*first, *(known[:1] or [last])]

    def _column_words(self, table: Table, column: Column) -> list[str]:
        """Without the table's name before it, or a word like `id` after it."""
        words, own = _words(column.name), self._singular(table)
        if words[: len(own)] == own and words[len(own) :]:
            words = words[len(own) :]
        endings = self._wording["key_columns"] + self._wording["name_columns"]
        return words[:-1] if words[1:] and words[-1] in endings else words

    def _section(self, table: Table) -> Iterator[str]:
        yield f"# {' '.join(table.name.split())}"
        if table.subject:
            assert table.subject.refers
            subject = Slot(self._sorts[table.subject.refers], _pieces([table.subject]))
        else:
            subject = Slot(self._sorts[table], _pieces(table.key))
            yield from self._entity(table, subject)
        for column in table.columns:
            identifies = column in (table.label, table.subject) or table.key == [column]
            if column.kind and not identifies and self._column_words(table, column):
                yield ""
                yield from self._column(table, subject, column)

    def _column(self, table: Table, subject: Slot, column: Column) -> Iterator[str]:
        """A column as a function of its table's entities, and the words for it."""
        source, words = Piece(table.name), self._column_words(table, column)
        role = self._roles[column] = self._fresh([subject.sort, *words])
        sort = column.kind
        if column.refers in self._sorts:
            sort = self._sorts[column.refers]
        elif sort == "text":
            if (name := "_".join(words)) not in self._value_sorts:
                self._value_sorts[name] = self._fresh(words)
                yield f"type {self._value_sorts[name]}"
            sort = self._value_sorts[name]
            spoken = Atom("NP") if column.speakable else None
            members = Slot(sort, _pieces([column]))
            yield write_binding(Binding("", (members,), source, category=spoken))
        phrases = self._phrases(table, column)
        yield f"const {role} : <{subject.sort},{sort}>"
        yield write_binding(Binding(role, (subject, Slot(sort, _pieces([column]))), source))
        yield f"{phrases} :- column({role})"
        if sort in BUILT_IN_SORTS:
            yield f"{phrases} :- measure({role})"
            return
        yield f"const {role} : <{subject.sort},<{sort},t>>"
        yield f"{phrases} :- holding({role})"
        if not column.refers and column.speakable:
            yield self._modifier(column, phrases, sort)
        rivals = [c for c in table.columns if c.refers is column.refers and c is not table.subject]
        if sort != subject.sort and (not column.refers or rivals == [column]):
            self._linked.append(column)
            weight = "" if column.refers else " @ -0.25"
            yield f"{self._wording['link_words']} :- link({role}){weight}"

    def _phrases(self, table: Table, column: Column) -> str:
        """A column such as `Length (km)` is also called by what precedes its unit."""
        words, short = self._column_words(table, column), _words(_UNIT.sub("", column.name))
        alike = [c for c in table.columns if _words(_UNIT.sub("", c.name)) == short]
        has_unit = short and short != words and _UNIT.search(column.name) and alike == [column]
        return " | ".join(map(write_phrase, [short, words] if has_unit else [words]))

    def _modifier(self, column: Column, phrase: str, sort: str) -> str:
        """Before a noun goes a column's value, or its own name if it only says yes or no."""
        role, spelt = self._roles[column], {slug(str(value)) for value in column.present}
        truths = spelt - set(self._wording["no_words"])
        if len(truths) == 1 and truths <= set(self._wording["yes_words"]):
            return f"{phrase} :- adjective(λx.{role}(x,{spell(truths.pop(), typed=True)}:{sort}))"
        return f"rule {role}: NP[name] => N/N : λv.λf.λx.f(x) ∧ {role}(x,v) @ -0.5"

    def _entity(self, table: Table, subject: Slot) -> Iterator[str]:
        sort, source = subject.sort, Piece(table.name)
        label = [table.label] if table.label else []
        shown = label or [column for column in table.columns if column.kind][:_MOST_SHOWN]
        spoken = Atom("NP") if table.label and table.label.speakable else None
        yield f"\ntype {sort}"
        yield f"const {sort} : <{sort},t>"
        yield write_binding(
            Binding("", (subject,), source, None, _pieces(shown), _pieces(label), spoken)
        )
        yield write_binding(Binding(sort, (subject,), source))
        if words := _words(table.name):
            yield f"{write_phrase(words)} :- rows({sort})"

    def _tests(self, table: Table) -> Iterator[str]:
        """A dialogue about a table. Its one name is written out, so that it needs no database."""
        if table.subject or not _words(table.name):
            return
        sort, (*first, last) = self._sorts[table], _words(table.name)
        if self._singular(table)[-1] == last:
            last = inflect(last, self._forms["plural"])[0]
        rows, form = " ".join([*first, last]), f"λx.{sort}(x)"
        text = self._wording["list_test"].format(rows=rows)
        for column in table.columns:
            if column in self._linked and column.refers and (name := _example(column.refers)):
                constant = f"{spell(slug(name), typed=True)}:{self._sorts[column.refers]}"
                self._examples[f"{write_phrase(_words(name))} :- NP : {constant}"] = None
                text = self._wording["link_test"].format(rows=rows, name=" ".join(_words(name)))
                form += f" ∧ {self._roles[column]}(x,{constant})"
                break
        yield _test("test", text, form)
        for column in table.columns:
            if column.kind != "i" or column.refers or column not in self._roles:
                continue
            if numbers := [value for value in column.values if not isinstance(value, str | None)]:
                number = int(min(max(statistics.median_low(numbers), 2), 10**9))
                measure = " ".join(self._column_words(table, column))
                text = self._wording["measure_test"].format(measure=measure, number=number)
                yield _test("then", text, f"{form} ∧ {self._roles[column]}(x) > {number}")
                break


def _example(table: Table) -> str:
    """A name that only one member has, in plain letters."""
    if table.label is None or not table.label.speakable:
        return ""
    names = Counter(slug(str(value)) for value in table.label.values if value is not None)
    plain = [n for n, count in names.items() if count == 1 and n.replace("_", "").isalpha()]
    return next((name for name in plain if len(name) > 3), "")


def _test(keyword: str, text: str, form: str) -> str:
    line = f"{keyword} {json.dumps(text, ensure_ascii=False)} =>"
    return f"{line} {form}" if len(line) + len(form) < 100 else f"{line}\n    {form}"


def _words(name: str) -> list[str]:
    return tokenise(spaced(name).replace("_", " "))


def _pieces(columns: Sequence[Column]) -> tuple[Piece, ...]:
    return tuple(Piece(column.name) for column in columns)
