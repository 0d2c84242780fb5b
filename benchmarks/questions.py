"""Asks the questions of a corpus of untouched starter grammars, and compares the rows.

python benchmarks/questions.py [dev|train|business] [--every N] [--min-confidence P...] [--synonyms]
"""

import argparse
import datetime
import json
import statistics
import sys
from collections import Counter, defaultdict

from measure import DATA, cpu_time, data

import lfdsl

TODAY = datetime.date(2027, 1, 4)


def corpus(name):
    """The dialogues of each database."""
    by_database = defaultdict(list)
    for line in data(f"questions/{name}.jsonl").read_text("utf-8").splitlines():
        dialogue = json.loads(line)
        by_database[dialogue["db"]].append(dialogue)
    return dict(sorted(by_database.items()))


def is_right(rows, turn):
    """By the corpus's own scorer, which lies beside the data."""
    if str(DATA.parent) not in sys.path:
        sys.path.append(str(DATA.parent))
    from score_questions import right

    return right(json.loads(json.dumps(rows, default=str)), turn)


def outcomes(database, dialogue):
    """For each turn: its reply, `right`, `refused` or `wrong` if it counts, and its CPU time."""
    conversation = database.dialogue(TODAY)
    for turn in dialogue["turns"]:
        reply, seconds = cpu_time(lambda turn=turn: conversation.say(turn["text"]))
        outcome = None
        if "rows" in turn:
            outcome = "refused" if reply.problem else "wrong"
            outcome = "right" if outcome == "wrong" and is_right(reply.rows, turn) else outcome
        yield reply, outcome, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", default="dev")
    parser.add_argument("--every", type=int, default=1, help="take every Nth database")
    parser.add_argument("--source", help="take only this source, such as spider-syn")
    parser.add_argument("--min-confidence", type=float, nargs="+", default=[None])
    parser.add_argument("--synonyms", action="store_true")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    counts, times = defaultdict(Counter), []
    for name, dialogues in list(corpus(options.corpus).items())[:: options.every]:
        path = data(f"questions/databases/{name}")
        starter = lfdsl.loads(lfdsl.starter(path, synonyms=options.synonyms))
        dialogues = [d for d in dialogues if options.source in (None, d["source"])]
        for least in options.min_confidence:
            grammar = starter if least is None else starter.with_min_confidence(least)
            with lfdsl.connect(grammar, path) as database:
                for dialogue in dialogues:
                    source = f"at {grammar.lexicon.min_confidence:g}: {dialogue['source']}"
                    for number, (reply, outcome, seconds) in enumerate(
                        outcomes(database, dialogue)
                    ):
                        times.append(1000 * seconds)
                        for group in [source, f"{source}, follow-ups"][: 1 + bool(number)]:
                            counts[group].update([outcome] if outcome else [])
                        if options.misses and outcome not in (None, "right"):
                            print(f"{outcome}\t{reply.result.text}\n\t{reply.problem or reply.lf}")
    for group, count in sorted(counts.items()):
        shares = [f"{k} {count[k] / count.total():5.1%}" for k in ("right", "refused", "wrong")]
        print(f"{group:30} {count.total():5} turns:", *shares, sep="  ")
    cuts = statistics.quantiles(times, n=100)
    print(
        f"a turn, parsed and answered: median {cuts[49]:.0f} ms, 99th percentile {cuts[98]:.0f} ms"
    )


if __name__ == "__main__":
    main()
