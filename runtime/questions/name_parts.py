"""Finds a name by some of its words, as "zeppelin" finds Led Zeppelin, or by its plural."""

from collections.abc import Sequence

from lfdsl.compiler.lexicon import NameSource
from lfdsl.logic.terms import Const
from lfdsl.runtime.parsing.lookup import Lookup, is_name
from lfdsl.runtime.questions.schema_matching import SchemaMatcher

_SHORTEST = 3
_MOST_NAMES = 30
"""Words that this many names hold single out none."""


class NameParts:
    def __init__(self, names: NameSource | None, lookup: Lookup, matcher: SchemaMatcher) -> None:
        self._names = names
        self._lookup = lookup
        self._matcher = matcher

    def run_together(self, tokens: Sequence[str]) -> list[Const]:
        """The names that are these words with no space between, as `SouthCarolina` is."""
        if min(map(len, tokens)) < _SHORTEST:
            return []
        entries = self._lookup.phrases.get("".join(tokens), ())
        return [entry.constants[0] for entry in entries if is_name(entry)]

    def holding(self, tokens: Sequence[str]) -> list[tuple[Const, bool]]:
        """Of each sort, a name that these words are part of, and whether it is the only one."""
        if self._names is None or len("".join(tokens)) < _SHORTEST:
            return []
        by_sort: dict[object, dict[Const, bool]] = {}
        for last in sorted(self._matcher.singulars(tokens[-1])):
            words = [*tokens[:-1], last]
            entries = self._names.holding(words, _MOST_NAMES)
            for entry in filter(is_name, entries):
                whole = entry.words == " ".join(words)
                if whole or len(entries) < _MOST_NAMES:
                    by_sort.setdefault(entry.constants[0].type, {})[entry.constants[0]] = whole
        found = [[c for c in names if names[c]] or list(names) for names in by_sort.values()]
        return [(names[0], len(names) == 1) for names in found]
