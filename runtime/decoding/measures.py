"""Chooses what a comparison compares, where no word says: "over 200 dollars" is about the fare."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import Const
from lfdsl.logic.types import Masks, Type, simple
from lfdsl.runtime.model.features import LOGIC
from lfdsl.runtime.scoring.lexical import ScoredTurn

MEASURE: Type = ("e", "e")

_MENTIONED, _REACH = 12.0, 4
"""What a measure gains if one of so many words before the comparison means it: "price over 9"."""
_BY_SHARE, _LEAST_SHARE = 3.0, 0.02
"""A measure gains this for each log of its share of the data's comparisons, plus a little."""


class Measure(NamedTuple):
    function: Const
    sort: str
    """The sort of the values that it is compared with."""
    score: float


def measure_column(function: Const, sort: str) -> str:
    """The column of the row `logic` with the share of the data's comparisons that are like this."""
    return f"comparing {function.name} with {sort}"


def measures(
    signature: Signature, masks: Masks, turn: ScoredTurn, start: int, sorts: Sequence[str]
) -> list[Measure]:
    """The functions that a comparison at `start` could be about, if its values may have `sorts`.

    A plain number fits any amount, but only if that is mentioned or no other sort fits anything.
    """
    mentioned = {
        constant.name
        for _, end, entries in turn.utterance.matches
        if start - _REACH < end <= start
        for constant in max(entries, key=lambda entry: entry.weight).constants
    }
    functions = [function for function in signature.functions() if simple(function.type) == MEASURE]
    pairs = [(f, sort) for f in functions for sort in sorts if f.result == sort != "i"]
    if "i" in sorts:
        amounts = [
            f
            for f in functions
            if _is_an_amount(str(f.result), masks) and (f, f.result) not in pairs
        ]
        pairs += [(f, "i") for f in amounts if f.name in mentioned or not pairs]
    found = []
    for function, sort in pairs:
        share = turn.model.weight(LOGIC.name, measure_column(function, sort))
        score = _BY_SHARE * math.log(share + _LEAST_SHARE)
        found.append(Measure(function, sort, score + _MENTIONED * (function.name in mentioned)))
    return found


def _is_an_amount(sort: str, masks: Masks) -> bool:
    return masks.is_below(sort, "i") and not any(masks.is_below(sort, s) for s in ("date", "time"))
