"""Parsing speed from a cold start, on sentences that the grammar was not learned from.

    python benchmarks/unseen.py [ATIS.lfc]     # a model trained as in docs/accuracy.md

Every figure is the least of several runs, since other work on a machine only ever adds time.
"""

import random
import re
import statistics
import sys
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path

from measure import cpu_time, data, loop_seconds, process
from parsing import SPF_SENTENCES_A_LOOP, imported

import lfdsl
from lfdsl.api.datasets.corpus_files import rows

SENTENCES, FAILING, LATER_PASSES, RUNS = 250, 10, 4, 7


def unseen() -> list[str]:
    """Geo's sentences, shuffled, with other states, cities and rivers, and one in ten spoilt."""
    chance, sorts, names = random.Random(0), {}, defaultdict(list)
    listed = data("geo-parsing/weighted.lex").read_text("utf-8")
    for words, sort in re.findall(r"^(.+?) :- NP : \w+:([scr])\t", listed, re.MULTILINE):
        if sorts.setdefault(words, sort) == sort:
            names[sort].append(words)
    name = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(sorts, key=len, reverse=True)))})\b")
    lines = data("geo-parsing/sentences.txt").read_text("utf-8").splitlines()[:SENTENCES]
    chance.shuffle(lines)
    lines = [name.sub(lambda found: chance.choice(names[sorts[found[0]]]), line) for line in lines]
    for turn, place in enumerate(range(0, len(lines), FAILING)):
        words = lines[place].split()
        if turn % 2:  # by turns, a word that is unknown, and words that do not combine
            words[chance.randrange(len(words))] = "".join(chance.choices("aeiolnrst", k=7))
        else:
            chance.shuffle(words)
        lines[place] = " ".join(words)
    return lines


def report_written() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, text = Path(name), "".join(f"{line}\n" for line in unseen())
        imported().save(folder / "geo.lfc")
        passes = {0: [], 1: [], 1 + LATER_PASSES: []}
        loops = []
        for _ in range(RUNS):
            loops.append(loop_seconds())
            for count, seconds in passes.items():
                (folder / "input").write_text(text * count, "utf-8")
                command = ["-m", "lfdsl", "parse", "geo.lfc"]
                seconds.append(process(command, folder, folder / "input", problems=True).seconds)
    start, first, whole = (min(seconds) / min(loops) for seconds in passes.values())
    print(f"start-up: {start:.2f} loops")
    for label, cost in ("first pass", first - start), ("later", (whole - first) / LATER_PASSES):
        speed = SENTENCES / cost
        print(f"{label}: {speed:.0f} sentences a loop, {speed / SPF_SENTENCES_A_LOOP:.1f}x SPF")


def report_trained(model: str, corpus: str, first: int) -> None:
    """The median time of a corpus's turns, from the `first` of each dialogue on."""
    dialogues = [[t.text for t in row.turns if t.speaker == "user"] for row in rows(data(corpus))]
    runs, loops = [], []
    for _ in range(3):
        grammar, seconds = lfdsl.load(model), []
        for turns in dialogues:
            say = grammar.dialogue().say
            seconds += [cpu_time(partial(say, text))[1] for text in turns][first:]
        runs.append(seconds)
        loops.append(loop_seconds())
    median = statistics.median(map(min, *runs))
    print(f"{model} on {corpus}: {1000 * median:.2f} ms, 1/{min(loops) / median:.0f} of a loop")


if __name__ == "__main__":
    report_written()
    report_trained("flights", "flight-dialogues/dev.jsonl", first=1)
    for atis in sys.argv[1:]:
        report_trained(atis, "atis/dev.tsv", first=0)
