"""A grammar's files at one moment, and two ways to check them: whole, or just what an edit touched.

The quick way runs the same compiler on an excerpt: the statements to check, and the declarations
that they need. Its time follows the edit, not the grammar.
"""

import os
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import accumulate, chain
from typing import NamedTuple

from lfdsl.api.files import read_source
from lfdsl.compiler.imports import Opener, gather, import_path
from lfdsl.compiler.lexicon import Lexicon
from lfdsl.compiler.pipeline import compile_sources
from lfdsl.grammar import syntax
from lfdsl.grammar.source import Diagnostic, Source
from lfdsl.grammar.statements import cut
from lfdsl.grammar.syntax import expressions
from lfdsl.logic.expressions import Binder, Name, parts
from lfdsl.logic.limits import LfdslError, Limits
from lfdsl.logic.types import Type
from lfdsl.workbench.symbols import symbols

FEW = 60
"""How many statements the quick check takes on. The rest wait for the whole check."""

_WORD = re.compile(r"[^\Wλ]+")
_QUOTED = re.compile(r"`([^`\n]*)`")


@lru_cache(maxsize=1 << 16)
def mentions(text: str) -> frozenset[str]:
    """Every name that a statement's text might use."""
    return frozenset(_WORD.findall(text) + _QUOTED.findall(text))


class Excerpt(NamedTuple):
    lexicon: Lexicon
    errors: list[Diagnostic]


class Findings(NamedTuple):
    problems: list[tuple[str, tuple[int, int, str, str, str]]]
    """Each diagnostic, with its source's name in place of its source."""
    ordered: set[str]


def _check_whole(root: str, texts: Mapping[str, tuple[str, str]], limits: Limits) -> Findings:
    def opener(path: str) -> Source:
        return (
            Source(*texts[path]) if path in texts else read_source(os.path.realpath(path), limits)
        )

    lexicon, problems = compile_sources([opener(root)], opener, limits)
    ordered = {sort for sort, above in lexicon.signature.parents.items() if above == "i"}
    return Findings([(problem.source.name, problem[1:]) for problem in problems], ordered)


