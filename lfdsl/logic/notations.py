"""Expressions as text, in each notation."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from unicodedata import is_normalized

from lfdsl.logic.declared_symbols import COMPARISONS, NUMBER, DeclaredSymbols
from lfdsl.logic.expressions import Binder, Call, Expr, Fixed, Name, Operation
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.spelling import NAME
from lfdsl.logic.types import Type, show_type, simple

NOTATIONS = ("unicode", "ascii", "latex", "nltk", "spf", "atis", "tptp")

ASCII = {"λ": "\\", "∃": "exists ", "∀": "forall ", "¬": "~", "∧": "&", "∨": "|", "→": "->"}
ASCII |= {"≠": "!=", "≤": "<=", "≥": ">=", "↔": "<->", "ι": "iota "}
PREFIX = {"∧": "and", "∨": "or", "¬": "not", "→": "implies", "∃": "exists", "∀": "forall"}
PREFIX |= {"λ": "lambda", "=": "=", "≠": "!=", "<": "<", ">": ">", "≤": "<=", "≥": ">="}
"""The operators' names in the bracketed notations, `spf` and `atis`."""
SHORTHAND = {"argmin": 2, "argmax": 2, "sum": 2, "the": 1, "count": 1, "min": 1, "max": 1}
"""In `atis`, the built-ins that name their variable once, as `( _argmin $0 SET KEY )` does, with
how many bodies they have."""

_LATEX = {"λ": "\\lambda ", "∃": "\\exists ", "∀": "\\forall ", "¬": "\\neg ", "∧": "\\wedge"}
_LATEX |= {"∨": "\\vee", "→": "\\rightarrow", "≠": "\\neq", "≤": "\\leq", "≥": "\\geq"}
_LATEX |= {"↔": "\\leftrightarrow", "ι": "\\iota "}
_LATEX_TEXT = {ord(c): "\\" + c for c in "#$%&_{}"} | {
    ord(c): f"\\text{name}{{}}"
    for c, name in zip(
        "\\^~<>|", ("backslash", "asciicircum", "asciitilde", "less", "greater", "bar"), strict=True
    )
}
_STRENGTH = {"↔": 1, "→": 2, "∨": 3, "∧": 4, "¬": 5} | dict.fromkeys(COMPARISONS, 6)
_TIGHTEST = 7
_CALENDAR = re.compile(r"\d{4}-\d\d-\d\d")
_PLAIN = re.compile(NAME)


def latex_text(text: str) -> str:
    """`text` escaped for LaTeX's text mode."""
    return text.translate(_LATEX_TEXT)


@lru_cache(maxsize=4096)
def spell(name: str, *, typed: bool = False) -> str:
    """A constant's name, in backquotes if it would otherwise be read as something else."""
    plain = _PLAIN.fullmatch(name) and is_normalized("NFC", name)
    if plain and (typed or not (name.isdigit() or name in ("true", "false"))):
        return name
    return "`" + json.dumps(name, ensure_ascii=False)[1:-1].replace("`", "\\u0060") + "`"


def _marks_a_name(type_: Type | None) -> bool:
    """Whether a type shows what it follows to be no literal, unlike `3:i`, `true:t` and `9:35`."""
    return type_ not in (None, "i", "t") and not str(type_)[0].isdigit()


def spell_fixed(constant: DeclaredSymbols) -> str:
    if constant.kind == "reference":
        return f"!{constant.name}"
    if constant.kind == "capture":
        return f"{{{constant.name}}}{f':{show_type(constant.type)}' if constant.shown else ''}"
    if constant.type == "string":
        return json.dumps(constant.name, ensure_ascii=False)
    return constant.name


def render(expr: Expr, notation: str = "unicode") -> str:
    if notation in _INFIX:
        return _INFIX[notation].text(expr, 0, last=True)
    if notation in ("spf", "atis"):
        return (_Spf() if notation == "spf" else _Atis()).text(expr, {})
    raise LfdslError(f"there is no notation `{notation}`; there are {', '.join(NOTATIONS)}")


class _Infix:
    def __init__(self, symbols: Mapping[str, str]) -> None:
        self.symbols = symbols

    def text(self, expr: Expr, strength: int, *, last: bool) -> str:
        """`strength` is how tightly the surroundings bind; `last`, that nothing follows."""
        if isinstance(expr, Name):
            return self.name(expr)
        if isinstance(expr, Call):
            args = ",".join([self.text(arg, 0, last=True) for arg in expr.args])
            return f"{self.text(expr.head, _TIGHTEST, last=False)}({args})"
        if isinstance(expr, Fixed):
            return self.fixed(expr.constant)
        if isinstance(expr, Binder):
            symbol = self.symbols.get(expr.symbol, expr.symbol)
            text = f"{symbol}{self.name(expr.variable)}.{self.text(expr.body, 0, last=True)}"
            return text if last and strength < _TIGHTEST else f"({text})"
        own = _STRENGTH[expr.symbol]
        bracketed = own < strength
        symbol = self.symbols.get(expr.symbol, expr.symbol)
        sides = [self.text(arg, own + 1, last=False) for arg in expr.args[:-1]]
        nests_right = expr.symbol in ("¬", "→")
        sides.append(self.text(expr.args[-1], own + (not nests_right), last=last or bracketed))
        text = symbol + sides[0] if expr.symbol == "¬" else f" {symbol} ".join(sides)
        return f"({text})" if bracketed else text

    def name(self, name: Name) -> str:
        text = spell(name.text, typed=_marks_a_name(name.type)) if name.quoted else name.text
        return text if name.type is None else f"{text}:{show_type(name.type)}"

    def fixed(self, constant: DeclaredSymbols) -> str:
        return spell_fixed(constant)


