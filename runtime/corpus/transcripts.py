"""Dialogues with their forms read, and the turns in them as examples with a context."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from lfdsl.compiler.vocabulary import infer_forms
from lfdsl.grammar.corpora import BadRow, RawDialogue, RawTurn
from lfdsl.grammar.forms import read_expression
from lfdsl.grammar.source import Misspelt
from lfdsl.logic.limits import Limits
from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import Term
from lfdsl.runtime.discourse.antecedents import refers
from lfdsl.runtime.discourse.context import Act, Context


class RowProblem(NamedTuple):
    """Something in a corpus file that could not be used."""

    path: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: warning: {self.message}"


class Turn(NamedTuple):
    """A user's turn has `acts` of None. `lf` is None where there is no label that can be read."""

    text: str
    lf: Term | None = None
    acts: tuple[Act, ...] | None = None
    kind: str | None = None


class Transcript(NamedTuple):
    path: str
    line: int
    turns: list[Turn]
    today: datetime.date | None
    objects: tuple[str, ...]

    def opening(self) -> Context:
        return Context(self.today or datetime.date.today())


class RawFile(NamedTuple):
    """`labels` says whether users' turns are to be read with their forms."""

    path: str
    rows: Sequence[RawDialogue | BadRow]
    labels: bool


def read_files(
    files: Sequence[RawFile], signature: Signature, limits: Limits
) -> tuple[list[list[Transcript]], list[RowProblem]]:
    """The conversations of each file. What their forms lack is declared in `signature`."""
    dialogues = [(f, row) for f in files for row in f.rows if isinstance(row, RawDialogue)]
    texts = [text for f, row in dialogues for turn in row.turns for text in _forms(turn, f.labels)]
    objects = {name for _, row in dialogues for name in row.objects}
    exprs, forms = {}, dict[str, Term | Misspelt]()
    for text in dict.fromkeys(texts):
        try:
            exprs[text] = read_expression(text, None, limits.depth)
        except Misspelt as error:
            forms[text] = error
    forms |= infer_forms(exprs, signature, limits, objects)
    read: list[list[Transcript]] = []
    problems = []
    for path, rows, labels in files:
        read.append([])
        for row in rows:
            if isinstance(row, BadRow):
                problems.append(RowProblem(path, *row))
            elif row.turns:
                turns = []
                for number, raw in enumerate(row.turns, start=1):
                    turn, mistakes = _turn(raw, labels, forms)
                    where = f"turn {number}: " if len(row.turns) > 1 else ""
                    problems += [RowProblem(path, raw.line, where + text) for text in mistakes]
                    turns.append(turn)
                read[-1].append(Transcript(path, row.turns[0].line, turns, *row[1:]))
    return read, problems


def _forms(turn: RawTurn, labels: bool) -> Iterable[str]:
    return filter(None, [turn.form if labels else None, *[form for _, form in turn.acts]])


def _turn(
    raw: RawTurn, labels: bool, forms: Mapping[str, Term | Misspelt]
) -> tuple[Turn, list[str]]:
    mistakes = []

    def read(text: str | None, what: str) -> Term | None:
        form = forms[text] if text else None
        if isinstance(form, Misspelt):
            mistakes.append(f"{what} cannot be read at column {form.span[0] + 1}: {form.message}")
        elif form is not None and refers(form):
            mistakes.append(f"{what} holds a reference, and must be complete")
        else:
            return form
        return None

    if raw.speaker == "user":
        if labels and not raw.form:
            mistakes.append("this turn has no form")
        return Turn(
            raw.text, read(raw.form if labels else None, "the form"), None, raw.kind
        ), mistakes
    acts = []
    for kind, text in raw.acts:
        act = Act(kind, read(text, f"the form of `{kind}`"))
        if mistake := act.mistake():
            mistakes.append(mistake)
        else:
            acts.append(act)
    return Turn(raw.text, None, tuple(acts)), mistakes
