"""Brings what earlier releases stored up to date, so that it means what it did.

Release 0.1 had no `scorer` or `search` statement. A row of weights named `always` stood for both,
and for the rule family `skipping`. Training marked that row with an empty column.

It had no confidence either. Its models keep their best guesses, and are given a threshold, so that
by default they refuse what they are not sure of.
"""

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.compiler.search_settings import CUES, FORMS, SUPERTAGGER, SearchSettings
from lfdsl.logic.terms import NOT, constants

_ROW, _MARK = "always", ""
_MIN_CONFIDENCE = 0.75


def from_format_2(lexicon: Lexicon) -> None:
    """Update a lexicon that was read from a `.lfc` file of format 2."""
    if _ROW in lexicon.weights:
        _state_settings(lexicon)
        lexicon.families |= {"skipping"}


def from_export(lexicon: Lexicon) -> None:
    """Update a compiled source, if it is what release 0.1 exported of a trained grammar."""
    if _MARK in lexicon.weights.get(_ROW, ()) and not lexicon.scorers:
        _state_settings(lexicon)


def _state_settings(lexicon: Lexicon) -> None:
    lexicon.weights[_ROW].pop(_MARK, None)
    lexicon.scorers = frozenset((SUPERTAGGER, FORMS, CUES))
    lexicon.search = SearchSettings(beam=6, margin=10.0, entries=6, antecedents=3, silence=True)
    lexicon.min_confidence = _MIN_CONFIDENCE
    negations = [
        e.words for e in lexicon.entries if NOT in constants(e.template.term) and not e.constants
    ]
    lexicon.weights["logic"] = {f"{words}: ¬": 1.0 for words in negations}
