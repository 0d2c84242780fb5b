"""Reads logs into turns with their evidence, and finds what all the logs together hint at."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from attrs import Factory, define

from lfdsl.logic.terms import Const, Term
from lfdsl.runtime.corpus.transcripts import RowProblem, Transcript
from lfdsl.runtime.learning.conversations.evidence import LONGEST_SEGMENT, Evidence, segment
from lfdsl.runtime.learning.entity_names import Hint, Mention, find_aliases
from lfdsl.runtime.learning.induction import name_spans
from lfdsl.runtime.learning.trainer import Trainer
from lfdsl.runtime.model.results import Problem

_KINDS_OF_HINT = (
    (("confirm", "select", "fail"), 1, 0.6),
    (("offer",), 1, 0.85),
    (("confirm",), LONGEST_SEGMENT, 0.6),
)
"""Acts, how many turns ahead they count, and how surely words must lead to one of their values."""
_SURE_SHRUG = 0.75
_ENOUGH = 10
_TAKEN_UP = 0.8


@define(eq=False)
class Logged:
    """A user's turn in a log, with the evidence of what it meant."""

    number: int
    """Which of the turns in training it is."""
    place: int
    """Which of its conversation's turns it is, counting the system's."""
    tokens: list[str]
    evidence: Evidence
    names: list[tuple[range, list[Const]]] = Factory(list)
    """The longest names in it, left to right, each with the entities that it may be."""


class Log(NamedTuple):
    transcript: Transcript
    turns: list[Logged]


def read_logs(
    trainer: Trainer, transcripts: Sequence[Transcript], report: Callable[[RowProblem], None]
) -> list[Log]:
    """The logs' turns. Words that turn out to be names are added to the trainer's lexicon."""
    logs = [_log(trainer, transcript, report) for transcript in transcripts]
    _find_names(trainer, logs)
    wildcards = _wildcards(logs)
    aliases = [
        (words, entity)
        for acts, reach, sure in _KINDS_OF_HINT
        for words, entity in find_aliases([list(_hints(log, acts, reach)) for log in logs], sure)
        if entity not in wildcards.values()
    ]
    _add_names(trainer, aliases, logs)
    if wildcards:
        shrugs = find_aliases([list(_shrugs(log, wildcards)) for log in logs], _SURE_SHRUG)
        _add_names(trainer, [(words, e) for words, _ in shrugs for e in wildcards.values()], logs)
    turns = [turn for log in logs for turn in log.turns]
    uses = {(m.property.act, m.property.predicate.name) for t in turns for m in t.evidence.mentions}
    settable = {role for act, role in uses if act in ("ask", "confirm", "select", "fail")}
    idle, wild = _idle_phrases(turns), set(wildcards.values())
    for turn in turns:
        turn.evidence.settable, turn.evidence.wildcards = settable, wild
        turn.evidence.named = {
            entity for entity, found in _phrases(turn) if entity in wild or idle.isdisjoint(found)
        }
    return logs


def _log(trainer: Trainer, transcript: Transcript, report: Callable[[RowProblem], None]) -> Log:
    turns, opening, lexicon = transcript.turns, transcript.opening(), trainer.decoder.lexicon
    logged = []
    for k, turn in enumerate(turns):
        if turn.acts is not None:
            continue
        if not isinstance(tokens := trainer.hear(turn.text, opening), Problem):
            answered = bool(k + 1 < len(turns) and turns[k + 1].acts)
            mentions = list(segment(transcript, k))
            evidence = Evidence(turn.text, transcript.objects, mentions, lexicon, answered, {})
            logged.append(Logged(next(trainer.numbers), k, tokens, evidence))
        elif tokens.kind != "empty":  # silence is usual in a log
            report(RowProblem(transcript.path, transcript.line, f"turn {k + 1}: {tokens}"))
    return Log(transcript, logged)


def _add_names(trainer: Trainer, names: Sequence[tuple[str, Const]], logs: Sequence[Log]) -> None:
    for words, entity in names:
        trainer.add_name(words, entity)
    if names:
        _find_names(trainer, logs)


def _find_names(trainer: Trainer, logs: Sequence[Log]) -> None:
    for log in logs:
        opening = log.transcript.opening()
        next_named: dict[str, int] = {}
        for turn in reversed(log.turns):
            turn.names = _longest(name_spans(trainer.look_up(turn.tokens, opening).matches))
            ahead = {sort: place - turn.place for sort, place in next_named.items()}
            turn.evidence.renamed = {s: gap for s, gap in ahead.items() if gap <= LONGEST_SEGMENT}
            next_named |= {str(e.type): turn.place for _, found in turn.names for e in found}


