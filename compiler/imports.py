"""Follows imports, giving the statements of every file once."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from lfdsl.grammar import syntax
from lfdsl.grammar.library import LIBRARY, library_names
from lfdsl.grammar.source import Diagnostic, Source
from lfdsl.grammar.statements import read_statements
from lfdsl.logic.limits import LfdslError, Limits
from lfdsl.logic.spelling import did_you_mean

Opener: TypeAlias = Callable[[str], Source]
"""Gives the source at a path, or raises `LfdslError`."""


class _Reading(NamedTuple):
    """A file whose imports are being followed."""

    name: str
    statements: list[syntax.Statement]
    imports: Iterator[syntax.Statement]


def gather(
    sources: Sequence[Source], opener: Opener, limits: Limits, *, copies: bool = False
) -> tuple[list[list[syntax.Statement]], list[Diagnostic]]:
    """The statements of each file, imported files first."""
    files: list[list[syntax.Statement]] = []
    problems: list[Diagnostic] = []
    seen: set[str] = set()
    chain: dict[str, _Reading] = {}  # by real path, each imported by the one before

    def enter(source: Source) -> None:
        identity = os.path.realpath(source.name)
        if identity not in seen:
            seen.add(identity)
            statements, mistakes = read_statements(source, limits, copies=copies)
            problems.extend(mistakes)
            imports = (statement for statement in statements if statement.kind is syntax.Import)
            chain[identity] = _Reading(source.name, statements, imports)

    def follow(statement: syntax.Statement) -> None:
        node = statement.node
        assert isinstance(node, syntax.Import)
        try:
            path = import_path(node, statement.source)
            identity = os.path.realpath(path)
            if identity in chain:
                cycle = [file.name for file in chain.values()][list(chain).index(identity) :]
                problems.append(statement.error(node.target.span, *_describe_cycle(cycle)))
            elif identity not in seen:
                enter(opener(path))
        except LfdslError as error:
            problems.append(statement.error(node.target.span, str(error), _hint(node)))

    for source in sources:
        enter(source)
        while chain:
            innermost = next(reversed(chain.values()))
            if statement := next(innermost.imports, None):
                follow(statement)
            else:
                files.append(chain.popitem()[1].statements)
    return files, problems


def _describe_cycle(names: list[str]) -> tuple[str, str]:
    """A message and a hint."""
    if len(names) == 1:
        return "this file imports itself", "remove this line"
    message = f"these files import each other: {' → '.join([*names, names[0]])}"
    return message, "move what they share to a file that each imports"


def import_path(node: syntax.Import, importer: Source) -> str:
    """The path of the file that an `import` names."""
    name = node.target.text
    if not node.library:
        if "\0" in name:
            raise LfdslError("a file's name cannot hold a null character")
        return str(Path(importer.name).parent / name)
    if name not in library_names():
        raise LfdslError(f"the library has no `{name}`")
    return str(LIBRARY / f"{name}.lex")


def _hint(node: syntax.Import) -> str:
    name = node.target.text
    if node.library:
        return did_you_mean(name, library_names()) or f'a file is imported as "{name}.lex"'
    stem = name.removesuffix(".lex")
    return f"the library's is imported as `import {stem}`" if stem in library_names() else ""
