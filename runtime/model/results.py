"""What a caller gets back for a turn."""

from collections import Counter
from typing import Any

from attrs import define, field

from lfdsl.compiler.combining.tables import Tables
from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.terms import Term
from lfdsl.logic.words import as_written
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.deletions import decisions, prune
from lfdsl.runtime.model.weights import Feature, count
from lfdsl.runtime.parsing.chart import Leaf
from lfdsl.runtime.parsing.kbest import Item
from lfdsl.runtime.parsing.lattice import Lattice
from lfdsl.runtime.parsing.semantics import Semantics, Sense
from lfdsl.runtime.scoring.supertagger import SupertaggedLattice


@define
class Derivation:
    """A constituent: the tokens from `start` to `end`, and how they got their meaning."""

    rule: str
    """`entry`, or a rule's name, such as `>` for forward application."""
    category: str
    meaning: Term
    start: int
    end: int
    score: float
    """What this node adds, apart from its children. An entry's includes words skipped after it."""
    children: "tuple[Derivation, ...]" = ()


@define
class Step:
    """A use of the context: a `reference`, `inherit`, `elaborate`, `fragment` or `answer`."""

    kind: str
    distance: int
    """How many turns back the antecedent is: 1 for the last."""
    antecedent: Term
    kept: Term
    """The antecedent after deletions."""
    deleted: tuple[str, ...]
    """What the deleted parts were about: `from`, `fare<`."""
    result: Term
    score: float
    variant: str = ""
    """The rewrite that made the antecedent, or `confirmed` if it holds the system's proposal."""


@define(eq=False, repr=False)
class Search:
    """What the readings of one turn were drawn from."""

    text: str
    lattice: Lattice
    tables: Tables
    semantics: Semantics


@define(repr=False)
class Reading:
    """One meaning of a turn. The rest of its story is worked out when asked for."""

    lf: Term
    score: float
    analysis: Analysis = field(eq=False)
    search: Search = field(eq=False)

    def __repr__(self) -> str:
        return f"Reading({str(self.lf)!r}, score={self.score:g})"

    @property
    def tokens(self) -> list[str]:
        return list(self.search.lattice.tokens)

    @property
    def skipped(self) -> list[str]:
        """The words that this reading passes over."""
        if not self.search.lattice.skips:
            return []
        tokens = self.search.lattice.tokens
        words = len(tokens) - isinstance(self.search.lattice, SupertaggedLattice)
        return as_written(self.search.text, [k for k in self.analysis.skipped() if k < words])

    @property
    def derivation(self) -> Derivation:
        return _derivation(self.analysis.parse.item, self.search)

    @property
    def steps(self) -> list[Step]:
        steps = []
        for kind, source, antecedent, dropped, _, score, result in self.analysis.moves:
            gone = [part for part, deleted in decisions(antecedent.tree, dropped) if deleted]
            deleted = tuple(label for part in gone for label in part.labels)
            kept = prune(antecedent.tree, dropped, False)
            outcome = kept, deleted, result, score, source.offer.variant
            steps.append(Step(kind, source.distance, antecedent.term, *outcome))
        return steps

    @property
    def features(self) -> dict[Feature, int]:
        """How often each feature occurs. An entry is the feature `("entry", its source line)`."""
        from lfdsl.compiler.writing import write_entry

        features: Counter[Feature] = count(self.analysis.features(self.search.lattice))
        features.update(("entry", write_entry(entry)) for entry in entries_used(self.analysis))
        return dict(features)


@define
class Problem:
    """Why a turn has no reading."""

    kind: str
    """`empty`, `unknown-word`, `no-parse`, `no-antecedent`, `ambiguous` or `too-long`."""
    message: str
    word: str | None = None
    position: int | None = None
    """Which token the unknown word is, counting from 1."""
    suggestions: tuple[str, ...] = ()
    fragments: tuple[tuple[str, str], ...] = ()
    """The largest pieces that did parse: their words and their categories."""

    def __str__(self) -> str:
        return self.message


@define
class Result:
    """The readings of a turn, best first, or else the problem."""

    text: str
    readings: list[Reading]
    problem: Problem | None = None
    cut: bool = False
    """Whether the budget of work ended the search early."""

    @property
    def lf(self) -> Term | None:
        return self.readings[0].lf if self.readings else None

    @property
    def skipped(self) -> list[str]:
        return self.readings[0].skipped if self.readings else []

    def to_json(self, notation: str = "unicode") -> dict[str, Any]:
        """What `lfc parse --json` prints, as a value for `json.dumps`."""
        readings = [{"lf": r.lf.show(notation), "score": round(r.score, 6)} for r in self.readings]
        problem = self.problem and {"kind": self.problem.kind, "message": self.problem.message}
        lf = readings[0]["lf"] if readings else None
        data = {"text": self.text, "lf": lf, "readings": readings, "skipped": self.skipped}
        return data | {"problem": problem} | ({"cut": True} if self.cut else {})


def entries_used(analysis: Analysis) -> list[Entry]:
    return [entry for _, _, entry in analysis.leaves()]


def _derivation(item: Item, search: Search) -> Derivation:
    how, states = item.how, search.tables.states
    if isinstance(how, Leaf):
        category = str(how.entry.template.category)
        return Derivation("entry", category, item.sense.term, item.start, how.end, item.score)
    children = tuple(_derivation(child, search) for child in (item.left, item.right) if child)
    chain = [how]
    while chain[0].before:
        chain.insert(0, chain[0].before)
    for rule in chain:
        assert item.left
        sense = item.sense if rule is how else search.semantics.shift(rule, item.left.sense)
        assert isinstance(sense, Sense)
        score = rule.weight - (rule.before.weight if rule.before else 0.0)
        span = children[0].start, children[-1].end
        children = (
            Derivation(rule.name, str(states[rule.result]), sense.term, *span, score, children),
        )
    return children[0]
