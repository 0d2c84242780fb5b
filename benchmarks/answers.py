"""Answers the forms of GeoQuery and ATIS, and compares the rows with those of the corpora's SQL.

python benchmarks/answers.py [--misses]
"""

import json
import statistics
import sys
from collections import Counter

from measure import ROOT, cpu_time, data

import lfdsl

NOTATIONS = {"geo": "spf", "atis": "atis"}


def as_set(rows):
    return {tuple(round(c, 6) if isinstance(c, float) else c for c in row) for row in rows}


def difference(answer, expected):
    found = as_set(answer.rows)
    if answer.problem:
        return answer.problem.kind
    if found and expected and len(next(iter(found))) != len(next(iter(expected))):
        return "other columns"
    return "fewer rows" if found < expected else "more rows" if found > expected else "other rows"


def run(name, notation):
    grammar = lfdsl.load(ROOT / "examples" / f"{name}-db.lex")
    database, opening = cpu_time(lambda: lfdsl.connect(grammar, data(f"{name}/{name}.sqlite")))
    cases = list(map(json.loads, data(f"{name}/answers.jsonl").read_text("utf-8").splitlines()))
    times, misses = [], Counter()
    for line, case in enumerate(cases, start=1):
        answer, seconds = cpu_time(lambda case=case: database.answer(case["lf"], notation))
        times.append(1000 * seconds)
        expected = as_set(case["rows"])
        if answer.problem or as_set(answer.rows) != expected:
            misses[difference(answer, expected)] += 1
            if "--misses" in sys.argv:
                print(f"{name}:{line}: {case['text']}\n  {grammar.term(case['lf'], notation)}")
                print(f"  {len(answer.rows)} rows: {answer.problem or answer.rows[:3]}")
                print(f"  {len(expected)} expected: {case['rows'][:3]}\n  {case['sql']}")
    right = len(cases) - misses.total()
    print(f"{name}: {right} of {len(cases)} match ({right / len(cases):.1%}); {dict(misses)}")
    print(
        f"{name}: CPU time for a form: median {statistics.median(times):.1f} ms, "
        f"most {max(times):.0f} ms; connecting {1000 * opening:.0f} ms"
    )


if __name__ == "__main__":
    for name, notation in NOTATIONS.items():
        run(name, notation)