def _longest(spans: dict[Const, list[tuple[int, int]]]) -> list[tuple[range, list[Const]]]:
    by_span: dict[tuple[int, int], list[Const]] = {}
    for entity, places in spans.items():
        for span in places:
            by_span.setdefault(span, []).append(entity)
    found: list[tuple[range, list[Const]]] = []
    for start, end in sorted(by_span, key=lambda span: (span[0], -span[1])):
        if not found or start >= found[-1][0].stop:
            found.append((range(start, end), by_span[start, end]))
    return found


def _hints(log: Log, acts: Collection[str], reach: int) -> Iterator[Hint]:
    """Each turn with the values, new to the dialogue, of these acts within `reach` turns of it."""
    known: set[Term] = set()
    for logged in log.turns:
        tokens, names, evidence = logged.tokens, logged.names, logged.evidence
        known.update(entity for _, entities in names for entity in entities)
        said, unnamed, offered = set(), [], set[Term]()
        for turn, _, (act, _, _, values) in evidence.mentions:
            for value in values or ():
                if turn < 0:
                    known.add(value)
                elif act not in acts:
                    offered.add(value)
                elif turn <= reach and isinstance(value, Const) and value.kind == "name":
                    said.add(value)
                    if value not in known and value not in offered and value not in unnamed:
                        unnamed.append(value)
        taken = {position for span, _ in names for position in span}
        yield Hint(Mention(tokens[:-1], taken, unnamed), said, {value.type for value in said})


def _wildcards(logs: Sequence[Log]) -> dict[str, Const]:
    """For a role whose values the system offers, the one that it confirms and never offers."""
    confirmed: Counter[tuple[str, Term]] = Counter()
    offered: Counter[object] = Counter()
    for turn in (turn for log in logs for turn in log.turns):
        for offset, _, (act, role, _, values) in turn.evidence.mentions:
            if offset == 1 and values and act == "confirm":
                confirmed[role.name, values[0]] += 1
            elif offset == 1 and values and act in ("offer", "fail"):
                offered.update([role.name, values[0]])
    found: dict[str, Const] = {}
    for (name, value), times in confirmed.most_common():
        often = times >= _ENOUGH and offered[name] >= _ENOUGH * times
        if often and not offered[value] and isinstance(value, Const):
            found.setdefault(name, value)
    return found


def _shrugs(log: Log, wildcards: Mapping[str, Const]) -> Iterator[Hint]:
    """An answer that names nothing, and after which the system moves on, hints at a wildcard."""
    for logged in log.turns:
        tokens, names, evidence = logged.tokens, logged.names, logged.evidence
        about = {(m.turn, m.property.act, m.property.predicate.name) for m in evidence.mentions}
        asked = {role: value for role, value in wildcards.items() if (-1, "ask", role) in about}
        again = any((1, act, role) in about for act in ("ask", "confirm") for role in asked)
        heard = evidence.answered and not again
        meant = list(asked.values()) if heard and not names else []
        sorts = {value.type for value in asked.values() if heard}
        yield Hint(Mention(tokens[:-1], set(), meant), meant, sorts)


def _phrases(turn: Logged) -> Iterator[tuple[Const, list[tuple[str, ...]]]]:
    """Each entity named, with its name and the word before, and its name and the word after."""
    for span, entities in turn.names:
        for entity in entities:
            name = (entity.key, *turn.tokens[span.start : span.stop])
            before = turn.tokens[span.start - 1] if span.start else ""
            yield entity, [(before, *name), (*name, turn.tokens[span.stop])]


def _idle_phrases(turns: Sequence[Logged]) -> set[tuple[str, ...]]:
    """Phrases with a name in them whose entity the system confirms no more than by chance."""
    seen: Counter[object] = Counter()
    taken_up: Counter[object] = Counter()
    phrases = {}
    for turn in turns:
        confirmed = {
            value
            for offset, _, (act, _, _, values) in turn.evidence.mentions
            for value in values or ()
            if offset > 0 and act == "confirm" and isinstance(value, Const)
        }
        sorts = {value.type for value in confirmed}
        seen.update(sorts)
        taken_up.update(confirmed)
        for entity, found in _phrases(turn):
            if entity.type in sorts:
                seen.update(found)
                taken_up.update(found if entity in confirmed else ())
                phrases.update(dict.fromkeys(found, entity))
    return {
        phrase
        for phrase, entity in phrases.items()
        if seen[phrase] >= _ENOUGH
        if taken_up[phrase] / seen[phrase]
        < min(_TAKEN_UP, 0.15 + taken_up[entity] / seen[entity.type])
    }
