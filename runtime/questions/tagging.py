"""The lexical scorer for questions about a database.

It is a supertagger that sees no word of the schema. An entry is scored by the library's words
around it, and by the evidence that schema linking found for it.
"""

from collections.abc import Collection, Iterator, Sequence

from lfdsl.compiler.lexicon import Entry, Lexicon
from lfdsl.logic.terms import Term
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.model.features import (
    AFTER,
    ALWAYS,
    BEFORE,
    EARLIER,
    FIRST_TURN,
    LATER_TURN,
    SINCE,
    SKIP,
    UNTIL,
    WORD,
    FeatureBlock,
)
from lfdsl.runtime.model.weights import Model
from lfdsl.runtime.parsing.lattice import Scored, ScoredSpan
from lfdsl.runtime.parsing.lookup import Lookup, captures, is_name
from lfdsl.runtime.questions.linking import Link, Linking
from lfdsl.runtime.questions.name_parts import NameParts
from lfdsl.runtime.questions.schema_features import (
    AFRESH,
    MATCH,
    NAMING,
    NARROWING,
    PRIOR,
    REFERRING,
    SKIP_AFTER,
    SKIP_BEFORE,
)
from lfdsl.runtime.questions.schema_matching import MISSPELT
from lfdsl.runtime.questions.schema_vocabulary import Vocabulary, is_of_questions
from lfdsl.runtime.questions.typography import typography
from lfdsl.runtime.scoring.lexical import ScoredTurn, Utterance

_EDGE = "∅"
_LINK_MARGIN = 4.0
"""How far behind the best link on its span another may score, and have its entries tried."""
_MOST_LINKS = 6


class _Heard(Collection[str]):
    """The words that need no repair: the library's, and any that may be a word of the schema."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._words, self._alike = vocabulary.words, vocabulary.matcher.alike

    def __contains__(self, word: object) -> bool:
        return word in self._words or any(n < MISSPELT for n in self._alike(word).values())

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._words))

    def __len__(self) -> int:
        return len(self._words)


class SchemaScorer:
    """Makes a `SchemaTurn` of each turn, with what all of a grammar's turns share."""

    def __init__(self, lexicon: Lexicon, lookup: Lookup, model: Model) -> None:
        self.vocabulary = Vocabulary(lexicon)
        self.heard = _Heard(self.vocabulary)
        self.names = NameParts(lexicon.names, lookup, self.vocabulary.matcher)
        for row, columns in PRIOR.items():
            model.weights[row] = model.weights.get(row, {}) | columns | lexicon.weights.get(row, {})

    def __call__(self, utterance: Utterance, model: Model, text: str) -> "SchemaTurn":
        return SchemaTurn(utterance, model, text, self.vocabulary, self.names)


def last_request(context: Context) -> tuple[int, Term] | None:
    """How many turns back the latest request lies, and that request."""
    requests = ((k, offer.request) for k, offer in enumerate(context.offers, start=1))
    return next(((k, request) for k, request in requests if request), None)


