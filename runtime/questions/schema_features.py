"""The kinds of feature that questions add to the model. None holds a name of the schema.

Their words are the library's own, so one set of weights serves every database.
"""

from lfdsl.compiler.lexicon import Weights
from lfdsl.runtime.model.features import (
    DELETE_FOR,
    DROP,
    SKIP,
    STEP,
    STEP_STATING,
    FeatureTemplate,
)

MATCH = FeatureTemplate("match", "matching")
"""How well some words name a table, a column or a value, and what else in the turn bears it out."""
NAMING = FeatureTemplate("naming", "matching")
"""A word with the constant that it is taken for. Only training on one database makes these."""
UNSAID = FeatureTemplate("unsaid", "matching")
"""Which column fills a gap."""
SKIP_AFTER = FeatureTemplate("skip after", "skipping")
SKIP_BEFORE = FeatureTemplate("skip before", "skipping")
ACROSS = FeatureTemplate("across", "skipping")
"""A word that is skipped between a function and its argument."""
REQUEST = FeatureTemplate("request", "forms")
REQUEST_WHEN = FeatureTemplate("request when", "forms")
FOLLOWING = FeatureTemplate("following", "forms")
"""Two clauses of a request, in their order."""

REFERRING = FeatureTemplate("referring", "steps")
"""The words that point back to an earlier turn. It is a list, and adds nothing to a score."""

AFRESH, NARROWING = "a table afresh", "those of another field"

PRIOR: Weights = {
    SKIP.name: {
        **dict.fromkeys(("table", "column", "value", "number", "quoted"), -4.0),
        **dict.fromkeys(("word", "capital"), -3.0),
        **dict.fromkeys(("unknown", "part", "column again", "table again"), -1.0),
    },
    MATCH.row("loosely 2"): {"any": -1.0},
    MATCH.row("loosely 3"): {"any": -2.0},
    MATCH.row("loosely 4"): {"any": -1.0},
    MATCH.row("without its head"): {"any": -1.5},
    MATCH.row("partly"): {"any": -0.75},
    MATCH.row("of a table unmentioned"): {"any": -1.0},
    MATCH.row("of a table less likely"): {"any": -0.5},
    MATCH.row("of a view unmentioned"): {"any": -3.0},
    MATCH.row("inside a longer phrase"): {"any": -1.0},
    MATCH.row("an aggregate's word before a measure"): {"any": -4.0},
    MATCH.row("filler alone"): {"any": -1.5},
    MATCH.row("a piece of a name"): {"any": -1.5},
    MATCH.row("a schema's word too"): {"any": -1.0},
    UNSAID.name: {
        "by being money": 1.0,
        "1 away": -0.75,
        "2 away": -2.0,
        "far": -3.0,
        "shown": 0.25,
        "was said": 0.5,
    },
    REQUEST.name: {
        "join": -0.25,
        "join by a table": -0.25,
        "join by a shared parent": -1.0,
        "shows a table unmentioned": -1.0,
        "groups for nothing": -0.75,
        "groups by what is shown": -0.5,
        "row shown with its column": -1.0,
        "a table both in a scope and outside it": -1.0,
        "nested": -0.5,
    },
    STEP.name: {"follow": -0.5},
    DELETE_FOR.row(NARROWING): {"where": -4.0},
    STEP_STATING.row(AFRESH): {"follow": -6.0},
    STEP_STATING.row("nothing to show"): {"follow": 2.0},
    DROP.name: {"where": -0.5, "shows": -0.5, "per": -0.25, "sorts": -0.1, "highest": -0.5},
    DELETE_FOR.row("the same field"): {"where": 2.0},
    DELETE_FOR.row("the same kind"): {"shows": 1.5, "highest": 4.0, "sorts": 2.0, "per": 1.0},
}
"""Where training starts. The library's fitted weights replace these."""
