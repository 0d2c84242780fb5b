"""Runs the Lark grammar, building the syntax tree as it parses and rewording its errors."""

import datetime
import re
from collections.abc import Callable
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import attrs
from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from lfdsl.grammar import syntax
from lfdsl.grammar.literals import number_or_name, reference
from lfdsl.grammar.phrases import read_phrases, unquote
from lfdsl.grammar.slips import show_character
from lfdsl.grammar.source import Misspelt
from lfdsl.logic.categories import VARIABLES, Atom, Slash, slash
from lfdsl.logic.expressions import Binder, Call, Fixed, Name, Operation, Span
from lfdsl.logic.limits import too_deep
from lfdsl.logic.notations import ASCII
from lfdsl.logic.spelling import NAME
from lfdsl.logic.terms import Const, literal

LARGEST_WEIGHT = 1e12

_SYMBOLS = {spelling.strip(): symbol for symbol, spelling in ASCII.items()}
_SYMBOLS |= {"^": "∧"}


def _span(token: Any) -> Span:
    return token.start_pos, token.end_pos


def _symbol(token: str) -> str:
    return _SYMBOLS.get(token.strip(), token.strip())


def _weight(token: Token) -> float:
    if abs(float(token)) > LARGEST_WEIGHT:
        raise Misspelt(_span(token), "a weight must lie between -1e12 and 1e12")
    return float(token)


def _calendar(token: Token, read: Callable[[str], Any], what: str) -> Fixed:
    try:
        return Fixed(literal(read(token)), _span(token))
    except ValueError:
        raise Misspelt(_span(token), f"there is no such {what} as {token}") from None


def _time(text: str) -> datetime.time:
    hour, _, rest = text.partition(":")
    return datetime.time.fromisoformat(f"{hour:0>2}:{rest}")


def _atom(c: list[Any]) -> syntax.Placed:
    span = c[0].start_pos, c[-1].end_pos
    if len(c) == 1:
        return syntax.Placed(str(c[0]) if c[0] in VARIABLES else Atom(str(c[0])), span)
    if c[0] in VARIABLES:
        raise Misspelt(span, "a category variable cannot have features")
    if len(dict(c[1:-1])) < len(c) - 2:
        raise Misspelt(span, "this gives one feature twice", "name each, as in `NP[num=sg,per=3]`")
    return syntax.Placed(Atom(str(c[0]), tuple(sorted(c[1:-1]))), span)


def _operation(c: list[Any]) -> Operation:
    symbol = next(part for part in c if isinstance(part, Token))
    args = tuple(part for part in c if not isinstance(part, Token))
    start = symbol.start_pos if c[0] is symbol else args[0].span[0]
    return Operation(_symbol(symbol), args, (start, args[-1].span[1]))


def _binder(c: list[Any]) -> Any:
    body = c[-1]
    for variable in reversed(c[1:-1]):
        body = Binder(_symbol(c[0]), variable, body, (c[0].start_pos, body.span[1]))
    return body


def _chain(c: list[Any]) -> syntax.Arithmetic:
    tests = [
        syntax.Arithmetic(Name(_symbol(c[k]), span=_span(c[k])), [c[k - 1], c[k + 1]])
        for k in range(1, len(c), 2)
    ]
    return tests[0] if len(tests) == 1 else syntax.Arithmetic(Name("and"), list(tests))


def _test(c: list[Any], *, continues: bool) -> syntax.Test:
    none = isinstance(c[1], Name) and (c[1].text, c[1].quoted, c[1].type) == ("none", False, None)
    return syntax.Test(c[0], None if none else c[1], continues)


def _quoted(c: list[Any]) -> Name:
    return Name(unquote(c[0], c[0].start_pos), None, True, _span(c[0]))


def _column_name(c: list[Any]) -> syntax.ColumnName:
    return syntax.ColumnName(_quoted(c).text if c[0][0] == "`" else str(c[0]), False, _span(c[0]))


def _sql(c: list[Any]) -> syntax.ColumnName:
    text = " ".join(unquote(token, token.start_pos) for token in c)
    return syntax.ColumnName(text, True, (c[0].start_pos, c[-1].end_pos))


