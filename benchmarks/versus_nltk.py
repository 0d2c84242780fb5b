"""All readings of each sentence, from NLTK's chart parser and from the imported lexicon.

    python benchmarks/versus_nltk.py [LEXICON.ccg SENTENCES.txt]

NLTK uses its default rules, and lfdsl those that the import writes. Each side's time ends when it
has every parse's meaning. A grammar builds its tables as it goes, so a sentence is timed as the
grammar's `first`, as `new` to one that has parsed all the others, and `again`.
"""

import statistics
import sys
from functools import partial
from pathlib import Path

from measure import cpu_time
from nltk.ccg import chart, lexicon

import lfdsl

ALL = 100_000
RUNS = 5


def nltk_meanings(parser, sentence):
    return [tree.label()[0].semantics() for tree in parser.parse(sentence.split())]


def seconds_after(imported, earlier, sentence):
    """The median time of a sentence in a fresh grammar that has parsed the `earlier` ones."""
    times = []
    for _ in range(RUNS):
        grammar = lfdsl.Grammar(imported.lexicon)
        for other in earlier:
            grammar.parse(other, ALL)
        times.append(cpu_time(partial(grammar.parse, sentence, ALL))[1])
    return statistics.median(times)


def main() -> int:
    here = Path(__file__).parent
    source, listed = map(Path, sys.argv[1:] or [here / "gaps.ccg", here / "gaps.txt"])
    sentences = listed.read_text(encoding="utf-8").splitlines()
    theirs = lexicon.fromstring(source.read_text(encoding="utf-8"), include_semantics=True)
    parser = chart.CCGChartParser(theirs, chart.DefaultRuleSet)
    imported = lfdsl.loads(lfdsl.convert("nltk", source)[0])
    timed = [f"{when:>6} ms  ratio" for when in ("first", "new", "again")]
    print("words  NLTK trees  readings  equal   NLTK s", *timed)
    differing = 0
    for sentence in sentences:
        others = [other for other in sentences if other != sentence]
        ours = [seconds_after(imported, earlier, sentence) for earlier in ([], others, sentences)]
        meanings, seconds = cpu_time(partial(nltk_meanings, parser, sentence))
        expected = {imported.term(text, "nltk") for text in set(map(str, meanings))}
        found = {reading.lf for reading in imported.parse(sentence, ALL).readings}
        differing += found != expected
        print(
            f"{len(sentence.split()):5} {len(meanings):11,} {len(found):9}"
            f" {'yes' if found == expected else 'NO':>6} {seconds:8.2f}",
            *[f"{own * 1000:9.2f} {seconds / own:6,.0f}" for own in ours],
            flush=True,
        )
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main())
