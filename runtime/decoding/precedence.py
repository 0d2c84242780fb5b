"""When the written grammar that a trained one keeps has the last word on a turn.

A handful of examples teaches a model little, and a written grammar knows much. So the written one
reads each turn first, and the learned entries get only the turns that it cannot read, or that
training saw it misread.
"""

from collections.abc import Callable

from lfdsl.compiler.lexicon import Lexicon, Written
from lfdsl.logic.terms import AND, Term, constants
from lfdsl.logic.words import fold, tokenise
from lfdsl.runtime.model.features import SKIP
from lfdsl.runtime.model.results import Result

_ANY_NAME = "_"
_TAUGHT = 0.95
"""The confidence of a reading that differs from an example only in its names and values."""


def spelt(name: str) -> str:
    """The words that a constant's name suggests: `new york` for `New_York`."""
    return " ".join(tokenise(name.replace("_", " ")))


def wording(text: str, form: Term | None) -> str:
    """A turn and its reading apart from their names and values: `orders of _ => order, buyer`."""
    words, functions = f" {spelt(text)} ", set()
    for constant in constants(form) if form else ():
        if constant.parameters:
            functions.update([constant.name] * (constant is not AND))
        elif name := spelt(constant.name):
            words = words.replace(f" {name} ", f" {_ANY_NAME} ")
    return f"{words.strip()} => {', '.join(sorted(functions)) if form else 'none'}"


def is_final(result: Result, refusals: frozenset[str], opening: bool) -> bool:
    """Whether a written grammar has read a turn, or has a reason of its own to refuse it.

    One reason is that the turn is a follow-up, and is the `opening` of its dialogue.
    """
    if result.problem is None or (opening and result.problem.kind == "no-antecedent"):
        return True
    return bool(refusals) and spelt(result.text) in refusals


def refused_in_tests(lexicon: Lexicon) -> frozenset[str]:
    """The turns that the author has said must have no reading."""
    return frozenset(spelt(t.text) for test in lexicon.tests for t in test if t.expected is None)


class Precedence:
    """Decides between the two lexicons of a trained grammar."""

    def __init__(self, trained: Lexicon, written: Written) -> None:
        self._written = written
        self._refusals = refused_in_tests(trained)
        self._heard = trained.weights.get(SKIP.name, {})
        self._least = trained.min_confidence or 0.0

    def choose(self, first: Result, learned: Callable[[], Result], opening: bool) -> Result:
        """The written grammar's result, `first`, if it stands; or else the learned entries'."""
        deferred = self._written.deferred
        if deferred and wording(first.text, first.lf) in deferred:
            return self._vouched(learned())
        if is_final(first, self._refusals, opening):
            return first
        second = self._vouched(learned())
        if second.problem is None or first.problem is None:
            return second
        # The author's grammar has the better readings to ask about, and the better reasons, but
        # it does not know the words that training taught.
        taught_word = first.problem.word is not None and fold(first.problem.word) in self._heard
        return first if first.readings or not (second.readings or taught_word) else second

    def _vouched(self, result: Result) -> Result:
        for best in result.readings[:1]:
            if best.confidence < _TAUGHT and wording(result.text, best.lf) in self._written.taught:
                best.confidence = _TAUGHT
                for rival in result.readings[1:]:
                    rival.confidence = min(rival.confidence, (1 - _TAUGHT) / len(result.readings))
                if self._least <= _TAUGHT:
                    result.problem = None
        return result
