"""Why a turn was not read as its author expected."""

from collections import defaultdict
from collections.abc import Iterator

from lfdsl.api.grammars.grammar import Grammar
from lfdsl.compiler.lexicon import is_content
from lfdsl.compiler.writing import entry_term, write_entry
from lfdsl.logic.terms import Const, Term, constants
from lfdsl.runtime.corpus.differences import difference
from lfdsl.runtime.decoding.oracle import oracle_reading
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.learning.proposals import propose
from lfdsl.runtime.model.results import Reading, Result
from lfdsl.workbench.display.figures import Heading, Note, Notes, Section, number, reading_blocks
from lfdsl.workbench.explaining import Explanation

_MOST_SHOWN = 12


def why_not(grammar: Grammar, context: Context, result: Result, expected: Term) -> Explanation:
    """Why `expected` lost to the result's best reading; or else what the grammar lacks for it.

    `context` is the one in which the turn was read.
    """
    if result.lf == expected:
        return Explanation([Notes([Note("expected", "that is the best reading")])])
    facts = [Note("expected", expected)]
    if result.lf is not None:
        facts.append(Note("diff", str(difference(expected, result.lf))))
    blocks: list[Section]
    if wanted := oracle_reading(grammar.decoder, result.text, context, expected):
        blocks = [Heading("The expected reading lost"), *reading_blocks(wanted)]
        if result.readings:
            facts += _comparison(grammar, result.readings[0], wanted)
    else:
        blocks = [Heading("No derivation of the expected reading was found")]
        facts += _lacking(grammar, context, result, expected)
    return Explanation([*blocks, Notes(facts)])


def _shares(grammar: Grammar, reading: Reading) -> dict[str, float]:
    """The score of each entry and feature of a reading. They add up to its score."""
    shares: dict[str, float] = defaultdict(float)
    for entry in reading.trace.entries():
        shares[write_entry(entry, grammar.lexicon.categories)] += entry.weight
    features = reading.trace.features()
    for (row, column), times in features.items():
        if weight := grammar.decoder.model.weight(row, column):
            shares[f"{row}: {column}"] += times * weight
    if round(rest := reading.score - sum(shares.values()), 6):
        shares["the rules' own weights"] = rest
    return shares


def _comparison(grammar: Grammar, best: Reading, wanted: Reading) -> Iterator[Note]:
    """What moving from the best reading to the wanted one loses and gains, the worst first."""
    theirs, ours = _shares(grammar, best), _shares(grammar, wanted)
    margin = wanted.score - best.score
    if round(margin, 6) > 0:
        yield Note("ahead", "it scores higher, but the search stopped before it", margin)
    elif round(margin, 6):
        yield Note("behind", f"{number(wanted.score)} against {number(best.score)}", margin)
    else:
        yield Note("tied", "the other came first; a weight such as `@ 1` decides it", 0)
    rows = []
    for name in {**ours, **theirs}:
        change = ours.get(name, 0) - theirs.get(name, 0)
        if name not in theirs or name not in ours:
            rows.append(Note("  only it has" if name in ours else "  it lacks", name, change))
        elif round(change, 6):
            rows.append(Note("  differs in", name, change))
    rows.sort(key=lambda row: -abs(row.score or 0))
    yield from rows[:_MOST_SHOWN]
    if rest := rows[_MOST_SHOWN:]:
        yield Note("  and", f"{len(rest)} more", sum(row.score or 0 for row in rest))


def _lacking(grammar: Grammar, context: Context, result: Result, expected: Term) -> Iterator[Note]:
    decoder, lexicon = grammar.decoder, grammar.lexicon
    named = dict.fromkeys(c for c in constants(expected) if c.kind == "name")
    undeclared = [c for c in named if c not in lexicon.signature.lookup(c.name)]
    if undeclared:
        yield Note("undeclared", _names(undeclared))
    tokens = grammar.lexicon.tokeniser.split(result.text)[: grammar.limits.tokens]
    matches = decoder.look_up(tokens, context).matches
    terms = [entry_term(entry) for _, _, entries in matches for entry in entries]
    terms += [offer.term for offer in context.offers] + [rule.term for rule in lexicon.unary_rules]
    supplied = {constant for term in terms for constant in constants(term)}
    content = dict.fromkeys(filter(is_content, constants(expected)))
    if absent := [constant for constant in content if constant not in supplied]:
        yield Note("breaks", f"no word here and no earlier turn brings {_names(absent)}")
    elif result.problem:
        yield Note("breaks", result.problem.message)
    else:
        yield Note("breaks", "every constant is at hand, but no derivation arranges them so")
    entries = propose(decoder, result.text, context, expected)
    for position, entry in enumerate(entries):
        yield Note("" if position else "try adding", write_entry(entry, lexicon.categories))
    if not entries:
        yield Note("try", "a shorter turn: no new entries were found that would do")


def _names(found: list[Const]) -> str:
    return ", ".join(f"`{constant.name}`" for constant in found)
