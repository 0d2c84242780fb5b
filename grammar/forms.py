"""Reads one form, in any notation, into an expression."""

import re

from lfdsl.grammar.brackets import read_bracketed
from lfdsl.grammar.nltk_forms import read_nltk
from lfdsl.grammar.source import composed
from lfdsl.logic.expressions import Expr
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.spelling import QUOTED, STRING

READABLE = ("unicode", "ascii", "nltk", "spf", "atis")

_BRACKETED = re.compile(r"\s*\(\s*[^\s()λ\\∃∀¬~∧∨→↔&|]+\s+(?![\s∧∨→↔&|^=≠<>≤≥):.,]|!=|->)")
_INFIX_QUANTIFIER = re.compile(r"\s*\(\s*(?:exists|forall|all|iota|ι)(?:\s+[^\s$().]+)+\s*\.")
_TYPED_LITERAL = re.compile(
    r"\s*(?:\"\":string|[\d-]{10}:date|[\d:]{5,8}:time|(?:true|false):t)\s*"
)


def guess_notation(text: str) -> str:
    """`spf`, `atis` or `unicode`, the last of which also reads `ascii`."""
    if _TYPED_LITERAL.fullmatch(re.sub(STRING, '""', text)):
        return "spf"
    text = re.sub(QUOTED, "q", text)
    if not _BRACKETED.match(text) or _INFIX_QUANTIFIER.match(text):
        return "atis" if re.fullmatch(r"\s*[^\s()]+:_\w+\s*", text) else "unicode"
    return "spf" if re.search(r"\(\s*[^\s()_][^\s()]*:<[^>]|lambda\s+\$\w+:", text) else "atis"


def read_expression(text: str, notation: str | None, depth_limit: int) -> Expr:
    """Raises `Misspelt`."""
    text = composed(text)
    notation = notation or guess_notation(text)
    if notation not in READABLE:
        raise LfdslError(f"forms are read in {', '.join(READABLE)}, but not in `{notation}`")
    if notation in ("spf", "atis"):
        return read_bracketed(text, notation, depth_limit)
    if notation == "nltk":
        return read_nltk(text, depth_limit)
    from lfdsl.grammar.parser import parse

    expr: Expr = parse(text, "form", depth_limit)
    return expr
