"""When to ask the user and not to guess: tied readings that differ, and actions in doubt."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lfdsl.logic.queries import ORDERS, query_built_in
from lfdsl.logic.terms import constants
from lfdsl.runtime.answering.answers import Answer
from lfdsl.runtime.model.results import Reading


class Doubt(NamedTuple):
    """What has gone wrong since the last turn that was answered."""

    refused: bool = False
    """Whether a request was refused. The user may think that it narrowed what "them" means."""
    asked: str = ""
    """The form of an action that was held back. To say it again is to confirm it."""

    @classmethod
    def of_saved(cls, saved: str) -> "Doubt":
        """`saved` has been restored as a dialogue, so it is a JSON object."""
        match json.loads(saved).get("doubt"):
            case None:
                return cls()
            case [bool(refused), str(asked)]:
                return cls(refused, asked)
        return cls(refused=True)

    def against(self, tied: Sequence[Reading], confirm: bool = False) -> tuple[str, str] | None:
        """The kind and message of the problem that holds an action back, if one does."""
        reading = tied[0]
        if tied[1:]:
            return between(tied)
        if self.asked == str(reading.lf):
            return None
        if self.refused and reading.steps:
            cause = "the last request was refused, so this would act on the answer before it"
        elif reading.skipped:
            cause = f"this would act without regard to `{' '.join(reading.skipped)}`"
        elif reading.corrected:
            cause = "this would act on `{1}`, where you wrote `{0}`".format(*reading.corrected[0])
        elif confirm:
            cause = "this action needs to be confirmed"
        else:
            return None
        return "unsure", f"nothing was done: {cause}. Say it again to go ahead"


NO_DOUBT = Doubt()


def between(readings: Sequence[Reading]) -> tuple[str, str]:
    return "ambiguous", f"ambiguous: this could mean {'; or '.join(str(r.lf) for r in readings)}"


def misfits(answer: Answer) -> bool:
    """Whether a reading makes no sense for the database, and so is no rival of one that does."""
    return answer.problem is not None and answer.problem.kind == "unbound"


def with_different_rows(tried: Sequence[tuple[Reading, Answer]]) -> list[Reading]:
    """The first reading for each outcome. The order of rows counts only if one asks for it."""
    fitting = [pair for pair in tried if not misfits(pair[1])]
    if len(fitting) < 2:
        return [reading for reading, _ in fitting]
    ordered = any(query_built_in(c) in ORDERS for r, _ in fitting for c in constants(r.lf))
    firsts: dict[object, Reading] = {}
    for reading, answer in fitting:
        rows = [tuple(sorted(map(str, row))) for row in answer.rows]
        outcome = tuple(rows) if ordered else frozenset(Counter(rows).items())
        firsts.setdefault((outcome, answer.problem and answer.problem.kind), reading)
    return list(firsts.values())
