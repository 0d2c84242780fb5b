"""The operators, and what the modules below `terms` know of a constant."""

import re
from collections.abc import Sequence
from typing import Protocol

from lfdsl.logic.types import Type

NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
TRUTH_FUNCTIONS = ("∧", "∨", "¬", "→", "↔")
ORDERINGS = ("<", ">", "≤", "≥")
COMPARISONS = ("=", "≠", *ORDERINGS)
QUANTIFIERS = ("∃", "∀")


class DeclaredSymbols(Protocol):
    """A `terms.Const`. Terms print themselves, so printing and all below it cannot import them."""

    name: str
    type: Type
    kind: str
    key: str
    shown: bool
    twin: bool
    parameters: tuple[Type, ...]
    result: str | int

    @property
    def family(self) -> Sequence["DeclaredSymbols"]: ...
