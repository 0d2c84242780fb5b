"""The typed lambda calculus from Python: build terms, take them apart, evaluate and export them.

Every term that these functions give is well typed and normal. Where one takes a term, it also
takes its text, or a number, date or truth value.
"""

import datetime
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any, TypeAlias

from lfdsl.api.grammars.grammar import Grammar
from lfdsl.compiler.typed_forms import read_form
from lfdsl.grammar.brackets import read_type
from lfdsl.grammar.forms import guess_notation
from lfdsl.grammar.source import Misspelt
from lfdsl.logic import construction, structures, terms
from lfdsl.logic import tptp as fof
from lfdsl.logic.construction import IllTyped
from lfdsl.logic.expressions import NOWHERE
from lfdsl.logic.limits import DEFAULT_LIMITS, LfdslError
from lfdsl.logic.notations import ASCII
from lfdsl.logic.printing import expression
from lfdsl.logic.signature import Signature
from lfdsl.logic.spelling import NAME
from lfdsl.logic.structures import Undefined
from lfdsl.logic.terms import AND, IMPLIES, NOT, OR, Const, Lam, Term
from lfdsl.logic.types import Type, ground, is_base, is_ground, leaves, show_type, simple

__all__ = [
    "IllTyped",
    "Structure",
    "Undefined",
    "abstract",
    "apply",
    "compare",
    "conjoin",
    "constant",
    "constants",
    "disjoin",
    "exists",
    "forall",
    "free_variables",
    "iff",
    "implies",
    "iota",
    "literal",
    "match",
    "negate",
    "normalise",
    "read",
    "show_type",
    "substitute",
    "tptp",
    "type_of",
    "unbind",
    "variable",
    "walk",
]

Form: TypeAlias = Term | terms.Value | float


def as_type(type_: object, grammar: Grammar | None = None) -> Type:
    """A type from its text, or from nested pairs."""
    if isinstance(type_, tuple) and len(type_) == 2:
        return as_type(type_[0], grammar), as_type(type_[1], grammar)
    if not isinstance(type_, str):
        raise LfdslError(f"{type_!r} is not a type: write one as `e`, `t` or `<e,t>`")
    if is_base(type_):
        return type_
    try:
        found = read_type(type_.replace(" ", ""), NOWHERE, DEFAULT_LIMITS.depth)
    except Misspelt as error:
        raise LfdslError(f"{error.message}: write one as `e`, `t` or `<e,t>`") from None
    return grammar.lexicon.signature.expand(found) if grammar else found


def _term(form: Form) -> Term:
    if isinstance(form, Term):
        return form
    return read_form(form) if isinstance(form, str) else literal(form)


def _together(pattern: str, *forms: Form) -> Term | None:
    """If some of `forms` are text, all are read in `pattern`, so that it settles their types."""
    texts = [
        form if isinstance(form, str) and guess_notation(form) == "unicode" else ""
        for form in forms
    ]
    parts = {f"_{k}_": form for k, form in enumerate(forms) if not texts[k]}
    if not any(texts) or any(isinstance(part, Term) and part.free for part in parts.values()):
        return None
    for text in filter(None, texts):
        read_form(text)  # so that a mistake is shown in the text as it was given
    pieces = [f"({text})" if text else f"_{k}_" for k, text in enumerate(texts)]
    return read(pattern.format(*pieces), (), None, **parts)


def literal(value: terms.Value | float) -> Const:
    """The constant for a number, a string, a date, a time or a truth value."""
    if isinstance(value, float):
        value = Decimal(repr(value))
    known = isinstance(value, int | Decimal | str | datetime.date | datetime.time)
    finite = not isinstance(value, Decimal) or value.is_finite()
    if not known or not finite or isinstance(value, datetime.datetime):
        raise LfdslError(f"{value!r} is neither a term nor a literal")
    return terms.literal(value)


def constant(name: str, type: Type = "e", grammar: Grammar | None = None) -> Const:
    """A constant. With a `grammar`, its type may use that one's base types and abbreviations."""
    if not isinstance(name, str):
        raise LfdslError(f"the name of a constant is text, not {name!r}")
    return Const(name, as_type(type, grammar))


