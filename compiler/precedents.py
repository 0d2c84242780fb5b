"""Checks one copy of an entry, and lets it stand for those whose constants have the same types."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from lfdsl.compiler.declarations import Unit
from lfdsl.compiler.lexicon import LexicalTemplate, NamedTemplate
from lfdsl.grammar import syntax
from lfdsl.grammar.copies import Copy, Filler
from lfdsl.logic.terms import Const, Term, constants


class Checked(NamedTuple):
    """What a statement's body gives each of its phrases, apart from the statement's weight."""

    template: LexicalTemplate
    taken: tuple[Const, ...]
    """The constants that `term` has in the holes of `shape`."""
    term: Term
    form: str
    weight: float


_Families: TypeAlias = list[Sequence[Const]]
"""For each slot of a copy, the constants that its filler could stand for."""


class _Counterpart(NamedTuple):
    """Where a copy has what its precedent has as `own`. With no slot, it has `own` too."""

    own: Const
    slot: int | None = None
    member: int = 0

    def among(self, families: _Families) -> Const:
        own, slot, member = self
        if slot is None:
            return own
        known = families[slot][member]
        if own.shown:
            return Const(known.name, known.type, shown=True, family=known.family)
        return known


class _Precedent(NamedTuple):
    copy: Copy
    fixed: set[Filler]
    """What its templates and shapes hold. With one of these in a slot, a meaning may collapse."""
    meanings: list[tuple[Checked, list[_Counterpart]]]
    followers: list[Copy]


class Precedents:
    """`check` gives the meanings of a statement in full, and reports its problems to `unit`."""

    def __init__(
        self,
        unit: Unit,
        templates: Mapping[str, list[NamedTemplate]],
        check: Callable[[syntax.Statement], list[Checked]],
    ) -> None:
        self._unit, self._templates, self._check = unit, templates, check
        self._known: dict[object, _Precedent] = {}

    def meanings(self, copy: Copy) -> list[tuple[Checked, tuple[Const, ...]]]:
        """Meanings that are right for `copy` but for their constants, each with the right ones."""
        fillers, lookup = copy.fillers, self._unit.lexicon.signature.lookup
        families = [lookup(filler) if isinstance(filler, str) else [filler] for filler in fillers]
        types = [constant.type for family in families for constant in family]
        repeats = map(fillers.index, fillers)
        key = copy.model, *repeats, *map(len, families), *types
        precedent = self._known.get(key)
        if precedent and precedent.fixed.isdisjoint(fillers):
            precedent.followers.append(copy)
            return [
                (meaning, tuple([counterpart.among(families) for counterpart in counterparts]))
                for meaning, counterparts in precedent.meanings
            ]
        problems = len(self._unit.problems)
        meanings = self._check(copy)
        if meanings and problems == len(self._unit.problems):
            fixed = self._fixed(copy, meanings)
            if fixed.isdisjoint(fillers):
                paired = [(m, [_counterpart(c, copy, families) for c in m.taken]) for m in meanings]
                self._known[key] = _Precedent(copy, fixed, paired, [])
        return [(meaning, meaning.taken) for meaning in meanings]

    def followers(self, leaders: Collection[syntax.Statement]) -> list[Copy]:
        """The copies that were let through on the strength of one of `leaders`."""
        return [copy for p in self._known.values() if p.copy in leaders for copy in p.followers]

    def _fixed(self, copy: Copy, meanings: list[Checked]) -> set[Filler]:
        templates = [meaning.template for meaning in meanings]
        if isinstance(use := copy.model.body, syntax.Use):
            templates += [named.template for named in self._templates[use.template.text]]
        return {
            _filler(constant) for template in templates for constant in constants(template.term)
        }


def _filler(constant: Const) -> Filler:
    return constant.name if constant.kind == "name" else constant


def _counterpart(own: Const, copy: Copy, families: _Families) -> _Counterpart:
    if _filler(own) not in copy.fillers:
        return _Counterpart(own)
    slot = copy.fillers.index(_filler(own))
    return _Counterpart(own, slot, families[slot].index(own))
