"""The chance that a reading is right: a logistic model over a few kinds of evidence.

Its weights are the row `confidence`. Training fits them, starting from `PRIOR`, which also serves a
grammar that has none of its own.
"""

import math
from collections.abc import Container, Mapping, Sequence, Set
from typing import TypeAlias

from lfdsl.logic.terms import Const, constants
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.model.features import FORM, RARITY, SKIP, count
from lfdsl.runtime.model.weights import ANY_WORD
from lfdsl.runtime.parsing.lattice import NEVER
from lfdsl.runtime.parsing.lookup import is_name
from lfdsl.runtime.scoring.form_features import BREAKS_A_CONSTRAINT, REPEATS
from lfdsl.runtime.scoring.lexical import ScoredTurn

Grounds: TypeAlias = dict[str, float]
"""The evidence for a reading: a value for each of some columns of the row `confidence`."""

PRIOR: Grounds = {
    "bias": 0.3,
    "lead": 0.18,
    "close lead": 0.3,
    "rivals": -0.25,
    "support for entries": 0.2,
    "few entries": -2.5,
    "nothing new": 2.3,
    "share skipped": -1.8,
    "skipped though wanted": -0.4,
    "skipped though seldom": -0.3,
    "skipped though rare": -1.1,
    "names skipped": -2.0,
    "logic passed over": -4.0,
    "corrections": -0.2,
    "unseen in forms": -0.7,
    "breaks a constraint": -1.0,
    "repeats": -1.7,
    "no names": -1.0,
    "answers a question": 1.0,
}
"""Round numbers that serve corpora of several kinds and sizes."""

NEVER_SOFTENED = ("names skipped", "logic passed over")
"""Fitting may only make these harsher. Corpora have too few such mistakes to show their cost."""

_CLEAR, _CLOSE, _RIVAL = 12.0, 4.0, 8.0
"""In points of score: a lead past which more says nothing; a close one; one that leaves a rival."""
_MOST_FOR_A_WORD = 4.0
_SELDOM = -1.0
"""A word whose skipping scores less than this was seldom skipped in training."""
_MOST_SUPPORT = 15.0


def probability(grounds: Grounds, weights: Mapping[str, float]) -> float:
    total = sum([value * weights.get(name, 0.0) for name, value in grounds.items()])
    return 1 / (1 + math.exp(min(50.0, -total)))


def grounds_for(
    turn: ScoredTurn, analysis: Analysis, rivals: Sequence[Analysis], filler: Container[int]
) -> Grounds:
    """The evidence for one analysis. `filler` are the positions of words that are free to skip."""
    leads = [analysis.score - rival.score for rival in rivals]
    lead, said = min(leads, default=_CLEAR), set(constants(analysis.term))
    return {
        "bias": 1.0,
        "lead": min(lead, _CLEAR),
        "close lead": min(lead, _CLOSE),
        "rivals": sum(each < _RIVAL for each in leads),
        **_of_the_words(turn, analysis, said, filler),
        **_of_the_form(turn, analysis, said),
    }


def usual_skips(turn: ScoredTurn) -> list[float]:
    """The score of skipping each token, going by training alone: a new word costs nothing more."""
    usual = turn.model.weights[SKIP.name]
    return [usual.get(token, 0.0) + usual[ANY_WORD] for token in turn.utterance.tokens]


def _of_the_words(
    turn: ScoredTurn, analysis: Analysis, said: Set[Const], filler: Container[int]
) -> Grounds:
    """How gladly the model used the words that it used, and passed over the rest."""
    tokens, words = turn.utterance[:2]
    rarity = turn.model.weights.get(RARITY.name, {})
    skipped = {k for k in analysis.skipped() if k < words and k not in filler}
    used = {(start, end): entry for start, end, entry in analysis.leaves() if end <= words}
    skips = usual_skips(turn)
    support, wanted, names = 0.0, 0.0, set()
    for start, end, scored in turn.spans():
        if entry := used.get((start, end)):
            support += sum(s - sum(skips[start:end]) for s, e in scored if e is entry)
        elif start in skipped and end - 1 in skipped:
            lost = [(s, e) for s, e in scored if e.constants and said.isdisjoint(e.constants)]
            gain = max([score for score, _ in lost], default=NEVER) - sum(skips[start:end])
            wanted += min(_MOST_FOR_A_WORD, max(0.0, gain))
            # Some names are also common words, such as "may", and those are often skipped.
            seldom_skipped = sum(skips[start:end]) < _SELDOM
            if (seldom_skipped or tokens[start].isdecimal()) and any(is_name(e) for _, e in lost):
                names.add(end)
    costs = [_SELDOM - skips[k] for k in skipped]
    return {
        "support for entries": min(_MOST_SUPPORT, support / max(1, len(used))),
        "few entries": 0.0 if analysis.moves else 1 / (1 + len(used)),
        "nothing new": bool(analysis.moves) and not used,
        "share skipped": len(skipped) / words,
        "skipped though wanted": wanted,
        "skipped though seldom": sum(min(_MOST_FOR_A_WORD, max(0.0, cost)) for cost in costs),
        "skipped though rare": sum(rarity.get(tokens[k], 0.0) for k in skipped),
        "names skipped": len(names),
    }


def _of_the_form(turn: ScoredTurn, analysis: Analysis, said: Set[Const]) -> Grounds:
    """How like the forms of training this one is, and how well it suits the dialogue."""
    weights, noted = turn.model.weights, count(analysis.notes)
    named = any(not constant.parameters and constant.type != "t" for constant in said)
    # What a written entry was made to say is new to the model, and none the worse for that.
    unseen = 0 if turn.is_pinned else sum(c not in weights.get(row, ()) for row, c in noted)
    return {
        "unseen in forms": math.log1p(unseen),
        "breaks a constraint": noted[FORM.name, BREAKS_A_CONSTRAINT],
        "repeats": noted[FORM.name, REPEATS] > 0 and not turn.is_pinned,
        "no names": not (named or analysis.moves),
        "answers a question": answers(turn, analysis),
    }


def answers(turn: ScoredTurn, analysis: Analysis) -> bool:
    """Whether an analysis states something that the system has asked for."""
    asked = [p.predicate for p in turn.utterance.context.properties() if p.values is None]
    states = bool(asked) and not set(constants(analysis.parse.term)).isdisjoint(asked)
    return states or any(move.kind == "answer" for move in analysis.moves)
