"""How well a grammar reads labelled turns, and why it fails where it does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from time import thread_time
from typing import NamedTuple

from attrs import Factory, astuple, define

from lfdsl.logic.terms import Term
from lfdsl.runtime.corpus.differences import Difference, difference
from lfdsl.runtime.corpus.replay import Replay
from lfdsl.runtime.corpus.transcripts import RowProblem, Transcript, Turn
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.decoding.oracle import oracle_reading
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.model.results import Result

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


@define
class Tally:
    """Counts for one group of turns."""

    turns: int = 0
    answered: int = 0
    right: int = 0
    right_in_gold_context: int = 0
    """These three count the best guess."""
    accepted: int = 0
    accepted_right: int = 0
    """These two count the readings that are confident enough to be given."""

    @property
    def accuracy(self) -> float:
        return share(self.right, self.turns)

    @property
    def outcomes(self) -> dict[str, float]:
        """The shares of turns that a user would find `right`, `refused` and `wrong`."""
        return {
            "right": share(self.accepted_right, self.turns),
            "refused": share(self.turns - self.accepted, self.turns),
            "wrong": share(self.accepted - self.accepted_right, self.turns),
        }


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
    causes: Counter[str] = Factory(Counter)
    """How many misses each cause has, also of those that were not kept."""
    parts: Counter[str] = Factory(Counter)
    times: Counter[float] = Factory(Counter)
    """How many turns took each number of milliseconds of CPU time, to three figures."""
    problems: list[RowProblem] = Factory(list)
    """Rows that could not be read, and so are not counted."""
    min_confidence: float = 0.0
    """The threshold at which `outcomes` are counted."""
    confidences: Counter[tuple[float, bool]] = Factory(Counter)
    """How many best readings had each confidence, to three decimals, and were right or not."""

    @property
    def outcomes(self) -> dict[str, float]:
        return self.groups["all"].outcomes

    def curve(self) -> list[tuple[float, float, float]]:
        """For each threshold, from the highest down: it, the coverage, and the precision."""
        points, given, right = [], 0, 0
        for least in sorted({confidence for confidence, _ in self.confidences}, reverse=True):
            right += self.confidences[least, True]
            given += self.confidences[least, True] + self.confidences[least, False]
            points.append((least, given / self.groups["all"].turns, right / given))
        return points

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

    @property
    def reachable(self) -> int:
        """How many of the labels the grammar can derive, whatever their scores."""
        return self.groups["all"].right + self.causes["context"] + self.causes["ranking"]

    def milliseconds(self, quantile: float = 0.5) -> float:
        """The CPU time within which this share of the turns was read."""
        left = quantile * self.times.total()
        for time, turns in sorted(self.times.items()):
            if (left := left - turns) <= 0:
                return time
        return 0.0

    def to_json(self) -> dict[str, object]:
        return {
            "turns": self.groups["all"].turns,
            "accuracy": self.accuracy,
            "min_confidence": self.min_confidence,
            **self.outcomes,
            "exact": self.exact,
            "partial": self.partial,
            "reachable": share(self.reachable, self.groups["all"].turns),
            "median_ms": self.milliseconds(),
            "groups": {
                name: {
                    "turns": tally.turns,
                    "accuracy": tally.accuracy,
                    "gold_context": share(tally.right_in_gold_context, tally.turns),
                    **tally.outcomes,
                }
                for name, tally in self.groups.items()
            },
            "causes": dict(self.causes.most_common()),
            "bad_rows": len(self.problems),
        }

    def merge(self, other: "Evaluation", most: int | None = None) -> None:
        """Add another's counts, and its misses up to `most` of each cause in all."""
        for name, theirs in other.groups.items():
            counts = zip(astuple(self.groups.get(name, Tally())), astuple(theirs), strict=True)
            self.groups[name] = Tally(*map(sum, counts))
        for miss in other.misses:
            self.causes[miss.cause] += 1
            if most is None or self.causes[miss.cause] <= most:
                self.misses.append(miss)
        self.parts += other.parts
        self.times += other.times
        self.confidences += other.confidences
        self.min_confidence = other.min_confidence
        self.problems += other.problems

    def add(
        self, decoder: Decoder, transcripts: Sequence[Transcript], window: int, *, causes: bool
    ) -> None:
        """Count these conversations too, with a decoder that always gives its best guess.

        Finding `causes` takes a search for each miss.
        """
        for transcript in transcripts:
            previous = None
            for attempt in _attempts(decoder, transcript, window, self.min_confidence):
                turn, label, found = attempt.turn, attempt.label, attempt.result.lf
                groups = ["all"]
                if len(transcript.turns) > 1 and label != previous:
                    groups.append("changing")
                if turn.kind:
                    groups.append(f"kind {turn.kind}")
                self._count(attempt, groups)
                previous = label
                if causes and found != label:
                    cause, place = _cause(decoder, attempt), (transcript.path, transcript.line)
                    self.causes[cause] += 1
                    self.misses.append(Miss(*place, turn.text, label, found, cause))

    def _count(self, attempt: "_Attempt", groups: Sequence[str]) -> None:
        label, found, met = attempt.label, attempt.result.lf, attempt.as_met
        accepted = _is_accepted(met, self.min_confidence)
        if met.lf is not None:
            self.confidences[round(met.confidence, 3), met.lf == label] += 1
        for name in groups:
            tally = self.groups.setdefault(name, Tally())
            tally.turns += 1
            tally.answered += found is not None
            tally.right += found == label
            tally.accepted += accepted
            tally.accepted_right += accepted and met.lf == label
            tally.right_in_gold_context += attempt.in_gold_context.lf == label
        missing, extra, shared = difference(label, found)
        self.parts.update(shared=shared, missing=len(missing), extra=len(extra))
        self.times[float(f"{1000 * attempt.seconds:.3g}")] += 1


