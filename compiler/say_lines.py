"""Checks `say` statements, which give the wording that generation prefers for a form."""

import re

from lfdsl.compiler.declarations import Unit
from lfdsl.compiler.lexicon import HOLE_KINDS, Phrasing
from lfdsl.compiler.token_rules import token_classes
from lfdsl.compiler.type_checking import Checker
from lfdsl.grammar import syntax
from lfdsl.logic.expressions import Name
from lfdsl.logic.terms import Lam
from lfdsl.logic.words import Capture

_HOLE = re.compile(r"\{\s*(\w+)\s*:\s*(\w+)\s*\}")


def compile_phrasings(unit: Unit, checker: Checker) -> None:
    lexicon, lines = unit.lexicon, list(unit.each(syntax.SayLine))
    kinds = {*HOLE_KINDS, *lexicon.categories, *lexicon.forms, *token_classes(unit)}
    kinds.update(node.kind.text for _, node in lines)
    for statement, node in lines:
        pieces = _HOLE.split(node.words.text)
        parts: list[str | Capture] = [pieces[0]]
        for name, kind, words in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            parts += Capture(name, kind), words
            if kind not in kinds:
                message = f"`{kind}` is no kind of phrase, category, token class or word form"
                span = statement.find(kind, node.words.span)
                unit.error(statement, span, message, unit.suggest(kind, kinds))
        if any(brace in words for words in pieces[::3] for brace in "{}"):
            unit.error(statement, node.words.span, "a hole is written `{name:kind}`")
            continue
        names = list(dict.fromkeys(pieces[1::3]))
        holes = [Name(name, span=node.words.span) for name in names]
        if checked := checker.meaning(statement, None, node.meaning, holes):
            term = body = checked[0]
            for name in names:
                assert isinstance(body, Lam)
                body = body.body
                if not body.free & 1:
                    span = statement.find(name, node.words.span)
                    unit.error(statement, span, f"the form does not use the hole `{name}`")
            kept = tuple(part for part in parts if part)
            lexicon.phrasings.append(Phrasing(node.kind.text, kept, term, node.weight))
