"""Which files a grammar is read from."""

from lfdsl.api.files import read_source
from lfdsl.api.grammars.loading import is_compiled, locate
from lfdsl.compiler.imports import gather
from lfdsl.grammar.source import Source
from lfdsl.logic.limits import Limits


def source_files(grammar: str, limits: Limits) -> list[str]:
    """The grammar's own file, then all that it imports, even those that cannot be read."""
    paths = [locate(grammar, ".lfc", ".lex")]

    def opener(path: str) -> Source:
        paths.append(path)
        return read_source(path, limits)

    if not is_compiled(paths[0]):
        gather([read_source(paths[0], limits)], opener, limits, copies=True)
    return paths