class _Latex(_Infix):
    def name(self, name: Name) -> str:
        plain = not name.quoted and len(name.text) == 1 and name.text.isalpha()
        text = name.text if plain else f"\\textit{{{latex_text(name.text)}}}"
        if name.type is None:
            return text
        return f"{text}_{{\\textrm{{{latex_text(show_type(name.type))}}}}}"

    def fixed(self, constant: DeclaredSymbols) -> str:
        return f"\\textrm{{{latex_text(spell_fixed(constant))}}}"


_INFIX = {
    "unicode": _Infix({}),
    "ascii": _Infix(ASCII),
    "latex": _Latex(_LATEX),
}


def _atom(name: str, *, typed: bool) -> str:
    """A constant's name in a bracketed notation."""
    plain = re.fullmatch(r"[^\s()`\":$!_@][^\s()`\":]*", name) and name not in PREFIX.values()
    plain = plain and is_normalized("NFC", name) and not _CALENDAR.fullmatch(name)
    if plain and (typed or not (NUMBER.fullmatch(name) or name in ("true", "false"))):
        return name
    return spell(name) if spell(name) != name else f"`{name}`"


def _prefix(operation: Operation) -> str:
    return PREFIX["=" if operation.symbol == "↔" else operation.symbol]


class _Spf:
    """Every name must come with its type."""

    def __init__(self) -> None:
        self.count = 0

    def bind(self, name: Name, scope: Mapping[str, str]) -> tuple[str, dict[str, str]]:
        variable = f"${self.count}"
        self.count += 1
        return variable, {**scope, name.text: variable}

    def text(self, expr: Expr, scope: Mapping[str, str]) -> str:
        if isinstance(expr, Name):
            if not expr.quoted:
                return scope.get(expr.text, f"${expr.text}")
            type_ = expr.type or "e"
            return f"{_atom(expr.text, typed=_marks_a_name(type_))}:{show_type(type_)}"
        if isinstance(expr, Fixed):
            constant = expr.constant
            spelling = spell_fixed(constant)
            return f"{spelling}:{constant.type}" if constant.kind == "literal" else spelling
        if isinstance(expr, Binder):
            variable, inner = self.bind(expr.variable, scope)
            taken: Type = expr.variable.type or "e"
            text = f"(lambda {variable}:{show_type(taken)} {self.text(expr.body, inner)})"
            quantifier = f"{PREFIX[expr.symbol]}:{show_type(((simple(taken), 't'), 't'))}"
            return text if expr.symbol == "λ" else f"({quantifier} {text})"
        if isinstance(expr, Call):
            head = self.text(expr.head, scope)
        else:
            types = {"∧": "<t*,t>", "∨": "<t*,t>", "¬": "<t,t>", "→": "<t,<t,t>>"}
            over = expr.over or "e"
            head = f"{_prefix(expr)}:{types.get(expr.symbol) or show_type((over, (over, 't')))}"
        return f"({' '.join([head, *[self.text(arg, scope) for arg in expr.args]])})"


class _Atis(_Spf):
    def text(self, expr: Expr, scope: Mapping[str, str]) -> str:
        if isinstance(expr, Name):
            if not expr.quoted:
                return scope.get(expr.text, f"${expr.text}")
            text = _atom(expr.text, typed=_marks_a_name(expr.type))
            return text if expr.type is None else f"{text}:_{show_type(expr.type)}"
        if isinstance(expr, Fixed):
            return spell_fixed(expr.constant) + (":_i" if expr.constant.type == "i" else "")
        if isinstance(expr, Binder):
            variable, inner = self.bind(expr.variable, scope)
            taken = expr.variable.type
            written = re.sub("^_", "__", show_type(taken or "e"))  # a reader drops one
            typed = [written] if expr.symbol == "λ" or taken else []
            parts = [f"_{PREFIX[expr.symbol]}", variable, *typed, self.text(expr.body, inner)]
        elif isinstance(expr, Operation):
            parts = [f"_{_prefix(expr)}", *[self.text(arg, scope) for arg in expr.args]]
        else:
            parts = self.call(expr, scope)
        return f"( {' '.join(parts)} )"

    def call(self, call: Call, scope: Mapping[str, str]) -> list[str]:
        head, args = call.head, call.args
        if not isinstance(head, Name) or not head.quoted:
            return [self.text(part, scope) for part in (head, *args)]
        bodies, written = SHORTHAND.get(head.text), head.type or head.result
        like_shorthand = bodies == len(args) - 1
        name = (
            f"`{head.text}`" if like_shorthand else _atom(head.text, typed=_marks_a_name(written))
        )
        name = f"_{name}:_{show_type(written)}" if written else f"_{name}"
        binders = [arg for arg in args if isinstance(arg, Binder) and arg.symbol == "λ"]
        plain = not written and not any(binder.variable.type for binder in binders)
        if not (plain and bodies == len(args) == len(binders)):
            return [name, *[self.text(arg, scope) for arg in args]]
        variable, _ = self.bind(binders[0].variable, scope)
        inner = [self.text(b.body, {**scope, b.variable.text: variable}) for b in binders]
        return [name, variable, *inner]
