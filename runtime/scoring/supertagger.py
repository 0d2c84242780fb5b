"""The supertagger (Clark and Curran 2004): the words around an entry score it.

It is a linear model, learned together with the parser's weights. Rows describe a span's
neighbourhood, and columns describe an entry.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat

from lfdsl.compiler.lexicon import Entry, LexicalTemplate
from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.terms import App, Const, Lam
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.deletions import labels, predicate
from lfdsl.runtime.model.features import (
    AFTER,
    ALWAYS,
    AUXILIARY,
    BEFORE,
    DROP_WHEN,
    EARLIER,
    ENDING,
    LAST_HAD,
    LAST_WAS,
    LEFT,
    NEAR,
    RECALL_WHEN,
    RIGHT,
    SILENCE_WITH,
    SINCE,
    STEP_WHEN,
    UNTIL,
    WITH,
    WORD,
    FeatureBlock,
)
from lfdsl.runtime.model.weights import Model
from lfdsl.runtime.parsing.lattice import Scored
from lfdsl.runtime.parsing.lookup import SILENCE
from lfdsl.runtime.scoring.lexical import ScoredTurn, Utterance

# Stored weights were learned with these numbers, so a change to one needs a new `.lfc` format.
_REACH = 12
"""How far the bags of words around an entry reach. A name counts as one word."""
_STEM = 5
"""How many letters of a word count in those bags, so that its forms count alike."""
_ADJACENT = 2
"""The value of the features of the next words, which say most."""
LONGEST_ENDING = 6

_CUE = 2.0
"""What a skipped word must add to a score, to count as having had a bearing on the form."""


@lru_cache(maxsize=1 << 16)
def columns(entry: Entry) -> tuple[str, ...]:
    """What an entry is, to the model: its template, its predicates, and the sorts of its names."""
    kinds = tuple([c if c.parameters else c.type for c in entry.constants])
    return _columns(entry.template, kinds)


@lru_cache(maxsize=1 << 14)
def _columns(template: LexicalTemplate, kinds: tuple[object, ...]) -> tuple[str, ...]:
    sorts = [f":{kind}" for kind in kinds if not isinstance(kind, Const)]
    functions = [kind.name for kind in kinds if isinstance(kind, Const)]
    said: list[str] = []
    if functions:
        filling = tuple(k if isinstance(k, Const) else Const("_", "e") for k in kinds)
        body = UNCHECKED.normalise(App(template.term, filling), template.type)
        while isinstance(body, Lam):
            body = body.body
        said = labels(body, 0) if isinstance(template.type, tuple) else []
        said += [name for name in functions if name not in map(predicate, said)]
    mark = " name" * bool(sorts)
    meaning = template.connective or template.term.show()
    # Predicates whose names share a part, or that share a comparison, share a column.
    parts = [f"~{part}" for label in said for part in re.findall(r"[^\W\d_]+|[<>≤≥]", label)]
    found = [label + mark for label in said] + parts + sorts
    return (f"{template.category} : {meaning}", *dict.fromkeys(found))


@lru_cache(maxsize=1 << 14)
def _endings(word: str) -> list[str]:
    """Rows for how a word could end. A model has those of the endings that it has learned."""
    return ENDING.rows(word[-size:] for size in range(1, min(LONGEST_ENDING + 1, len(word) - 2)))


def _stem(word: str) -> str:
    return word if word[0] == ":" else word[:_STEM]


class SupertaggedTurn(ScoredTurn):
    """A turn whose entries are scored by their neighbours, with the weights as they are now."""

    __slots__ = ("_everywhere", "_known", "_shared", "_turn_rows", "auxiliary")

    def __init__(self, utterance: Utterance, model: Model, skipping: bool) -> None:
        super().__init__(utterance, model, skipping)
        self.auxiliary = 0
        """The value of the `AUXILIARY` features, which only training sets."""
        units, offers = self.units, utterance.context.offers
        self._turn_rows = [ALWAYS.name, *units.acts]
        """The rows that hold on every span."""
        for last in offers[:1]:
            said = [label for antecedent in last.sets[:1] for label in antecedent.said[0]]
            self._turn_rows += [LAST_WAS.row(last.top), *LAST_HAD.rows(said)]
        self._turn_rows += WITH.rows(map(_stem, units.words))
        self._shared = list(filter(None, map(model.weights.get, self._turn_rows)))
        self._everywhere: dict[str, float] = {}
        self._known: dict[tuple[int, int], tuple[list[str], list[str]]] = {}

    def _rows(self, start: int, end: int) -> tuple[list[str], list[str]]:
        """A span's own rows, and apart from those the rows of its adjacent words."""
        if (start, end) not in self._known:
            rows = [WORD.row(" ".join(self.utterance.tokens[start:end]))]
            if start == self.utterance.words:
                rows += SILENCE_WITH.rows(self.units.words + self.units.acts)
                self._known[start, end] = rows, []
            else:
                further, adjacent = self._around(start, end)
                endings = _endings(self.utterance.tokens[end - 1])
                adjacent += filter(self.model.weights.__contains__, endings)
                self._known[start, end] = rows + further, adjacent
        return self._known[start, end]

    def _around(self, start: int, end: int) -> tuple[list[str], list[str]]:
        tokens, units, at = self.utterance.tokens, self.units.units, self.units.at
        first, last = at[start], at[end - 1]
        before = [*units[max(0, first - _REACH) : first][::-1], ("^",), ("^",)]
        if start and at[start - 1] == first:
            before.insert(0, (tokens[start - 1], "the rest of a name"))
        after = [*units[last + 1 : last + 1 + _REACH], (SILENCE,)]
        if end < len(tokens) and at[end] == last:
            after.insert(0, (tokens[end], "the rest of a name"))
        after += [(SILENCE,)] * (len(after) < 2)
        adjacent = AFTER.rows((*before[0], f"{before[1][0]} {before[0][0]}"))
        adjacent += BEFORE.rows((*after[0], f"{after[0][0]} {after[1][0]}"))
        left, right = ([_stem(unit[0]) for unit in side] for side in (before[:-2], after[:-1]))
        rows = NEAR.rows(left[:2]) + LEFT.rows(left[:5]) + EARLIER.rows(dict.fromkeys(left))
        rows += RIGHT.rows(right[:2])
        # What stands between two names bears on those two, however far apart they are.
        return rows + SINCE.rows(_to_a_name(left)) + UNTIL.rows(_to_a_name(right[:6])), adjacent

    def _auxiliary_rows(self, start: int, end: int) -> list[str]:
        return AUXILIARY.rows((ALWAYS.name, self._rows(start, end)[0][0]))

    def entry_features(self, start: int, end: int, entry: Entry) -> list[FeatureBlock]:
        (rows, adjacent), described = self._rows(start, end), columns(entry)
        blocks: list[FeatureBlock] = [
            (self._turn_rows + rows, described, 1),
            (adjacent, described, _ADJACENT),
        ]
        if self.auxiliary:
            blocks.append((self._auxiliary_rows(start, end), described, self.auxiliary))
        return blocks

    def score_entries(self, start: int, end: int, entries: Sequence[Entry]) -> Scored:
        """The same as scoring `entry_features`, but each column is summed over the rows once."""
        get, shared, everywhere = self.model.weights.get, self._shared, self._everywhere
        weight, zeros = dict.get, repeat(0.0)
        rows, adjacent = (list(filter(None, map(get, some))) for some in self._rows(start, end))
        extra = (
            list(filter(None, map(get, self._auxiliary_rows(start, end)))) if self.auxiliary else ()
        )
        here: dict[str, float] = {}
        scored = []
        for entry in entries:
            total = entry.weight
            for column in columns(entry):
                value = here.get(column)
                if value is None:
                    asked = repeat(column)
                    value = everywhere.get(column)
                    if value is None:
                        value = everywhere[column] = sum(map(weight, shared, asked, zeros))
                    value += _ADJACENT * sum(map(weight, adjacent, asked, zeros))
                    if extra:
                        value += self.auxiliary * sum(map(weight, extra, asked, zeros))
                    value = here[column] = sum(map(weight, rows, asked, zeros), value)
                total += value
            scored.append((total, entry))
        return scored

    def cues(self, analysis: Analysis) -> set[int]:
        """A word is a cue if its rows raise the score of a neighbouring entry, or of a step."""
        tokens, score, found = self.utterance.tokens, self.model.score, set()
        leaves = [leaf for leaf in analysis.leaves() if leaf[2].constants]
        steps = [block for move in analysis.moves for block in move.features()]
        for position in analysis.skipped():
            word, stem = tokens[position], _stem(tokens[position])
            own = {DROP_WHEN.row(word), STEP_WHEN.row(word), RECALL_WHEN.row(word)}
            beside = {AFTER.row(word), BEFORE.row(word)}
            own |= beside | {near.row(stem) for near in (NEAR, LEFT, SINCE, RIGHT, UNTIL)}
            neighbours = [leaf for leaf in leaves if leaf[1] <= position][-1:]
            neighbours += [leaf for leaf in leaves if leaf[0] > position][:1]
            for blocks in (steps, *[self.entry_features(*leaf) for leaf in neighbours]):
                if score([(list(own.intersection(rows)), cs, v) for rows, cs, v in blocks]) >= _CUE:
                    found.add(position)
        return found


def _to_a_name(stems: list[str]) -> list[str]:
    """The stems up to the first name's, and that one too."""
    for position, stem in enumerate(stems):
        if stem[0] == ":":
            return stems[: position + 1]
    return stems
