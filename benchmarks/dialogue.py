"""The time of a follow-up turn with `flights`, early in a dialogue and at turn 1,000, and the
accuracy of `flights_by_hand` on the dialogues that it was written from.

    python benchmarks/dialogue.py
"""

import json
import random
import statistics
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice

from measure import cpu_time, data, loop_seconds, peak_mb

import lfdsl

CITIES = ["boston", "denver", "new york", "seattle", "dallas", "atlanta", "san francisco", "miami"]
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
AIRLINES = ["delta", "united", "american airlines", "us air"]
SPANS = {"turns 1 to 100": slice(100), "turns 951 to 1,050": slice(950, 1050)}


def turns(chance: random.Random) -> Iterator[tuple[str, bool]]:
    """An endless dialogue: a request and seven follow-ups, over and over. True marks those."""
    while True:
        origin, destination, other = chance.sample(CITIES, 3)
        yield f"show me flights from {origin} to {destination}", False
        narrowing = [
            f"list ones from {other} on {chance.choice(DAYS)}",
            f"which of those leave after {chance.randint(1, 9)}pm",
            f"what about {chance.choice(AIRLINES)}",
            "just the nonstop ones please",
        ]
        chance.shuffle(narrowing)
        for text in [*narrowing, "the cheapest", "how much is it", f"on {chance.choice(DAYS)}"]:
            yield text, True


def report_speed(grammar: lfdsl.Grammar) -> None:
    dialogue, timed = grammar.with_min_confidence(0).dialogue(), []
    for text, follows in islice(turns(random.Random(0)), 1050):
        result, seconds = cpu_time(partial(dialogue.say, text))
        if result.problem:
            raise SystemExit(f"{text}: {result.problem}")
        timed.append((seconds * 1000, follows))
    for name, span in SPANS.items():
        times = [ms for ms, follows in timed[span] if follows]
        tail = statistics.quantiles(times, n=20)[-1]
        print(f"{name}: median {statistics.median(times):.2f} ms, 95th percentile {tail:.2f} ms")
    print(f"peak memory {peak_mb():.0f} MB; a loop takes {loop_seconds():.2f} s")


def report_accuracy(grammar: lfdsl.Grammar) -> None:
    """Each turn is read after the labelled forms of the turns before it."""
    outcomes: Counter[str] = Counter()
    times = []
    for line in data("flight-dialogues/train.jsonl").read_text("utf-8").splitlines():
        dialogue = grammar.dialogue()
        for turn in json.loads(line)["turns"]:
            result, seconds = cpu_time(partial(dialogue.read, turn["text"]))
            expected = grammar.term(turn["lf"])
            dialogue.add(expected)
            if result.problem:
                outcomes[result.problem.kind] += 1
            else:
                outcomes["right" if result.lf == expected else "wrong"] += 1
                times.append(seconds * 1000)
    print(f"{outcomes.total()} training turns: {dict(outcomes.most_common())}")
    print(f"  median {statistics.median(times):.2f} ms for a turn that has a reading")


if __name__ == "__main__":
    for name in ("flights", "flights_by_hand"):
        print(name)
        report_speed(grammar := lfdsl.load(name))
    report_accuracy(grammar)
