"""Says why a turn has no reading."""

from collections.abc import Sequence
from itertools import pairwise

from lfdsl.compiler.combining.rules import RuleSet, State, apart
from lfdsl.compiler.combining.schemata import combinators
from lfdsl.compiler.combining.tables import Tables
from lfdsl.logic.categories import Slash
from lfdsl.logic.evaluation import SortClash
from lfdsl.logic.limits import LfdslError, LimitError
from lfdsl.logic.types import SET
from lfdsl.runtime.decoding.vetting import Verdict
from lfdsl.runtime.discourse.antecedents import references, refers
from lfdsl.runtime.model.results import Problem
from lfdsl.runtime.parsing.chart import Chart, Leaf
from lfdsl.runtime.parsing.kbest import Parse
from lfdsl.runtime.parsing.lookup import Lookup

_MOST_SHOWN = 8


def doubt(
    text: str, verdict: Verdict, least: float, places: Sequence[int], lookup: Lookup
) -> Problem | None:
    """The problem with a best reading, if its confidence is under `least`.

    `places` has the position, among the words typed, of each word that was read.
    """
    if verdict.confidence >= least:
        return None
    if verdict.unknown:
        return unknown_word(text, [places[k] for k in verdict.unknown], lookup)
    if not verdict.unplaced:
        cause = f"the best reading has confidence {verdict.confidence:.2f}, and {least:g} is needed"
        return Problem("unsure", f"not sure what this means: {cause}")
    unplaced = [places[k] for k in verdict.unplaced[:_MOST_SHOWN]]
    words = [word[:60] for word in lookup.tokeniser.as_written(text, unplaced)]
    message = f"not sure what this means: no reading has a place for {_listed(words)}"
    return Problem("unsure", message, words[0], unplaced[0] + 1)


def unknown_word(text: str, unknown: list[int], lookup: Lookup) -> Problem:
    """The problem with the tokens at the positions `unknown`, of which there is at least one."""
    word, *others = lookup.tokeniser.as_written(text, unknown)
    suggestions = lookup.suggestions.for_word(" ".join(lookup.tokeniser.split(word))[:60])
    message = f"unknown word `{word[:60]}`, token {unknown[0] + 1}"
    if others:
        message += f" (also unknown: {_listed([other[:60] for other in others[:_MOST_SHOWN]])})"
    if suggestions:
        message += f"; did you mean {_listed(suggestions, ' or ')}?"
    return Problem("unknown-word", message, word, unknown[0] + 1, suggestions)


def _listed(words: Sequence[str], separator: str = ", ") -> str:
    return separator.join(f"`{word}`" for word in words)


def lacks_an_entity(parse: Parse, tables: Tables) -> bool:
    """Whether a fragment is a set only because an argument is missing, as with "ann likes"."""
    if not parse.fragment or refers(parse.term):
        return False
    how = parse.item.how
    state = tables.states[
        tables.lexical(how.entry.template) if isinstance(how, Leaf) else how.result
    ]
    return isinstance(state.category, Slash) and state.type == SET


def no_antecedent(parse: Parse, has_context: bool) -> Problem:
    wanted = "an earlier request to add to"
    for placeholder, _, _ in references(parse.term):
        sort = "" if placeholder.type == "e" else f" of sort {placeholder.type}"
        wanted = "an earlier set" if placeholder.parameters else f"an earlier entity{sort}"
    cause = "none fits" if has_context else "nothing was said before"
    return Problem("no-antecedent", f"nothing to refer to: this needs {wanted}, and {cause}")


def no_parse(chart: Chart, failure: LfdslError | None, starts: str) -> Problem:
    constituents = _constituents(chart)
    fragments = tuple((words, str(states[0])) for words, states in constituents)
    found = ", ".join(f"`{words}` as {category}" for words, category in fragments[:_MOST_SHOWN])
    found += ", …" * (len(fragments) > _MOST_SHOWN)
    if failure is not None:
        cause = f"sorts clash: {failure}" if isinstance(failure, SortClash) else str(failure)
    elif len(constituents) == 1:
        cause = f"found {found}, but a whole turn is {starts}"
    else:
        cause = f"found {found}, which do not combine{_wrong_side(constituents)}"
    kind = "too-long" if isinstance(failure, LimitError) else "no-parse"
    return Problem(kind, f"no parse: {cause}", fragments=fragments)


def _constituents(chart: Chart) -> list[tuple[str, list[State]]]:
    """The fewest constituents that cover the turn, each with its states, the best first."""
    tables, size = chart.tables, chart.size
    covers: dict[int, list[tuple[int, int]]] = {size: []}
    # Argument clusters and lists of values are steps toward a coordination, and not worth showing.
    shown = sum(
        1 << k for k, s in enumerate(tables.states) if not s.kind.startswith(("cluster", "values"))
    )
    for start in reversed(range(size)):
        ends = [end for end, states in chart.built[start].items() if states.mask & shown]
        options = [[(start, end), *covers[end]] for end in reversed(ends)]
        covers[start] = min(options, key=len, default=covers[start + 1])
    chart.score([(start, end, chart.built[start][end].mask & shown) for start, end in covers[0]])
    constituents = []
    for start, end in covers[0]:
        cell = chart.cells[start][end].built
        ranked = sorted(
            (s for s in cell if shown >> s & 1),
            key=lambda s: (-cell[s], len(tables.names[s]), tables.names[s]),
        )
        words = " ".join(chart.lattice.tokens[start:end])
        constituents.append((words, [tables.states[state] for state in ranked]))
    return constituents


def _wrong_side(constituents: list[tuple[str, list[State]]]) -> str:
    """Where two neighbours would combine in the other order, which wants which."""
    application = RuleSet(combinators(frozenset(["application"])))
    for (first, lefts), (second, rights) in pairwise(constituents):
        left, right = lefts[0], rights[0]
        for found in application.combine(right, apart(left)):
            if found.functor:
                return f"; `{first}` ({left}) wants its {right} on the left"
            return f"; `{second}` ({right}) wants its {left} on the right"
    return ""
