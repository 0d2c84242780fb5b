"""The meanings of constituents, built on demand and remembered from one turn to the next."""

from collections.abc import Callable, Iterable
from typing import Any

from lfdsl.compiler.combining.rule_index import Rule
from lfdsl.compiler.combining.shifts import MODIFIER
from lfdsl.compiler.lexicon import Entry, LexicalTemplate
from lfdsl.logic.evaluation import Evaluator, Meaning, SortClash, reflect
from lfdsl.logic.limits import LfdslError, LimitError, Limits, too_deep
from lfdsl.logic.terms import Const, Term, nesting
from lfdsl.logic.types import Masks, Type

_MOST_REMEMBERED = 4000
"""A larger cache gains few hits, and slows the garbage collector."""


class Sense:
    """A meaning as a closure and as a term. Two with one `key` are interchangeable."""

    __slots__ = ("identity", "key", "term", "type", "value")

    def __init__(self, value: Meaning, term: Term, type_: Type, key: str) -> None:
        self.value = value
        self.term = term
        self.type = type_
        self.key = key
        self.identity = False
        """Whether it is `λx.x`, so that applying it needs no work."""


class Semantics:
    """Builds meanings and caches them. A clash of sorts is returned as an error, not raised."""

    def __init__(self, masks: Masks, limits: Limits) -> None:
        self.masks = masks
        self.evaluator = Evaluator(masks)
        self._depth = limits.depth
        self._templates: dict[LexicalTemplate, Meaning] = {}
        self._known: dict[object, Sense | LfdslError] = {}
        self._older: dict[object, Sense | LfdslError] = {}
        """What `_known` held when it was last full. What is not used again soon is forgotten."""

    def lexical(self, entry: Entry) -> Sense | LfdslError:
        sense = self._known.get(entry)
        if sense is None:
            # Words that mean the same share one sense, and so share all that is built from it.
            key = entry.template, *[(c.key, c.shown) for c in entry.constants]
            sense = self._older.get(entry) or self._known.get(key) or self._older.get(key)
            sense = self._remember(key, sense or self._lexical(entry))
            self._remember(entry, sense)
        return sense

    def _lexical(self, entry: Entry) -> Sense | LfdslError:
        template = entry.template
        if template.connective:
            return Sense(template.term, template.term, "t", template.term.key)
        if template not in self._templates:
            self._templates[template] = self.evaluator.evaluate(template.term)
        sense = self._read(template.type, _filled, self._templates[template], entry.constants)
        if isinstance(sense, Sense) and isinstance(template.type, tuple) and not entry.constants:
            taken, given = template.type
            if taken == given:
                sense.identity = sense.key == self.evaluator.read_back(_same, template.type)[0].key
        return sense

    def combine(self, rule: Rule, left: Sense, right: Sense | None) -> Sense | LfdslError:
        """The result of a binary rule, or of one unary rule."""
        if right is not None and rule.functor is not None:
            functor, other = (right, left) if rule.functor else (left, right)
            if functor.identity and other.type == rule.type:
                return other
        key = rule, left, right
        sense = self._known.get(key)
        if sense is None:
            values = (left.value,) if right is None else (left.value, right.value)
            sense = self._older.get(key) or self._read(rule.type, rule.function, *values)
            if right and rule.name == "&" and self._absorbs(sense, left, right):
                sense = LfdslError("one side of this coordination says nothing")
            self._remember(key, sense)
        return sense

    def _absorbs(self, whole: Sense | LfdslError, left: Sense, right: Sense) -> bool:
        """Whether a side that passes its argument through has made the other count for nothing.

        So it is with "nonstop or on", in a parse of "nonstop or on delta".
        """
        if not isinstance(whole, Sense) or whole.type != MODIFIER or left.key == right.key:
            return False
        return whole.key == self.evaluator.read_back(_same, MODIFIER)[0].key

    def shift(self, rule: Rule, sense: Sense) -> Sense | LfdslError:
        """The result of a chain of unary rules."""
        before = sense if rule.before is None else self.shift(rule.before, sense)
        return self.combine(rule, before, None) if isinstance(before, Sense) else before

    def normalise(self, term: Term, type_: Type) -> Sense | LfdslError:
        return self._read(type_, self.evaluator.evaluate, term)

    def apply(self, function: Meaning, sense: Sense, type_: Type) -> Sense | LfdslError:
        key = function, sense
        return self._known.get(key) or self._remember(key, self._read(type_, function, sense.value))

    def _read(self, type_: Type, make: Callable[..., Meaning], *args: Any) -> Sense | LfdslError:
        try:
            self.evaluator.refuel()
            value, term, restrictions = self.evaluator.settle(make(*args), type_)
        except (SortClash, LimitError) as error:
            return error.with_traceback(None)
        except RecursionError:
            return too_deep(self._depth)
        if len(term.key) > 3 * self._depth and nesting(term) > self._depth:
            return too_deep(self._depth)
        return Sense(value, term, type_, term.key + restrictions)

    def _remember(self, key: object, sense: Sense | LfdslError) -> Sense | LfdslError:
        if len(self._known) > _MOST_REMEMBERED:
            self._older, self._known = self._known, {}
        self._known[key] = sense
        return sense


def _filled(template: Meaning, constants: Iterable[Const]) -> Meaning:
    for constant in constants:
        template = template(reflect(constant))
    return template


def _same(value: Meaning) -> Meaning:
    return value
