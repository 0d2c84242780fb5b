"""Speed, memory and agreement with Cornell SPF on GeoQuery, with a lexicon that SPF learned.

python benchmarks/parsing.py
"""

import json
import statistics
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from measure import data, loop_seconds, measure, peak_mb, process

import lfdsl
from lfdsl.logic.terms import App, Const, Lam, Term

SPF_SENTENCES_A_LOOP = 38
RULES = ("application", "composition")
RUNS = 5
ALL = 1_000_000


def imported() -> lfdsl.Grammar:
    ontology = [data(f"geo/geo.{kind}") for kind in ("types", "preds.ont", "consts.ont")]
    source, problems = lfdsl.convert("spf", *ontology, data("geo-parsing/weighted.lex"))
    print(f"entries left out on import: {len(problems)}")
    return lfdsl.loads(source, limits=lfdsl.Limits(work=10**9)).with_rules(RULES)


def first_pass(compiled: str) -> None:
    """Run in a process of its own, so that every cache is cold."""
    sentences = data("geo-parsing/sentences.txt").read_text("utf-8").splitlines()
    grammar = lfdsl.load(compiled)
    parsed, cost = measure(lambda: sum(grammar.parse(text).lf is not None for text in sentences))
    print(json.dumps([len(sentences), parsed, cost.seconds, cost.loops, peak_mb()]))


def report_speed(grammar: lfdsl.Grammar) -> None:
    with tempfile.TemporaryDirectory() as folder:
        compiled = Path(folder, "geo.lfc")
        grammar.save(compiled)
        lfc, sentences = ["-m", "lfdsl", "parse", "geo.lfc"], data("geo-parsing/sentences.txt")
        whole = partial(process, lfc, Path(folder), sentences, problems=True)
        whole()  # so that Python has compiled its modules
        runs, wholes = [], []
        for _ in range(RUNS):
            runs.append(json.loads(process([__file__, "geo.lfc"], Path(folder), keep=True).output))
            wholes.append(whole().seconds / loop_seconds())
    count, parsed, seconds, loops, peak = map(statistics.median, zip(*runs, strict=True))
    speeds = [count / run[3] for run in runs]
    print(f"first pass, median of {RUNS}: {parsed} of {count} parsed in {seconds:.2f} s")
    print(f"  {count / loops:.0f} sentences a loop ({min(speeds):.0f} to {max(speeds):.0f})")
    print(f"  {count / loops / SPF_SENTENCES_A_LOOP:.1f} times SPF; peak memory {peak:.0f} MB")
    speed = count / statistics.median(wholes)
    print(f"lfc parse, start-up included: {speed:.0f} sentences a loop")
    print(f"  {speed / SPF_SENTENCES_A_LOOP:.1f} times SPF")


def negated(term: Term) -> Term | None:
    is_not = isinstance(term, App) and isinstance(term.head, Const) and term.head.name == "¬"
    return term.args[0] if is_not else None


def cancel(term: Term) -> Term:
    """`term` without double negations."""
    if (once := negated(term)) and (twice := negated(once)):
        return cancel(twice)
    if isinstance(term, App):
        return App(term.head, tuple(map(cancel, term.args)))
    return Lam(term.type, cancel(term.body)) if isinstance(term, Lam) else term


def differences(grammar: lfdsl.Grammar, ours: set[Term], theirs: set[Term]) -> Iterator[str]:
    cancelled = {grammar.term(str(cancel(form))) for form in ours}
    if cancelled == theirs:
        yield "the same once ¬¬p is written p, as SPF writes it"
    yield from sorted(f"only here: {form}" for form in cancelled - theirs)
    yield from sorted(f"only SPF:  {form}" for form in theirs - cancelled)


def report_agreement(grammar: lfdsl.Grammar) -> None:
    rows = data("geo-parsing/expected.jsonl").read_text("utf-8").splitlines()
    scores = sets = 0
    for row in map(json.loads, rows):
        readings = grammar.parse(row["text"], ALL).readings
        best = readings[0].score if readings else None
        if best == row["score"] or (best and row["score"] and abs(best - row["score"]) < 1e-3):
            scores += 1
        else:
            print(f"{row['text']}\n  best score {best}, and SPF's {row['score']}")
        ours = {reading.lf for reading in readings}
        theirs = {grammar.term("true" if lf == "true:t" else lf) for lf in row["readings"]}
        if ours == theirs:
            sets += 1
        else:
            print(row["text"], *differences(grammar, ours, theirs), sep="\n  ")
    print(f"of {len(rows)} rows, {scores} have SPF's best score and {sets} its set of readings")


if __name__ == "__main__":
    if sys.argv[1:]:
        first_pass(sys.argv[1])
    else:
        geo = imported()
        report_speed(geo)
        report_agreement(geo)
