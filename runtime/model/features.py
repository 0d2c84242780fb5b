"""The kinds of feature that the linear model weighs, each declared once.

A feature is a pair of strings: a *row*, which says what is the case ("after from"), and a *column*,
which says what is being chosen ("from name"). Files and `weight` lines hold these strings. Code
makes a row only through its `FeatureTemplate`, and `template_of` leads back from a row to that.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from attrs import frozen

Feature: TypeAlias = tuple[str, str]
FeatureBlock: TypeAlias = tuple[Sequence[str], Sequence[str], int]
"""Rows, columns and a value: every row with every column is a feature that has this value.

Scoring a choice and listing its features both start from blocks, so the two cannot disagree.
A feature of value 2 counts twice in a score, and so is learned faster than one of value 1.
"""

GROUPS = {
    "entries": "an entry, wherever it stands",
    "skipping": "passing over a word",
    "rules": "using a rule",
    "neighbours": "an entry's shape, predicate, ~part of a name or :sort, by what is around it",
    "matching": "how well words name a table, a column or a value",
    "forms": "what the whole form is like",
    "distance": "how many turns back the antecedent lies",
    "copy": "keeping a predicate that the turn does not state",
    "deletion": "dropping the second predicate when the turn states the first",
    "dropping": "dropping a predicate, by the turn's words",
    "wording": "how often training met these words after those, for completion",
    "steps": "which step is taken, and to which turn",
    "confidence": "how sure a reading is. These are no part of its score",
}
"""The groups in which `lfc weights` lists features."""

_TEMPLATES: dict[str, "FeatureTemplate"] = {}


@frozen
class FeatureTemplate:
    """A kind of row. Each is `name` alone, or `name`, a space and the words that fill it in."""

    name: str
    group: str
    lexicalised: bool = False
    """Whether it scores a step in context by the words of the turn."""

    def __attrs_post_init__(self) -> None:
        _TEMPLATES[self.name] = self

    def row(self, filler: str) -> str:
        return f"{self.name} {filler}"

    def rows(self, fillers: Iterable[str]) -> list[str]:
        name = self.name
        return [f"{name} {filler}" for filler in fillers]

    def block(self, columns: Sequence[str], value: int = 1) -> FeatureBlock:
        """The features of the row that is `name` alone."""
        return (self.name,), columns, value


SKIP = FeatureTemplate("skip", "skipping")
RULE = FeatureTemplate("rule", "rules")

# The supertagger. Columns describe an entry.
ALWAYS = FeatureTemplate("always", "neighbours")
WORD = FeatureTemplate("word", "neighbours")
ENDING = FeatureTemplate("ending", "neighbours")
AFTER = FeatureTemplate("after", "neighbours")
BEFORE = FeatureTemplate("before", "neighbours")
NEAR = FeatureTemplate("near", "neighbours")
LEFT = FeatureTemplate("left", "neighbours")
EARLIER = FeatureTemplate("earlier", "neighbours")
RIGHT = FeatureTemplate("right", "neighbours")
SINCE = FeatureTemplate("since", "neighbours")
UNTIL = FeatureTemplate("until", "neighbours")
WITH = FeatureTemplate("with", "neighbours")
SILENCE_WITH = FeatureTemplate("∅ with", "neighbours")
SYSTEM = FeatureTemplate("system", "neighbours")
FIRST_TURN = FeatureTemplate("a first turn", "neighbours")
LATER_TURN = FeatureTemplate("a later turn", "neighbours")
LAST_WAS = FeatureTemplate("last was", "neighbours")
LAST_HAD = FeatureTemplate("last had", "neighbours")
AUXILIARY = FeatureTemplate("auxiliary", "neighbours")
"""Fires only on single sentences that are mixed with dialogues in training, so that their labelling
habits stay out of the dialogue model (Daumé 2007). It is dropped on saving."""

# The whole form (Kwiatkowski et al. 2011).
FORM = FeatureTemplate("form", "forms")
ARGUMENT = FeatureTemplate("argument", "forms")
BOUND_BY = FeatureTemplate("bound by", "forms")
BESIDE = FeatureTemplate("beside", "forms")
SCOPE = FeatureTemplate("scope", "forms")

# Steps in context. Distance, copy and deletion are those of Zettlemoyer and Collins 2009.
DISTANCE = FeatureTemplate("distance", "distance")
COPY = FeatureTemplate("copy", "copy")
KEEP = FeatureTemplate("keep", "copy")
DELETE_FOR = FeatureTemplate("delete for", "deletion")
DROP = FeatureTemplate("drop", "dropping")
DROP_IN = FeatureTemplate("drop in", "dropping")
DROP_WHEN = FeatureTemplate("drop when", "dropping", lexicalised=True)
STEP = FeatureTemplate("step", "steps")
STEP_WHEN = FeatureTemplate("step when", "steps", lexicalised=True)
STEP_STATING = FeatureTemplate("step stating", "steps")
STEP_TO = FeatureTemplate("step to", "steps")
STEP_FROM = {
    kind: FeatureTemplate(f"{kind} from", "steps")
    for kind in ("reference", "inherit", "elaborate", "fragment", "answer")
}
ANTECEDENT = FeatureTemplate("antecedent", "steps")
OVERLAP = FeatureTemplate("overlap", "steps")
RECALL = FeatureTemplate("recall", "steps")
RECALL_FOR = FeatureTemplate("recall for", "steps")
RECALL_WHEN = FeatureTemplate("recall when", "steps", lexicalised=True)

CONFIDENCE = FeatureTemplate("confidence", "confidence")
RARITY = FeatureTemplate("rarity", "confidence")
"""For each word that training heard only a few times, one over that count."""
LOGIC = FeatureTemplate("logic", "confidence")
"""The force of each phrase that negates, disjoins or compares: see `decoding/operators`."""

# Counts, which score no reading.
NEXT = FeatureTemplate("next", "wording")
NAMED = FeatureTemplate("named", "wording")


def template_of(row: str) -> FeatureTemplate | None:
    """The template with the longest name that starts a row. A `weight` line may match none."""
    while row and row not in _TEMPLATES:
        row = row.rpartition(" ")[0]
    return _TEMPLATES.get(row)


def count(blocks: Iterable[FeatureBlock]) -> Counter[Feature]:
    """The value of each feature in some blocks."""
    values: Counter[Feature] = Counter()
    for rows, columns, value in blocks:
        for row in rows:
            for column in columns:
                values[row, column] += value
    return values