def variable(name: str, type: Type = "e", grammar: Grammar | None = None) -> Const:
    """A variable, which is free until `abstract` or a quantifier binds it."""
    if not isinstance(name, str) or not re.fullmatch(NAME, name):
        raise LfdslError(f"{name!r} is no name for a variable: use letters, digits and `_`")
    return Const(name, as_type(type, grammar), "variable")


def read(
    text: str, /, free: str | Iterable[str] = (), grammar: Grammar | None = None, **parts: Form
) -> Term:
    """A form in which the names in `free` are variables, and those of `parts` stand for terms."""
    signature = grammar.lexicon.signature.copy() if grammar else Signature()
    values = {name: _term(part) for name, part in parts.items()}
    names = free.replace(",", " ").split() if isinstance(free, str) else list(free)
    signature.forget([*names, *values])
    types = {name: type_ for name in values if is_ground(type_ := type_of(values[name]))}
    term = read_form(text, signature, types=types)
    found = constants(term)
    for name in {*names, *values}.difference(known.name for known in found):
        raise LfdslError(f"`{name}` is not a free name in `{text}`")
    values_by_constant: dict[Const, Term] = {}
    for known in found:
        if known.name in values:
            values_by_constant[known] = values[known.name]
        elif known.name in names:
            values_by_constant[known] = Const(known.name, known.type, "variable")
    return construction.substitute(term, values_by_constant)


def normalise(form: Form) -> Term:
    """The β-normal, η-long form."""
    return construction.normalise(_term(form))


def apply(function: Form, *arguments: Form) -> Term:
    """`function(arguments)`, reduced."""
    try:
        return construction.apply(_term(function), list(map(_term, arguments)))
    except IllTyped:
        if whole := _together("{}" + "({})" * len(arguments), function, *arguments):
            return whole
        raise


def _variables(given: Const | Sequence[Const]) -> list[Const]:
    found = list(given) if isinstance(given, list | tuple) else [given]
    for each in found:
        if not isinstance(each, Const) or each.kind not in ("variable", "name"):
            raise LfdslError(f"`{each}` cannot be bound: make a variable with `variable`")
    return [each for each in found if isinstance(each, Const)]


def abstract(variables: Const | Sequence[Const], body: Form) -> Term:
    """`λx.body`, for one variable or several."""
    bound = _variables(variables)
    return construction.abstract(bound, _with_variables(body, bound))


def _with_variables(form: Form, variables: Sequence[Const]) -> Term:
    """Text has no free variables, so a name in it, or in what was read from it, stands for one."""
    term = _term(form)
    spelt = {known.name for known in constants(term)}.difference(
        v.name for v in free_variables(term)
    )
    meant: dict[str, Form] = {
        v.name: v for v in variables if v.kind == "variable" and v.name in spelt
    }
    if meant and isinstance(form, str):
        return read(form, (), None, **meant)
    return substitute(term, dict(meant.items())) if meant else term


def _quantified(symbol: str, variables: Const | Sequence[Const], body: Form) -> Term:
    term = _with_variables(body, _variables(variables))
    for each in reversed(_variables(variables)):
        term = apply(terms.operator(symbol, simple(each.type)), abstract(each, term))
    return term


def exists(variables: Const | Sequence[Const], body: Form) -> Term:
    return _quantified("∃", variables, body)


def forall(variables: Const | Sequence[Const], body: Form) -> Term:
    return _quantified("∀", variables, body)


def iota(variable: Const, body: Form) -> Term:
    """`ιx.body`, which is `the(λx.body)`."""
    (bound,) = _variables(variable)
    if bound.parameters:
        raise IllTyped(f"`ι` binds no function, and `{bound.name}` is one")
    return apply(terms.description(simple(bound.type)), abstract(bound, body))


def conjoin(*parts: Form) -> Term:
    return _joined(AND, parts) if parts else terms.TRUE


def disjoin(*parts: Form) -> Term:
    return _joined(OR, parts) if parts else terms.FALSE


def _joined(connective: Const, parts: Sequence[Form]) -> Term:
    sentences = [_together("{} ∧ true", part) or _term(part) for part in parts]
    return construction.apply(connective, sentences)


def negate(sentence: Form) -> Term:
    return apply(NOT, sentence)


