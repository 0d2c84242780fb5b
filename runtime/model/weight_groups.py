"""A model's weights, in groups and in words that a person can read."""

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.runtime.model.weights import Model

GROUPS = {
    "entries": "an entry, wherever it stands",
    "skipping": "passing over a word",
    "rules": "using a rule",
    "neighbours": "an entry's shape, predicate, ~part of a name or :sort, by what is around it",
    "forms": "what the whole form is like",
    "distance": "how many turns back the antecedent lies",
    "copy": "keeping a predicate that the turn does not state",
    "deletion": "dropping the second predicate when the turn states the first",
    "dropping": "dropping a predicate, by the turn's words",
    "steps": "which step is taken, and to which turn",
}

_BY_FIRST_WORD = {"skip": "skipping", "rule": "rules", "distance": "distance", "copy": "copy"}
_BY_FIRST_WORD |= {"delete": "deletion", "keep": "copy", "drop": "dropping"}
_BY_FIRST_WORD |= dict.fromkeys(("form", "argument", "bound", "beside"), "forms")
_BY_FIRST_WORD |= dict.fromkeys(("step", "antecedent", "overlap", "recall"), "steps")
_BY_FIRST_WORD |= dict.fromkeys(("reference", "inherit", "elaborate", "answer"), "steps")


def grouped(lexicon: Lexicon, model: Model, match: str) -> dict[str, list[tuple[str, float]]]:
    """The features that hold `match`, the strongest first. For entries, that is the highest."""
    from lfdsl.compiler.writing import write_entry

    groups: dict[str, list[tuple[str, float]]] = {name: [] for name in GROUPS}
    for row, columns in model.weights.items():
        found = groups[_BY_FIRST_WORD.get(row.partition(" ")[0], "neighbours")]
        found += [(f"{row}: {column}", weight) for column, weight in columns.items() if weight]
    for found in groups.values():
        found[:] = sorted((f for f in found if match in f[0]), key=lambda feature: -abs(feature[1]))
    written = [(write_entry(entry, lexicon.categories), entry.weight) for entry in lexicon.entries]
    groups["entries"] = sorted((f for f in written if match in f[0]), key=lambda f: -f[1])
    return groups
