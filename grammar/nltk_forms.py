"""Reads the logic syntax of `nltk.sem.logic` into expressions, with NLTK's own precedence.

There `\\x.see(x)(b)` applies the λ to `b`, and `all x.man(x) -> die(x)` quantifies over `man(x)`
alone. Decimals, dates, quoted text and written types, which NLTK refuses, are read too.
"""

import re
from urllib.parse import unquote as unescape

from lfdsl.grammar.brackets import read_leaf, read_type
from lfdsl.grammar.phrases import unquote
from lfdsl.grammar.source import Misspelt
from lfdsl.logic.declared_symbols import ORDERINGS
from lfdsl.logic.expressions import Binder, Call, Expr, Fixed, Name, Operation, Span
from lfdsl.logic.limits import too_deep
from lfdsl.logic.nltk_notation import LOOK_ALIKES, SPLITTERS, SYMBOLS, type_in_name
from lfdsl.logic.spelling import QUOTED
from lfdsl.logic.terms import literal

_TYPE = r":(?:<[\w<>,;]*>|\w+)"
_TOKEN = re.compile(
    rf"(?:{QUOTED}|\d{{4}}-\d\d-\d\d|-?\d+(?:\.\d+)?)(?:{_TYPE})?(?![^{SPLITTERS}<])"
    rf"|\w+:<[\w<>,;]*>|<->|<=>|->|=>|==|!=|(?:(?!<[-=]>)[^{SPLITTERS}])+|\S"
)
_QUOTED = re.compile(rf"({QUOTED})({_TYPE})?")
_OURS = re.compile(
    rf"(?:-?\d+(?:\.\d+)?|\d{{4}}-\d\d-\d\d|\d\d:\d\d(?::\d\d)?|\w+)(?:{_TYPE})?|!.+"
)
_SPLIT = str.maketrans({new: old for old, new in LOOK_ALIKES.items()})

_REACH = {"λ": 1, "¬": 2, "(": 3, "=": 4, "≠": 4, "∃": 5, "∀": 5, "ι": 5}
_REACH |= {"∧": 6, "∨": 7, "→": 8, "↔": 9}
"""What follows an operator takes in all further operators of a lower number."""
_WHOLE = 10
_BINDERS = ("λ", "∃", "∀", "ι")
_INFIXES = ("=", "≠", "∧", "∨", "→", "↔")


def read_nltk(text: str, depth_limit: int) -> Expr:
    """Raises `Misspelt`."""
    parser = _Parser(text, depth_limit)
    expr = parser.expression(_WHOLE, 0)
    parser.expect("", "the end")
    return expr


