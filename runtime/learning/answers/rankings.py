"""Each turn's best readings, marked right or wrong by their rows, and reduced to their features.

Parsing and running the readings is the dear part of learning, so it is done once for many passes.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from attrs import evolve

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.terms import Term
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.antecedents import Offer
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.model.features import FeatureBlock
from lfdsl.runtime.model.results import Problem
from lfdsl.runtime.scoring.lexical import ScoredTurn

AnswerLoss: TypeAlias = Callable[[Term], float]
"""0 for a form whose answer is the right one, and more for any other."""

_BEAM = 24
_FEWEST, _REACH = 8, 4.0
"""Past so many readings, none is run that scores this much less than a right one."""


class AnsweredTurn(NamedTuple):
    text: str
    loss: AnswerLoss | None
    """None for a turn that is only context for the next."""


class Candidate(NamedTuple):
    right: bool
    fixed: float
    """The part of its score that no feature accounts for: the weights of entries and rules."""
    blocks: tuple[int, ...]
    """Its features, as places in its ranking's `blocks`."""


class Ranking(NamedTuple):
    blocks: list[FeatureBlock]
    candidates: list[Candidate]
    """Best first, by the weights that found them."""

    @property
    def solved(self) -> bool:
        return bool(self.candidates) and self.candidates[0].right

    @property
    def teaches(self) -> bool:
        return len({candidate.right for candidate in self.candidates}) == 2


def searching_widely(lexicon: Lexicon) -> Lexicon:
    """A grammar that keeps more readings, since the right one may lie far down at first."""
    search = lexicon.search
    wider = search._replace(
        beam=max(search.beam, _BEAM),
        margin=search.margin * 1.25,
        entries=search.entries * 3 // 2,
        antecedents=search.antecedents and search.antecedents + 1,
    )
    return evolve(lexicon, search=wider)


def rankings(
    decoder: Decoder, dialogue: Sequence[AnsweredTurn], context: Context
) -> Iterator[tuple[Ranking, Context]]:
    """Each turn with a loss, and its context. The best reading that is right joins the context."""
    for text, loss in dialogue:
        tokens = decoder.tokens(text)
        if isinstance(tokens, Problem):
            yield from [(Ranking([], []), context)] * (loss is not None)
            continue
        turn = decoder.score(decoder.look_up(tokens, context), text)
        analyses = decoder.decode(turn, 1, decoder.cache)[0]
        right = _judged(analyses, loss) if loss else []
        if loss is not None:
            yield _ranking(turn, analyses[: len(right)], right), context
        if analyses:
            taken = analyses[right.index(True) if any(right) else 0]
            offer = Offer(taken.term, decoder.masks, (taken.request,) if taken.request else ())
            context = context.after(offer, decoder.lexicon.window)


def _judged(analyses: Sequence[Analysis], loss: AnswerLoss) -> list[bool]:
    """Whether each is right, as far as those that could rival the best one that is."""
    right: list[bool] = []
    for analysis in analyses:
        if (
            any(right)
            and len(right) >= _FEWEST
            and analysis.score < analyses[right.index(True)].score - _REACH
        ):
            break
        right.append(not loss(analysis.term))
    return right


def _ranking(turn: ScoredTurn, analyses: Sequence[Analysis], right: Sequence[bool]) -> Ranking:
    places: dict[FeatureBlock, int] = {}
    scores: list[float] = []
    candidates = []
    for analysis, is_right in zip(analyses, right, strict=True):
        found = []
        for rows, columns, value in turn.features(analysis):
            block = tuple(map(sys.intern, rows)), tuple(map(sys.intern, columns)), value
            if block not in places:
                places[block] = len(places)
                scores.append(turn.model.score([block]))
            found.append(places[block])
        fixed = analysis.score - sum(scores[place] for place in found)
        candidates.append(Candidate(is_right, round(fixed, 6), tuple(found)))
    return Ranking(list(places), candidates)
