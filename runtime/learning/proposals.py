"""Proposes entries to a grammar's author: those that would give a turn the form that it lacks."""

from itertools import groupby

from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.terms import Term
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.decoding.forced import ForcedDecoder, Option
from lfdsl.runtime.decoding.oracle import best_forced, force
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.learning.genlex import Genlex
from lfdsl.runtime.learning.typology import typology_of
from lfdsl.runtime.model.features import SKIP

_NEW = -1000.0
"""The score of a new entry, so that as few as possible are proposed."""
_KNOWN, _UNSTYLED = -100.0, -50.0
"""For a word that the grammar knows, and a template that it lacks. These outweigh a model's say."""


def propose(decoder: Decoder, text: str, context: Context, form: Term) -> list[Entry]:
    """The fewest new entries that would give a turn this form, in the grammar's style."""
    forced = force(decoder, text, context, form)
    found = forced and best_forced(forced, _inventions(forced))
    return [entry for _, _, entry in found.leaves() if entry.weight == _NEW] if found else []


def _inventions(forced: ForcedDecoder) -> list[Option]:
    """Each supertag of the target on each word, and on each run of unknown words."""
    lexicon, form, (tokens, _, matches, _) = (
        forced.decoder.lexicon,
        forced.target.form,
        forced.turn.utterance,
    )
    known = {k for start, end, _ in matches for k in range(start, end)}
    known.update(k for k, word in enumerate(tokens) if word in forced.turn.model.weights[SKIP.name])
    runs = [list(run) for old, run in groupby(range(len(tokens)), known.__contains__) if not old]
    spans = [(k, k + 1) for k in range(len(tokens))]
    spans += [(run[0], run[-1] + 1) for run in runs if run[1:]]
    templates = list(
        dict.fromkeys(
            [t.template for t in lexicon.templates] + [e.template for e in lexicon.entries]
        )
    )
    genlex = Genlex(templates, typology_of([form]))
    styled = [*genlex.templated(form), *[genlex.get(t, ()) for t in templates if not t.holes]]
    costs = dict.fromkeys(genlex.induced(form), _UNSTYLED) | dict.fromkeys(styled, 0.0)
    options = []
    for supertag, cost in costs.items():
        for start, end in spans if forced.fits(supertag) else ():
            entry = Entry(" ".join(tokens[start:end]), supertag.template, supertag.constants, _NEW)
            options.append(
                Option(start, end, _NEW + cost + _KNOWN * (start in known), entry, supertag)
            )
    return options
