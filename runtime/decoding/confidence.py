"""The chance that a reading is right: a logistic model over a few kinds of evidence.

Its weights are the row `confidence`. Training fits them, starting from `PRIOR`, which also serves a
grammar that has none of its own.
"""

import math
from collections.abc import Container, Mapping, Sequence
from typing import TypeAlias

from lfdsl.logic.terms import constants
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.model.features import RARITY, SKIP
from lfdsl.runtime.parsing.lookup import is_name
from lfdsl.runtime.scoring.form_features import BREAKS_A_CONSTRAINT
from lfdsl.runtime.scoring.lexical import ScoredTurn

Grounds: TypeAlias = dict[str, float]
"""The evidence for a reading: a value for each of some columns of the row `confidence`."""

PRIOR: Grounds = {
    "bias": -0.5,
    "lead": 0.4,
    "answers": 1.5,
    "logic passed over": -4.0,
    "names": -3.0,
    "nothing said": -5.0,
}

_CLEAR, _CLOSE = 12.0, 4.0


def probability(grounds: Grounds, weights: Mapping[str, float]) -> float:
    total = sum(value * weights.get(name, 0.0) for name, value in grounds.items())
    return 1 / (1 + math.exp(min(50.0, -total)))


def grounds_for(
    turn: ScoredTurn, analysis: Analysis, rivals: Sequence[Analysis], filler: Container[int]
) -> Grounds:
    tokens, words = turn.utterance[:2]
    weights = turn.model.weights
    skip, rarity = weights[SKIP.name], weights.get(RARITY.name, {})
    lead = analysis.score - max((rival.score for rival in rivals), default=-math.inf)
    leaves = analysis.leaves()
    typed = [leaf for leaf in leaves if leaf[1] <= words]
    skipped = {k for k in analysis.skipped() if k < words and k not in filler}
    said = set(constants(analysis.term))
    skips = turn.skips() or [0.0] * len(tokens)
    static = contextual = names = 0.0
    best_ctx = -10.0
    for start, end, scored in turn.spans():
        if start in skipped and end - 1 in skipped:
            lost = [(s, e) for s, e in scored if e.constants and said.isdisjoint(e.constants)]
            if lost:
                usual = max(e.weight for _, e in lost) - sum(
                    skip.get(t, 0.0) for t in tokens[start:end]
                )
                static += min(4, max(0.0, usual))
                c = max(s for s, _ in lost) - sum(skips[start:end])
                contextual += min(4, max(0.0, c))
                best_ctx = max(best_ctx, c)
                names += usual > -1 and any(is_name(e) for _, e in lost)
    margins = [turn.score_entries(i, j, [e])[0][0] - sum(skips[i:j]) for i, j, e in typed]
    unseen = 0
    broken = 0
    unseen = broken = 0
    for rows, columns, _ in analysis.notes:
        for row in rows:
            found = weights.get(row, {})
            for column in columns:
                unseen += column not in found
                broken += column == BREAKS_A_CONSTRAINT
    return {
        "bias": 1.0,
        "lead": min(lead, _CLEAR),
        "close": min(lead, _CLOSE),
        "rivals": float(sum(analysis.score - r.score < 8 for r in rivals)),
        "static": static,
        "contextual": contextual,
        "best_ctx": min(best_ctx, 5),
        "names": names,
        "costly skips": sum(min(3, max(0.0, -skip.get(tokens[k], 0.0) - 1)) for k in skipped),
        "rare skipped": sum(rarity.get(tokens[k], 0.0) for k in skipped),
        "rare used": sum(
            rarity.get(tokens[i], 0.0)
            for i, j, e in typed
            if j == i + 1 and not any(not c.parameters for c in e.constants)
        ),
        "weakest": min([10.0, *margins]),
        "rare entry": -min([0.0, *[e.weight for _, _, e in leaves]]),
        "length": math.log(words),
        "size": math.log(len(said) + 1),
        "share skipped": len(skipped) / words,
        "nothing said": float(not typed and not analysis.moves),
        "nothing new": float(not typed and bool(analysis.moves)),
        "no names": float(
            not analysis.moves and not any(not c.parameters and c.type != "t" for c in said)
        ),
        "unseen": math.log1p(unseen),
        "broken": float(broken),
        "nested": float(analysis.term.key.count("λ") > 1),
        "answers": float(
            any(m.kind == "answer" for m in analysis.moves)
            or any(
                p.values is None and p.predicate in constants(analysis.parse.term)
                for p in turn.utterance.context.properties()
            )
        ),
        "moves": float(len(analysis.moves)),
        "far": float(any(m.source.distance > 1 for m in analysis.moves)),
        "dropped": float(sum(m.dropped.bit_count() for m in analysis.moves)),
        "fresh": float(bool(turn.utterance.context.offers) and not analysis.moves),
    }
