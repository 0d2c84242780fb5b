"""Compiles sources into one lexicon, finding every problem in one run."""

from collections.abc import Sequence

from lfdsl.compiler import bindings, declarations, domain, entries, migrations
from lfdsl.compiler.abbreviations import expand_abbreviations
from lfdsl.compiler.imports import Opener, gather
from lfdsl.compiler.lexicon import Lexicon
from lfdsl.compiler.matching import choose_tokeniser
from lfdsl.compiler.model_statements import collect_model
from lfdsl.compiler.say_lines import compile_phrasings
from lfdsl.compiler.token_rules import compile_token_rules
from lfdsl.compiler.type_checking import Checker
from lfdsl.compiler.usefulness import report_useless
from lfdsl.compiler.word_forms import declare_forms
from lfdsl.compiler.written_statements import compile_written
from lfdsl.grammar.source import Diagnostic, Source
from lfdsl.logic.limits import DEFAULT_LIMITS, Limits

DECLARATIONS = (
    expand_abbreviations,
    choose_tokeniser,
    declarations.declare_sorts,
    declarations.declare_categories,
    declarations.choose_families,
    declarations.declare_constants,
    domain.declare_conflicts,
    domain.declare_rewrites,
    domain.declare_roles,
    collect_model,
    declare_forms,
    compile_token_rules,
)
MEANINGS = (
    entries.compile_templates,
    entries.compile_unary_rules,
    entries.compile_tests,
    domain.compile_constraints,
    compile_phrasings,
    bindings.compile_bindings,
)


def compile_sources(
    sources: Sequence[Source], opener: Opener, limits: Limits = DEFAULT_LIMITS
) -> tuple[Lexicon, list[Diagnostic]]:
    """The lexicon is whole only if none of the diagnostics is an error."""
    files, problems = gather(sources, opener, limits, copies=True)
    unit = declarations.Unit(files)
    unit.problems += problems
    for declare in DECLARATIONS:
        declare(unit)
    checker = Checker(unit, limits)
    for compile_ in MEANINGS:
        compile_(unit, checker)
    compiler = entries.EntryCompiler(unit, checker)
    compiler.run()
    migrations.from_export(unit.lexicon)
    if all(problem.severity == "warning" for problem in unit.problems):
        report_useless(unit, compiler.origins)
        compile_written(unit, lambda source: compile_sources([source], opener, limits))
    distinct = dict.fromkeys(unit.problems)
    return unit.lexicon, sorted(distinct, key=lambda problem: (problem.source.name, problem.start))
