"""Asks of a finished grammar whether it can give a turn some form, and what it would take."""

from collections.abc import Sequence
from itertools import groupby

from lfdsl.compiler.lexicon import Entry, LexicalTemplate
from lfdsl.logic.terms import Term
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.decoding.forced import ForcedDecoder, Option, target_in
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.learning.genlex import Genlex
from lfdsl.runtime.model.results import Problem, Reading, Search
from lfdsl.runtime.scoring.supertagger import SupertaggedLattice

_MOST_PARSES = 500
_NEW = -1000.0
"""The score of a new entry, so that as few as possible are proposed."""
_KNOWN, _UNSTYLED = -100.0, -50.0
"""For a word that the grammar knows, and a shape that it lacks. These outweigh a model's say."""


def reach(decoder: Decoder, text: str, context: Context, target: Term) -> Reading | None:
    """The best reading that has the form `target`, if the grammar has one."""
    found = _search(decoder, text, context, target, inventing=False)
    if found is None:
        return None
    analysis, forced = found
    if decoder.model.trained:
        analysis = decoder.with_form(analysis)
    search = Search(text, forced.lattice, decoder.tables, decoder.semantics)
    return Reading(analysis.term, analysis.score, analysis, search)


def propose(decoder: Decoder, text: str, context: Context, target: Term) -> list[Entry]:
    """The fewest new entries that would give a turn the form `target`, in the grammar's style."""
    found = _search(decoder, text, context, target, inventing=True)
    return [entry for _, _, entry in found[0].leaves() if entry.weight == _NEW] if found else []


def _search(
    decoder: Decoder, text: str, context: Context, target: Term, *, inventing: bool
) -> tuple[Analysis, ForcedDecoder] | None:
    tokens = decoder.tokens(text)
    if isinstance(tokens, Problem):
        return None
    lattice, matches = decoder.lattice(tokens, context, decoder.cache)
    forced = ForcedDecoder(decoder, lattice, context, target_in(decoder, lattice, context, target))
    lexicon = decoder.lexicon
    templates = [t.template for t in lexicon.templates] + [e.template for e in lexicon.entries]
    genlex = Genlex(list(dict.fromkeys(templates)) if inventing else [])
    if isinstance(lattice, SupertaggedLattice):
        scored, lattice.skips = lattice.scored, lattice.skip_scores()
    else:
        scored = [(start, end, [(e.weight, e) for e in found]) for start, end, found in matches]
    skips = list(lattice.skips)
    options = [
        Option(start, end, score, entry, genlex.of(entry))
        for start, end, entries in scored
        for score, entry in entries
    ]
    if inventing:
        known = {k for option in options for k in range(option.start, option.end)}
        known.update(k for k, word in enumerate(tokens) if word in decoder.model.weights["skip"])
        options += _inventions(forced, genlex, templates, known)
    options = [option for option in options if forced.fits(option.supertag)]
    if decoder.model.trained:
        analysis = forced.cover(options, skips)
    else:
        arcs = [(option.start, option.end, [(option.score, option.entry)]) for option in options]
        analysis = forced.parse(arcs, skips, decoder.limits.work, _MOST_PARSES)
    return (analysis, forced) if analysis else None


def _inventions(
    forced: ForcedDecoder, genlex: Genlex, templates: Sequence[LexicalTemplate], known: set[int]
) -> list[Option]:
    """Each piece of the goal on each word, and on each run of unknown words.

    The grammar's own shapes come first, and so do unknown words.
    """
    form, tokens = forced.target.form, forced.lattice.tokens
    runs = [list(run) for old, run in groupby(range(len(tokens)), known.__contains__) if not old]
    spans = [(k, k + 1) for k in range(len(tokens))]
    spans += [(run[0], run[-1] + 1) for run in runs if run[1:]]
    styled = [*genlex.templated(form), *[genlex.get(s, ()) for s in templates if not s.holes]]
    costs = dict.fromkeys(genlex.induced(form), _UNSTYLED) | dict.fromkeys(styled, 0.0)
    return [
        Option(start, end, _NEW + cost + _KNOWN * (start in known), entry, supertag)
        for supertag, cost in costs.items()
        if forced.fits(supertag)
        for start, end in spans
        for entry in [
            Entry(" ".join(tokens[start:end]), supertag.template, supertag.constants, _NEW)
        ]
    ]