# What each rule of lex.lark becomes, given its children `c`.
_BUILD: dict[str, Callable[[list[Any]], Any]] = {
    "import_library": lambda c: syntax.Import(c[0], library=True),
    "import_file": lambda c: syntax.Import(c[0], library=False),
    "sorts": lambda c: syntax.Sorts(*c),
    "type_abbreviation": lambda c: syntax.TypeAbbreviation(*c),
    "base_types": lambda c: syntax.BaseTypes(*c),
    "category_abbreviation": lambda c: syntax.CategoryAbbreviation(*c),
    "separate": syntax.Separate,
    "matching": lambda c: syntax.Matching(*c),
    "constants": lambda c: syntax.Constants(*c),
    "categories": lambda c: syntax.Categories(*c),
    "starts": syntax.Starts,
    "rules": lambda c: syntax.Rules(*c),
    "unary_rule": lambda c: syntax.RuleLine(c[0], c[1], c[2], c[3], c[4] or 0.0),
    "conflict": lambda c: syntax.Conflict(*c),
    "rewrite": lambda c: syntax.Rewrite(c[0], c[1:]),
    "renaming": tuple,
    "unique": lambda c: syntax.Unique(*c),
    "forbid": lambda c: syntax.Forbid(*c),
    "say": lambda c: syntax.SayLine(c[0], c[1], c[2], c[3] or 0.0),
    "require": lambda c: syntax.Require(*c),
    "test": lambda c: _test(c, continues=False),
    "then": lambda c: _test(c, continues=True),
    "word_form": lambda c: syntax.WordForm(c[0], c[1:]),
    "numerals": lambda c: syntax.Numerals(*c),
    "token_rule": lambda c: syntax.TokenLine(
        c[0], read_phrases(c[1], c[1].start_pos, optional=True), c[2], c[3]
    ),
    "window": lambda c: syntax.Window(int(c[0])),
    "scorers": lambda c: syntax.Scorers(c[0]),
    "search": syntax.SearchLine,
    "setting": lambda c: (c[0], None if c[1] is None else float(c[1])),
    "confidence": lambda c: syntax.Confidence(float(c[0])),
    "filler": lambda c: syntax.FillerLine(read_phrases(c[0], c[0].start_pos, optional=True)),
    "weights": lambda c: syntax.WeightLine(c[0].text, c[1:]),
    "written": lambda c: syntax.WrittenLine(c[0].text),
    "defer": lambda c: syntax.Defer(c[0].text),
    "taught": lambda c: syntax.Taught(c[0].text),
    "table": lambda c: syntax.TableLine(c[0], c[1], c[2] or []),
    "bind_relation": lambda c: syntax.BindRelation(c[0], c[1:-1], *c[-1]),
    "bind_sort": lambda c: syntax.BindSort(
        c[0], c[1], c[2][0], c[2][1], c[3] or [], c[4] or [], c[5]
    ),
    "bind_form": lambda c: syntax.BindForm(*c),
    "rows": list,
    "slot": lambda c: syntax.BoundSlot(
        Name(str(c[0]), span=_span(c[0])) if c[2:] else None, c[-1], bool(c[-2])
    ),
    "key": list,
    "column_name": _column_name,
    "sql": _sql,
    "template": lambda c: syntax.TemplateLine(c[0], c[1] or [], c[2], c[3]),
    "definition": lambda c: syntax.Definition(c[0], c[1], c[2] or 0.0),
    "use": lambda c: syntax.Use(
        Name(str(c[0]), span=_span(c[0])), c[1] or (), c[3] or 0.0, (c[0].start_pos, c[2].end_pos)
    ),
    "connective": lambda c: _symbol(c[0]),
    "weight": lambda c: _weight(c[0]),
    "feature_weight": lambda c: (c[0].text, _weight(c[1])),
    "inflection": lambda c: tuple(Name(str(token), span=_span(token)) for token in c),
    "names": list,
    "constant_names": list,
    "name": lambda c: Name(str(c[0]), None, False, _span(c[0])),
    "quoted": _quoted,
    "string": _quoted,
    "placed": lambda c: c[0],
    "slash": lambda c: syntax.Placed(
        Slash(c[0].category, slash(c[1]), c[2].category), (c[0].span[0], c[2].span[1])
    ),
    "atom": _atom,
    "bracketed": lambda c: syntax.Placed(c[1].category, (c[0].start_pos, c[2].end_pos)),
    "feature": lambda c: (str(c[0]) if len(c) == 2 else "", str(c[-1])),
    "sort": lambda c: str(c[0]),
    "function": tuple,
    "operation": _operation,
    "binder": _binder,
    "call": lambda c: Call(c[0], c[1], (c[0].span[0], c[2].end_pos)),
    "arguments": tuple,
    "typed_name": lambda c: Name(c[0].text, c[1], c[0].quoted, c[0].span),
    "number": lambda c: number_or_name(str(c[0]), c[1], _span(c[0])),
    "date": lambda c: _calendar(c[0], datetime.date.fromisoformat, "date"),
    "time": lambda c: _calendar(c[0], _time, "time"),
    "text": lambda c: Fixed(literal(_quoted(c).text), _span(c[0])),
    "reference": lambda c: Fixed(reference(c[1], _span(c[0]), c[2]), _span(c[0])),
    "capture": lambda c: Fixed(
        Const(c[0][1:-1], str(c[1] or "e"), "capture", shown=bool(c[1])), _span(c[0])
    ),
    "variable": lambda c: Name(str(c[0]), c[1], False, _span(c[0])),
    "calculation": lambda c: syntax.Arithmetic(Name(str(c[1]), span=_span(c[1])), [c[0], c[2]]),
    "chain": _chain,
    "amount": lambda c: Decimal(str(c[0])),
    "function_call": lambda c: syntax.Arithmetic(Name(str(c[0]), span=_span(c[0])), c[1:]),
}

