"""Argument clusters (Dowty 1988): the "y a" and the "z b" of "x gave y a and z b".

Each member is raised over a function that some entry is, or leaves once it has other arguments,
and the members compose. A cluster is good only as a conjunct: elsewhere application does the same.
"""

from collections.abc import Iterable, Iterator

from lfdsl.compiler.combining import schemata
from lfdsl.compiler.combining.rules import (
    BACKWARD,
    FORWARD,
    Combination,
    Combinator,
    Keys,
    State,
    Unifier,
    apart,
    is_open,
    is_phrase,
)
from lfdsl.compiler.lexicon import LexicalTemplate
from lfdsl.logic.categories import Slash, outline, rename
from lfdsl.logic.evaluation import Meaning
from lfdsl.logic.types import Type, renumber, spine

_APART = 200_000


class _Clustering:
    """The clusters on one side of their verb. Those on its right compose backward."""

    def __init__(self, way: str, templates: Iterable[LexicalTemplate]) -> None:
        self._way = way
        self._wants, self._raised = "\\/" if way == FORWARD else "/\\"
        self._compose = next(
            schemata.combinator(schema)
            for schema in schemata.schemata(frozenset(["composition"]))
            if schema.name == f"{way}B"
        )
        self.frames: dict[str, dict[tuple[Slash, Type], None]] = {}
        """By the outline of its argument, each function that a member can be raised over."""
        self._raisings: dict[State, list[State]] = {}
        for template in templates:
            if spine(template.type)[1] == "t" and "?" not in outline(template.category):
                self._add(State(rename(template.category, '"'), renumber(template.type, _APART)))

    def _add(self, entry: State) -> None:
        category, type_ = entry[:2]
        while isinstance(category, Slash) and isinstance(type_, tuple):
            taken = outline(category.argument)
            if category.direction[0] == self._wants and taken != outline(category.result):
                self.frames.setdefault(taken, {})[category, type_] = None
            category, type_ = category.result, type_[1]

    def _raise(self, state: State) -> list[State]:
        """`A ⇒ T\\(T/A)`, for each frame `T/A`. The new slash has the frame's modality."""
        frames = self.frames.get(outline(state.category))
        if not frames or not is_phrase(state):
            return []
        if state not in self._raisings:
            found = []
            for frame, type_ in frames:
                if (u := Unifier()).match(frame.argument, state.category, type_, (state.type, -1)):
                    slash = self._raised + frame.direction[1:]
                    found.append(u.state(Slash(frame.result, slash, frame), (type_, -1)))
            self._raisings[state] = sorted(set(found), key=repr)
        return self._raisings[state]

    def _nearer(self, state: State) -> list[tuple[State, bool]]:
        """The ways to take the member next to the verb, and whether each raises it."""
        if state.kind == "cluster":
            return [(State(*state[:2]), False)]
        return [(raised, True) for raised in self._raise(state)]

    def _further(self, state: State) -> list[tuple[State, bool]]:
        """The same for the other, which may be a modifier, or raised in the lexicon."""
        plain = [(state, False)] if is_phrase(state) and not is_open(state) else []
        return plain + [(raised, True) for raised in self._raise(state)]

    def combinator(self) -> Combinator:
        compose, name = self._compose, f"{self._way}cluster"
        lefts, rights = self._further, self._nearer
        if self._way == BACKWARD:
            lefts, rights = rights, lefts

        def left(state: State) -> Keys:
            return [key for member, _ in lefts(state) for key in compose.left(member)]

        def right(state: State) -> Keys:
            return [key for member, _ in rights(state) for key in compose.right(member)]

        def combine(first: State, second: State) -> Iterator[Combination]:
            for a, raise_a in lefts(first):
                for b, raise_b in rights(second):
                    if not set(compose.left(a)).isdisjoint(compose.right(b)):
                        for found in compose.combine(a, apart(b)):
                            function = _raising(found, raise_a, raise_b)
                            yield Combination(name, found.state._replace(kind="cluster"), function)

        return Combinator(left, right, combine)


def _raising(composition: Combination, first: bool, second: bool) -> Meaning:
    compose, raised = composition.function, schemata.raised
    return lambda a, b: compose(raised(a) if first else a, raised(b) if second else b)


def combinators(templates: Iterable[LexicalTemplate]) -> list[Combinator]:
    sides = [_Clustering(way, templates) for way in (FORWARD, BACKWARD)]
    return [side.combinator() for side in sides if side.frames]
