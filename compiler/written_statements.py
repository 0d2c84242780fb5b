"""The `written` statements, in which the export of a trained grammar keeps its source.

Each quotes one line of that source. The sorts, constants, token rules and bindings are not
repeated, since the two grammars have them in common.
"""

from collections.abc import Callable

from attrs import evolve

from lfdsl.compiler.declarations import Unit
from lfdsl.compiler.lexicon import Lexicon, Written
from lfdsl.compiler.writing import write_common
from lfdsl.grammar import syntax
from lfdsl.grammar.source import Diagnostic, Source


def compile_written(
    unit: Unit, compile_source: Callable[[Source], tuple[Lexicon, list[Diagnostic]]]
) -> None:
    lines = [(at, node.line) for at, node in unit.each(syntax.WrittenLine)]
    if not lines:
        return
    outer = unit.lexicon
    common = write_common(outer)
    text = "\n".join(" ".join(line.splitlines()).strip() for _, line in lines)
    inner, problems = compile_source(Source(lines[0][0].source.name + "#written", common + text))
    before = common.count("\n")
    for problem in problems:
        if problem.severity == "error":
            at = lines[min(max(problem.line - before, 1), len(lines)) - 1][0]
            unit.error(at, at.span, problem.message, problem.hint)
    for constant in inner.signature:
        outer.signature.declare(constant.name, constant.type)
    deferred = frozenset(node.wording for _, node in unit.each(syntax.Defer))
    taught = frozenset(node.wording for _, node in unit.each(syntax.Taught))
    outer.written = Written(
        evolve(inner, signature=outer.signature, written=None), deferred, taught
    )
