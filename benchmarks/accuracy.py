"""Reruns the figures of docs/accuracy.md, each in a process of its own.

    python benchmarks/accuracy.py [SECTION...] [--jobs N]

Each experiment prints one line of JSON. The `windows` section also draws docs/windows.svg.
"""

import argparse
import datetime
import json
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from measure import ROOT, data, measure, peak_mb

import lfdsl

WINDOWS = (0, 1, 2, 3, 4, 10)
LONG_TURN = 6
SEEDS = {"woz": "restaurants", "dstc2": "restaurants", "sgd-flights": "trips"}
LOSSES = {
    "no conversations": lambda form, evidence: evidence.domain_loss(form),
    "no conversation loss": lambda form, evidence: evidence.domain_loss(form),
    "no domain loss": lambda form, evidence: evidence.conversation_loss(form),
    "full method": None,
}


def example(name: str) -> Path:
    return ROOT / "examples" / f"{name}.lex"


def figures(evaluation: lfdsl.Evaluation) -> dict:
    found = evaluation.to_json()
    groups = {
        name: [group["turns"], round(group["accuracy"], 3), round(group["gold_context"], 3)]
        for name, group in found["groups"].items()
    }
    return {
        "accuracy": round(evaluation.accuracy, 4),
        "partial_f1": round(evaluation.partial["f1"], 3),
        "reachable": round(found["reachable"], 3),
        "median_ms": round(evaluation.milliseconds(), 1),
        "p99_ms": round(evaluation.milliseconds(0.99), 1),
        "groups": groups,
    }


def trained(sources: list[Path], dev: Path, **settings) -> tuple[lfdsl.Grammar, dict]:
    grammar, cost = measure(lambda: lfdsl.train(*sources, **settings))
    spent = {"loops": round(cost.loops), "seconds": round(cost.seconds), "mb": round(peak_mb())}
    return grammar, figures(lfdsl.evaluate(grammar, dev)) | spent


def atis(seeded: bool = True, without: tuple[str, ...] = ()) -> dict:
    sources = [example("atis"), data("atis/names.lex")] * seeded
    return trained(sources, data("atis/dev.tsv"), data=data("atis/train.tsv"), without=without)[1]


def geo(seeded: bool = True, without: tuple[str, ...] = (), whole: bool = False) -> dict:
    """Ten-fold cross-validation; or with `whole`, the cost of training on all the folds."""
    folds = [data(f"geo/fold{k}.ccg") for k in range(10)]
    with tempfile.TemporaryDirectory() as folder:
        names = Path(folder) / "names.lex"
        text, _ = lfdsl.convert("spf", data("geo/np-list.lex"), data("geo/geo.types"))
        names.write_text(text, encoding="utf-8")
        sources = [example("geo"), names] * seeded
        if whole:
            cost = measure(lambda: lfdsl.train(*sources, data=folds))[1]
            return {"loops": round(cost.loops), "mb": round(peak_mb())}
        return figures(lfdsl.cross_validate(*sources, data=folds, folds=10, without=without))


def cogs() -> dict:
    grammar, found = trained([], data("cogs/dev.tsv"), data=data("cogs/train.tsv"))
    unseen = figures(lfdsl.evaluate(grammar, data("cogs/generalisation.tsv")))
    return found | {"generalisation": unseen["accuracy"], "groups": unseen["groups"]}


def geo_japanese() -> dict:
    return figures(lfdsl.cross_validate(data=data("geo-ja/all.ccg"), folds=10))


def flights_across(seed: int) -> dict:
    """Cross-validation over all the dialogues, without the ATIS sentences."""
    files = [data(f"flight-dialogues/{split}.jsonl") for split in ("train", "dev")]
    sources = [example("atis"), data("atis/names.lex")]
    return figures(lfdsl.cross_validate(*sources, data=files, folds=4, seed=seed))


def flights(sentences: bool = True, **settings) -> dict:
    files = [data("atis/train.tsv")] * sentences + [data("flight-dialogues/train.jsonl")]
    sources = [example("atis"), data("atis/names.lex")]
    grammar, found = trained(sources, data("flight-dialogues/dev.jsonl"), data=files, **settings)
    if sentences:
        groups = grammar.weights()
        found["weights"] = {name: groups[name][:8] for name in ("distance", "copy", "deletion")}
    return found


def dialogues(corpus: str, seeded: bool = True) -> dict:
    sources = [example(SEEDS[corpus])] * seeded + [data(f"{corpus}/names.lex")]
    return trained(sources, data(f"{corpus}/dev.jsonl"), data=data(f"{corpus}/train.jsonl"))[1]