class _Attempt(NamedTuple):
    """A labelled turn, as it was read after the readings before it, and after their labels."""

    turn: Turn
    label: Term
    result: Result
    seconds: float
    gold: Context
    in_gold_context: Result
    as_met: Result
    """After the readings that were accepted, and the labels of turns that were refused: a user
    who is refused says it another way, and then goes on."""


def _is_accepted(result: Result, least: float) -> bool:
    return result.lf is not None and result.confidence >= least


def _attempts(
    decoder: Decoder, transcript: Transcript, window: int, least: float
) -> Iterator[_Attempt]:
    own, gold, met = (Replay(transcript, decoder.masks, window) for _ in range(3))
    for (_, turn), _, _ in zip(own, gold, met, strict=True):
        start = thread_time()
        results = {_gist(own.context): decoder.analyse(turn.text, own.context, 1)}
        seconds = thread_time() - start
        for context in (gold.context, met.context):
            if _gist(context) not in results:
                results[_gist(context)] = decoder.analyse(turn.text, context, 1)
        result, ideal, as_met = (results[_gist(each.context)] for each in (own, gold, met))
        if turn.lf is not None:
            yield _Attempt(turn, turn.lf, result, seconds, gold.context, ideal, as_met)
        gold.take(turn.lf)
        own.follow(result)
        if _is_accepted(as_met, least):
            met.follow(as_met)
        else:
            met.take(turn.lf)


def _gist(context: Context) -> object:
    """Equal for contexts in which a turn is read alike."""
    return tuple(offer.term for offer in context.offers), context.acts


def _cause(decoder: Decoder, attempt: _Attempt) -> str:
    ideal = attempt.in_gold_context
    if ideal.lf == attempt.label:
        return "context"
    if oracle_reading(decoder, attempt.turn.text, attempt.gold, attempt.label):
        return "ranking"
    return ideal.problem.kind if ideal.problem else "unreachable"