def implies(antecedent: Form, consequent: Form) -> Term:
    return apply(IMPLIES, antecedent, consequent)


def iff(left: Form, right: Form) -> Term:
    return apply(terms.operator("=", "t"), left, right)


def compare(left: Form, symbol: str, right: Form) -> Term:
    """`symbol` is one of `= ≠ < > ≤ ≥`, or their ASCII spellings."""
    symbol = {ASCII.get(known): known for known in terms.COMPARISONS}.get(symbol, symbol)
    if symbol not in terms.COMPARISONS:
        raise LfdslError(f"`{symbol}` is not one of {' '.join(terms.COMPARISONS)}")
    if whole := _together(f"{{}} {symbol} {{}}", left, right):
        return whole
    return apply(terms.operator(symbol, ground(simple(type_of(left)))), left, right)


def substitute(form: Form, values: Mapping[Const | str, Form]) -> Term:
    """`form` with terms for free variables or constants, each given as itself or by its name."""
    term = _with_variables(form, [old for old in values if isinstance(old, Const)])
    known = [*free_variables(term), *constants(term)]
    chosen: dict[Const, Term] = {}
    for old, new in values.items():
        olds = [c for c in known if c.name == old] if isinstance(old, str) else _variables(old)
        for each in olds:
            identity = construction.abstract([each], each)  # gives text the type that it needs
            chosen[each] = apply(identity, new) if isinstance(new, str) else _term(new)
    return construction.substitute(term, chosen)


def type_of(form: Form) -> Type:
    """The simple type: `"e"`, `"t"`, a base type, or a pair of types. `show_type` prints it."""
    return construction.simple_type(_term(form))


def free_variables(form: Form) -> list[Const]:
    """From left to right. Those of a `body` get the names that it is printed with."""
    return construction.named(construction.name_loose(_term(form)), "variable")


def constants(form: Form) -> list[Const]:
    """The named constants, each once, from left to right."""
    return construction.named(_term(form), "name")


def unbind(form: Form, name: str = "") -> tuple[Const, Term]:
    """A new variable for the outermost λ, ∃, ∀ or ι, and the body with that variable in it."""
    term = normalise(form)
    if isinstance(term, terms.App) and terms.binder_symbol(term):
        term = term.args[0]
    if not isinstance(term, Lam):
        raise LfdslError(f"`{term}` binds no variable")
    return construction.unbind(term, name=name)


def walk(form: Form) -> Iterator[Term]:
    """A term, and then each argument and body in it, with bound variables made free and named."""
    return construction.walk(construction.name_loose(_term(form)))


def match(pattern: Form, form: Form) -> dict[str, Term] | None:
    """By name, values for the pattern's free variables that make it `form`; or None."""
    wanted, term = (construction.name_loose(_term(each)) for each in (pattern, form))
    return next(construction.matches(wanted, term), None)


class Structure(structures.Structure):
    """A model: a domain, and what each constant and free variable denotes. It also reads text."""

    def evaluate(self, form: Form, /, **assignment: Any) -> Any:
        return super().evaluate(_term(form), **assignment)

    def rows(self, form: Form, /, **assignment: Any) -> set[structures.ValueRow]:
        return super().rows(_term(form), **assignment)


def tptp(
    axioms: Iterable[Form] = (), conjecture: Form | None = None, grammar: Grammar | None = None
) -> str:
    """A problem for a first-order prover. A `grammar` says which sorts lie below which."""
    given = [("axiom", _term(form)) for form in ([axioms] if isinstance(axioms, Form) else axioms)]
    given += [] if conjecture is None else [("conjecture", _term(conjecture))]
    writer, signature = fof.TptpWriter(), grammar.lexicon.signature if grammar else Signature()
    types = [c.type for _, term in given for c in terms.constants(term)]
    writer.apart = any(is_base(leaf) for type_ in types for leaf in leaves(type_))
    lines = [(role, writer.formula(expression(term, "tptp", None))) for role, term in given]
    ancestors: dict[Type, list[str]] = {s: signature.ancestors(s) for s in signature.parents}
    lines[:0] = [("axiom", axiom) for axiom in writer.axioms(ancestors)]
    return "".join(f"fof(f{k}, {role}, {text}).\n" for k, (role, text) in enumerate(lines, 1))
