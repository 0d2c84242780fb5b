"""A turn's result together with its answer."""

import html
from typing import Any

from attrs import define

from lfdsl.logic.terms import Term
from lfdsl.runtime.answering.answers import Answer, Row
from lfdsl.runtime.model.results import Problem, Result


@define(repr=False)
class Reply:
    """How a turn was read, and what the database said."""

    result: Result
    answer: Answer
    """If the turn has no reading, this has no rows and holds the same problem."""

    @property
    def lf(self) -> Term | None:
        return self.result.lf

    @property
    def rows(self) -> list[Row]:
        return self.answer.rows

    @property
    def problem(self) -> Problem | None:
        """Why the turn was not read, or else why it was not answered."""
        return self.answer.problem

    def to_json(self, notation: str = "unicode") -> dict[str, Any]:
        """The result's JSON with the answer's, and the names of the columns."""
        read, answered = self.result.to_json(notation), self.answer.to_json()
        problem = read["problem"] or answered["problem"]
        return read | {"columns": list(self.answer.columns)} | answered | {"problem": problem}

    def __repr__(self) -> str:
        skipped = [f"skipped: {' '.join(self.result.skipped)}"] if self.result.skipped else []
        return "\n".join([*([str(self.lf)] if self.lf else []), *skipped, str(self.answer)])

    def _repr_html_(self) -> str:
        lines = [f"<code>{html.escape(str(self.lf))}</code>"] if self.lf else []
        if self.result.skipped:
            lines.append(f"skipped: {html.escape(' '.join(self.result.skipped))}")
        return "".join(f"<p>{line}</p>" for line in lines) + self.answer._repr_html_()
