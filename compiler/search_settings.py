"""How a grammar is to be searched and scored: what its `scorer` and `search` statements say."""

import math
from typing import NamedTuple

SUPERTAGGER, FORMS, CUES, SCHEMA = SCORERS = ("supertagger", "forms", "cues", "schema")
"""What may add to fixed weights: the words around an entry; features of the whole form; the words
of a turn, as evidence for its steps in context; and how well words match a database's schema."""


class SearchSettings(NamedTuple):
    """By default nothing is pruned, so the search is exact."""

    beam: int = 0
    """How many parses are resolved and ranked. With 0, all that could be among the best."""
    margin: float = math.inf
    """How far behind the best an entry or an analysis may score, and be kept."""
    entries: int = 0
    """How many entries within the margin are kept for a span. With 0, all."""
    antecedents: int = 0
    """In how many antecedents a step searches for deletions. With 0, in all."""
    silence: bool = False
    """Whether each turn ends in the silent word `∅`, whose entries supply what no word says."""
    repairs: bool = False
    """Whether a misspelt word is corrected, and a negation that was passed over is enforced."""


EXACT = SearchSettings()

_LARGEST = 1_000_000


def changed(settings: SearchSettings, name: str, value: float | None) -> SearchSettings:
    """`settings` with one more stated. Raises `ValueError` with what that one takes."""
    kind = type(getattr(EXACT, name))
    if kind is bool and value is not None:
        raise ValueError(f"`{name}` takes no number")
    if kind is not bool and (value is None or not 0 <= value <= _LARGEST or kind(value) != value):
        whole = "whole " * (kind is int)
        raise ValueError(f"`{name}` takes a {whole}number from 0 to {_LARGEST:,}")
    return settings._replace(**{name: kind(True if value is None else value)})


def stated(settings: SearchSettings) -> dict[str, float | None]:
    """The settings that are not the default, as `changed` takes them."""
    differing = [(k, v) for k, v in settings._asdict().items() if v != getattr(EXACT, k)]
    return {name: None if value is True else value for name, value in differing}
