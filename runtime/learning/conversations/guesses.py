"""Lexical generation for logs: the forms that a turn's names could make of the form before it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.terms import AND, App, Lam, Term, Var, conjuncts, join, reindex
from lfdsl.logic.types import SET, Masks, simple
from lfdsl.runtime.learning.conversations.evidence import Loss
from lfdsl.runtime.learning.conversations.hints import Logged
from lfdsl.runtime.model.constraints import demanded

Parts: TypeAlias = tuple[tuple[Term, ...], ...]
"""For each object of a form, its statements, each about variable 0."""

_BEAM = 4


class Guess(NamedTuple):
    loss: float
    unexplained: int
    """How many of the turn's names it makes no use of."""
    form: Term
    parts: Parts


class Guesser:
    def __init__(self, lexicon: Lexicon, masks: Masks, loss: Loss) -> None:
        self._masks = masks
        self._loss = loss
        self._roles = [c for c in lexicon.signature if simple(c.type) == ("e", SET)]
        self._given = tuple(App(predicate, (Var(0),)) for predicate in demanded(lexicon))

    def guesses(self, turn: Logged) -> list[Guess]:
        """The forms of least loss that say anything, and of those the ones using most names."""
        evidence = turn.evidence
        earlier = _parts(evidence.previous) if evidence.previous else (self._given,)

        def guess(parts: Parts, unexplained: int) -> Guess:
            form = _form(parts)
            return Guess(round(self._loss(form, evidence), 6), unexplained, form, parts)

        beam = [guess(earlier, 0)]
        for _, entities in turn.names:
            statements = [
                App(role, (Var(0), entity))
                for entity in entities
                for role in self._roles
                if self._masks.is_below(entity.result, str(role.parameters[1]))
            ]
            options = [old._replace(unexplained=old.unexplained + 1) for old in beam]
            options += [
                guess(grown, old.unexplained)
                for old in beam
                for place in range(min(len(old.parts) + 1, max(1, len(evidence.objects))))
                for statement in statements
                if (grown := self._with(old.parts, place, statement, earlier))
            ]
            distinct: dict[Term, Guess] = {}
            for option in sorted(options, key=lambda option: option[:2]):
                distinct.setdefault(option.form, option)
            beam = list(distinct.values())[:_BEAM]
        return [found for found in beam if any(found.parts)]

    def _with(self, parts: Parts, place: int, statement: App, earlier: Parts) -> Parts | None:
        """`parts` with a statement about one object, in place of an earlier turn's in that role."""
        old = earlier[place] if place < len(earlier) else ()
        own = parts[place] if place < len(parts) else self._given
        rivals = [part for part in own if isinstance(part, App) and part.head == statement.head]
        if statement not in own and any(rival not in old for rival in rivals):
            return None
        kept = [part for part in own if part not in rivals]
        return (*parts[:place], (*kept, statement), *parts[place + 1 :])


def _to(index: int) -> Callable[[int], int]:
    return lambda _: index


def _form(parts: Sequence[Sequence[Term]]) -> Term:
    indexed = [(len(parts) - 1 - k, part) for k, own in enumerate(parts) for part in own]
    body = join(AND, [reindex(part, _to(index)) if index else part for index, part in indexed])
    for _ in parts:
        body = Lam("e", body)
    return body


def _parts(form: Term) -> Parts:
    binders = 0
    while isinstance(form, Lam):
        binders, form = binders + 1, form.body
    return tuple(
        tuple(reindex(p, _to(0)) if k else p for p in conjuncts(form) if p.free == 1 << k)
        for k in reversed(range(max(1, binders)))
    )
