"""Which entries no test uses."""

from collections.abc import Iterable

from lfdsl.api import Grammar, TestOutcome
from lfdsl.compiler.lexicon import Entry, Shape
from lfdsl.runtime.results import entries_used


def unused_entries(grammar: Grammar, outcomes: Iterable[TestOutcome]) -> list[Entry]:
    """The entries that are in the best reading of no test that passed."""
    readings = [o.result.readings[0] for o in outcomes if o.passed and o.result.readings]
    used = [entry for reading in readings for entry in entries_used(reading.analysis)]
    known = set(grammar.lexicon.entries)
    # An entry that captures a token is used through a copy, which has the token's value.
    copies: set[tuple[str, Shape]] = {(e.words, e.shape) for e in used if e not in known}
    known.difference_update(used)
    return [e for e in grammar.lexicon.entries if e in known and (e.words, e.shape) not in copies]
