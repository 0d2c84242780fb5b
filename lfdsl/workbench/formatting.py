"""Lays out `.lex` source. Only spacing and the spelling of symbols change; nothing changes line."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal, TypeAlias

import attrs

from lfdsl.grammar import syntax
from lfdsl.grammar.scanner import SourceToken, lexemes
from lfdsl.grammar.source import Source, SourceError
from lfdsl.grammar.statements import read_statements, split_comment
from lfdsl.logic.categories import APPLICATIVE, CROSSING, HARMONIC, slash
from lfdsl.logic.limits import DEFAULT_LIMITS, Limits
from lfdsl.logic.notations import ASCII
from lfdsl.logic.spelling import STRING

Symbols: TypeAlias = Literal["ascii", "unicode"] | None

_INDENT = "    "
_TO_UNICODE = {spelling.strip(): symbol for symbol, spelling in ASCII.items()} | {"^": "∧"}
_ASCII_MODALITIES = str.maketrans(APPLICATIVE + HARMONIC + CROSSING, "*^x")
_BINDERS = ("LAMBDA", "QUANTIFIER")
_INFIX = ("AND", "OR", "IMPLIES", "IFF", "COMPARE")
_PREFIXES = (*_BINDERS, "NOT", "BANG")
_BETWEEN_WORDS = re.compile(rf"({STRING})|\s*(\|)\s*|\s+")
_NAME_OR_DIGIT = re.compile(
    r"([0-9]|(?<![^\Wλ])(?!(?:exists|forall|iota)(?![^\Wλ]))[^\W\dλ][^\Wλ]*)"
)

# What stands before and after each of a statement's own colons. Any further colon gives a type.
_COLONS: dict[type, tuple[tuple[str, str], ...]] = {
    **dict.fromkeys(
        (syntax.EntryLine, syntax.TemplateLine, syntax.Constants, syntax.Categories), ((" ", " "),)
    ),
    **dict.fromkeys((syntax.Rewrite, syntax.WordForm, syntax.WeightLine), (("", " "),)),
    **dict.fromkeys((syntax.Import, syntax.Sorts, syntax.Starts, syntax.Rules, syntax.Test), ()),
    **dict.fromkeys((syntax.Conflict, syntax.Unique, syntax.Forbid, syntax.TokenLine), ()),
    **dict.fromkeys((syntax.BaseTypes, syntax.TypeAbbreviation, syntax.CategoryAbbreviation), ()),
    **dict.fromkeys((syntax.Separate, syntax.Matching, syntax.SayLine), ()),
    syntax.RuleLine: (("", " "), (" ", " ")),
}


def format_source(
    text: str,
    symbols: Symbols = None,
    name: str = "<source>",
    limits: Limits = DEFAULT_LIMITS,
    *,
    strict: bool = True,
) -> str:
    """`text` laid out, with its symbols in ASCII or Unicode if `symbols` says so.

    A syntax error raises `SourceError`; without `strict`, its statement is left as it is.
    """
    source = Source(name, text)
    statements, problems = read_statements(source, limits, copies=True)
    if strict and (errors := [problem for problem in problems if problem.severity == "error"]):
        raise SourceError(errors)
    lines = [line.rstrip() for line in source.lines]
    formatter = _Formatter(symbols, limits)
    for statement in statements:
        first = source.position(statement.offset)[0] - 1
        for number, code in enumerate(formatter.lay_out(statement).split("\n"), first):
            if code.strip():
                lines[number] = _with_comment(code, lines[number])
    body = "\n".join(lines).rstrip("\n")
    newline = next((ending for ending in ("\r\n", "\n", "\r") if ending in text), "\n")
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    return mark + (body + "\n" if body else "").replace("\n", newline)


def _with_comment(code: str, old: str) -> str:
    """A comment keeps its column where there is room, so that aligned ones stay aligned."""
    column = len(split_comment(old)[0]) if "#" in old else len(old)
    comment, code = old[column:], code.rstrip()
    return f"{code}  ".ljust(column) + comment if comment else code


class _Formatter:
    """Most entries of a large lexicon differ only in names and digits, and are laid out alike."""

    def __init__(self, symbols: Symbols, limits: Limits) -> None:
        self._symbols = symbols
        self._limits = limits
        self._layouts: dict[tuple[object, ...], list[str]] = {}
        """By what stands between a body's names and digits, what should stand there."""

    def lay_out(self, statement: syntax.Statement) -> str:
        if statement.kind is not syntax.EntryLine:
            return self._checked(statement)
        words, pieces = _cut_entry(statement.text)
        fillers = pieces[1::2]
        key = (*pieces[::2], *map(str.isdigit, fillers))
        if layout := self._layouts.get(key):
            pieces[::2] = layout
            return f"{_words(words.strip())} {''.join(pieces)}"
        text = self._checked(statement)
        if (laid_out := _cut_entry(text)[1])[1::2] == fillers:
            self._layouts[key] = laid_out[::2]
        return text

    def _checked(self, statement: syntax.Statement) -> str:
        """The statement laid out, provided that it then parses to the same tree."""
        text = "".join(_pieces(statement, self._symbols))
        if text != statement.text:
            again = read_statements(Source("", text), self._limits)[0]
            if [_bare(other.node) for other in again] != [_bare(statement.node)]:
                return statement.text
        return text


