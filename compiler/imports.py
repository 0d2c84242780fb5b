"""Follows imports, giving the statements of every file once."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeAlias

from lfdsl.grammar import syntax
from lfdsl.grammar.library import LIBRARY, library_names
from lfdsl.grammar.source import Diagnostic, Source
from lfdsl.grammar.statements import read_statements
from lfdsl.logic.limits import LfdslError, Limits
from lfdsl.logic.spelling import did_you_mean

Opener: TypeAlias = Callable[[str], Source]
"""Gives the source at a path, or raises `LfdslError`."""


def gather(
    sources: Sequence[Source], opener: Opener, limits: Limits, *, copies: bool = False
) -> tuple[list[list[syntax.Statement]], list[Diagnostic]]:
    """The statements of each file, imported files first."""
    files: list[list[syntax.Statement]] = []
    problems: list[Diagnostic] = []
    seen: set[str] = set()
    chain: list[tuple[str, str, list[syntax.Statement], Iterator[syntax.Statement]]] = []

    def enter(source: Source) -> None:
        identity = os.path.realpath(source.name)
        if identity not in seen:
            seen.add(identity)
            statements, mistakes = read_statements(source, limits, copies=copies)
            problems.extend(mistakes)
            chain.append((identity, source.name, statements, iter(statements)))

    for source in sources:
        enter(source)
        while chain:
            statement = next((s for s in chain[-1][3] if s.kind is syntax.Import), None)
            if statement is None:
                files.append(chain.pop()[2])
                continue
            assert isinstance(statement.node, syntax.Import)
            target = statement.node.target
            try:
                path = import_path(statement.node, statement.source)
                identities = [link[0] for link in chain]
                if (identity := os.path.realpath(path)) in identities:
                    cycle = [link[1] for link in chain[identities.index(identity) :]]
                    message = f"these files import each other: {' → '.join([*cycle, cycle[0]])}"
                    hint = "move what they share to a file that each imports"
                    if len(cycle) == 1:
                        message, hint = "this file imports itself", "remove this line"
                    problems.append(statement.error(target.span, message, hint))
                elif identity not in seen:
                    enter(opener(path))
            except LfdslError as error:
                problems.append(statement.error(target.span, str(error), _hint(statement.node)))
    return files, problems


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
