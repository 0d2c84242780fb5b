"""Forms as `nltk.sem.logic` writes them. What is printed means the same there, and reads back.

NLTK has no types and no quoting, and tells a variable from a constant by its spelling. So:

- a name that NLTK would split, or take for a variable or a keyword, is put in backquotes, with
  `%XX` for each character that would split it;
- a binder's sort is a guard, `all x.((city)(x) -> …)`, whose brackets NLTK ignores;
- a binder's simple type, where inference would not find it, is in its name's digits: `F0311`.
"""

import re
from collections.abc import Mapping, Sequence
from unicodedata import is_normalized

from lfdsl.logic.declared_symbols import ORDERINGS, DeclaredSymbols
from lfdsl.logic.expressions import Binder, Call, Expr, Fixed, Name, Operation
from lfdsl.logic.notations import spell_fixed
from lfdsl.logic.types import Type, leaves, show_type, simple, spine

KEYWORDS = {
    "λ": ("\\",),
    "∃": ("exists", "exist", "some"),
    "∀": ("all", "forall"),
    "ι": ("iota",),
    "¬": ("-", "not", "!"),
    "=": ("=", "=="),
    "≠": ("!=",),
    "∧": ("&", "and", "^"),
    "∨": ("|", "or"),
    "→": ("->", "implies", "=>"),
    "↔": ("<->", "iff", "<=>"),
}
"""NLTK's spellings of each operator. The first is the one that is printed."""
SYMBOLS = {spelling: symbol for symbol, spellings in KEYWORDS.items() for spelling in spellings}
SPLITTERS = r"\s\-\\.(),!&^|="
"""The characters that end a name."""
LOOK_ALIKES = {"-": "\u2212", ".": "\u00b7", ",": ";"}
"""What stands for a splitter in a number, a date or a type."""

_VARIABLE = re.compile(r"[A-Za-z]\d*")
_ESCAPED = re.compile(rf'[{SPLITTERS}%`"]')
_BARE = re.compile(rf'(?!\u2212?\d+(?:$|[\u00b7\u2212]))[^{SPLITTERS}%`":]+')
_UNSPLIT = str.maketrans(LOOK_ALIKES)


def _escaped(text: str) -> str:
    return _ESCAPED.sub(lambda found: "".join(f"%{b:02X}" for b in found[0].encode()), text)


def _constant(name: str, type_: Type | None = None) -> str:
    taken = name in SYMBOLS or name in ("true", "false", *ORDERINGS) or _VARIABLE.fullmatch(name)
    plain = _BARE.fullmatch(name) and is_normalized("NFC", name) and not taken
    if type_ is not None:
        plain = plain and bool(re.fullmatch(r"\w+", name))
    plain = plain or (name.isascii() and name.isalnum() and _marks_a_name(type_))
    text = name if plain else f"`{_escaped(name)}`"
    return text if type_ is None else f"{text}:{show_type(type_).translate(_UNSPLIT)}"


def _marks_a_name(type_: Type | None) -> bool:
    return isinstance(type_, str) and type_ not in ("i", "t") and not type_[0].isdigit()


def _fixed(constant: DeclaredSymbols) -> str:
    if constant.kind != "literal":
        return _escaped(spell_fixed(constant))
    if constant.type == "string":
        return f'"{_escaped(constant.name)}"'
    return constant.name.translate(_UNSPLIT)


def _digits(type_: Type) -> str:
    """A type in Polish notation: 1 is `e`, 2 is `t` and 3 a function."""
    if isinstance(type_, tuple):
        return f"3{_digits(type_[0])}{_digits(type_[1])}"
    return "2" if type_ == "t" else "1"


def type_in_name(variable: str) -> Type | None:
    """The type that is written in a variable's digits, after their last `0`, if one is."""
    found = re.fullmatch(r"[A-Za-z]\d*0([123]{3,}|2)", variable)
    stack: list[Type] = []
    for digit in reversed(found[1]) if found else ():
        if digit != "3":
            stack.append("e" if digit == "1" else "t")
        elif len(stack) < 2:
            return None
        else:
            stack.append((stack.pop(), stack.pop()))
    only = stack[0] if len(stack) == 1 else None
    return only if isinstance(only, tuple) == variable[:1].isupper() else None


class Printer:
    """`types` has the true type of each binder and constant."""

    def __init__(self, types: Mapping[Name, Type]) -> None:
        self._types = types
        self._typed = {(n.text, type_) for n, type_ in types.items() if n.quoted and n.type}
        """To NLTK a type is part of the name, so it is written everywhere or nowhere."""

    def text(self, expr: Expr, scope: Mapping[str, Name] = {}) -> str:
        if isinstance(expr, Name):
            return self._name(expr, scope)
        if isinstance(expr, Fixed):
            return _fixed(expr.constant)
        if isinstance(expr, Binder):
            return self._binder(expr, scope, ())
        if isinstance(expr, Call):
            head = self.text(expr.head, scope)
            head = _constant(head) if head.islower() and _VARIABLE.fullmatch(head) else head
            return f"{head}({','.join([self.text(arg, scope) for arg in expr.args])})"
        if expr.symbol in ORDERINGS:
            return f"{expr.symbol}({','.join([self.text(arg, scope) for arg in expr.args])})"
        sides = [self._operand(arg, scope) for arg in expr.args]
        if expr.symbol == "¬":
            return f"-({sides[0]})" if sides[0][0] == ">" else f"-{sides[0]}"
        return f"({f' {KEYWORDS[expr.symbol][0]} '.join(sides)})"

    def _operand(self, expr: Expr, scope: Mapping[str, Name]) -> str:
        """NLTK's binders and negation take as little as they can."""
        loose = isinstance(expr, Binder) or (isinstance(expr, Operation) and expr.symbol == "¬")
        return f"({self.text(expr, scope)})" if loose else self.text(expr, scope)

    def _name(self, name: Name, scope: Mapping[str, Name]) -> str:
        if name.quoted:
            type_ = self._types[name]
            return _constant(name.text, type_ if (name.text, type_) in self._typed else None)
        if name.text not in scope:
            return name.text if _VARIABLE.fullmatch(name.text) else _constant(name.text)
        written = simple(scope[name.text].type or "e")
        if written == "e" or not {"e", "t"}.issuperset(leaves(written)):
            return name.text
        return f"{name.text}0{_digits(written)}"

    def _binder(self, binder: Binder, scope: Mapping[str, Name], guards: Sequence[str]) -> str:
        name, symbol, body = binder.variable, binder.symbol, binder.body
        scope = {**scope, name.text: name}
        variable = self._name(Name(name.text), scope)
        if isinstance(name.type, str) and name.type != simple(name.type):
            guards = [*guards, f"({_constant(name.type)})({variable})"]
        if symbol == "λ" and isinstance(body, Binder) and body.symbol == "λ":
            text = self._binder(body, scope, guards)
        elif guards and self._is_sentence(body, scope):
            text = self._operand(body, scope)
            for guard in guards:
                text = f"({guard} {'->' if symbol == '∀' else '&'} {text})"
        else:
            text = self.text(body, scope)
        return f"{KEYWORDS[symbol][0]}{'' if symbol == 'λ' else ' '}{variable}.{text}"

    def _is_sentence(self, expr: Expr, scope: Mapping[str, Name]) -> bool:
        head = expr.head if isinstance(expr, Call) else expr
        if isinstance(head, Name):
            typed = head if head.quoted else scope.get(head.text, head)
            return spine(self._types.get(typed, "e"))[1] == "t"
        if isinstance(head, Fixed):
            return head.constant.result == "t"
        return not isinstance(head, Binder) or head.symbol != "ι"
