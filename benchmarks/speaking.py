"""Reruns the figures of docs/saying-it-back.md. Each experiment prints one line of JSON.

    python benchmarks/speaking.py generate|complete flights|starters [--show N]
    python benchmarks/speaking.py complete names
    python benchmarks/speaking.py choose atis MODEL.lfc
    python benchmarks/speaking.py choose sparc

Times are medians of CPU time. `--every N` takes one dialogue in N, and `--databases N` the first N.
"""

import argparse
import datetime
import json
import random
import runpy
import sqlite3
import statistics
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

from measure import DATA, cpu_time, data, loop_seconds

import lfdsl

TODAY = datetime.date(2027, 1, 4)


def dialogues(name, every):
    return [json.loads(line) for line in data(name).read_text("utf-8").splitlines()][::every]


def starters(args, source=None):
    """Each development database with its starter grammar, and its dialogues."""
    by_database = defaultdict(list)
    for dialogue in dialogues("questions/dev.jsonl", args.every):
        if source in (None, dialogue["source"]):
            by_database[dialogue["db"]].append(dialogue)
    for name, found in list(by_database.items())[: args.databases]:
        path = data("questions/databases") / name
        with lfdsl.connect(lfdsl.loads(lfdsl.starter(path)), path) as database:
            yield database, found


def forms_of(args):
    """Grammars, each with the distinct forms that it is to say."""
    if args.corpus == "flights":
        grammar = lfdsl.load("flights")
        found = dialogues("flight-dialogues/dev.jsonl", args.every)
        turns = [turn for dialogue in found for turn in dialogue["turns"]]
        yield grammar, dict.fromkeys(grammar.term(turn["lf"]) for turn in turns)
        return
    for database, found in starters(args):
        replies = []
        for dialogue in found:
            conversation = database.dialogue(TODAY)
            replies += [conversation.say(turn["text"]) for turn in dialogue["turns"]]
        yield database.grammar, dict.fromkeys(r.lf for r in replies if not r.problem)


def timing(seconds):
    return {
        "median_ms": round(1000 * statistics.median(seconds), 1),
        "p90_ms": round(1000 * statistics.quantiles(seconds, n=10)[-1], 1),
        "loop_seconds": round(loop_seconds(), 2),
    }


def generate(args):
    said, missed, seconds = [], [], []
    for grammar, forms in forms_of(args):
        for form in forms:
            sentences, spent = cpu_time(lambda: grammar.generate(form, 1, TODAY))  # noqa: B023
            seconds.append(spent)
            said += sentences
            missed += [] if sentences else [(grammar, form)]
    for sentence in random.Random(0).sample(said, min(args.show, len(said))):
        print(sentence)
    for grammar, form in random.Random(0).sample(missed, min(args.show, len(missed))):
        text = grammar.restate(form, TODAY)
        print("MISSED", form, text, text and grammar.parse(text, 1, TODAY).readings, sep="\n\t")
    return {"forms": len(seconds), "said": round(len(said) / len(seconds), 3)} | timing(seconds)


def many_names(folder, count=200_000):
    """A starter for a table of invented names, and questions that hold some of them."""
    rng, syllables = random.Random(0), [c + v for c in "bdfgklmnprstvz" for v in "aeiou"]
    words = ["".join(rng.choices(syllables, k=3)) for _ in range(2 * count)]
    rows = [(f"{words[2 * k]} {words[2 * k + 1]}", k % 90) for k in range(count)]
    path = Path(folder) / "names.sqlite"
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("create table customer (id integer primary key, name text, age int)")
        db.executemany("insert into customer (name, age) values (?, ?)", rows)
    found = [{"turns": [{"text": f"what is the age of {n}"}]} for n, _ in rng.sample(rows, 8)]
    return lfdsl.connect(lfdsl.loads(lfdsl.starter(path)), path), found


def complete(args):
    """Before each word of each turn, and again after its first two letters."""
    hits, seconds = Counter(), []
    with tempfile.TemporaryDirectory() as folder:
        if args.corpus == "flights":
            sources = [(lfdsl.load("flights"), dialogues("flight-dialogues/dev.jsonl", args.every))]
        else:
            sources = [many_names(folder)] if args.corpus == "names" else starters(args)
        for source, found in sources:
            for dialogue in found:
                user = lfdsl.Assistant(source, today=TODAY)
                split = user.grammar.lexicon.tokeniser.split
                for turn in dialogue["turns"]:
                    words = split(turn["text"])
                    for k, word in enumerate(words):
                        for letters in (0, 2):
                            prefix = " ".join([*words[:k], word[:letters]])
                            offered, spent = cpu_time(lambda: user.complete(prefix))  # noqa: B023
                            seconds.append(spent)
                            hits[letters] += any(split(t)[k : k + 1] == [word] for t, _ in offered)
                            hits["any"] += bool(offered)
                    user.say(turn["text"])
    places = len(seconds) // 2
    return {
        "words": places,
        "next_in_five": round(hits[0] / places, 3),
        "after_two_letters": round(hits[2] / places, 3),
        "any_offered": round(hits["any"] / len(seconds), 3),
    } | timing(seconds)