class SchemaTurn(ScoredTurn):
    def __init__(
        self,
        utterance: Utterance,
        model: Model,
        text: str,
        vocabulary: Vocabulary,
        names: NameParts,
    ) -> None:
        super().__init__(utterance, model, True)
        tokens, matches = utterance.tokens, utterance.matches
        self.vocabulary = vocabulary
        found = last_request(utterance.context)
        self.earlier = vocabulary.clauses.of(found[1]) if found else ()
        """The clauses of the last request."""
        self.typed = typography(text, len(tokens), vocabulary.lexicon.tokeniser.split)
        self.linking = Linking(tokens, matches, self.typed, self.earlier, vocabulary, names)
        self.classes = self.linking.classes
        self.seen = [self._as_seen(k) for k in range(len(tokens))]
        """Each token as features see it: its class, or its own spelling, or both."""
        self.heard = list(dict.fromkeys(w for seen in self.seen for w in seen))
        self.authored = any(not vocabulary.authored.isdisjoint(found) for _, _, found in matches)
        """Whether it has a word of the author's own, which may need the syntax of `english`."""
        self.links: dict[tuple[int, int, Entry], Link] = {}
        own = [(i, j, e) for i, j, found in matches for e in found if j > i + 1 and self._is_own(e)]
        self._phrases = {(start, end) for start, end, _ in own}
        self._dates = {(i, j) for i, j, e in own if any(c.type == "date" for c in e.constants)}
        self._dates = {
            (i, j) for i, j in self._dates if j > i + 2 or tokens[i] not in vocabulary.filler
        }
        self._rows: dict[tuple[int, int], list[str]] = {}

    @property
    def stance(self) -> str:
        """`AFRESH` or `NARROWING` if its words show how it stands to the last turn; else empty."""
        referring = self.model.weights.get(REFERRING.name, {})
        after_table = {k + 1 for k, kind in enumerate(self.classes) if kind.startswith("table")}
        words = [w for k, w in enumerate(self.utterance.tokens) if k not in after_table]
        if strength := max([referring.get(word, 0.0) for word in words]):
            return NARROWING if strength > 1 else ""
        plural = any(
            link.kind == "table" and "plural" in link.evidence and "partly" not in link.evidence
            for link in self.linking.links
        )
        return AFRESH if plural else ""

    def _as_seen(self, position: int) -> tuple[str, ...]:
        token, kind = self.utterance.tokens[position], self.classes[position].split()[0]
        if token not in self.vocabulary.words or kind in ("value", "piece", "quoted"):
            return (f":{kind}",)
        return (token,) if kind in ("filler", "word") else (f":{kind}", token)

    def _at(self, position: int) -> tuple[str, ...]:
        return self.seen[position] if 0 <= position < len(self.seen) else (_EDGE,)

    def _around(self, start: int, end: int) -> list[str]:
        """The rows for the words around a span."""
        rows = self._rows.get((start, end))
        if rows is None:
            before = (_EDGE,) if start in self.typed.openings else self._at(start - 1)
            after = (_EDGE,) if end in self.typed.openings else self._at(end)
            content = [k for k, kind in enumerate(self.classes) if kind != "filler"]
            since = self._at(max([k for k in content if k < start], default=-1))
            until = self._at(min([k for k in content if k >= end], default=-1))
            rows = self._rows[start, end] = [
                ALWAYS.name,
                (LATER_TURN if self.earlier else FIRST_TURN).name,
                *AFTER.rows(before),
                *BEFORE.rows(after),
                AFTER.row(f"{self._at(start - 2)[0]} {before[0]}"),
                BEFORE.row(f"{after[0]} {self._at(end + 1)[0]}"),
                EARLIER.row(self._at(start - 2)[0]),
                SINCE.row(since[0]),
                UNTIL.row(until[0]),
            ]
            if start >= max(self.typed.openings - {len(self.seen)}) > 0:
                rows.append(SINCE.row("a sentence"))
        return rows

    def _link_features(self, link: Link) -> list[FeatureBlock]:
        blocks = [(MATCH.rows(link.evidence), ("any", link.kind), 1)]
        words = " ".join(self.utterance.tokens[link.start : link.end])
        return [*blocks, ((NAMING.row(words),), (link.constant.key,), 2)]

    def _role_features(self, link: Link, tag: str) -> FeatureBlock:
        rows = [*MATCH.rows(link.evidence), MATCH.row(link.kind)]
        return [*rows, *WORD.rows(self.seen[link.end - 1][-1:])], (tag,), 1

    def entry_features(self, start: int, end: int, entry: Entry) -> list[FeatureBlock]:
        tag = self.vocabulary.tag(entry)
        if link := self.links.get((start, end, entry)):
            around = self._around(start, end), (tag,), 1
            return [*self._link_features(link), self._role_features(link, tag), around]
        if entry not in self.vocabulary.own and not captures(entry.words):
            return []
        kinds = sorted({kind.split()[0] for kind in self.classes[start:end]})
        words = WORD.row(entry.words)
        signs = [f"on a {kinds[0]}"]
        if any(i <= start and end <= j and j - i > end - start for i, j in self._phrases):
            signs.append("inside a longer phrase")
        rows = MATCH.rows(signs)
        return [([*self._around(start, end), words, *rows], (tag,), 1), (rows, ("any",), 1)]

    def score_entries(self, start: int, end: int, entries: Sequence[Entry]) -> Scored:
        score = self.model.score
        return [(e.weight + score(self.entry_features(start, end, e)), e) for e in entries]

    def skip_features(self, position: int) -> FeatureBlock:
        rows = [
            SKIP.name,
            SKIP_AFTER.row(self._at(position - 1)[0]),
            SKIP_BEFORE.row(self._at(position + 1)[0]),
        ]
        token = self.utterance.tokens[position]
        own = (f"“{token}”",) if token in self.seen[position] else ()
        return rows, (self.classes[position], *own), 1

    def cues(self, analysis: Analysis) -> set[int]:
        return {k for k, kind in enumerate(self.classes) if kind == "filler"}

    def spans(self) -> list[ScoredSpan]:
        if self._spans is None:
            spans: dict[tuple[int, int], Scored] = {}
            for start, end, entries in self.utterance.matches:
                if any(i <= start and end <= j and j - i > end - start for i, j in self._dates):
                    continue  # no part of "march 4 2025" is a date or a number of its own
                if usable := [entry for entry in entries if self._is_usable(entry)]:
                    spans.setdefault((start, end), []).extend(
                        self.score_entries(start, end, usable)
                    )
            self._score_links(spans)
            self._spans = [(start, end, scored) for (start, end), scored in spans.items() if scored]
        return self._spans

    def _is_usable(self, entry: Entry) -> bool:
        if self._is_own(entry):
            return self.vocabulary.can_fill(entry)
        return self.authored and (is_name(entry) or entry not in self.vocabulary.of_schema)

    def _is_own(self, entry: Entry) -> bool:
        vocabulary = self.vocabulary
        return entry in vocabulary.own or (
            captures(entry.words) and is_of_questions(entry.template.category)
        )

    def _score_links(self, spans: dict[tuple[int, int], Scored]) -> None:
        score, vocabulary = self.model.score, self.vocabulary
        rivals: dict[tuple[int, int], list[tuple[float, Link]]] = {}
        for link in self.linking.links:
            rivals.setdefault(link[:2], []).append((score(self._link_features(link)), link))
        for (start, end), found in rivals.items():
            found.sort(key=lambda pair: -pair[0])
            scored, placed = spans.setdefault((start, end), []), dict[str, float]()
            for base, link in found[:_MOST_LINKS]:
                if base < found[0][0] - _LINK_MARGIN:
                    break
                for entry in link.entries:
                    tag = vocabulary.tag(entry)
                    if tag == "N" and not self.authored:
                        continue
                    if tag not in placed:
                        placed[tag] = score([(self._around(start, end), (tag,), 1)])
                    self.links[start, end, entry] = link
                    role = score([self._role_features(link, tag)])
                    scored.append((entry.weight + base + placed[tag] + role, entry))
