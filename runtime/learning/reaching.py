"""Asks of a finished grammar whether it can give a turn some form, and what it would take."""

from collections.abc import Sequence
from itertools import groupby

from lfdsl.compiler.lexicon import Entry, Shape
from lfdsl.logic.terms import Term
from lfdsl.runtime.analyses import Analysis
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.engine import Engine
from lfdsl.runtime.learning.pieces import Pieces
from lfdsl.runtime.learning.steering import Option, Steering, goal_in
from lfdsl.runtime.parsing.neighbours import Neighbourhood
from lfdsl.runtime.results import Problem, Reading, Search

_MOST_PARSES = 500
_NEW = -1000.0
"""The score of a new entry, so that as few as possible are proposed."""
_KNOWN, _UNSTYLED = -100.0, -50.0
"""For a word that the grammar knows, and a shape that it lacks. These outweigh a model's say."""


def reach(engine: Engine, text: str, context: Context, target: Term) -> Reading | None:
    """The best reading that has the form `target`, if the grammar has one."""
    found = _search(engine, text, context, target, inventing=False)
    if found is None:
        return None
    analysis, steering = found
    if engine.model.trained:
        analysis = engine.with_form(analysis)
    search = Search(text, steering.lattice, engine.tables, engine.meanings)
    return Reading(analysis.term, analysis.score, analysis, search)


def propose(engine: Engine, text: str, context: Context, target: Term) -> list[Entry]:
    """The fewest new entries that would give a turn the form `target`, in the grammar's style."""
    found = _search(engine, text, context, target, inventing=True)
    return [entry for _, _, entry in found[0].leaves() if entry.weight == _NEW] if found else []


def _search(
    engine: Engine, text: str, context: Context, target: Term, *, inventing: bool
) -> tuple[Analysis, Steering] | None:
    tokens = engine.tokens(text)
    if isinstance(tokens, Problem):
        return None
    lattice, matches = engine.lattice(tokens, context, engine.cache)
    steering = Steering(engine, lattice, context, goal_in(engine, lattice, context, target))
    lexicon = engine.lexicon
    shapes = [t.shape for t in lexicon.templates] + [e.shape for e in lexicon.entries]
    pieces = Pieces(list(dict.fromkeys(shapes)) if inventing else [])
    if isinstance(lattice, Neighbourhood):
        scored, lattice.skips = lattice.scored, lattice.skip_scores()
    else:
        scored = [(start, end, [(e.weight, e) for e in found]) for start, end, found in matches]
    skips = list(lattice.skips)
    options = [
        Option(start, end, score, entry, pieces.of(entry))
        for start, end, entries in scored
        for score, entry in entries
    ]
    if inventing:
        known = {k for option in options for k in range(option.start, option.end)}
        known.update(k for k, word in enumerate(tokens) if word in engine.model.weights["skip"])
        options += _inventions(steering, pieces, shapes, known)
    options = [option for option in options if steering.fits(option.piece)]
    if engine.model.trained:
        analysis = steering.cover(options, skips)
    else:
        arcs = [(option.start, option.end, [(option.score, option.entry)]) for option in options]
        analysis = steering.parse(arcs, skips, engine.limits.work, _MOST_PARSES)
    return (analysis, steering) if analysis else None


def _inventions(
    steering: Steering, pieces: Pieces, shapes: Sequence[Shape], known: set[int]
) -> list[Option]:
    """Each piece of the goal on each word, and on each run of unknown words.

    The grammar's own shapes come first, and so do unknown words.
    """
    form, tokens = steering.goal.form, steering.lattice.tokens
    runs = [list(run) for old, run in groupby(range(len(tokens)), known.__contains__) if not old]
    spans = [(k, k + 1) for k in range(len(tokens))]
    spans += [(run[0], run[-1] + 1) for run in runs if run[1:]]
    styled = [*pieces.templated(form), *[pieces.get(s, ()) for s in shapes if not s.holes]]
    costs = dict.fromkeys(pieces.induced(form), _UNSTYLED) | dict.fromkeys(styled, 0.0)
    return [
        Option(start, end, _NEW + cost + _KNOWN * (start in known), entry, piece)
        for piece, cost in costs.items()
        if steering.fits(piece)
        for start, end in spans
        for entry in [Entry(" ".join(tokens[start:end]), piece.shape, piece.constants, _NEW)]
    ]