def baseline() -> dict:
    import miller

    return miller.figures()._asdict()


def logs(corpus: str, method: str) -> dict:
    sources = [example(f"{SEEDS[corpus]}-seed"), data(f"{corpus}/names.lex")]
    path, dev = data(f"{corpus}/logs.jsonl"), data(f"{corpus}/dev.jsonl")
    with tempfile.TemporaryDirectory() as folder:
        if method == "no conversations":
            rows = read(path)
            for row in rows:
                row["turns"] = [turn for turn in row["turns"] if turn["speaker"] == "user"]
            path = Path(folder) / "users.jsonl"
            path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
        if method == "supervised":
            grammar, found = trained(sources, dev, data=data(f"{corpus}/train.jsonl"))
        else:
            grammar, found = trained(sources, dev, logs=path, loss=LOSSES[method])
    return found | {"said": round(said(grammar.with_min_confidence(0), dev), 3)}


def read(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def said(grammar: lfdsl.Grammar, dev: Path) -> float:
    """Artzi and Zettlemoyer's measure: long turns that state a value, each read on its own."""
    right = []
    for row in read(dev):
        today = datetime.date.fromisoformat(row["today"]) if "today" in row else None
        for turn in row["turns"]:
            if "∧" in turn.get("said", "") and len(turn["text"].split()) >= LONG_TURN:
                found = grammar.parse(turn["text"], today=today).lf
                right.append(found == grammar.term(turn["said"]))
    return sum(right) / len(right)


SECTIONS: dict[str, dict[str, Callable[[], dict]]] = {
    "sentences": {
        "atis": atis,
        "geo": geo,
        "geo, all folds": partial(geo, whole=True),
        "atis, no source": partial(atis, seeded=False),
        "geo, no source": partial(geo, seeded=False),
        "geo-ja, no source": geo_japanese,
        "cogs, no source": cogs,
    },
    "dialogues": {
        "flight-dialogues": flights,
        **{f"flight-dialogues, folds, seed {k}": partial(flights_across, k) for k in range(3)},
        **{corpus: partial(dialogues, corpus) for corpus in SEEDS},
        **{f"{c}, names only": partial(dialogues, c, False) for c in ("woz", "sgd-flights")},
        "sgd-flights, Miller et al.": baseline,
    },
    "logs": {
        f"{corpus}, {method}": partial(logs, corpus, method)
        for method in ("full method", "supervised", *list(LOSSES)[:3])
        for corpus in ("dstc2", "sgd-flights")
    },
    "windows": {f"window {m}": partial(flights, False, window=m, passes=5) for m in WINDOWS},
    "ablations": {
        f"{corpus.__name__} without {part}": partial(corpus, without=(part,))
        for corpus, parts in (
            (geo, ("neighbours", "forms", "frequencies", "sharing")),
            (atis, ("neighbours", "forms")),
        )
        for part in parts
    }
    | {"dialogues without turn words": partial(flights, False, passes=5, without=("turn words",))},
}


def run(section: str, name: str) -> dict:
    found = {"name": name} | SECTIONS[section][name]()
    print(json.dumps(found, ensure_ascii=False), flush=True)
    return found


def draw_windows(results: list[dict]) -> None:
    import matplotlib

    matplotlib.use("svg")
    matplotlib.rcParams["svg.hashsalt"] = "lfdsl"
    from matplotlib import pyplot

    figure, axes = pyplot.subplots(figsize=(6, 3.2), layout="constrained")
    for column, label in ((1, "predicted context"), (2, "gold context")):
        scores = [100 * result["groups"]["all"][column] for result in results]
        axes.plot(list(map(str, WINDOWS)), scores, marker="o", label=label)
    axes.set(xlabel="window M (earlier turns)", ylabel="exact match (%)", ylim=(0, 100))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(ROOT / "docs" / "windows.svg", metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=", ".join(SECTIONS))
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    chosen = arguments.sections or list(SECTIONS)
    if unknown := set(chosen) - set(SECTIONS):
        parser.error(f"there is no section {', '.join(sorted(unknown))}")
    with ProcessPoolExecutor(arguments.jobs, max_tasks_per_child=1) as pool:
        results = {s: [pool.submit(run, s, name) for name in SECTIONS[s]] for s in chosen}
        finished = {s: [future.result() for future in futures] for s, futures in results.items()}
    if "windows" in finished:
        draw_windows(finished["windows"])


if __name__ == "__main__":
    main()
