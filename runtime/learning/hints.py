"""Reads logs into turns with their evidence, and finds what all the logs together hint at."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from lfdsl.logic.terms import Const, Term
from lfdsl.runtime.context import Act, Context
from lfdsl.runtime.learning.corpus import Transcript
from lfdsl.runtime.learning.evidence import LONGEST_SEGMENT, Evidence, segment
from lfdsl.runtime.learning.induction import name_spans
from lfdsl.runtime.learning.names import Hint, Mention, find_aliases
from lfdsl.runtime.learning.trainer import Trainer
from lfdsl.runtime.lookup import SILENCE
from lfdsl.runtime.results import Problem

_KINDS_OF_HINT = (
    (("confirm", "select", "fail"), 1, 0.6),
    (("offer",), 1, 0.85),
    (("confirm",), LONGEST_SEGMENT, 0.6),
)
"""Acts, how many turns ahead they count, and how surely words must lead to one of their values."""
_SURE_SHRUG = 0.75
_ENOUGH = 10
_TAKEN_UP = 0.8


class Logged(NamedTuple):
    """A user's turn, with the system's acts since the one before."""

    number: int
    heard: list[tuple[Act, ...]]
    tokens: list[str]
    names: list[tuple[range, list[Const]]]
    """The longest names in it, left to right, each with the entities that it may be."""
    evidence: Evidence


class Log(NamedTuple):
    opening: Context
    turns: list[Logged]


def read_logs(trainer: Trainer, transcripts: Sequence[Transcript]) -> list[Log]:
    """The logs' turns. Words that turn out to be names are added to the trainer's lexicon."""
    first = [_log(trainer, transcript) for transcript in transcripts]
    wildcards = _wildcards(first)
    for acts, reach, sure in _KINDS_OF_HINT:
        for words, entity in find_aliases([list(_hints(log, acts, reach)) for log in first], sure):
            if entity not in wildcards.values():
                trainer.add_name(words, entity)
    named = [_log(trainer, transcript) for transcript in transcripts] if wildcards else []
    for words, _ in find_aliases([list(_shrugs(log, wildcards)) for log in named], _SURE_SHRUG):
        for entity in wildcards.values():
            trainer.add_name(words, entity)
    logs = [_log(trainer, transcript) for transcript in transcripts]
    turns = [turn for log in logs for turn in log.turns]
    for turn in turns:
        trainer.hear(turn.tokens[:-1])
    uses = {(m.property.act, m.property.predicate.name) for t in turns for m in t.evidence.mentions}
    settable = {role for act, role in uses if act in ("ask", "confirm", "select", "fail")}
    idle = _idle_phrases(turns)
    for turn in turns:
        turn.evidence.settable = settable
        turn.evidence.wildcards = wild = set(wildcards.values())
        turn.evidence.named = {
            e for e, found in _phrases(turn) if e in wild or idle.isdisjoint(found)
        }
    return logs


def _log(trainer: Trainer, transcript: Transcript) -> Log:
    engine, turns, opening = trainer.engine, transcript.turns, transcript.opening()
    tokens = {k: engine.tokens(turn.text) for k, turn in enumerate(turns) if turn.acts is None}
    said = {k: [*t, SILENCE] for k, t in tokens.items() if not isinstance(t, Problem)}
    names = {k: _longest(name_spans(engine.matches(words, opening))) for k, words in said.items()}
    logged, heard = [], list[tuple[Act, ...]]()
    for k, turn in enumerate(turns):
        if turn.acts is not None:
            heard.append(turn.acts)
        elif k in said:
            later = [j for j in range(k + LONGEST_SEGMENT, k, -1) if j in names]
            renamed = {str(e.type): j - k for j in later for _, found in names[j] for e in found}
            answered = bool(k + 1 < len(turns) and turns[k + 1].acts)
            mentions, objects = list(segment(transcript, k)), transcript.objects
            evidence = Evidence(turn.text, objects, mentions, engine.lexicon, answered, renamed)
            logged.append(Logged(next(trainer.numbers), heard, said[k], names[k], evidence))
            heard = []
    return Log(opening, logged)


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
    for *_, tokens, names, evidence in log.turns:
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
    for *_, tokens, names, evidence in log.turns:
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
