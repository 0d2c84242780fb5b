"""The oracle: whether a grammar can give a turn some form at all, whatever its weights prefer."""

from collections.abc import Iterable

from lfdsl.logic.terms import Term
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.decoding.forced import ForcedDecoder, Option, target_in
from lfdsl.runtime.decoding.supertags import Supertag
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.model.results import Problem, Reading

_PATIENCE = 500


def oracle_reading(decoder: Decoder, text: str, context: Context, form: Term) -> Reading | None:
    """The best reading of a turn that has this form, if the grammar has one."""
    if decoder.written and (reading := oracle_reading(decoder.written, text, context, form)):
        return reading
    forced = force(decoder, text, context, form)
    analysis = best_forced(forced) if forced else None
    if forced is None or analysis is None:
        return None
    return decoder.reading(text, forced.turn, analysis, decoder.cache)


def force(decoder: Decoder, text: str, context: Context, form: Term) -> ForcedDecoder | None:
    """A decoder that is forced to `form`; None if the turn is empty or too long."""
    tokens = decoder.tokens(text)
    if isinstance(tokens, Problem):
        return None
    turn = decoder.score(decoder.look_up(tokens, context))
    return ForcedDecoder(decoder, turn, target_in(decoder, turn, form))


def best_forced(forced: ForcedDecoder, new: Iterable[Option] = ()) -> Analysis | None:
    """The best analysis with the target's form, from the lexicon's entries and any `new` ones."""
    decoder, turn = forced.decoder, forced.turn
    known = [
        Option(start, end, score, entry, Supertag(entry.template, entry.constants))
        for start, end, scored in turn.spans()
        for score, entry in scored
    ]
    options = [option for option in (*known, *new) if forced.fits(option.supertag)]
    if decoder.lexicon.search.beam and turn.skipping:  # too ambiguous to try every parse
        return next(forced.cover(options, turn.skips()), None)
    spans = [(option.start, option.end, [(option.score, option.entry)]) for option in options]
    return forced.parse(spans, turn.skips(), decoder.limits.work, _PATIENCE)