def _cut_entry(text: str) -> tuple[str, list[str]]:
    """An entry's words, and the rest in pieces, of which every other is a name or a digit."""
    arrow = split_comment(text)[1]
    return text[:arrow], _NAME_OR_DIGIT.split(text[arrow:])


def _bare(node: Any) -> list[Any]:
    """A syntax tree, flattened and without its positions."""
    flat, stack = [], [node]
    while stack:
        part = stack.pop()
        if attrs.has(type(part)):
            flat.append(type(part))
            stack += [getattr(part, f.name) for f in attrs.fields(type(part)) if f.name != "span"]
        elif isinstance(part, list | tuple):
            flat.append(len(part))  # type: ignore[arg-type]
            stack += part
        else:
            flat.append(part)
    return flat


def _pieces(statement: syntax.Statement, symbols: Symbols) -> Iterator[str]:
    found = lexemes(statement)
    spelt = [lexeme._replace(text=_spelling(lexeme, symbols)) for lexeme in found]
    gaps = _gaps(statement.node, spelt)
    yield spelt[0].text
    for k in range(1, len(found)):
        written = statement.text[found[k - 1].end : found[k].start]
        if breaks := written.count("\n"):
            yield "\n" * breaks + _INDENT
        elif spelt[k - 1].kind == "QUANTIFIER" and spelt[k - 1].text.isascii():
            yield " "
        else:
            yield gaps[k] if gaps else written
        yield spelt[k].text


def _words(text: str) -> str:
    return _BETWEEN_WORDS.sub(lambda found: found[1] or (" | " if found[2] else " "), text)


def _spelling(lexeme: SourceToken, symbols: Symbols) -> str:
    kind, text, _ = lexeme
    if kind == "WORDS":
        return _words(text)
    if kind == "SLASH":
        return _slash(text, symbols)
    if symbols is None or kind not in (*_PREFIXES, *_INFIX):
        return text
    symbol = _TO_UNICODE.get(text, text)
    return ASCII.get(symbol, symbol).strip() if symbols == "ascii" else symbol


def _slash(text: str, symbols: Symbols) -> str:
    """The modality `x` needs a space after it, to part it from a name."""
    if symbols is not None:
        text = slash(text).translate(_ASCII_MODALITIES if symbols == "ascii" else {})
    return f"{text} " if text.endswith("x") else text


def _gaps(node: syntax.Node, found: Sequence[SourceToken]) -> list[str]:
    """The space before each lexeme; nothing for a kind of statement that keeps its author's."""
    if type(node) not in _COLONS:
        return []
    is_use = isinstance(node, syntax.EntryLine) and isinstance(node.body, syntax.Use)
    colons = [] if is_use else list(_COLONS[type(node)])
    gaps = [" "] * (len(found) + 1)
    # For each open bracket, its commas, and whether it is roomy: `argmin(f, λx.g(x))`, `to(x,y)`.
    commas: list[list[int]] = []
    roomy: list[bool] = []
    opens_list = is_use or isinstance(node, syntax.TemplateLine)
    for k, (kind, text, _) in enumerate(found):
        if kind in _PREFIXES or kind in _INFIX:
            roomy = [True] * len(roomy)
            gaps[k + 1] = "" if kind in _PREFIXES else " "
        elif kind in ("WORDS", "PATTERN", "AFFIX"):
            continue
        elif kind == "SLASH" or text == "." or (text == "=" and commas):
            gaps[k] = gaps[k + 1] = ""
        elif text == ":":
            gaps[k], gaps[k + 1] = colons.pop(0) if colons and not commas else ("", "")
        elif text in ("(", "[", "<"):
            called = found[k - 1].kind in ("NAME", "QUOTED", "RPAR", "MORETHAN", "CAPTURE")
            gaps[k], gaps[k + 1] = "" if called else gaps[k], ""
            commas.append([])
            roomy.append(opens_list or isinstance(node, syntax.TokenLine))
            opens_list = False
        elif text in (")", "]", ">"):
            gaps[k] = ""
            space = " " * roomy.pop()
            for comma in commas.pop():
                gaps[comma + 1] = space
        elif text == ",":
            gaps[k] = ""
            if commas:
                commas[-1].append(k)
    return gaps
