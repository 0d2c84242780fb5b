"""One model while it is trained: its engine, its growing lexicon and its weights."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count
from typing import NamedTuple

from attrs import evolve

from lfdsl.compiler.lexicon import CONFIRMED, Entry, LexicalTemplate, Lexicon, Weights
from lfdsl.logic.limits import LimitError, Limits
from lfdsl.logic.terms import Const, Lam, Term, Var, constants
from lfdsl.logic.types import SET, simple
from lfdsl.logic.words import Capture
from lfdsl.runtime.decoding.decoder import BEAM, Decoder
from lfdsl.runtime.decoding.forced import ForcedDecoder, target_in
from lfdsl.runtime.decoding.targets import Target
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.discourse.variants import ANYTHING
from lfdsl.runtime.learning import fragments
from lfdsl.runtime.learning.alignment import Alignment
from lfdsl.runtime.learning.entity_names import Mention, find_names
from lfdsl.runtime.learning.factored_lexicon import FactoredLexicon, Lexeme
from lfdsl.runtime.learning.frequencies import Frequencies
from lfdsl.runtime.learning.genlex import Genlex
from lfdsl.runtime.learning.induction import Inducer, heard, name_spans
from lfdsl.runtime.learning.passive_aggressive import PassiveAggressive, between
from lfdsl.runtime.model.results import Problem
from lfdsl.runtime.model.weights import ALWAYS
from lfdsl.runtime.parsing.lattice import Lattice
from lfdsl.runtime.parsing.lookup import SILENCE, Match, is_name
from lfdsl.runtime.scoring.form_features import top
from lfdsl.runtime.scoring.supertagger import SupertaggedLattice

WANTED_LEAD = 10.0
"""By how much a right analysis should beat the best wrong one."""

PARTS = {
    "neighbours": (
        "after ",
        "before ",
        "left ",
        "right ",
        "near ",
        "earlier ",
        "since ",
        "until ",
        "with ",
        "∅ with",
    ),
    "forms": ("form", "argument ", "bound by ", "beside "),
    "turn words": ("step when ", "drop when ", "recall when "),
    "sharing": (),
    "frequencies": (),
}
"""What training can be asked to do without, and the rows of features that belong to each."""

_FAMILIES = {"application", "composition", "coordination", "skipping", "joining"}
_ASIDE_LEAD = 0.3
_MOST_FAILURES = 2
_COMMON = 16
"""A word that is heard more often than this must have a meaning more than once to keep it."""
_FIRST_WEIGHTS: Weights = {
    ALWAYS: {"": 0.0},
    "skip": {"any word": 0.0},
    "form": {"breaks a constraint": -8.0, "¬ over several things": -1.0},
    "step": {"inherit": -1.0, "elaborate": -1.0, CONFIRMED: -2.0},
}


class Example(NamedTuple):
    number: int
    """Which of the turns in training it is."""
    tokens: list[str]
    context: Context
    target: Target
    auxiliary: bool = False
    """Whether it is a lone sentence among dialogues, whose labels win where the two differ."""


def _prepared(source: Lexicon, forms: Sequence[Term], window: int) -> Lexicon:
    """A copy of a lexicon, without its entries, with all that a learned one needs."""
    weights = {row: dict(columns) for row, columns in source.weights.items()}
    for row, columns in _FIRST_WEIGHTS.items():
        weights[row] = columns | weights.get(row, {})
    for name in source.rewrites:
        weights["step"].setdefault(name, weights["step"][CONFIRMED])
    for form in forms:  # a kind of form that the data never has must lose to any that it has
        weights["form"].setdefault(top(form), 2 * WANTED_LEAD)
    starts = [*source.starts, fragments.NOUN, *map(fragments.category_of, forms)]
    return evolve(
        source,
        entries=[],
        categories=fragments.CATEGORIES | source.categories,
        starts=list(dict.fromkeys(starts)),
        families=source.families | _FAMILIES,
        weights=weights,
        window=window,
    )


class Trainer:
    def __init__(
        self,
        source: Lexicon,
        forms: Sequence[Term],
        window: int,
        limits: Limits,
        without: Collection[str] = (),
    ) -> None:
        """`forms` show what kinds of thing a whole turn may mean. `without` names `PARTS`."""
        self.decoder = Decoder(_prepared(source, forms, window), limits)
        self.resumed = ALWAYS in source.weights
        self.genlex = Genlex(list(dict.fromkeys(named.template for named in source.templates)))
        silence = self.genlex.template_pool.intern(
            LexicalTemplate(fragments.NOUN, SET, ANYTHING, 0)
        )
        entries = [*source.entries, Entry(SILENCE, silence, ())]
        self.factored = FactoredLexicon(entries, self.decoder.lookup, self.genlex, self.resumed)
        self.factored.sharing = "sharing" not in without
        self.learner = PassiveAggressive(
            self.decoder.model, sum((PARTS[name] for name in without), ())
        )
        self.alignment = Alignment([])
        self.frequencies = Frequencies()
        self.used: dict[int, list[Lexeme]] = {}
        """By a turn's number, what its latest right analysis uses."""
        self.failures: Counter[int] = Counter()
        """By a turn's number, how often no analysis could be found for it."""
        self.numbers = count()
        self._counting = "frequencies" not in without and not self.resumed
        self._heard: Counter[str] = Counter()

    @property
    def inducer(self) -> Inducer:
        return Inducer(self.factored, self.alignment)

    def hear(self, text: str, context: Context, auxiliary: bool = False) -> list[str] | Problem:
        """A turn's tokens as the model gets them. From now on it knows these words."""
        tokens = self.decoder.tokens(text)
        if isinstance(tokens, Problem):
            return tokens
        try:
            self.decoder.lookup.patterns(tokens, context)
        except LimitError as error:
            return Problem("too-long", str(error))
        self._heard.update(() if auxiliary else tokens)
        for token in (*tokens, SILENCE):
            self.decoder.model.weights["skip"].setdefault(token, 0.0)
        return [*tokens, SILENCE]

    def target(self, tokens: list[str], context: Context, form: Term) -> Target:
        return target_in(self.decoder, Lattice(tokens, [], ()), context, form)

    def add_name(self, words: str, entity: Const) -> None:
        """If the words are the digits of its name, any digits may be such an entity."""
        template = self.genlex.template_pool.intern(
            LexicalTemplate(fragments.NAME, "e", Lam("e", Var(0)), 1)
        )
        self.factored.add(Entry(words, template, (entity,)))
        if words == entity.name and words.isdecimal() and entity.type != "e":
            capture = Const("n", entity.type, "capture", shown=True)
            token = Capture("n", "number" if entity.kind == "literal" else "digits")
            self.factored.add(Entry(f"{{n:{token[1]}}}", template, (capture,), 0.0, (token,)))

    def prime(self, examples: Sequence[Example]) -> None:
        """Find the names in the examples, and then how their other words align with constants."""
        known = {e.constants[0] for e in self.factored.entries.values() if is_name(e)}
        for words, entity in find_names([self._mention(e)[0] for e in examples], known):
            self.add_name(words, entity)
        self.alignment = Alignment(self._mention(example)[1] for example in examples)

    def _mention(self, example: Example) -> tuple[Mention, tuple[list[str], list[str]]]:
        """What an example names; and its words and constants, with sorts for those names."""
        target, words = example.target, heard(example.tokens, example.context)
        spans = name_spans(self.decoder.matches(example.tokens, example.context))
        entities = [c for c in dict.fromkeys(constants(target.form)) if simple(c.type) == "e"]
        found = [(end - start, start, c) for c in entities for start, end in spans.get(c, ())]
        taken: set[int] = set()
        needed = target.needed.copy()
        for size, start, entity in sorted(found, key=lambda option: -option[0]):
            if taken.isdisjoint(range(start, start + size)):
                taken.update(range(start, start + size))
                words[start : start + size] = [f":{entity.type}"] + [""] * (size - 1)
                needed.pop(entity.key, None)
        mention = Mention(example.tokens[:-1], taken, [c for c in entities if c.key in needed])
        return mention, (list(filter(None, words)), list(needed.elements()))

    def settle(self, example: Example, times: int) -> bool:
        """Adopt an example's likeliest analysis and count it `times`. Say whether it has one."""
        matches = self.decoder.matches(example.tokens, example.context)
        lattice = SupertaggedLattice(example.tokens, matches, example.context, self.decoder.model)
        if good := self._reach(example, lattice, matches):
            self.adopt(example.number, good, matches)
            self.frequencies.count(example.tokens, matches, good, times)
        return good is not None

    def end_initialising(self) -> None:
        """Give each entry, and the skipping of each word, a weight by its frequency."""
        self._forget()
        frequencies, skips = self.frequencies, self.decoder.model.weights["skip"]
        if self._counting:
            self.factored.weigh_by(frequencies)
            skips.update({w: frequencies.skip_weight(w) for w in skips if w != "any word"})

    def _reach(
        self, example: Example, lattice: Lattice, matches: Sequence[Match]
    ) -> Analysis | None:
        if self.failures[example.number] >= _MOST_FAILURES:
            return None
        found = self.steer(example.target, example.context, lattice, matches)
        if found is None:
            self.failures[example.number] += 1
        return found

    def steer(
        self, target: Target, context: Context, lattice: Lattice, matches: Sequence[Match]
    ) -> Analysis | None:
        found = self.inducer.reach(ForcedDecoder(self.decoder, lattice, context, target), matches)
        return found and self.decoder.with_form(found)

    def adopt(self, number: int, good: Analysis, matches: Sequence[Match]) -> None:
        self.inducer.adopt(good, matches)
        self.used[number] = [(entry.words, entry.constants) for _, _, entry in good.leaves()]

    def predict(
        self, tokens: list[str], context: Context, auxiliary: bool = False
    ) -> tuple[SupertaggedLattice, list[Match], list[Analysis]]:
        decoder = self.decoder
        self.learner.clock += 1
        matches = decoder.matches(tokens, context)
        lattice = SupertaggedLattice(tokens, matches, context, decoder.model)
        lattice.auxiliary = auxiliary
        lattice.score(matches)
        return lattice, matches, decoder.rerank(lattice, decoder.tables, context, BEAM)[0]

    def learn(self, example: Example) -> bool:
        """Learn from one labelled turn, and say whether it was read rightly before that."""
        lattice, matches, analyses = self.predict(
            example.tokens, example.context, example.auxiliary
        )
        found = next((a for a in analyses if a.term == example.target.form), None)
        bad = next((a for a in analyses if a is not found), None)
        lead = WANTED_LEAD * (_ASIDE_LEAD if example.auxiliary else 1)
        if good := found or self._reach(example, lattice, matches):
            self.adopt(example.number, good, matches)
            if bad and not (found and found.score - bad.score >= lead):
                self.update([good], [bad], lattice, lead)
        return found is not None and found is analyses[0]

    def update(
        self, good: Sequence[Analysis], bad: Sequence[Analysis], lattice: Lattice, lead: float
    ) -> None:
        if self.learner.step(between(good, bad, lattice), lead, self.factored.own):
            self.decoder.tables.reweigh()

    def _forget(self) -> None:
        """Keep a lexeme if right analyses use it: the commoner its word, the more of them must."""
        uses = Counter(lexeme for lexemes in self.used.values() for lexeme in lexemes)
        heard = self._heard
        self.factored.forget({key for key, n in uses.items() if _COMMON * n * n >= heard[key[0]]})

    def end_pass(self) -> Lexicon:
        """The grammar as it stands, with its weights averaged."""
        self._forget()
        entries = [self.learner.averaged_entry(e) for e in self.factored.entries.values()]
        return evolve(self.decoder.lexicon, entries=entries, weights=self.learner.averaged())
