"""The evidence on which the confidence in a question's reading rests."""

import math
from collections import Counter
from collections.abc import Sequence

from lfdsl.compiler.lexicon import Entry
from lfdsl.compiler.word_forms import inflect
from lfdsl.logic.queries import ORDERS, RANKS, query_built_in
from lfdsl.logic.terms import NOT, constants
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.questions.schema_features import MATCH, REQUEST, UNSAID
from lfdsl.runtime.questions.tagging import SchemaTurn

_CLEAR = 6.0
"""A lead beyond this says no more."""
_RANKING = (*RANKS, *ORDERS, "Max", "Min")
_TEMPERATURE = 1.5
_DOUBTFUL = (
    *("loosely 2", "loosely 3", "loosely 4", "without its head", "with its head absent", "partly"),
    *("of a table unmentioned", "of a table less likely", "a piece of a name", "filler alone"),
    *("a schema's word too", "a library's word in part", "inside a longer name", "inside a value"),
    *("where another is whole", "a link table", "a table without names", "of a new table"),
    *("a doubtful name",),
)


def question_grounds(
    turn: SchemaTurn, analysis: Analysis, rivals: Sequence[Analysis]
) -> dict[str, float]:
    if analysis.request is None:
        return {"a command": 1.0, "lead": _leads(turn, analysis, rivals)["lead"]}
    found: Counter[str] = Counter()
    _count_skips(turn, analysis, found)
    leaves = analysis.leaves()
    for leaf in leaves:
        if link := turn.links.get(leaf):
            found.update(MATCH.row(sign) for sign in link.evidence if sign in _DOUBTFUL)
        elif any(
            name.startswith(("table", "column", "value"))
            for name in turn.classes[leaf[0] : leaf[1]]
        ):
            found["a schema's word, as the library's"] += 1
    for rows, columns, _ in analysis.notes:
        if rows[0] == REQUEST.name:
            found.update(
                REQUEST.row(trait) for trait in columns if "," not in trait and " per " not in trait
            )
        elif rows[0] == UNSAID.name:
            found[rows[1]] += 1
    if turn.earlier:
        found["follows" if analysis.moves else "starts afresh"] = 1
        found["dropped"] = sum(move.dropped.bit_count() for move in analysis.moves)
    if turn.utterance.context.missed:
        found["follows after a miss" if analysis.moves else "after a miss"] = 1
    content = sum(name != "filler" for name in turn.classes)
    skips = turn.skips()
    return (
        dict(found)
        | _leads(turn, analysis, rivals)
        | {
            "bias": 1.0,
            "length": math.log(1 + len(turn.classes)),
            "content": math.log(1 + content),
            "sentences": float(min(len(turn.typed.openings - {len(turn.classes)}), 4)),
            "tables": math.log(1 + len(turn.vocabulary.graph.tables)),
            "score for each word": max(-2.0, min(2.0, analysis.score / (2 + len(turn.classes)))),
            "worst skip": max(-6.0, min([0.0, *[skips[k] for k in analysis.skipped()]])),
            "weakest entry": max(-6.0, min([3.0, *[_gain(turn, leaf, skips) for leaf in leaves]])),
        }
    )


def unaccounted(turn: SchemaTurn, analysis: Analysis) -> tuple[list[int], list[int]]:
    """The skipped words that bar a reading: unknown names; and names, numbers, negations
    and superlatives that it makes no use of.
    """
    tokens, classes, skipped = turn.utterance.tokens, turn.classes, analysis.skipped()
    unknown = [k for k in skipped if classes[k] in ("capital", "quoted")]
    said = constants(analysis.term)
    values = {c.name for c in said if not c.parameters}
    spoken = {tokens[k] for start, end, _ in analysis.leaves() for k in range(start, end)}
    heeded = {
        k
        for link in turn.linking.links
        if link.constant.name in values
        for k in range(link.start, link.end)
    }
    ranked = any(query_built_in(constant) in _RANKING for constant in said)
    superlatives = turn.vocabulary.superlatives
    unplaced = [
        k
        for k in skipped
        if k not in heeded
        and tokens[k] not in spoken
        and (
            (classes[k] == "number" and tokens[k][0].isdigit() and tokens[k] not in values)
            or classes[k] == "value"
            or (classes[k] in ("word", "number") and tokens[k] in superlatives and not ranked)
            or (classes[k] == "word" and tokens[k] in turn.vocabulary.negations and NOT not in said)
        )
    ]
    return sorted(unknown), sorted(unplaced)


def _gain(turn: SchemaTurn, leaf: tuple[int, int, Entry], skips: Sequence[float]) -> float:
    start, end, entry = leaf
    return turn.score_entries(start, end, [entry])[0][0] - sum(skips[start:end])


def _count_skips(turn: SchemaTurn, analysis: Analysis, found: Counter[str]) -> None:
    tokens, classes = turn.utterance.tokens, turn.classes
    verbs = turn.vocabulary.lexicon.forms.get("participle", ())
    for k in analysis.skipped():
        name = classes[k]
        if name == "unknown" and inflect(tokens[k], verbs):
            name = "unknown verb"
        elif name == "word" and tokens[k] in turn.vocabulary.filler:
            name = "filler"
        found[f"skips {name}"] += 1
        if name == "unknown":
            following = classes[k + 1] if k + 1 < len(tokens) else "∅"
            found[f"skips unknown before {following.split()[0]}"] += 1
            found[f"skips unknown after {turn.seen[k - 1][0] if k else '∅'}"] += 1
        elif name == "word":
            found[f"skips “{tokens[k]}”"] += 1


def _leads(turn: SchemaTurn, analysis: Analysis, rivals: Sequence[Analysis]) -> dict[str, float]:
    """How far a reading is ahead of any other, and of those that would surely answer otherwise."""
    clauses = turn.vocabulary.clauses

    def gist(other: Analysis) -> tuple[frozenset[object], frozenset[object]]:
        said = [c for c in clauses.of(other.request) if not c.is_mention] if other.request else []
        shown = frozenset(c.pattern and str(c.pattern) for c in said if c.kind == "shows")
        deciding = [c for c in said if c.kind not in ("shows", "distinct", "ascending", "per")]
        return shown, frozenset((c.kind, str(c.pattern or c.term.key)) for c in deciding)

    shown, deciding = gist(analysis)
    leads = dict.fromkeys(("lead", "lead in columns", "lead in conditions"), _CLEAR)
    against = everything = 0.0
    for rival in rivals:
        lead = analysis.score - rival.score
        if lead < _CLEAR and not unaccounted(turn, rival)[1]:  # else it would be refused
            their_columns, their_conditions = gist(rival)
            differs = {
                "lead": True,
                "lead in columns": not their_columns <= shown,
                "lead in conditions": their_conditions != deciding,
            }
            leads |= {name: min(leads[name], lead) for name in leads if differs[name]}
            share = math.exp(min(20.0, -lead / _TEMPERATURE))
            everything += share
            against += share * (differs["lead in columns"] or differs["lead in conditions"])
    return leads | {"doubt": math.log1p(everything), "share against": against / (1 + everything)}
