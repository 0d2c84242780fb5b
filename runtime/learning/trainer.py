"""One model while it is trained: its decoder, its growing lexicon and its weights."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import chain, count, product
from typing import NamedTuple

from attrs import evolve

from lfdsl.compiler.lexicon import Entry, LexicalTemplate, Lexicon
from lfdsl.compiler.search_settings import SUPERTAGGER
from lfdsl.logic.limits import LimitError, Limits
from lfdsl.logic.terms import Const, Lam, Term, Var, constants
from lfdsl.logic.types import SET, simple
from lfdsl.logic.words import Capture
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.decoding.forced import ForcedDecoder, target_in
from lfdsl.runtime.decoding.supertags import operators
from lfdsl.runtime.decoding.targets import Target
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.antecedents import Offer
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.discourse.variants import ANYTHING
from lfdsl.runtime.learning import fragments
from lfdsl.runtime.learning.alignment import Alignment
from lfdsl.runtime.learning.context_lessons import narrow_deletions, without_idle_step
from lfdsl.runtime.learning.entity_names import Mention, find_names
from lfdsl.runtime.learning.factored_lexicon import FactoredLexicon, LexemeUse
from lfdsl.runtime.learning.frequencies import Frequencies
from lfdsl.runtime.learning.genlex import Genlex
from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.learning.induction import Inducer, as_heard, heard, name_spans
from lfdsl.runtime.learning.inflections import Inflections
from lfdsl.runtime.learning.passive_aggressive import PassiveAggressive, between
from lfdsl.runtime.learning.starting_lexicon import starting_lexicon
from lfdsl.runtime.learning.type_shifts import bare_noun_rule, silent_articles
from lfdsl.runtime.learning.typology import typology_of
from lfdsl.runtime.model.features import ENDING, SKIP, FeatureTemplate
from lfdsl.runtime.model.results import Problem
from lfdsl.runtime.model.weights import ANY_WORD, UNHEARD_WORD
from lfdsl.runtime.parsing.lookup import SILENCE, is_name
from lfdsl.runtime.scoring.lexical import ScoredTurn, Utterance
from lfdsl.runtime.scoring.supertagger import SupertaggedTurn

PARTS: dict[str, Callable[[FeatureTemplate], bool] | None] = {
    "neighbours": lambda template: template.group == "neighbours",
    "forms": lambda template: template.group == "forms",
    "turn words": lambda template: template.lexicalised,
    "sharing": None,
    "frequencies": None,
}
"""What training can be asked to do without, and which features belong to each."""


class Example(NamedTuple):
    number: int
    """Which of the turns in training it is."""
    tokens: list[str]
    context: Context
    target: Target
    auxiliary: bool = False
    """Whether it is a lone sentence among dialogues, whose labels win where the two differ."""
    following: "Example | None" = None
    """The user's next turn in the same dialogue."""