class Snapshot:
    """`problems` are those that the compiler finds in statements that parse."""

    def __init__(
        self, root: Source, opener: Opener, limits: Limits, old: "Snapshot | None" = None
    ) -> None:
        self.root = root
        self.limits = limits
        self.sources = {root.name: root}
        files, self.syntax_problems = gather([root], lambda p: self._keep(p, opener), limits)
        self.statements = list(chain.from_iterable(files))
        self.problems: list[Diagnostic] = []
        self.ordered: set[str] = set()
        """The sorts that the last whole check put below `i`."""
        known = old._declared if old else {}
        self._declared: dict[str, list[tuple[str, Type]]] = {
            s.text: known[s.text] if s.text in known else _declarations(s.node)
            for s in self.statements
        }

    def _keep(self, path: str, opener: Opener) -> Source:
        self.sources[path] = opener(path)
        return self.sources[path]

    def holds(self, name: str) -> bool:
        return any(source.name == name for source in self.sources.values())

    def imported(self, statement: syntax.Statement) -> Source | None:
        """The file that an `import` statement brings in."""
        if not isinstance(statement.node, syntax.Import):
            return None
        try:
            return self.sources.get(import_path(statement.node, statement.source))
        except LfdslError:
            return None

    def imported_errors(self, problems: Sequence[Diagnostic]) -> list[Diagnostic]:
        """The first error of each other file, restated at the root's `import` of it."""
        first = {p.source: p for p in reversed(problems) if p.severity == "error"}
        first.pop(self.root, None)
        own = [s for s in self.statements if s.source is self.root] if first else []
        imports = {self.imported(s): s for s in own if isinstance(s.node, syntax.Import)}
        errors = []
        for source, problem in first.items():
            statement = imports.get(source) or next(iter(imports.values()))
            message = f"{source.name}:{problem.line}: {problem.message}"
            errors.append(statement.error(statement.span, message, problem.hint))
        return errors

    def constants(self) -> Iterable[tuple[str, Type]]:
        return chain.from_iterable(self._declared.values())

    def whole_check(self) -> Callable[[], Findings]:
        """The work of checking everything, which another process can do. `accept` its result."""
        texts = {path: (source.name, source.text) for path, source in self.sources.items()}
        return partial(_check_whole, self.root.name, texts, self.limits)

    def accept(self, findings: Findings) -> None:
        found, self.ordered = findings
        named = {source.name: source for source in self.sources.values()}
        known = set(self.syntax_problems)
        problems = (Diagnostic(named[name], *rest) for name, rest in found if name in named)
        self.problems = [problem for problem in problems if problem not in known]

    def check_changes(self, old: "Snapshot") -> None:
        """Find the errors in what changed and in what uses it. Other problems are carried over."""
        self.ordered = old.ordered
        before = {(s.source.name, s.text): s for s in old.statements}
        after = {(s.source.name, s.text): s for s in self.statements}
        chosen = [s for key, s in after.items() if key not in before][:FEW]
        removed = [s for key, s in before.items() if key not in after][:FEW]
        names = {
            y.name for s in chosen + removed for y in symbols(s) if y.declares and not y.binder
        }
        if names:
            users = [s for s in self.statements if not names.isdisjoint(mentions(s.text))]
            chosen = list(dict.fromkeys(chosen + users[:FEW]))[:FEW]
        rechecked = set(chosen)
        self.problems = self.excerpt(chosen).errors
        by_source: dict[Source, list[syntax.Statement]] = {}
        for statement in old.statements if old.problems else ():
            by_source.setdefault(statement.source, []).append(statement)
        for problem in old.problems:
            if was := statement_at(by_source.get(problem.source, ()), problem.start):
                now = after.get((was.source.name, was.text))
                if now and (now not in rechecked or problem.severity == "warning"):
                    move = now.offset - was.offset
                    start, end = problem.start + move, problem.end + move
                    self.problems.append(problem._replace(source=now.source, start=start, end=end))

    def excerpt(self, chosen: Iterable[syntax.Statement], *, without: bool = False) -> Excerpt:
        """Compile `chosen` with what they need; or, `without` them, only what they need."""
        wanted = set(chosen)
        kept = self._needed(wanted)
        if without:
            kept = [s for s in kept if s not in wanted]
        texts = [statement.text for statement in kept]
        starts = [0, *accumulate(len(text) + 1 for text in texts)]
        stated = {n.text for s in kept if isinstance(s.node, syntax.Sorts) for n in s.node.names}
        implied = [f"type {sort} <: i" for sort in sorted(self.ordered - stated)]
        # A statement's own indent would join it to the one before.
        texts = [text.lstrip().ljust(len(text)) for text in texts]
        source = Source(self.root.name, "\n".join(texts + implied + self._unread()))
        lexicon, problems = compile_sources([source], self.sources.__getitem__, self.limits)
        errors = []
        for problem in problems:
            at = bisect_right(starts, problem.start) - 1
            if problem.severity == "error" and at < len(kept) and kept[at] in wanted:
                move = kept[at].span[0] - starts[at]
                span = problem.start + move, problem.end + move
                errors.append(kept[at].error(span, problem.message, problem.hint))
        return Excerpt(lexicon, errors)

    def _unread(self) -> list[str]:
        """The statements with syntax errors. The compiler excuses the uses of what they declare."""
        texts = []
        for source in dict.fromkeys(problem.source for problem in self.syntax_problems):
            read = {s.offset for s in self.statements if s.source is source}
            texts += [text.lstrip() for offset, text, _ in cut(source) if offset not in read]
        return texts[:FEW]

    def _needed(self, wanted: set[syntax.Statement]) -> list[syntax.Statement]:
        """In order: `wanted`, every declaration, and whatever declares a constant that they use."""
        bulk: tuple[type, ...] = (syntax.EntryLine, syntax.Test, syntax.WeightLine, syntax.Import)
        if sum(isinstance(s.node, syntax.Constants) for s in self.statements) > FEW:
            bulk += (syntax.Constants,)
        kept = {s for s in self.statements if not isinstance(s.node, bulk)}
        kept |= {s for s in wanted if not isinstance(s.node, syntax.Import)}
        names = frozenset().union(*[mentions(s.text) for s in kept])
        declared: set[tuple[str, Type]] = set()
        opening = None
        for statement in self.statements:
            node = statement.node
            if isinstance(node, syntax.Test):
                opening = opening if node.continues else statement
                if statement in wanted and opening and opening.source is statement.source:
                    kept.add(opening)
            new = [pair for pair in self._declared[statement.text] if pair[0] in names]
            if new and not declared.issuperset(new):
                declared.update(new)
                kept.add(statement)
        return [statement for statement in self.statements if statement in kept]


def _declarations(node: syntax.Node) -> list[tuple[str, Type]]:
    """The constants that a statement declares, by `const` or by writing their types."""
    if isinstance(node, syntax.Constants):
        return [(name.text, node.type) for name in node.names]
    found = [part for expr in expressions(node) for part in parts(expr)]
    bound = {part.variable for part in found if isinstance(part, Binder)}
    names = [part for part in found if isinstance(part, Name) and part not in bound]
    return [(name.text, name.type) for name in names if name.type is not None]


def statement_at(statements: Sequence[syntax.Statement], offset: int) -> syntax.Statement | None:
    """The one of a file's statements that holds an offset, or ends at it."""
    at = bisect_right(statements, offset, key=lambda statement: statement.offset) - 1
    if at >= 0 and offset <= statements[at].offset + len(statements[at].text):
        return statements[at]
    return None
