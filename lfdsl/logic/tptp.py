"""First-order forms in TPTP's untyped syntax, FOF, which theorem provers read.

FOF has one domain, so a sort or a base type becomes a predicate, such as `'sort city'`, which
guards the quantifiers over it. Axioms say which constants and functions give its members.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lfdsl.logic.declared_symbols import ORDERINGS, DeclaredSymbols
from lfdsl.logic.expressions import Binder, Call, Expr, Fixed, Name, Operation
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.notations import render
from lfdsl.logic.types import Type, is_base, show_type, simple, spine

_CONNECTIVES = {"∧": "&", "∨": "|", "→": "=>", "↔": "<=>", "=": "=", "≠": "!="}
_ORDER_AXIOMS = (
    "! [X] : ~ '<'(X,X)",
    "! [X,Y,Z] : (('<'(X,Y) & '<'(Y,Z)) => '<'(X,Z))",
)


def word(name: str) -> str:
    """A name as TPTP's atomic word, which is printable ASCII."""
    if re.fullmatch(r"[a-z][A-Za-z0-9_]*", name):
        return name
    plain = re.sub(r"[^ -$&-~]|['\\]", lambda found: f"%{ord(found[0]):X};", name)
    return f"'{plain or '%'}'"


def _guard(sort: Type, argument: str) -> str:
    return f"{word(f'sort {show_type(sort)}')}({argument})"


class TptpWriter:
    """Writes formulas from expressions in which every name has its type."""

    def __init__(self) -> None:
        self._symbols: dict[str, tuple[str, Type]] = {}
        """By TPTP's word, the name and type that it stands for."""
        self._literals: dict[str, DeclaredSymbols] = {}
        self._sorts: dict[Type, None] = {}
        self._ordered = False
        self.apart = False
        """Whether there are base types, so that `e` is not the whole domain."""

    def formula(self, expr: Expr, scope: Sequence[str] = ()) -> str:
        if isinstance(expr, Binder) and expr.symbol != "λ":
            return self._quantified(expr, scope)
        if not isinstance(expr, Operation):
            return self._atom(expr, scope, truth=True)
        if expr.symbol == "¬":
            return f"~ {self.formula(expr.args[0], scope)}"
        if expr.over is None or expr.over == "t":
            symbol = "<~>" if expr.symbol == "≠" else _CONNECTIVES[expr.symbol]
            return f"({f' {symbol} '.join([self.formula(arg, scope) for arg in expr.args])})"
        a, b = (self._atom(arg, scope, truth=False) for arg in expr.args)
        if expr.symbol not in ORDERINGS:
            return f"({a} {_CONNECTIVES[expr.symbol]} {b})"
        self._ordered = True
        less = f"'<'({a},{b})" if expr.symbol in "<≤" else f"'<'({b},{a})"
        return less if expr.symbol in "<>" else f"({less} | {a} = {b})"

    def _quantified(self, expr: Binder, scope: Sequence[str]) -> str:
        name, sort = expr.variable.text, expr.variable.type or "e"
        if isinstance(sort, tuple) or sort == "t":
            raise _not_first_order(f"it quantifies over the type {show_type(sort)}")
        body = self.formula(expr.body, (name, *scope))
        if sort != "e" or self.apart:
            self._sorts[sort] = None
            body = f"({_guard(sort, name.upper())} {'=>' if expr.symbol == '∀' else '&'} {body})"
        return f"({'!' if expr.symbol == '∀' else '?'} [{name.upper()}] : {body})"

    def _atom(self, expr: Expr, scope: Sequence[str], *, truth: bool) -> str:
        head, args = (expr.head, expr.args) if isinstance(expr, Call) else (expr, ())
        if isinstance(head, Fixed):
            return self._literal(head.constant, truth)
        if not isinstance(head, Name):
            kind = "a function" if isinstance(head, Binder) and head.symbol == "λ" else "a sentence"
            raise _not_first_order(f"{kind} stands where {_wanted(truth)} must")
        if not head.quoted:
            if head.text not in scope or truth:
                raise _not_first_order(f"`{head.text}` is not a bound variable over individuals")
            return head.text.upper()
        type_ = head.type or "e"
        parameters, result = spine(type_)
        if (result == "t") != truth or len(args) != len(parameters):
            raise _not_first_order(f"`{head.text}` stands where {_wanted(truth)} must")
        written = [self._atom(arg, scope, truth=False) for arg in args]
        if (head.text, simple(type_)) == ("equals", ("e", ("e", "t"))):
            return f"({written[0]} = {written[1]})"
        return self._symbol(head.text, type_) + (f"({','.join(written)})" if args else "")

    def _symbol(self, name: str, type_: Type) -> str:
        """A name that has several types is several symbols."""
        spelt = word(name)
        if self._symbols.setdefault(spelt, (name, type_)) != (name, type_):
            spelt = word(f"{name}:{show_type(type_)}")
            self._symbols[spelt] = name, type_
        return spelt

    def _literal(self, constant: DeclaredSymbols, truth: bool) -> str:
        if constant.kind != "literal":
            raise _not_first_order(f"`{render(Fixed(constant))}` needs a context")
        if (constant.type == "t") != truth:
            raise _not_first_order(f"`{constant.name}` stands where {_wanted(truth)} must")
        if truth:
            return f"${constant.name}"
        spelt = word(f"{constant.type} {constant.name}")
        self._literals[spelt] = constant
        return spelt

    def axioms(self, ancestors: dict[Type, list[str]]) -> Iterator[str]:
        """What the formulas so far take for granted about sorts, literals and order."""
        results = [(spelt, *spine(type_)) for spelt, (_, type_) in self._symbols.items()]
        results += [(spelt, (), constant.result) for spelt, constant in self._literals.items()]
        for spelt, parameters, result in results:
            variables = ",".join(f"X{k}" for k in range(len(parameters)))
            for sort in self._sorts if result != "t" else ():
                if sort in ancestors.get(result, [result, simple(result)]):
                    fact = _guard(sort, f"{spelt}({variables})" if variables else spelt)
                    yield f"! [{variables}] : {fact}" if variables else fact
        for lower in self._sorts:
            if lower == "e" or is_base(lower):
                yield f"? [X] : {_guard(lower, 'X')}"
            for upper in ancestors.get(lower, [lower, simple(lower)])[1:]:
                if upper in self._sorts and upper != lower:
                    yield f"! [X] : ({_guard(lower, 'X')} => {_guard(upper, 'X')})"
        yield from self._literal_axioms()

    def _literal_axioms(self) -> Iterator[str]:
        """Literals of one type form a chain, which makes them all distinct."""
        ranked = sorted(self._literals.items(), key=lambda item: _rank(item[1]))
        for (a, lower), (b, upper) in pairwise(ranked):
            if lower.type == upper.type:
                self._ordered = True
                yield f"'<'({a},{b})"
        yield from _ORDER_AXIOMS if self._ordered else ()


def _rank(constant: DeclaredSymbols) -> tuple[str, float, str]:
    return str(constant.type), float(constant.name) if constant.type == "i" else 0, constant.name


def _wanted(truth: bool) -> str:
    return "a sentence" if truth else "an individual"


def _not_first_order(reason: str) -> LfdslError:
    return LfdslError(f"TPTP holds first-order sentences, and this is none: {reason}")
