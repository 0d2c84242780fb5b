"""A trained grammar's lattice: the words around each entry score it, and the worst are pruned."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import repeat

from lfdsl.compiler.combining.tables import Tables
from lfdsl.compiler.lexicon import Entry, LexicalTemplate
from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.terms import App, Const, Lam
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.discourse.deletions import labels, predicate
from lfdsl.runtime.model.weights import ALWAYS, FeatureBlock, Model
from lfdsl.runtime.parsing.lattice import NEVER, Choices, Lattice
from lfdsl.runtime.parsing.lookup import SILENCE, Match, is_name

_REACH = 12
"""How far the bags of words around an entry reach. A name counts as one word."""
_STEM = 5
"""How many letters of a word count in those bags, so that its forms count alike."""

ASIDE = "aside"
"""Starts the rows that take up what lone sentences do and dialogues do not. They are not kept."""
_ASIDES = 3

_MOST_CHOICES = 6
_USUAL = -2.0


@lru_cache(maxsize=1 << 16)
def columns(entry: Entry) -> tuple[str, ...]:
    """What an entry is, to the model: its shape, its predicates, and the sorts of its names."""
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


def _stem(word: str) -> str:
    return word if word[0] == ":" else word[:_STEM]


def cues(context: Context) -> list[str]:
    """Rows for what the system has just done."""
    rows = [f"system {p.act} {p.predicate.name}" for p in context.properties()]
    rows += [f"system {act.kind}" for act in context.acts]
    return [*dict.fromkeys(rows), "a later turn" if context.offers else "a first turn"]


def _memories(context: Context) -> list[str]:
    """Rows for what the last form is, and says."""
    if not context.offers:
        return []
    last = context.offers[0]
    said = [label for antecedent in last.sets[:1] for label in antecedent.said[0]]
    return [f"last was {last.top}", *[f"last had {label}" for label in said]]


class SupertaggedLattice(Lattice):
    """The last token is `SILENCE`, which carries what no word says."""

    __slots__ = (
        "_at",
        "_known",
        "_memories",
        "_model",
        "_units",
        "auxiliary",
        "cues",
        "hinted",
        "scored",
        "words",
    )

    def __init__(
        self, tokens: Sequence[str], matches: Sequence[Match], context: Context, model: Model
    ) -> None:
        super().__init__(tokens, [], ())
        self._model = model
        self._units: list[tuple[str, ...]] = []
        """The turn with each name as one unit: its sorts, and then its word if it is one word."""
        self._at: list[int] = []
        names: dict[int, tuple[int, str]] = {}
        for start, end, entries in matches:
            sorts = {f":{e.constants[0].type}" for e in entries if is_name(e)}
            if sorts and end > names.get(start, (0, ""))[0]:
                names[start] = end, "".join(sorted(sorts))
        while (start := len(self._at)) < len(tokens):
            end, sorts_ = names.get(start, (start + 1, ""))
            self._at += [len(self._units)] * (end - start)
            word = (tokens[start],) if end == start + 1 else ()
            self._units.append((sorts_, *word) if sorts_ else word)
        self.words = list(dict.fromkeys([word for unit in self._units[:-1] for word in unit]))
        self.cues = cues(context)
        self._memories = _memories(context)
        self.auxiliary = False
        """Whether this is a lone sentence in training on dialogues. It then has rows of its own."""
        self._known: dict[tuple[int, int], list[str]] = {}
        self.hinted: set[str] = set()
        """The constants that the words usually mean, whether or not a parse uses them."""
        for _, _, entries in matches if context.offers else ():
            if entries[0].words != SILENCE:
                usual = max(entries, key=lambda entry: entry.weight + 100 * is_name(entry))
                if is_name(usual) or usual.weight > _USUAL:
                    self.hinted.update(constant.name for constant in usual.constants)
        self.scored: list[tuple[int, int, list[tuple[float, Entry]]]] = []

    def _rows(self, start: int, end: int) -> list[str]:
        """The rows for a span, and for the span from 0 to 0 those that hold everywhere."""
        if (start, end) not in self._known:
            if not end:
                rows = [*self.cues, *self._memories, *[f"with {_stem(w)}" for w in self.words]]
                own = [ALWAYS]
            elif self.tokens[start] == SILENCE:
                rows = [f"{SILENCE} with {word}" for word in self.words + self.cues]
                own = [f"word {SILENCE}"]
            else:
                rows, own = self._around(start, end), [f"word {' '.join(self.tokens[start:end])}"]
            auxiliaries = [f"{ASIDE} {own[0]}"] * _ASIDES * self.auxiliary
            self._known[start, end] = own + auxiliaries + rows
        return self._known[start, end]

    def _around(self, start: int, end: int) -> list[str]:
        units, first, last = self._units, self._at[start], self._at[end - 1]
        before = [*units[max(0, first - _REACH) : first][::-1], ("^",), ("^",)]
        if start and self._at[start - 1] == first:
            before.insert(0, (self.tokens[start - 1], "the rest of a name"))
        after = [*units[last + 1 : last + 1 + _REACH], (SILENCE,)]
        if self._at[end] == last:
            after.insert(0, (self.tokens[end], "the rest of a name"))
        rows = [f"after {word}" for word in before[0]] + [f"before {word}" for word in after[0]]
        rows.append(f"after {before[1][0]} {before[0][0]}")
        rows.append(f"before {after[0][0]} {after[1][0]}")
        rows *= 2  # the next words say most, and so learn fastest
        left, right = ([_stem(unit[0]) for unit in side] for side in (before[:-2], after[:-1]))
        rows += [f"near {stem}" for stem in left[:2]]
        rows += [f"left {stem}" for stem in left[:5]]
        rows += [f"earlier {stem}" for stem in dict.fromkeys(left)]
        rows += [f"right {stem}" for stem in right[:2]]
        # What stands between two names bears on those two, however far apart they are.
        for name, side in (("since", left), ("until", right[:6])):
            for stem in side:
                rows.append(f"{name} {stem}")
                if stem[0] == ":":
                    break
        return rows

    def entry_features(self, start: int, end: int, entry: Entry) -> list[FeatureBlock]:
        return [(self._rows(0, 0) + self._rows(start, end), columns(entry))]

    def scorer(self) -> Callable[[int, int, Sequence[Entry]], list[tuple[float, Entry]]]:
        """A function that scores the entries of a span, by the weights as they are now."""
        get = self._model.weights.get
        shared = list(filter(None, map(get, self._rows(0, 0))))
        everywhere: dict[str, float] = {}
        weight, zeros = dict.get, repeat(0.0)

        def score(start: int, end: int, entries: Sequence[Entry]) -> list[tuple[float, Entry]]:
            rows = list(filter(None, map(get, self._rows(start, end))))
            here: dict[str, float] = {}
            scored = []
            for entry in entries:
                total = entry.weight
                for column in columns(entry):
                    value = here.get(column)
                    if value is None:
                        value = everywhere.get(column)
                        if value is None:
                            value = everywhere[column] = sum(
                                map(weight, shared, repeat(column), zeros)
                            )
                        value = here[column] = sum(map(weight, rows, repeat(column), zeros), value)
                    total += value
                scored.append((total, entry))
            return scored

        return score

    def skip_scores(self) -> list[float]:
        return [self._model.score(self.skip_features(k)) for k in range(len(self.tokens))]

    def score(self, matches: Sequence[Match]) -> None:
        score = self.scorer()
        self.scored = [(start, end, score(start, end, found)) for start, end, found in matches]
        self.scored.sort(key=lambda arc: arc[0])

    def prune(self, margin: float, tables: Tables) -> None:
        """Keep the entries and skips on any path within `margin` of the best, grammar aside."""
        skips, size = self.skip_scores(), len(self.tokens)
        steps = [(k, k + 1, skip) for k, skip in enumerate(skips)]
        steps += [(start, end, max([s for s, _ in scored])) for start, end, scored in self.scored]
        steps.sort()
        ahead, behind = [0.0] + [NEVER] * size, [NEVER] * size + [0.0]
        for start, end, score in steps:
            ahead[end] = max(ahead[end], ahead[start] + score)
        for start, end, score in reversed(steps):
            behind[start] = max(behind[start], behind[end] + score)
        floor = ahead[size] - margin
        self.skips = [
            s if ahead[k] + s + behind[k + 1] >= floor else NEVER for k, s in enumerate(skips)
        ]
        self.arcs = []
        for start, end, scored in self.scored:
            least = floor - ahead[start] - behind[end]
            if kept := [option for option in scored if option[0] >= least]:
                if len(kept) > _MOST_CHOICES and floor > NEVER:
                    kept = sorted(kept, key=lambda option: -option[0])[:_MOST_CHOICES]
                self.arcs.append((start, end, Choices(kept, tables)))