class Trainer:
    def __init__(
        self,
        source: Lexicon,
        forms: Sequence[Term],
        window: int,
        limits: Limits,
        hyper: Hyperparameters,
        without: Collection[str] = (),
    ) -> None:
        """`forms` show what kinds of thing a whole turn may mean. `without` names `PARTS`."""
        self.hyper = hyper
        typology = typology_of(forms, source.entries)
        priors = "forms" not in without
        start = starting_lexicon(source, forms, window, typology, hyper, priors=priors)
        self.decoder = Decoder(start, limits)
        self.resumed = SUPERTAGGER in source.scorers
        self.genlex = Genlex(
            list(dict.fromkeys(named.template for named in source.templates)), typology
        )
        silence = self.genlex.template_pool.intern(
            LexicalTemplate(fragments.NOUN, SET, ANYTHING, 0)
        )
        entries = [*source.entries, Entry(SILENCE, silence, ())]
        self.factored = FactoredLexicon(
            entries,
            self.decoder.lookup,
            self.genlex,
            hyper,
            learned=self.resumed,
            sharing="sharing" not in without,
        )
        frozen = [belongs for name in without if (belongs := PARTS[name])]
        self.learner = PassiveAggressive(self.decoder.model, hyper, frozen)
        self.alignment = Alignment([])
        self._verb_final = False
        self.frequencies = Frequencies(self.genlex, hyper)
        self.used: dict[int, list[LexemeUse]] = {}
        """By a turn's number, what its latest right analysis uses."""
        self.failures: Counter[int] = Counter()
        """By a turn's number, how often no analysis could be found for it."""
        self.numbers = count()
        self._counting = "frequencies" not in without and not self.resumed
        self._heard: Counter[str] = Counter()

    @property
    def inducer(self) -> Inducer:
        return Inducer(self.factored, self.alignment, self._verb_final, self.hyper)

    def hear(self, text: str, context: Context, auxiliary: bool = False) -> list[str] | Problem:
        """A turn's tokens as the model gets them. From now on it knows these words."""
        tokens = self.decoder.tokens(text)
        if isinstance(tokens, Problem):
            return tokens
        try:
            self.decoder.lookup.patterns(tokens, context.dates)
        except LimitError as error:
            return Problem("too-long", str(error))
        self._heard.update(() if auxiliary else tokens)
        for token in (*tokens, SILENCE):
            self.decoder.model.weights[SKIP.name].setdefault(token, 0.0)
        return [*tokens, SILENCE]

    def look_up(self, tokens: list[str], context: Context) -> Utterance:
        """The entries that the lexicon now has for the tokens that `hear` gave."""
        return self.decoder.look_up(tokens[:-1], context)

    def target(self, tokens: list[str], context: Context, form: Term) -> Target:
        return target_in(self.decoder, self.decoder.score(self.look_up(tokens, context)), form)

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
        for words, entity, sure in find_names([self._mention(e)[0] for e in examples], known):
            self.add_name(words, entity)
            if sure:
                self.factored.sure_names.add((words, entity))
        pairs = [self._mention(example)[1] for example in examples]
        self.alignment = Alignment(pairs)
        self._verb_final = self.genlex.typology.is_verb_final(pairs, self.alignment)
        for said in dict.fromkeys(example.target.said for example in examples):
            self.factored.hypothesise_roles(said)
        self._add_type_shifts([example.target for example in examples])

    def _add_type_shifts(self, targets: Sequence[Target]) -> None:
        """Let a rule supply each article that the language does not say."""
        lexicon, forms = self.decoder.lexicon, [target.form for target in targets]
        articles = silent_articles(forms, self.genlex.typology, self.alignment)
        rules = {rule.name: rule for rule in (*map(bare_noun_rule, articles), *lexicon.unary_rules)}
        if len(rules) > len(lexicon.unary_rules):
            lexicon.unary_rules = list(rules.values())
            self.decoder.cache = self.decoder.new_cache()
        for article, target in product(articles, targets):
            del target.needed[article.key]

    def _mention(self, example: Example) -> tuple[Mention, tuple[list[str], list[str]]]:
        """What an example names; and its words and constants, with sorts for those names."""
        target, words = example.target, heard(example.tokens, example.context)
        spans = name_spans(self.look_up(example.tokens, example.context).matches)
        entities = [c for c in dict.fromkeys(constants(target.form)) if simple(c.type) == "e"]
        found = [(end - start, start, c) for c in entities for start, end in spans.get(c, ())]
        taken: set[int] = set()
        needed = target.needed.copy()
        for size, start, entity in sorted(found, key=lambda option: -option[0]):
            if taken.isdisjoint(range(start, start + size)):
                taken.update(range(start, start + size))
                words[start : start + size] = [as_heard(entity)] + [""] * (size - 1)
                needed.pop(entity.key, None)
        mention = Mention(example.tokens[:-1], taken, [c for c in entities if c.key in needed])
        return mention, (list(filter(None, words)), [*needed.elements(), *operators(target.said)])

    def initialise(self, example: Example, times: int) -> bool:
        """Adopt an example's likeliest analysis and count it `times`. Say whether it has one."""
        utterance = self.look_up(example.tokens, example.context)
        if good := self._oracle(example, self.decoder.score(utterance)):
            self.adopt(example.number, good, utterance)
            self.frequencies.count(example.tokens, utterance.matches, good, times)
        return good is not None

    def end_initialising(self) -> None:
        """Give each entry, and the skipping of each word, a weight by its frequency."""
        self._forget()
        for row in ENDING.rows(sorted(Inflections(self.factored.entries.values()).endings())):
            self.decoder.model.weights.setdefault(row, {})
        frequencies, skips = self.frequencies, self.decoder.model.weights[SKIP.name]
        if self._counting:
            frequencies.finish()
            self.factored.weigh_by(frequencies)
            skips.update({w: frequencies.skip_weight(w) for w in skips if w != ANY_WORD})
            skips[UNHEARD_WORD] = self.hyper.unheard_skip

    def _oracle(self, example: Example, turn: ScoredTurn) -> Analysis | None:
        if self.failures[example.number] >= self.hyper.most_failures:
            return None
        found = self.force(example.target, turn)
        if found is None:
            self.failures[example.number] += 1
        return found

    def force(self, target: Target, turn: ScoredTurn) -> Analysis | None:
        """The likeliest analysis with the target's form, with new entries where it needs them."""
        return self.inducer.analyse(ForcedDecoder(self.decoder, turn, target))

    def adopt(self, number: int, good: Analysis, utterance: Utterance) -> None:
        """Take a right analysis's entries into the lexicon, and note that its turn uses them."""
        self.inducer.adopt(good, utterance.matches)
        self.used[number] = [self.genlex.factor(entry) for _, _, entry in good.leaves()]

    def predict(
        self, tokens: list[str], context: Context, auxiliary: bool = False
    ) -> tuple[ScoredTurn, list[Analysis]]:
        """A turn as the model now scores it, and its best analyses."""
        self.learner.clock += 1
        turn = self.decoder.score(self.look_up(tokens, context))
        assert isinstance(turn, SupertaggedTurn)
        turn.auxiliary = self.hyper.auxiliary_value * auxiliary
        return turn, self.decoder.decode(turn, 1, self.decoder.cache)[0]

    def learn(self, example: Example) -> bool:
        """Learn from one labelled turn, and say whether it was read rightly before that."""
        turn, analyses = self.predict(example.tokens, example.context, example.auxiliary)
        found = next((a for a in analyses if a.term == example.target.form), None)
        if good := found or self._oracle(example, turn):
            self.adopt(example.number, good, turn.utterance)
            self._teach(good, analyses, turn, example.auxiliary)
        right = found is not None and found is analyses[0]
        if analyses and not right and example.following and self.hyper.own_context:
            self._recover(example.following, analyses[0].term)
        return right

    def _teach(
        self, good: Analysis, analyses: Sequence[Analysis], turn: ScoredTurn, auxiliary: bool
    ) -> None:
        margin = self.hyper.margin * (self.hyper.auxiliary_margin if auxiliary else 1)
        bad = next((a for a in analyses if a.term != good.term), None)
        ranked, lean = any(a is good for a in analyses), without_idle_step(good)
        if lean is not good:
            self.update([lean], [good], turn, margin)
        if bad and not (ranked and lean.score - bad.score >= margin):
            self.update([lean], [bad], turn, margin)
        for narrow in narrow_deletions(lean, self.decoder.model, self.hyper.deletion_margin):
            self.learner.step(*narrow, self.factored.own)

    def _recover(self, example: Example, misreading: Term) -> None:
        """Learn from a turn in the context of the model's own wrong reading of the one before it.

        The search must still find the label, or words would be blamed for what the context lacks.
        """
        offers = Offer(misreading, self.decoder.masks), *example.context.offers[1:]
        turn, analyses = self.predict(example.tokens, example.context._replace(offers=offers))
        if good := next((a for a in analyses if a.term == example.target.form), None):
            self._teach(good, analyses, turn, auxiliary=False)

    def update(
        self, good: Sequence[Analysis], bad: Sequence[Analysis], turn: ScoredTurn, margin: float
    ) -> None:
        """Move the weights so that the good analyses of a turn lead the bad by `margin`."""
        if self.learner.step(between(good, bad, turn), margin, self.factored.own):
            self.decoder.tables.reweigh()

    def _forget(self) -> None:
        self.factored.forget(Counter(chain.from_iterable(self.used.values())), self._heard)

    def end_pass(self) -> Lexicon:
        """The grammar as it stands, with its weights averaged."""
        self._forget()
        entries = [self.learner.averaged_entry(e) for e in self.factored.entries.values()]
        known = {*self.decoder.model.weights[SKIP.name], *self.decoder.lookup.phrases}
        entries += Inflections(entries).entries(known)
        return evolve(self.decoder.lexicon, entries=entries, weights=self.learner.averaged())
