"""A model's weights, in groups and in words that a person can read."""

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.runtime.model.features import GROUPS, template_of
from lfdsl.runtime.model.weights import Model


def grouped(lexicon: Lexicon, model: Model, match: str) -> dict[str, list[tuple[str, float]]]:
    """The features that hold `match`, the strongest first. For entries, that is the highest."""
    from lfdsl.compiler.writing import write_entry

    groups: dict[str, list[tuple[str, float]]] = {name: [] for name in GROUPS}
    for row, columns in model.weights.items():
        if (template := template_of(row)) is None:
            continue
        found = groups[template.group]
        found += [(f"{row}: {column}", weight) for column, weight in columns.items() if weight]
    for found in groups.values():
        found[:] = sorted((f for f in found if match in f[0]), key=lambda feature: -abs(feature[1]))
    written = [(write_entry(entry, lexicon.categories), entry.weight) for entry in lexicon.entries]
    groups["entries"] = sorted((f for f in written if match in f[0]), key=lambda f: -f[1])
    return groups
