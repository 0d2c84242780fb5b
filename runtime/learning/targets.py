"""Asks of a finished grammar whether it can give a turn some form, and what it would take."""

from collections.abc import Sequence

from lfdsl.compiler.lexicon import Entry, Shape
from lfdsl.logic.terms import Term
from lfdsl.runtime.analyses import Analysis
from lfdsl.runtime.context import Context
from lfdsl.runtime.engine import Engine
from lfdsl.runtime.learning.pieces import Pieces
from lfdsl.runtime.learning.steering import Option, Steering, goal_in
from lfdsl.runtime.neighbours import Neighbourhood
from lfdsl.runtime.results import Problem, Reading, Search

_MOST_PARSES = 500
_NEW = -1000.0
"""The score of a new entry, so that as few as possible are proposed."""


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
        scored, skips = lattice.scored, lattice.skip_scores()
    else:
        scored = [(start, end, [(e.weight, e) for e in found]) for start, end, found in matches]
        skips = list(lattice.skips)
    options = [
        Option(start, end, score, entry, pieces.of(entry))
        for start, end, entries in scored
        for score, entry in entries
    ]
    if inventing:
        options += _inventions(
            steering, pieces, shapes, {k for o in options for k in range(*o[:2])}
        )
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
    """Each piece of the goal on each word: in the grammar's own shapes first, on unknown words."""
    form = steering.goal.form
    styled = [*pieces.templated(form), *[pieces.get(s, ()) for s in shapes if not s.holes]]
    costs = dict.fromkeys(pieces.induced(form), 1.0) | dict.fromkeys(styled, 0.0)
    return [
        Option(k, k + 1, _NEW - cost - 2 * (k in known), entry, piece)
        for piece, cost in costs.items()
        if steering.fits(piece)
        for k, word in enumerate(steering.lattice.tokens)
        for entry in [Entry(word, piece.shape, piece.constants, _NEW)]
    ]
