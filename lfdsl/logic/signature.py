"""A vocabulary: the tree of sorts and the declared constants."""

from collections.abc import Iterator, Sequence

from lfdsl.logic.queries import QUERY_BUILT_INS
from lfdsl.logic.terms import Const, Term, relabel
from lfdsl.logic.types import BUILT_IN_SORTS, SET, Masks, Type, function, leaves, simple

_MEASURE = ("e", "i")
BUILT_INS: dict[str, Type] = {
    "argmin": function(SET, _MEASURE, "e"),
    "argmax": function(SET, _MEASURE, "e"),
    "sum": function(SET, _MEASURE, "i"),
    "the": (SET, "e"),
    "count": (SET, "i"),
    "min": (("i", "t"), "i"),
    "max": (("i", "t"), "i"),
    "equals": function("e", "e", "t"),
}


class Signature:
    """Filled while a grammar is compiled, and only read after that."""

    def __init__(self) -> None:
        self.parents: dict[str, str] = dict(BUILT_IN_SORTS)
        self._families: dict[str, list[Const]] = {}
        self._waiting: dict[str, list[Type]] = {}
        """The types of names that are declared, but are made only when they are looked up."""
        self.abbreviations: dict[str, Type] = {}
        """What the name of each base type and abbreviation stands for."""
        for name, type_ in BUILT_INS.items():
            self.declare(name, type_)

    def expand(self, type_: Type) -> Type:
        """A type as it was written, with its base types marked and its abbreviations spelt out."""
        if isinstance(type_, tuple):
            return self.expand(type_[0]), self.expand(type_[1])
        return self.abbreviations.get(type_, type_) if isinstance(type_, str) else type_

    def forget(self, names: Sequence[str]) -> None:
        for name in names:
            self._families.pop(name, None)
            self._waiting.pop(name, None)

    def declare(self, name: str, type_: Type) -> Const:
        """The constant of this name and type. It and its sorts are added if they are new."""
        if not (family := self._family(name)):
            family = self._families[name] = []
        self.declare_sorts(type_)
        return _member(family, name, type_)

    def adopt(self, term: Term) -> Term:
        """Declare a term's names, and give it constants that know of later overloads too."""

        def declared(leaf: Term, _: int) -> Term:
            if not isinstance(leaf, Const) or leaf.kind != "name":
                return leaf
            own = self.declare(leaf.name, leaf.type)
            return Const(own.name, own.type, shown=True, family=own.family) if leaf.shown else own

        return relabel(term, declared)

    def declare_all(self, names: Sequence[str], types: Sequence[Type]) -> None:
        """Like `declare` for each, but quick for very many."""
        for type_ in dict.fromkeys(types):
            self.declare_sorts(type_)
        families, waiting = self._families, self._waiting
        unmade: list[Const] = []
        for name, type_ in zip(names, types, strict=True):
            if name not in families:
                families[name], waiting[name] = unmade, [type_]
            elif families[name] is unmade:
                waiting[name].append(type_)
            else:
                self.declare(name, type_)

    def declare_sorts(self, type_: Type) -> None:
        """Put each sort in `type_` that is new below `e`."""
        for sort in leaves(type_):
            if isinstance(sort, str) and sort != simple(sort):
                self.parents.setdefault(sort, "e")

    def _family(self, name: str) -> list[Const] | None:
        family = self._families.get(name)
        if not family and name in self._waiting:
            family = []  # other threads see it only when it is whole
            for type_ in self._waiting[name]:
                _member(family, name, type_)
            self._families[name] = family
        return family

    def lookup(self, name: str) -> Sequence[Const]:
        """The constants of a name. A built-in for tables is found unless its name is declared."""
        if family := self._family(name):
            return family
        return QUERY_BUILT_INS[name].family if name in QUERY_BUILT_INS else ()

    @property
    def families(self) -> dict[str, list[Const]]:
        """The constants of each name."""
        for name in self._waiting:
            self._family(name)
        return self._families

    def functions(self) -> list[Const]:
        """The constants that take arguments, built in or not."""
        for name, types in self._waiting.items():
            if tuple in map(type, types):
                self._family(name)
        return [c for family in self._families.values() for c in family if c.parameters]

    def __iter__(self) -> Iterator[Const]:
        """The constants that are not built in, in the order of declaration of their names."""
        for name, family in self.families.items():
            yield from family[1:] if name in BUILT_INS else family

    def masks(self) -> Masks:
        return Masks(self.parents)

    def ancestors(self, sort: str) -> list[str]:
        """`sort` and those above it, up to `e`."""
        chain = [sort]
        while chain[-1] != "e":
            chain.append(self.parents.get(chain[-1], "e"))
        return chain

    def copy(self) -> "Signature":
        """One that can be added to. Its constants are made anew, when they are looked up."""
        copy = Signature()
        copy.parents.update(self.parents)
        copy.abbreviations = self.abbreviations
        made = {name: [c.type for c in found] for name, found in self._families.items() if found}
        unmade: list[Const] = []
        copy._families, copy._waiting = dict.fromkeys(self._families, unmade), self._waiting | made
        return copy


def _member(family: list[Const], name: str, type_: Type) -> Const:
    """The constant of this type among those of one name, to which it is added if it is new."""
    for known in family:
        if known.type == type_:
            return known
    twin = isinstance(type_, tuple) and any(simple(c.type) == simple(type_) for c in family)
    family.append(Const(name, type_, twin=twin, family=family))
    return family[-1]
