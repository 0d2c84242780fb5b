"""What a caller gets back for a turn."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Protocol

from attrs import define, field

from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.terms import Term
from lfdsl.runtime.model.features import Feature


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


class Trace(Protocol):
    """How the decoder came to a reading. Each part is worked out when it is asked for."""

    def tokens(self) -> Sequence[str]:
        """The turn's tokens. The silent word `∅` may follow those that were typed."""

    def typed(self) -> int:
        """How many tokens were typed."""

    def skips(self) -> dict[int, float]:
        """The position of each token that is passed over, with the score of that."""

    def cues(self) -> set[int]:
        """The positions of those among them that still bore on the choice of an entry or step."""

    def skipped(self) -> list[str]:
        """The words, as typed, that had no bearing on the form."""

    def corrected(self) -> list[tuple[str, str]]:
        """Each misspelt word, with what it was read as."""

    def entries(self) -> list[Entry]:
        """The entries used, from left to right."""

    def derivation(self) -> Derivation: ...

    def context_free(self) -> Term:
        """What the words alone say, before any step in context."""

    def steps(self) -> list[Step]: ...

    def extras(self) -> tuple[Term, ...]:
        """What a dialogue must remember beside the form, for later turns to follow it."""

    def features(self) -> Counter[Feature]:
        """The value of each feature, but for the entries themselves."""


@define(repr=False)
class Reading:
    """One meaning of a turn. The rest of its story is worked out when asked for."""

    lf: Term
    score: float
    trace: Trace = field(eq=False)
    confidence: float = 1.0
    """The chance that this reading is right. A grammar that weighs none vouches for them all."""

    def __repr__(self) -> str:
        return f"Reading({str(self.lf)!r}, score={self.score:g})"

    @property
    def tokens(self) -> list[str]:
        return list(self.trace.tokens())

    @property
    def skipped(self) -> list[str]:
        """The words that had no bearing on this reading."""
        return self.trace.skipped()

    @property
    def corrected(self) -> list[tuple[str, str]]:
        """Each misspelt word, with what it was read as."""
        return self.trace.corrected()

    @property
    def derivation(self) -> Derivation:
        return self.trace.derivation()

    @property
    def context_free(self) -> Term:
        """What the words alone say, with `!e` and `!f` for what they refer to. The `steps` lead
        from this form to `lf`."""
        return self.trace.context_free()

    @property
    def steps(self) -> list[Step]:
        return self.trace.steps()

    @property
    def features(self) -> dict[Feature, int]:
        """How often each feature occurs. An entry is the feature `("entry", its source line)`."""
        from lfdsl.compiler.writing import write_entry  # slow to import

        features = self.trace.features()
        features.update(("entry", write_entry(entry)) for entry in self.trace.entries())
        return dict(features)


@define
class Problem:
    """Why a turn is given no meaning."""

    kind: str
    """`empty`, `unknown-word`, `no-parse`, `no-antecedent`, `ambiguous`, `unsure`, `too-long`."""
    message: str
    word: str | None = None
    position: int | None = None
    """Which token the unknown or unplaced word is, counting from 1."""
    suggestions: tuple[str, ...] = ()
    fragments: tuple[tuple[str, str], ...] = ()
    """The largest pieces that did parse: their words and their categories."""

    def __str__(self) -> str:
        return self.message


@define
class Result:
    """The readings of a turn, best first. Where there is a `problem`, they are only candidates."""

    text: str
    readings: list[Reading]
    problem: Problem | None = None
    cut: bool = False
    """Whether the budget of work ended the search early."""

    @property
    def lf(self) -> Term | None:
        """The turn's meaning: its best reading, unless there is a problem."""
        return self.readings[0].lf if self.readings and self.problem is None else None

    @property
    def confidence(self) -> float:
        return self.readings[0].confidence if self.readings else 0.0

    @property
    def corrected(self) -> list[tuple[str, str]]:
        return self.readings[0].corrected if self.readings else []

    @property
    def skipped(self) -> list[str]:
        return self.readings[0].skipped if self.readings else []

    def to_json(self, notation: str = "unicode") -> dict[str, Any]:
        """What `lfc parse --json` prints, as a value for `json.dumps`."""
        readings = [
            {
                "lf": r.lf.show(notation),
                "score": round(r.score, 6),
                "confidence": round(r.confidence, 4),
            }
            | ({} if r.context_free == r.lf else {"context_free": r.context_free.show(notation)})
            for r in self.readings
        ]
        problem = self.problem and {"kind": self.problem.kind, "message": self.problem.message}
        lf = readings[0]["lf"] if readings and not problem else None
        data = {"text": self.text, "lf": lf, "readings": readings, "skipped": self.skipped}
        data["corrected"] = list(map(list, self.corrected))
        return data | {"problem": problem} | ({"cut": True} if self.cut else {})