def converse(user, turns, is_right, outcomes):
    """A user who takes the right one of the first three choices, and otherwise none."""
    for turn in turns:
        response = user.say(turn["text"])
        if "lf" not in turn and "rows" not in turn:
            continue
        outcomes["asked"] += bool(response.choices)
        fitting = (k for k, choice in enumerate(response.choices[:3]) if is_right(choice.lf, turn))
        if (index := next(fitting, None)) is not None:
            response = user.choose(index)
            outcomes["chose"] += 1
        outcome = "right" if not response.problem and is_right(response.lf, turn) else "wrong"
        outcomes["refused" if response.problem else outcome] += 1


def shares(outcomes):
    turns = sum(outcomes[kind] for kind in ("right", "refused", "wrong"))
    kinds = ("right", "refused", "wrong", "asked", "chose")
    return {"turns": turns} | {kind: round(outcomes[kind] / turns, 3) for kind in kinds}


def simulate(source, found, is_right, log=None):
    outcomes = Counter()
    for dialogue in found:
        user = lfdsl.Assistant(source, today=TODAY, log=bool(log))
        converse(user, dialogue["turns"], is_right, outcomes)
        if log:
            user.append_log(log)
    return outcomes


def choose_atis(model, folder):
    """The model learns from its log of one half, and is measured again on both."""
    rows = [line.split("\t") for line in data("atis/dev.tsv").read_text("utf-8").splitlines()]
    found = [{"turns": [{"text": text, "lf": form}]} for text, form in rows]
    grammar, log = lfdsl.load(model), Path(folder) / "log.jsonl"

    def is_right(form, turn):
        try:
            return form == grammar.term(turn["lf"])
        except lfdsl.LfdslError:  # a constant that training never met
            return False

    logged = simulate(grammar, found[::2], is_right, log)
    others = simulate(grammar, found[1::2], is_right)
    learned = lfdsl.train(model, logs=log)
    return {
        "before": shares(logged + others),
        "logged half": [shares(logged), shares(simulate(learned, found[::2], is_right))],
        "other half": [shares(others), shares(simulate(learned, found[1::2], is_right))],
    }


def choose_sparc(args, folder):
    same_rows = runpy.run_path(str(DATA.parent / "score_questions.py"))["right"]
    totals = defaultdict(Counter)
    for number, (database, found) in enumerate(starters(args, "sparc")):
        log, source = Path(folder) / f"{number}.jsonl", Path(folder) / f"{number}.lex"
        path = data("questions/databases") / found[0]["db"]

        def is_right(form, turn, database=database):
            return same_rows(database.answer(form, today=TODAY).to_json()["rows"], turn)

        halves = {"logged half": found[::2], "other half": found[1::2]}
        before = {
            name: simulate(database, half, is_right, log if name == "logged half" else None)
            for name, half in halves.items()
        }
        grammar = lfdsl.loads(lfdsl.starter(path))
        if before["logged half"]["chose"]:
            source.write_text(lfdsl.starter(path), "utf-8")
            grammar = lfdsl.train_on_answers(source, db=path, logs=log, on_problem=lambda _: None)
        with lfdsl.connect(grammar, path) as learned:
            for name, half in halves.items():
                totals[name, 0] += before[name]
                totals[name, 1] += simulate(learned, half, is_right)
    both = {name: [shares(totals[name, 0]), shares(totals[name, 1])] for name in halves}
    return {"before": shares(totals["logged half", 0] + totals["other half", 0])} | both


def choose(args):
    with tempfile.TemporaryDirectory() as folder:
        if args.corpus == "atis":
            return choose_atis(args.model, folder)
        return choose_sparc(args, folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("experiment", choices=["generate", "complete", "choose"])
    parser.add_argument("corpus", choices=["flights", "starters", "names", "atis", "sparc"])
    parser.add_argument("model", nargs="?")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--databases", type=int)
    parser.add_argument("--show", type=int, default=0, help="print N sentences, and N misses")
    args = parser.parse_args()
    run = {"generate": generate, "complete": complete, "choose": choose}[args.experiment]
    print(json.dumps(run(args)))


if __name__ == "__main__":
    main()
