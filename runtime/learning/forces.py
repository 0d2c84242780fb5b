"""Counts how the data treats each written phrase of logic, for `decoding/operators` to go by."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.terms import ORDERINGS, App, Const, Term, subterms
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.decoding.measures import measure_column
from lfdsl.runtime.decoding.operators import (
    column,
    is_inside,
    operators,
    phrases_in,
    symbols_in,
    symbols_of,
)
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.learning.hyperparameters import Hyperparameters


def forces(
    written: Iterable[Entry],
    decoder: Decoder,
    turns: Iterable[tuple[Sequence[str], Context, Term]],
    hyper: Hyperparameters,
) -> dict[str, float]:
    """The row `logic`. Each turn is its words, its context and its label."""
    found = {column(entry): 1.0 for entry in written if symbols_of(entry)}
    phrases = phrases_in(found)
    seen, heeded, practice, compared = (Counter[str]() for _ in range(4))
    for words, context, label in turns if found else ():
        utterance, there = decoder.look_up(words, context), symbols_in(label)
        compared.update(_comparisons(label))
        for operator in operators(utterance, found, phrases, decoder.masks):
            if not any(is_inside(operator, start, end) for start, end, _ in utterance.matches):
                seen.update(operator.evidence_for)
                if any(symbols <= there for symbols in operator.symbols()):
                    heeded.update(operator.evidence_for)
                    practice[operator.practice] += 1
    for situation, times in seen.items():
        # The very next word excuses a phrase at once: "not sure". Otherwise it takes a few cases.
        trust = 0.5 if situation.endswith("`") else hyper.trust_in_logic
        if heeded[situation] < times:
            found[situation] = round((heeded[situation] + trust) / (times + trust), 3)
    found |= {name: 1.0 for name, times in practice.items() if times >= hyper.practice}
    found |= {name: round(times / compared.total(), 3) for name, times in compared.items()}
    return dict(sorted(found.items()))


def _comparisons(form: Term) -> Iterator[str]:
    """A column for each place where a form compares a function with a value."""
    for part in subterms(form):
        match part:
            case App(Const(symbol), (App(Const() as function), Const() as value)):
                if symbol in ORDERINGS:
                    yield measure_column(function, str(value.result))
