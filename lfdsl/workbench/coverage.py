"""Which of an author's entries no test uses."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from lfdsl.api.grammars.grammar import Grammar, TestOutcome
from lfdsl.api.grammars.loading import load
from lfdsl.compiler.lexicon import Entry
from lfdsl.compiler.writing import write_entry
from lfdsl.grammar.library import LIBRARY


def own_entries(grammar: Grammar, files: Sequence[str]) -> list[Entry]:
    """The entries that are not the library's. `files` are the grammar's own and its imports."""
    entries = list(grammar.lexicon.entries)
    if not (imported := [path for path in files[1:] if Path(path).parent == LIBRARY]):
        return entries
    library = load(*imported).lexicon.entries
    words, written = {entry.words for entry in library}, set(map(write_entry, library))
    return [e for e in entries if e.words not in words or write_entry(e) not in written]


def unused_entries(entries: Sequence[Entry], outcomes: Iterable[TestOutcome]) -> list[Entry]:
    """Those of `entries` that are in the best reading of no test that passed."""
    readings = [o.result.readings[0] for o in outcomes if o.passed and o.result.readings]
    used = {entry for reading in readings for entry in reading.trace.entries()}
    # An entry that captures a token is used through a copy, which has the token's value.
    copies = {(entry.words, entry.template) for entry in used.difference(entries)}
    return [e for e in entries if e not in used and (e.words, e.template) not in copies]
