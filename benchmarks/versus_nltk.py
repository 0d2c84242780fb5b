"""All readings of each sentence, from NLTK's chart parser and from the imported lexicon.

    python benchmarks/versus_nltk.py [LEXICON.ccg SENTENCES.txt]

Both use application and composition. Each side's time ends when it has every parse's meaning.
"""

import statistics
import sys
from functools import partial
from pathlib import Path

from measure import DATA, cpu_time
from nltk.ccg import chart, lexicon

import lfdsl

ALL = 100_000
RUNS = 5


def nltk_meanings(parser, sentence):
    return [tree.label()[0].semantics() for tree in parser.parse(sentence.split())]


def main() -> int:
    cases = DATA.parent / "cases"
    given = sys.argv[1:] or [cases / "nltk-flights.ccg", cases / "nltk-flights.txt"]
    source, sentences = map(Path, given)
    theirs = lexicon.fromstring(source.read_text(encoding="utf-8"), include_semantics=True)
    parser = chart.CCGChartParser(theirs, chart.ApplicationRuleSet + chart.CompositionRuleSet)
    imported = lfdsl.loads(lfdsl.convert("nltk", source)[0])
    print("words  NLTK trees  readings  equal   NLTK s  first ms   ratio  warm ms   ratio")
    differing = 0
    for sentence in sentences.read_text(encoding="utf-8").splitlines():
        grammar = imported.with_rules(["application", "composition"])  # with empty caches
        result, first = cpu_time(partial(grammar.parse, sentence, ALL))
        runs = [cpu_time(partial(grammar.parse, sentence, ALL))[1] for _ in range(RUNS)]
        warm = statistics.median(runs)
        meanings, seconds = cpu_time(partial(nltk_meanings, parser, sentence))
        expected = {grammar.term(text, "nltk") for text in set(map(str, meanings))}
        equal = expected == {reading.lf for reading in result.readings}
        differing += not equal
        print(
            f"{len(sentence.split()):5} {len(meanings):11,} {len(result.readings):9}"
            f" {'yes' if equal else 'NO':>6} {seconds:8.2f} {first * 1000:9.1f}"
            f" {seconds / first:7,.0f} {warm * 1000:8.1f} {seconds / warm:7,.0f}",
            flush=True,
        )
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main())
