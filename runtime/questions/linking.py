"""Schema linking: what each word of a question may name, and what else bears that out."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.terms import Const, literal
from lfdsl.runtime.parsing.lookup import Match, captures, is_name
from lfdsl.runtime.questions.clauses import Clause
from lfdsl.runtime.questions.name_parts import NameParts
from lfdsl.runtime.questions.schema_matching import SINGULAR, STEM, SchemaMention
from lfdsl.runtime.questions.schema_vocabulary import Vocabulary
from lfdsl.runtime.questions.typography import Typography

_FLAG = "Say[if] ="
"""The tag of a yes-or-no column as a condition, which is all that it can be before a noun."""
_NEAR = 3
"""How many words may part a column from its value, or a word like "contains" from its text."""


class Link(NamedTuple):
    """Entries for a span that come from the schema or its cells, with the evidence for them."""

    start: int
    end: int
    entries: Sequence[Entry]
    kind: str
    evidence: list[str]
    constant: Const


class _Value(NamedTuple):
    start: int
    end: int
    constant: Const
    piece: bool
    alone: bool = True
    """Whether no other name of its sort has these words."""


class Linking:
    """`classes` says what each token is: `table`, `column`, `value`, `filler` and so on."""

    def __init__(
        self,
        tokens: Sequence[str],
        matches: Sequence[Match],
        typed: Typography,
        earlier: Sequence[Clause],
        vocabulary: Vocabulary,
        names: NameParts,
    ) -> None:
        self._tokens, self._typed, self._vocabulary = tokens, typed, vocabulary
        self._earlier_tables = {table for clause in earlier for table in clause.tables}
        self._earlier = {a.constant.name for clause in earlier for a in clause.attributes}
        self._mentions = vocabulary.matcher.mentions(tokens)
        self._values = [
            _Value(start, end, entry.constants[0], False)
            for start, end, entries in matches
            for entry in entries
            if is_name(entry) and entry.constants[0].kind == "name"
        ]
        self.classes = self._classify(matches)
        self._add_pieces(names)
        self._tables: dict[str, list[SchemaMention]] = {}
        self._whole_at: dict[int, list[SchemaMention]] = {}
        """The whole names that each token is part of."""
        self._of_column: dict[str, list[SchemaMention]] = {}
        for mention in self._mentions:
            self._of_column.setdefault(mention.lexeme.constant.name, []).append(mention)
            for k in range(mention.start, mention.end) if mention.whole else ():
                self._whole_at.setdefault(k, []).append(mention)
            if mention.lexeme.kind == "table" and mention.looseness <= STEM:
                self._tables.setdefault(mention.lexeme.table, []).append(mention)
        alike = map(vocabulary.matcher.alike, tokens)
        self._heard = {word for words in alike for word in words if words[word] <= STEM}
        self._content = [0, *accumulate(name != "filler" for name in self.classes)]
        self._table_starts = [k for k in range(len(tokens)) if "table" in self._kinds_from(k)]
        self._support = self._count_support()
        self.links = [*map(self._of_mention, self._mentions), *map(self._of_value, self._values)]
        self.links += self._texts(matches)

    def _classify(self, matches: Sequence[Match]) -> list[str]:
        tokens, vocabulary = self._tokens, self._vocabulary
        classes = [
            "capital" if k in self._typed.capitals else "unknown" for k in range(len(tokens))
        ]

        def mark(start: int, end: int, name: str) -> None:
            classes[start:end] = [name] * (end - start)

        for start, end in self._typed.quotations:
            mark(start, end, "quoted")
        for mention in self._mentions:
            mark(mention.start, mention.end, "part")
        for k, token in enumerate(tokens):
            if token in vocabulary.filler:
                classes[k] = "filler"
        for start, end, entries in sorted(matches, key=lambda match: captures(match[2][0].words)):
            if end - start == 1 and classes[start] == "filler":
                continue
            own = [e for e in entries if e in vocabulary.own or captures(e.words)]
            if own := list(filter(vocabulary.can_fill, own)):
                mark(start, end, "number" if captures(own[0].words) else "word")
            elif not vocabulary.authored.isdisjoint(entries):
                mark(start, end, "value")
        for start, end, *_ in self._values:
            plain = all(name in ("filler", "word", "number") for name in classes[start:end])
            if not plain or (start, end) in self._typed.quotations:
                mark(start, end, "value")
        whole = [m for m in self._mentions if m.whole and not m.qualified]
        for mention in sorted(whole, key=lambda m: (m.end - m.start, m.lexeme.kind == "table")):
            if not self._is_inside_value(mention.start, mention.end):
                name = "table" if mention.lexeme.kind == "table" else "column"
                mark(mention.start, mention.end, name)
        for k, token in enumerate(tokens):
            if classes[k] in ("table", "column") and tokens.count(token) > 1:
                classes[k] += " again"
        return classes

    def _is_inside_value(self, start: int, end: int) -> bool:
        spans = [value[:2] for value in self._values if value.end - value.start > end - start]
        return any(i <= start and end <= j for i, j in (*spans, *self._typed.quotations))

    def _add_pieces(self, names: NameParts) -> None:
        """Words that nothing else explains may be a piece of a name, or a name in the plural."""
        tokens, classes, start = self._tokens, self.classes, 0
        while start < len(tokens):
            end = start
            while end < len(tokens) and classes[end] in ("unknown", "capital", "quoted"):
                end += 1
            runs = [(start, end)] if end > start else []
            runs += [(k, k + 1) for k in range(start, end) if end - start > 1]
            for i, j in runs:
                if classes[i] != "piece":
                    for constant, alone in names.holding(tokens[i:j]):
                        self._values.append(_Value(i, j, constant, True, alone))
                        classes[i:j] = ["piece"] * (j - i)
            start = end + 1
        for k in range(len(tokens) - 1):
            if "value" not in classes[k : k + 2] or "capital" in classes[k : k + 2]:
                for constant in names.run_together(tokens[k : k + 2]):
                    self._values.append(_Value(k, k + 2, constant, False))
                    classes[k : k + 2] = ["value"] * 2

    def _count_support(self) -> Counter[str]:
        """For each table, how many of the turn's words it could account for."""
        covered: dict[str, dict[int, int]] = {}
        for mention in self._mentions:
            worth = 2 if mention.whole else 1 if mention.looseness <= STEM else 0
            places = covered.setdefault(mention.lexeme.table, {})
            for k in range(mention.start, mention.end):
                places[k] = max(places.get(k, 0), worth)
        for value in self._values:
            for table in self._tables_of(value.constant)[:1]:
                if self.classes[value.start] in ("value", "piece"):
                    covered.setdefault(table, {})[value.start] = 2
        sure = self._vocabulary.matcher.sure_tables
        return Counter({t: sum(places.values()) for t, places in covered.items() if t in sure})

    def _tables_of(self, value: Const) -> list[str]:
        sort = str(value.type)
        if sort in self._vocabulary.graph.tables:
            return [sort]
        return [column.table for column in self._vocabulary.value_columns.get(sort, ())]

    def _between(self, start: int, end: int) -> int:
        return self._content[end] - self._content[start]

    def _table_evidence(self, table: str, start: int, end: int) -> Iterator[str]:
        others = [m for m in self._tables.get(table, ()) if m.end <= start or m.start >= end]
        if any(m.start >= end and not self._between(end, m.start) for m in others):
            yield "just before its table"
        if any(m.end <= start and not self._between(m.end, start) for m in others):
            yield "just after its table"
        for first in self._table_starts[bisect_left(self._table_starts, end) :][:1]:
            ours = any(m.start == first and m.whole for m in others)
            yield "of the next table" if ours else "not of the next table"
        if others:
            yield "of a table mentioned" + " in part" * (not any(m.whole for m in others))
        elif table not in self._earlier_tables:
            yield "of a table unmentioned"

    def _likelihood(self, table: str) -> Iterator[str]:
        if (
            table not in self._vocabulary.matcher.sure_tables
            and table not in self._earlier_tables
            and not any(mention.whole for mention in self._tables.get(table, ()))
        ):
            yield "of a view unmentioned"
        if self._earlier_tables:
            yield "of an earlier table" if table in self._earlier_tables else "of a new table"
        if lag := max(self._support.values(), default=0) - self._support[table]:
            yield "of a table less likely"
            yield f"of a table behind by {min(lag, 5)}"

    def _of_mention(self, mention: SchemaMention) -> Link:
        start, end, lexeme = mention[:3]
        graph = self._vocabulary.graph
        evidence = [*self._spelling_evidence(mention), *self._likelihood(lexeme.table)]
        if lexeme.kind != "table":
            around = self._table_evidence(lexeme.table, start, end)
            evidence += ["with its table"] if mention.qualified else around
            evidence += ["said earlier"] * (lexeme.constant.name in self._earlier)
            evidence += self._value_evidence(mention)
        elif lexeme.table not in graph.named:
            evidence.append(
                "a link table" if graph.is_link(lexeme.table) else "a table without names"
            )
        return Link(start, end, self._entries(mention), lexeme.kind, evidence, lexeme.constant)

    def _spelling_evidence(self, mention: SchemaMention) -> Iterator[str]:
        """How well the words match, and what else they could be."""
        start, end, lexeme, looseness, missing, _ = mention
        vocabulary, tokens = self._vocabulary, self._tokens[start:end]
        yield f"loosely {looseness}"
        yield f"in {min(end - start, 3)} words"
        yield "plural" if len(vocabulary.matcher.singulars(tokens[-1])) > 1 else "singular"
        if missing:
            owned = vocabulary.matcher.table_words[lexeme.table] if lexeme.kind != "table" else ()
            absent = [word for word in missing if word not in self._heard and word not in owned]
            yield from ("partly", f"lacking {min(len(absent), 3)}")
            yield from ["without its head"] * (lexeme.words[-1] in missing)
            yield from ["with its head absent"] * (lexeme.words[-1] in absent)
        around = self._whole_around(start, end)
        if not mention.whole:
            yield "where another is whole" if around else "where none is whole"
        elif any(other.end - other.start > end - start for other in around):
            yield "inside a longer name"
        if vocabulary.filler.issuperset(tokens):
            yield "filler alone"
        elif not mention.whole and vocabulary.words.issuperset(tokens):
            yield "a library's word in part"
        if " ".join(tokens) in vocabulary.aggregates and "number" in self._kinds_from(end):
            yield "an aggregate's word before a measure"
        yield from ["a doubtful name"] * lexeme.is_doubtful
        yield from ["inside a value"] * self._is_inside_value(start, end)
        yield from ["in another number"] * (
            tokens[-1] not in lexeme.words and looseness == SINGULAR
        )

    def _entries(self, mention: SchemaMention) -> Sequence[Entry]:
        """A lexeme's entries, less those that the very next words rule out."""
        entries, end, tag = mention.lexeme.entries, mention.end, self._vocabulary.tag
        if mention.lexeme.kind == "reference":  # "reports to Nancy" does not ask whom she does
            named = any(v.start == end and self._holds(mention, v) for v in self._values)
            return [entry for entry in entries if "/Bound" in tag(entry) or not named]
        pronoun = not self._vocabulary.pronouns.isdisjoint(self._tokens[end : end + 1])
        if pronoun or "table" in self._kinds_from(end):
            return [entry for entry in entries if tag(entry) == _FLAG] or entries
        return entries

    def _kinds_from(self, position: int) -> set[str]:
        """The kinds of the whole names that start at a position."""
        return {m.lexeme.kind for m in self._whole_at.get(position, ()) if m.start == position}

    def _whole_around(self, start: int, end: int) -> list[SchemaMention]:
        return [mention for mention in self._whole_at.get(start, ()) if end <= mention.end]

    def _holds(self, mention: SchemaMention, value: _Value) -> bool:
        columns = self._vocabulary.value_columns.get(str(value.constant.type), ())
        return any(column.constant.name == mention.lexeme.constant.name for column in columns)

    def _value_evidence(self, mention: SchemaMention) -> Iterator[str]:
        for value in self._values:
            if self._holds(mention, value) and self.classes[value.start] != "filler":
                if value.start >= mention.end and self._between(mention.end, value.start) < 2:
                    yield "before its value"
                elif value.end == mention.start:
                    yield "after its value"
                else:
                    yield "away from its value"
                return

    def _of_value(self, value: _Value) -> Link:
        start, end, constant, piece, alone = value
        typed, vocabulary = self._typed, self._vocabulary
        tokens = self._tokens[start:end]
        evidence = [f"in {min(end - start, 3)} words", f"as a {self.classes[start]}"]
        evidence += ["a piece of a name"] * piece
        evidence += ["in quotes"] * ((start, end) in typed.quotations)
        evidence += ["with a capital"] * (start in typed.capitals)
        evidence += ["inside a value"] * self._is_inside_value(start, end)
        if all(token in vocabulary.filler for token in tokens):
            evidence.append("filler alone")
        if self._whole_around(start, end):
            evidence.append("a schema's word too")
        held = vocabulary.value_columns.get(str(constant.type), ())
        columns = [m for a in held for m in self._of_column.get(a.constant.name, ())]
        columns = [m for m in columns if m.end <= start or m.start >= end]
        if any(0 <= start - m.end <= _NEAR or m.start == end for m in columns):
            evidence.append("beside its column")
        elif columns:
            evidence.append("away from its column")
        evidence += ["said earlier"] * any(a.constant.name in self._earlier for a in held)
        for table in self._tables_of(constant)[:1]:
            evidence += [*self._table_evidence(table, start, end), *self._likelihood(table)]
        kind = "name" if constant.type in vocabulary.graph.tables else "value"
        words = " ".join(tokens)
        entries = vocabulary.entries("value", words, constant)
        if not alone:
            own = [a.constant for a in held if a.kind in ("text", "label")][:1]
            entries = vocabulary.entries("piece", words, *own, literal(words)) if own else []
        return Link(start, end, entries, kind, evidence, constant)

    def _texts(self, matches: Sequence[Match]) -> Iterator[Link]:
        """Any words may be a text to look for, in a turn that has a word such as "contains"."""
        tokens, vocabulary = self._tokens, self._vocabulary
        cues = [
            end
            for _, end, entries in matches
            if any(e in vocabulary.own and "Text" in vocabulary.tag(e) for e in entries)
        ]
        texts = dict(self._typed.quotations) if cues else {}
        for k in {k for end in cues for k in range(end, min(end + _NEAR + 2, len(tokens)))}:
            lone = len(tokens[k]) == 1 or k in self._typed.capitals
            if (lone or self.classes[k] in ("unknown", "piece", "value", "number")) and not any(
                start <= k < end for start, end in self._typed.quotations
            ):
                texts[k, k + 1] = tokens[k]
        for (start, end), text in sorted(texts.items()):
            quoted = (start, end) in self._typed.quotations
            evidence = ["in quotes" if quoted else "bare", f"as a {self.classes[start]}"]
            entries = vocabulary.entries("text", " ".join(tokens[start:end]), literal(text))
            yield Link(start, end, entries, "text to find", evidence, literal(text))
