"""Turns the choices that users made, when they were asked, into labels."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from lfdsl.api.grammars.grammar import Grammar
from lfdsl.compiler.search_settings import SCHEMA
from lfdsl.grammar.corpora import BadRow, RawDialogue, RawTurn
from lfdsl.logic.limits import LfdslError
from lfdsl.runtime.corpus.transcripts import RawFile


def with_choices(files: Sequence[RawFile], grammar: Grammar) -> Iterator[RawFile]:
    """The files, with each log that holds choices split into a labelled file and what is left.

    What is left is the dialogues in which the system spoke, since only they can teach more.
    """
    for file in files:
        dialogues = [] if file.labels else [r for r in file.rows if isinstance(r, RawDialogue)]
        labelled = [row for dialogue in dialogues if (row := _labelled(dialogue, grammar))]
        if not labelled:
            yield file
            continue
        if SCHEMA in grammar.lexicon.scorers:
            raise LfdslError(
                f"{file.path}: choices among a database's answers are learned with that database;"
                " give --db, or call train_on_answers"
            )
        yield RawFile(file.path, labelled, labels=True)
        rest = [row for row in file.rows if isinstance(row, BadRow) or _has_acts(row)]
        if rest:
            yield file._replace(rows=rest)


def _has_acts(dialogue: RawDialogue) -> bool:
    return any(turn.acts for turn in dialogue.turns)


def _labelled(row: RawDialogue, grammar: Grammar) -> RawDialogue | None:
    """A dialogue up to its last choice. Earlier turns mean what `grammar` makes of them."""
    last = max((k for k, turn in enumerate(row.turns) if turn.chosen), default=-1)
    dialogue = grammar.dialogue(row.today)
    turns: list[RawTurn] = []
    for turn in row.turns[: last + 1]:
        with suppress(LfdslError):  # a form that cannot be read is reported with the other labels
            if turn.speaker != "user":
                turns.append(turn)
                for act, form in turn.acts:
                    dialogue.tell(act, form)
            elif turn.chosen:
                turns.append(turn._replace(form=turn.chosen))
                dialogue.add(turn.chosen)
            elif lf := dialogue.say(turn.text).lf:
                turns.append(turn._replace(form=str(lf)))
    return row._replace(turns=turns) if turns else None
