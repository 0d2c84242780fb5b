"""From files and text to grammars."""

import os
from collections.abc import Sequence

from lfdsl.api.files import PathLike, read_bytes, read_source
from lfdsl.api.grammars.grammar import Grammar
from lfdsl.compiler import storage
from lfdsl.compiler.lexicon import Lexicon
from lfdsl.grammar.library import LIBRARY, library_names
from lfdsl.grammar.source import Diagnostic, Source, SourceError
from lfdsl.logic.limits import DEFAULT_LIMITS, LfdslError, Limits, too_large, within_stack
from lfdsl.logic.spelling import did_you_mean


def locate(name: PathLike, *suffixes: str) -> str:
    """The file that a name stands for: itself, or else the library's, by the first suffix found."""
    path = os.fspath(name)
    if os.path.isfile(path) or not path.isidentifier():
        return path
    for suffix in suffixes:
        if (LIBRARY / f"{path}{suffix}").is_file():
            return str(LIBRARY / f"{path}{suffix}")
    hint = did_you_mean(path, library_names()) or f"the library has {', '.join(library_names())}"
    raise LfdslError(f"`{path}` is neither a file nor a grammar in the library; {hint}")


def is_compiled(path: str) -> bool:
    return path.lower().endswith(".lfc")


def load(*sources: PathLike, limits: Limits = DEFAULT_LIMITS) -> Grammar:
    """A grammar from one `.lfc` file, or from `.lex` files, or by its name in the library.

    Raises `SourceError` with every problem in the source, and `LfdslError` for a file that cannot
    be read. Warnings are kept in the grammar's `warnings`.
    """
    if len(sources) == 1 and is_compiled(path := locate(sources[0], ".lfc", ".lex")):
        return Grammar(storage.loads(read_bytes(path, limits.source_bytes), path, limits), limits)
    return _grammar(*_compile(_read(sources, limits), limits), limits)


def loads(text: str, name: str = "<source>", limits: Limits = DEFAULT_LIMITS) -> Grammar:
    """A grammar from `.lex` text. Files that it imports are found relative to `name`."""
    if len(text) > limits.source_bytes:
        raise too_large(name, limits.source_bytes)
    return _grammar(*_compile([Source(name, text)], limits), limits)


def check(*sources: PathLike, limits: Limits = DEFAULT_LIMITS) -> list[Diagnostic]:
    """Every error and warning in `.lex` files that make one grammar."""
    return _compile(_read(sources, limits), limits)[1]


def _read(sources: Sequence[PathLike], limits: Limits) -> list[Source]:
    paths = [locate(source, ".lex") for source in sources]
    if path := next(filter(is_compiled, paths), None):
        raise LfdslError(f"{path} is already compiled; give the `.lex` source here")
    return [read_source(path, limits) for path in paths]


def _compile(sources: Sequence[Source], limits: Limits) -> tuple[Lexicon, list[Diagnostic]]:
    from lfdsl.compiler.pipeline import compile_sources

    with within_stack(limits.depth):
        return compile_sources(sources, lambda path: read_source(path, limits), limits)


def _grammar(lexicon: Lexicon, problems: list[Diagnostic], limits: Limits) -> Grammar:
    if any(problem.severity == "error" for problem in problems):
        raise SourceError(problems)
    return Grammar(lexicon, limits, problems)
