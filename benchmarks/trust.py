"""Reruns the figures of docs/trust.md: right, refused and wrong at the default threshold.

    python benchmarks/trust.py [MODEL...] [--keep FOLDER]

With --keep, trained models are saved there, and used again if they are there already.
"""

import argparse
import json
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from measure import ROOT, data

import lfdsl

EXAMPLES = ROOT / "examples"
GEO_HELD_OUT = 3


def recipe(name: str, folder: Path) -> tuple[list[Path], list[Path], list[Path]]:
    """The sources, the training files and the development files of a model."""
    if name == "woz":
        sources = [EXAMPLES / "restaurants.lex", data("woz/names.lex")]
        return sources, [data("woz/train.jsonl")], [data("woz/dev.jsonl")]
    if name == "geo":
        names = folder / "geo-names.lex"
        text, _ = lfdsl.convert("spf", data("geo/np-list.lex"), data("geo/geo.types"))
        names.write_text(text, encoding="utf-8")
        folds = [data(f"geo/fold{k}.ccg") for k in range(10)]
        return [EXAMPLES / "geo.lex", names], folds[GEO_HELD_OUT:], folds[:GEO_HELD_OUT]
    sources = [EXAMPLES / "atis.lex", data("atis/names.lex")] * (name == "atis")
    return sources, [data("atis/train.tsv")], [data("atis/dev.tsv")]


def altered(grammar: lfdsl.Grammar, kinds: set[str] | None) -> dict[str, dict[str, float]]:
    """By kind, the outcomes on trust.jsonl. Where only a refusal is right, any reading is wrong."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for row in map(json.loads, data("atis/trust.jsonl").read_text("utf-8").splitlines()):
        if kinds is None or row["kind"] in kinds:
            found = grammar.parse(row["text"]).lf
            right = found is not None and row["lf"] and found == grammar.term(row["lf"])
            counts[row["kind"]]["refused" if found is None else "right" if right else "wrong"] += 1
    return {
        kind: {k: round(100 * tally[k] / tally.total(), 1) for k in ("right", "refused", "wrong")}
        for kind, tally in counts.items()
    }


def figures(name: str, folder: Path) -> dict:
    sources, train, dev = recipe(name, folder)
    if not (path := folder / f"{name}.lfc").exists():
        lfdsl.train(*sources, data=train).save(path)
    grammar = lfdsl.load(path)
    evaluation = lfdsl.evaluate(grammar, dev)
    near: Counter[bool] = Counter()
    for (confidence, right), times in evaluation.confidences.items():
        near[right] += times * (0.85 <= confidence < 0.95)
    return {
        "name": name,
        "best guess": round(100 * evaluation.accuracy, 1),
        "clean": {k: round(100 * share, 1) for k, share in evaluation.outcomes.items()},
        "right at confidence 0.85 to 0.95": [near[True], near.total()],
    } | altered(grammar, None if name.startswith("atis") else {"out of scope"})


def main() -> None:
    names = ["atis", "atis-no-source", "geo", "woz"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", help=", ".join(names))
    parser.add_argument("--keep", type=Path)
    arguments = parser.parse_args()
    if unknown := set(arguments.models) - set(names):
        parser.error(f"there is no model {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as scratch:
        (folder := arguments.keep or Path(scratch)).mkdir(exist_ok=True)
        for name in arguments.models or names:
            print(json.dumps(figures(name, folder)), flush=True)


if __name__ == "__main__":
    main()