_TOGETHER = (("body", "declaration", "template"), ("placed", "type"), ("form",))
"""Rules that share a parser. Each takes time to build, so a caller pays only for those it uses."""


def parser_for(start: str) -> Lark:
    return _parser(next(starts for starts in _TOGETHER if start in starts))


@cache
def _parser(starts: tuple[str, ...]) -> Lark:
    builder: Transformer[Token, Any] = Transformer()
    vars(builder).update(_BUILD)
    grammar = Path(__file__).with_name("lex.lark").read_text(encoding="utf-8")
    grammar += f"\nNAME: /{NAME}/\n"
    return Lark(grammar, parser="lalr", start=list(starts), transformer=builder)


def parse(text: str, start: str, depth_limit: int) -> Any:
    """`text` as the grammar's rule `start`. Raises `Misspelt`."""
    parser = parser_for(start)
    try:
        node = parser.parse(text, start=start)
    except UnexpectedInput as error:
        raise _reword(error, text, parser) from None
    if len(text) > depth_limit and _depth(node) > depth_limit:
        span = len(text) - len(text.lstrip()), len(text.rstrip())
        raise Misspelt(span, str(too_deep(depth_limit)))
    return node


def _depth(node: Any) -> int:
    """How deep forms, types and categories nest. Arguments past the third count as levels."""
    deepest, stack = 0, [(node, 0)]
    while stack:
        node, depth = stack.pop()
        deepest = max(deepest, depth)
        if isinstance(node, Call):
            stack.extend((part, depth + max(1, len(node.args) - 2)) for part in node.args)
            stack.append((node.head, depth + 1))
        elif isinstance(node, Operation | syntax.Arithmetic):
            stack.extend((part, depth + 1) for part in node.args)
        elif isinstance(node, list | tuple):
            stack.extend((part, depth + isinstance(node, tuple)) for part in node)
        elif isinstance(node, Name):
            stack.append((node.type, depth))
        elif attrs.has(type(node)) and not isinstance(node, Fixed):
            inner = depth + isinstance(node, Binder)
            stack.extend((part, inner) for part in attrs.astuple(node, recurse=False))
    return deepest


_WANTED = {
    "LAMBDA": "a form",
    "NAME": "a name",
    "STRING": "text in double quotes",
    "WEIGHT": "a number",
    "COUNT": "a whole number",
    "AFFIX": "a word or an ending such as `*s`",
    "PATTERN": "words",
    "SLASH": "a slash",
    "AND": "a connective",
    "$END": "the end",
}


def _reword(error: UnexpectedInput, text: str, parser: Lark) -> Misspelt:
    accepted: set[str] = set()
    at, found = len(text.rstrip()), ""
    if isinstance(error, UnexpectedCharacters):
        at, found = error.pos_in_stream or 0, error.char
        accepted = error.allowed
    elif isinstance(error, UnexpectedToken):
        accepted = error.accepts or error.expected
        if error.token.type != "$END":
            at = error.token.start_pos or 0
            found = re.findall(rf"{NAME}|\S", text[at : at + 40])[0]
    span = at, at + max(1, len(found))
    if found in ('"', "`") and text.count(found, at) == 1:
        return Misspelt(span, "this quote is never closed")
    if found == ")" and text.count(")") > text.count("("):
        return Misspelt(span, "this `)` closes nothing")
    if not found and text.count("(") > text.count(")"):
        return Misspelt(span, "expected `)`", "a `(` is never closed")
    wanted = [words for name, words in _WANTED.items() if name in accepted]
    if "LAMBDA" in accepted:
        wanted = wanted[:1]
    else:
        patterns = [t.pattern for t in parser.terminals if t.name in accepted]
        wanted = sorted(f"`{p.value}`" for p in patterns if p.type == "str") + wanted
    choices = " or ".join(filter(None, [", ".join(wanted[:-1]), *wanted[-1:]]))
    shown = show_character(found) if len(found) == 1 else f"`{found}`"
    instead = f"found {shown}" if found else "it ends here"
    return Misspelt(span, f"expected {choices or 'something else'}, but {instead}")