class _Parser:
    def __init__(self, text: str, depth_limit: int) -> None:
        end = len(text.rstrip())
        found = [(token[0], token.span()) for token in _TOKEN.finditer(text)]
        self._tokens = [("", (end, end + 1)), *reversed(found)]
        self._limit = depth_limit
        self._end = self._brackets = 0
        self._guards: set[Expr] = set()
        """Bracketed names, which as predicates may be a binder's sort."""

    def _peek(self) -> str:
        return self._tokens[-1][0]

    def _take(self) -> tuple[str, Span]:
        token = self._tokens.pop() if self._peek() else self._tokens[-1]
        self._end = token[1][1]
        return token

    def _unexpected(self, wanted: str) -> Misspelt:
        word, span = self._tokens[-1]
        instead = f"found `{word[:60]}`" if word else "it ends here"
        return Misspelt(span, f"expected {wanted}, but {instead}")

    def expect(self, word: str, wanted: str) -> None:
        if self._peek() != word:
            raise self._unexpected(wanted)
        self._take()

    def _at_name(self) -> bool:
        return self._peek() not in SYMBOLS and self._peek() not in ("", ".", "(", ")", ",")

    def _deeper(self, depth: int) -> int:
        if depth >= self._limit:
            raise Misspelt(self._tokens[-1][1], str(too_deep(self._limit)))
        return depth + 1

    def expression(self, reach: int, depth: int) -> Expr:
        start = self._tokens[-1][1][0]
        expr = self._primary(depth)
        while True:
            symbol = SYMBOLS.get(self._peek(), self._peek())
            if symbol == "(" and reach >= _REACH["("]:
                expr = self._call(expr, start, depth := self._deeper(depth))
            elif symbol in _INFIXES and self._peek() in SYMBOLS and _REACH[symbol] < reach:
                args, depth = [expr], self._deeper(depth)
                while SYMBOLS.get(self._peek()) == symbol and (symbol in "∧∨" or not args[1:]):
                    self._take()
                    args.append(self.expression(_REACH[symbol], depth))
                expr = Operation(symbol, tuple(args), (start, self._end))
            else:
                return expr

    def _primary(self, depth: int) -> Expr:
        symbol, start = SYMBOLS.get(self._peek(), ""), self._tokens[-1][1][0]
        if symbol in _BINDERS:
            self._take()
            return self._binder(symbol, start, depth)
        if symbol == "¬":
            self._take()
            negated = self.expression(_REACH[symbol], self._deeper(depth))
            return Operation(symbol, (negated,), (start, self._end))
        if self._peek() == "(":
            self._take()
            self._brackets = self._deeper(self._brackets)
            inner = self.expression(_WHOLE, depth)
            self._brackets -= 1
            self.expect(")", "`)`")
            if isinstance(inner, Name):
                self._guards.add(inner)
            return inner
        if not self._at_name():
            raise self._unexpected("a form")
        leaf = self._leaf(*self._take())
        return self._call(leaf, start, self._deeper(depth)) if self._peek() == "(" else leaf

    def _call(self, head: Expr, start: int, depth: int) -> Expr:
        args: list[Expr] = []
        while not args or self._peek() == ",":
            self._take()
            depth = self._deeper(depth) if len(args) >= 3 else depth
            args.append(self.expression(_WHOLE, depth))
        self.expect(")", "`,` or `)`")
        if isinstance(head, Name) and not head.quoted and head.text in ORDERINGS and len(args) == 2:
            return Operation(head.text, tuple(args), (start, self._end))
        return Call(head, tuple(args), (start, self._end))

    def _binder(self, symbol: str, start: int, depth: int) -> Expr:
        variables = []
        while self._at_name():
            word, span = self._take()
            name, _, written = word.partition(":")
            type_ = read_type(written, span, self._limit) if written else type_in_name(name)
            variables.append(Name(name, type_, span=span))
            depth = self._deeper(depth)
        if not variables:
            raise self._unexpected("a variable")
        if self._peek() == ".":
            self._take()
        body = self.expression(_REACH[symbol], depth)
        for variable in reversed(variables):
            body = Binder(symbol, variable, body, (start, self._end))
            self._take_guard(body)
        return body

    def _take_guard(self, binder: Binder) -> None:
        """Turn `all x.((city)(x) -> …)` back into the sort that it was printed for."""
        inner = binder
        while binder.symbol == "λ" and isinstance(inner.body, Binder) and inner.body.symbol == "λ":
            inner = inner.body
            if inner.variable.text == binder.variable.text:
                return
        match inner.body:
            case Operation(symbol, (Call(Name() as sort, (Name() as argument,)), rest)) if (
                sort in self._guards
                and (sort.quoted or len(sort.text) > 1)
                and argument.text == binder.variable.text
                and symbol == ("→" if binder.symbol == "∀" else "∧")
            ):
                binder.variable.type, inner.body = sort.text, rest

    def _leaf(self, word: str, span: Span) -> Expr:
        if quoted := _QUOTED.fullmatch(word):
            text = unescape(unquote(quoted[1], span[0]))
            if word[0] == '"':
                return Fixed(literal(text), span)
            written = quoted[2] and quoted[2][1:].translate(_SPLIT)
            return Name(
                text, read_type(written, span, self._limit) if written else None, True, span
            )
        ours = unescape(word) if word.startswith("%21") else word.translate(_SPLIT)
        if not _OURS.fullmatch(ours) or re.fullmatch(r"(?!\d+$)\w+", ours):
            return Name(word, span=span)
        return read_leaf(ours, span, self._limit)
