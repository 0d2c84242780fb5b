"""Reads the bracketed notations, `spf` and `atis`, into expressions."""

import datetime
import re
from typing import TypeAlias

from lfdsl.grammar.literals import number_or_name, reference
from lfdsl.grammar.phrases import unquote
from lfdsl.grammar.source import Misspelt
from lfdsl.logic.expressions import Binder, Call, Expr, Fixed, Name, Operation, Span
from lfdsl.logic.limits import too_deep
from lfdsl.logic.notations import PREFIX, SHORTHAND
from lfdsl.logic.spelling import NAME, QUOTED
from lfdsl.logic.terms import NUMBER, QUANTIFIERS, literal
from lfdsl.logic.types import Type

Bracketed: TypeAlias = tuple[str | list["Bracketed"], Span]

_PIECE = re.compile(rf"[()]|_?(?:{QUOTED})[^\s()]*|[^\s()]+")
_ATOM = re.compile(rf"({QUOTED}|\d\d:\d\d(?::\d\d)?|:?[^:]*)(?::(.*))?")
_OPERATORS = {name: symbol for symbol, name in PREFIX.items()}
_ARITY = {"¬": 1, "∧": None, "∨": None}
VARIADIC = re.compile(r"([^:]*):<([^<>,]+|<[^*+]+>)[*+](\d{0,2}),(.+)>")
"""A function of any number of arguments: `<t*,t>`, `<a+,a>` where their order counts, or `<e*3,t>`
where there are at least three."""
_LOGICAL = {"∧": "<t.*t>", "∨": "<t.*t>", "¬": "<t,t>", "→": "<t.*t>+", "λ": ".*"}
"""The types at which a name is an operator, and not a function. The others end in `t`."""
_CALENDAR = {"date": r"\d{4}-\d\d-\d\d", "time": r"\d\d:\d\d(?::\d\d)?"}


def read_tree(text: str, depth_limit: int) -> Bracketed:
    """One bracketed expression, as nested lists of words with their spans."""
    stack: list[tuple[list[Bracketed], int]] = [([], 0)]
    for piece in _PIECE.finditer(text):
        if piece[0] == "(":
            stack.append(([], piece.start()))
            if len(stack) > depth_limit + 1:
                raise Misspelt(piece.span(), str(too_deep(depth_limit)))
        elif piece[0] != ")":
            stack[-1][0].append((piece[0], piece.span()))
        elif len(stack) == 1:
            raise Misspelt(piece.span(), "the brackets do not balance: this `)` closes nothing")
        else:
            items, start = stack.pop()
            stack[-1][0].append((items, (start, piece.end())))
    items, start = stack[-1]
    if len(stack) > 1:
        raise Misspelt((start, start + 1), "the brackets do not balance: this `(` is never closed")
    if len(items) != 1:
        span = items[1][1] if items else (0, 1)
        raise Misspelt(span, "expected the end of the form" if items else "expected a form")
    return items[0]


def read_type(text: str, span: Span, depth_limit: int) -> Type:
    """A type such as `<e,<city,t>>`. An array, `e[]`, is a sort of its own, `e_array`."""
    stack: list[Type] = []
    written, text = text, re.sub(r"(?<=[\w\]])\[\]", "_array", text)
    shape = re.sub(r"[^\Wλ]+", "e", text)
    for _ in range(depth_limit):
        if "<e,e>" not in shape:
            break
        shape = shape.replace("<e,e>", "e")
    if shape != "e":
        raise Misspelt(span, f"`{written[:60]}` is not a type")
    for piece in re.findall(r"\w+|>", text):
        if piece == ">":
            stack[-2:] = [(stack[-2], stack[-1])]
        else:
            stack.append(piece)
    return stack[0]


def read_bracketed(text: str, notation: str, depth_limit: int) -> Expr:
    """Raises `Misspelt`."""
    return _Reader(notation == "atis", depth_limit).form(read_tree(text, depth_limit), frozenset())


def read_leaf(word: str, span: Span, depth_limit: int) -> Expr:
    """A constant, a literal or a reference, perhaps with its type."""
    return _Reader(False, depth_limit).leaf(word, span, frozenset())


def _with_arity(word: str, given: int) -> str:
    """A function of any number of arguments, typed for those given, or else for the fewest."""
    if not (found := VARIADIC.fullmatch(word)):
        return word
    name, taken, least, result = found.groups()
    count = max(given, int(least or (given or 2)))
    return f"{name}:{f'<{taken},' * count}{result}{'>' * count}"


