"""How well a grammar reads labelled turns, and why it fails where it does."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from time import process_time
from typing import Any

from attrs import Factory, astuple, define

from lfdsl.compiler.codec import decode_term, encode_term
from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import Term
from lfdsl.runtime.antecedents import Offer
from lfdsl.runtime.context import Context
from lfdsl.runtime.differences import Difference, difference
from lfdsl.runtime.engine import Engine
from lfdsl.runtime.learning.corpus import RowProblem, Transcript, Turn
from lfdsl.runtime.learning.targets import reach
from lfdsl.runtime.results import Result

CAUSES = {
    "context": "right, had the turns before it been read rightly",
    "ranking": "the grammar can reach the form, but another scored higher",
    "unreachable": "no entries and rules that the grammar has give the form",
}


@define
class Miss:
    """A turn that was not read as its label. `cause` is a key of `CAUSES`, or a problem's kind."""

    path: str
    line: int
    text: str
    expected: Term
    found: Term | None
    cause: str

    @property
    def difference(self) -> Difference:
        return difference(self.expected, self.found)

    def __reduce__(self) -> tuple[Any, ...]:
        """Terms go to another process as data, since each has its own ∧ and ∨."""
        forms = [term and encode_term(term) for term in (self.expected, self.found)]
        return _received, (self.path, self.line, self.text, json.dumps(forms), self.cause)


def _received(path: str, line: int, text: str, forms: str, cause: str) -> Miss:
    expected, found = (form and decode_term(form, Signature())[0] for form in json.loads(forms))
    return Miss(path, line, text, expected, found, cause)


@define
class Tally:
    """Counts for one group of turns."""

    turns: int = 0
    answered: int = 0
    right: int = 0
    right_in_gold_context: int = 0

    @property
    def accuracy(self) -> float:
        return share(self.right, self.turns)


def share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def _scores(right: int, given: int, wanted: int) -> dict[str, float]:
    return {
        "precision": share(right, given),
        "recall": share(right, wanted),
        "f1": share(2 * right, given + wanted),
    }


@define
class Evaluation:
    """`groups` has `all`; for dialogues, `changing` too; and `kind NAME` for each kind of turn."""

    groups: dict[str, Tally] = Factory(lambda: {"all": Tally()})
    misses: list[Miss] = Factory(list)
    parts: Counter[str] = Factory(Counter)
    reachable: int = 0
    seconds: list[float] = Factory(list)
    """The CPU time of each turn."""
    problems: list[RowProblem] = Factory(list)
    """Rows that could not be read, and so are not counted."""

    @property
    def accuracy(self) -> float:
        """The share of all turns read exactly, each in the context of those read before it."""
        return self.groups["all"].accuracy

    @property
    def exact(self) -> dict[str, float]:
        whole = self.groups["all"]
        return _scores(whole.right, whole.answered, whole.turns)

    @property
    def partial(self) -> dict[str, float]:
        shared = self.parts["shared"]
        return _scores(shared, shared + self.parts["extra"], shared + self.parts["missing"])

    def to_json(self) -> dict[str, object]:
        turns = self.groups["all"].turns
        return {
            "turns": turns,
            "accuracy": self.accuracy,
            "exact": self.exact,
            "partial": self.partial,
            "reachable": share(self.reachable, turns),
            "median_ms": 1000 * median(self.seconds or [0.0]),
            "groups": {
                name: {
                    "turns": tally.turns,
                    "accuracy": tally.accuracy,
                    "gold_context": share(tally.right_in_gold_context, tally.turns),
                }
                for name, tally in self.groups.items()
            },
            "causes": dict(Counter(miss.cause for miss in self.misses).most_common()),
            "bad_rows": len(self.problems),
        }

    def merge(self, other: "Evaluation") -> None:
        for name, theirs in other.groups.items():
            counts = zip(astuple(self.groups.get(name, Tally())), astuple(theirs), strict=True)
            self.groups[name] = Tally(*map(sum, counts))
        self.misses += other.misses
        self.parts += other.parts
        self.reachable += other.reachable
        self.seconds += other.seconds
        self.problems += other.problems

    def add(
        self, engine: Engine, transcripts: Sequence[Transcript], window: int, *, causes: bool
    ) -> None:
        """Count these conversations too. Finding `causes` takes a search for each miss."""
        for transcript in transcripts:
            previous = None
            for turn, result, gold, seconds in _read(engine, transcript, window):
                assert turn.lf
                self.seconds.append(seconds)
                right = result.lf == turn.lf
                ideal = result if gold is None else engine.analyse(turn.text, gold, 1)
                changing = len(transcript.turns) > 1 and turn.lf != previous
                previous = turn.lf
                for name in [
                    "all",
                    *["changing"] * changing,
                    *[f"kind {turn.kind}"] * bool(turn.kind),
                ]:
                    tally = self.groups.setdefault(name, Tally())
                    tally.turns += 1
                    tally.answered += result.lf is not None
                    tally.right += right
                    tally.right_in_gold_context += ideal.lf == turn.lf
                missing, extra, shared = difference(turn.lf, result.lf)
                self.parts.update(shared=shared, missing=len(missing), extra=len(extra))
                self.reachable += right
                if causes and not right:
                    self._explain(engine, transcript, turn, result, ideal, window)

    def _explain(
        self,
        engine: Engine,
        transcript: Transcript,
        turn: Turn,
        result: Result,
        ideal: Result,
        window: int,
    ) -> None:
        assert turn.lf
        context = next(c for t, c in transcript.labelled(engine.masks, window) if t is turn)
        cause = "context"
        if ideal.lf != turn.lf:
            reached = reach(engine, turn.text, context, turn.lf)
            cause = "ranking" if reached else ideal.problem.kind if ideal.problem else "unreachable"
        self.reachable += cause in ("context", "ranking")
        place = transcript.path, transcript.line
        self.misses.append(Miss(*place, turn.text, turn.lf, result.lf, cause))


def _read(
    engine: Engine, transcript: Transcript, window: int
) -> Iterator[tuple[Turn, Result, Context | None, float]]:
    """Each labelled turn, its result, its gold context if that differs, and the time it took."""
    context = gold = transcript.opening()
    for turn in transcript.turns:
        if turn.acts is not None:
            context, gold = context.hearing(turn.acts), gold.hearing(turn.acts)
            continue
        start = process_time()
        result = engine.analyse(turn.text, context, 1)
        seconds = process_time() - start
        if turn.lf is not None:
            same = [o.term for o in context.offers] == [o.term for o in gold.offers]
            yield turn, result, None if same and context.acts == gold.acts else gold, seconds
            gold = gold.after(Offer(turn.lf, engine.masks), window)
        if result.lf is not None:
            context = context.after(Offer(result.lf, engine.masks), window)