class _Reader:
    def __init__(self, atis: bool, depth_limit: int) -> None:
        self.atis = atis
        self.depth_limit = depth_limit

    def split(self, word: str) -> tuple[str, str | None]:
        """A word's name and what follows its colon."""
        if (self.atis and word.startswith("_") and len(word) > 1) or (
            not self.atis and re.match("@[^:]", word)
        ):
            word = word[1:]
        found = _ATOM.fullmatch(word)
        if not found or found[2] is None:
            return word, None
        return found[1], found[2].removeprefix("_") if self.atis else found[2]

    def form(self, tree: Bracketed, bound: frozenset[str]) -> Expr:
        items, span = tree
        if isinstance(items, str):
            return self.leaf(items, span, bound)
        if len(items) < 2:
            if not items:
                raise Misspelt(span, "these brackets are empty")
            return self.form(items[0], bound)
        first, rest = items[0][0], items[1:]
        name, written = (
            self.split(first) if isinstance(first, str) and first not in bound else ("", "")
        )
        symbol = _OPERATORS.get(name)
        if (
            symbol
            and written
            and not self.atis
            and not re.fullmatch(_LOGICAL.get(symbol, "<.*,t>+"), written)
        ):
            symbol = None
        binds = isinstance(rest[0][0], str) and len(rest) > 1
        if symbol == "λ" or (symbol in QUANTIFIERS and binds):
            return self.binder(symbol, rest, span, bound)
        if self.atis and binds and SHORTHAND.get(name) == len(rest) - 1:
            bodies = [self.binder("λ", [rest[0], body], span, bound) for body in rest[1:]]
            return Call(Name(name, None, True, items[0][1]), tuple(bodies), span)
        if len(rest) > self.depth_limit and symbol is None:
            raise Misspelt(span, str(too_deep(self.depth_limit)))
        args = tuple([self.form(item, bound) for item in rest])
        if symbol is None:
            first = _with_arity(first, len(args)) if isinstance(first, str) else first
            head = self.form((first, items[0][1]), bound)
            if self.atis and isinstance(head, Name) and isinstance(head.type, str):
                head.type, head.result = None, head.type
            return Call(head, args, span)
        arity = 1 if symbol in QUANTIFIERS else _ARITY.get(symbol, 2)
        if arity not in (None, len(args)):
            raise Misspelt(span, f"`{name}` takes {arity}, but is given {len(args)} arguments")
        if symbol in QUANTIFIERS:
            if isinstance(args[0], Binder) and args[0].symbol == "λ":
                return Binder(symbol, args[0].variable, args[0].body, span)
            return Binder(symbol, Name("$"), Call(args[0], (Name("$"),), span), span)
        return args[0] if len(args) == 1 and arity is None else Operation(symbol, args, span)

    def binder(self, symbol: str, rest: list[Bracketed], span: Span, bound: frozenset[str]) -> Expr:
        words = [word for word, _ in rest[:-1] if isinstance(word, str)]
        if len(words) != len(rest) - 1 or not 1 <= len(words) <= 2:
            raise Misspelt(span, f"expected a variable and one body after `{PREFIX[symbol]}`")
        name, written = self.split(words[0])
        written = words[1].removeprefix("_") if len(words) == 2 else written
        at = rest[0][1]
        type_ = None if written is None else read_type(written, at, self.depth_limit)
        return Binder(symbol, Name(name, type_, span=at), self.form(rest[-1], bound | {name}), span)

    def leaf(self, word: str, span: Span, bound: frozenset[str]) -> Expr:
        name, written = self.split(_with_arity(word, 0))
        if name in bound and (written is None or name.startswith("$")):
            return Name(name, span=span)
        if name.startswith("$"):
            raise Misspelt(span, f"the variable `{name}` is not bound")
        if re.fullmatch(r"!\d+", name):
            hint = "bind a variable with `exists`, or name the thing with a constant"
            raise Misspelt(span, f"`{name}` is a Skolem id, and forms here have none", hint)
        if name.startswith("!") and len(name) > 1:
            if written and not re.fullmatch(NAME, written):
                raise Misspelt(span, f"`{written[:60]}` is not the name of a rewrite")
            referent = read_type(name[1:], span, self.depth_limit)
            return Fixed(reference(referent, span, written), span)
        type_ = None if written is None else read_type(written, span, self.depth_limit)
        if re.fullmatch(QUOTED, name):
            text = unquote(name, span[0])
            return Fixed(literal(text), span) if name[0] == '"' else Name(text, type_, True, span)
        if NUMBER.fullmatch(name):
            return number_or_name(name, type_, span)
        if name in ("true", "false") and type_ in (None, "t"):
            return Fixed(literal(name == "true"), span)
        for sort, kind in (("date", datetime.date), ("time", datetime.time)):
            if type_ in (None, sort) and re.fullmatch(_CALENDAR[sort], name):
                try:
                    return Fixed(literal(kind.fromisoformat(name)), span)
                except ValueError:
                    raise Misspelt(span, f"there is no such {sort} as {name}") from None
        return Name(name, type_, True, span)
