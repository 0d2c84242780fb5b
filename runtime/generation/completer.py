"""Whole turns that start with what has been typed, and sample sentences.

An n-gram model proposes, and the decoder disposes: nothing is offered that has no reading.
"""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import cycle, islice, takewhile
from random import Random
from typing import NamedTuple

from lfdsl.compiler.lexicon import Weights
from lfdsl.logic.categories import Slash
from lfdsl.logic.limits import LimitError
from lfdsl.logic.queries import query_built_in
from lfdsl.logic.terms import App, Const, Term, constants, subterms
from lfdsl.logic.types import BUILT_IN_SORTS
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.generation.derivations import Deriver
from lfdsl.runtime.generation.ngrams import END, History, NgramModel, count_ngrams, opening
from lfdsl.runtime.generation.phrasebook import Phrasebook
from lfdsl.runtime.generation.vocabulary_classes import Classes, ClassSpan
from lfdsl.runtime.model.features import NEXT
from lfdsl.runtime.model.results import Result

_SEEDS, _SEED_TRIES = 40, 300
"""A grammar that has counted no sentences counts this many of its own, in so many tries."""
_TEST_WEIGHT = 3
_LONGEST_PHRASE = 5
_MOST_MATCHES = 60
_ENDINGS = 4
_PARSES_EACH = 4
"""For each completion that is asked for, how many candidates may be parsed."""
_DERIVED = 30
_LONGEST_SEED = 7
_RELATED = 20.0
"""How much likelier a column or a name is, if it shares a sort with what has been said."""
_LONGEST_SAMPLE = 20


class Completion(NamedTuple):
    """A whole turn, and what it means in the dialogue."""

    text: str
    lf: Term


class _Start(NamedTuple):
    """One way to go on by a unit."""

    chance: float
    text: str
    history: History
    spans: tuple[ClassSpan, ...]


def count_turns(
    decoder: Decoder, turns: Iterable[tuple[bool, str]], any_schema: bool | None = None
) -> Weights:
    """The n-gram rows for some turns, each with whether it opens a dialogue."""
    classes, today = Classes(decoder.lexicon, decoder.lookup, any_schema), datetime.date.today()
    sentences = []
    for first, text in turns:
        with suppress(LimitError):
            if isinstance(tokens := decoder.tokens(text), list):
                sentences.append((first, classes.spans(tokens, today)))
    return count_ngrams(sentences)


class Completer:
    """A pure cache, safe to share between threads."""

    def __init__(
        self, decoder: Decoder, phrasebook: Phrasebook, reword: Callable[[Term], str | None]
    ) -> None:
        """`reword` gives the generator's words for a form."""
        self._reword = reword
        self._decoder = decoder
        self._lexicon = lexicon = decoder.lexicon
        self._book = phrasebook
        self._counted = any(row.startswith(NEXT.row("")) for row in lexicon.weights)
        self._classes = Classes(lexicon, decoder.lookup)

    @cached_property
    def _deriver(self) -> Deriver:
        return Deriver(self._book)

    @cached_property
    def _model(self) -> NgramModel:
        today, tests = datetime.date.today(), self._lexicon.tests
        turns = [(not k, t.text) for test in tests for k, t in enumerate(test) if t.expected]
        if not self._counted:
            seeds = islice(self._derived(Random(0), today), _SEED_TRIES)
            forms = [turn.expected for test in tests for turn in test if turn.expected][:_SEEDS]
            forms += [seed.lf for seed in islice(filter(None, seeds), _SEEDS)]
            turns *= _TEST_WEIGHT
            turns += [(True, text) for form in forms if (text := self._reword(form))]
        return NgramModel(self._lexicon.weights, count_turns(self._decoder, turns))

    def _read(self, text: str, context: Context) -> Result:
        return self._decoder.analyse(text, context, 1)

    def _checked(self, text: str, context: Context) -> Completion | None:
        lf = self._read(text, context).lf if text else None
        return None if lf is None else Completion(text, lf)

    def _derived(self, random: Random, today: datetime.date) -> Iterator[Completion | None]:
        while True:
            text = self._deriver.phrase(random.choice(self._lexicon.starts), random, today)
            short = text.count(" ") < _LONGEST_SEED
            yield _if_sensible(self._checked(text, Context(today))) if short else None

    def samples(self, random: Random, today: datetime.date) -> Iterator[Completion | None]:
        """Random first turns without end. Each try that has no reading gives None."""
        derived = self._derived(random, today)
        while True:
            if not self._counted and random.random() < 0.5:
                yield next(derived)
                continue
            history, spans = opening(True), list[ClassSpan]()
            while len(spans) < _LONGEST_SAMPLE:
                seen = self._model.seen_after(history)
                unit = random.choices(list(seen), list(seen.values()))[0]
                members = self._members(unit, spans, set()) if unit != END else []
                if not members:
                    break
                spans += random.choices([m for _, m in members], [c for c, _ in members])
                history = history[1], unit
            text = " ".join(span.words for span in spans) if unit == END else ""
            yield _if_sensible(self._checked(text, Context(today)))

    def complete(self, prefix: str, context: Context, most: int) -> list[Completion]:
        """Each goes on in another way, as long as there are other ways."""
        tokens = self._decoder.tokens(prefix)
        if not isinstance(tokens, list) and tokens.kind != "empty":
            return []
        tokens = tokens if isinstance(tokens, list) else []
        topic = {s for offer in context.offers[:1] for s in _sorts(constants(offer.term))}
        starts = sorted(self._starts(prefix, tokens, context, topic), key=lambda s: -s.chance)
        queues = [self._turns(start, topic) for start in starts[: _PARSES_EACH * most]]
        # First one turn for each start, then what the grammar's categories ask for, then more.
        stem = starts[0].text if starts and prefix[-1:].isalnum() else prefix
        stages = (
            (queues, 2, _PARSES_EACH * most),
            ((iter([text]) for text in self._by_category(stem, context.today)), 1, 2 * most),
            (queues, _ENDINGS, most),
        )
        found: dict[str, Completion] = {}
        tried = set[str]()
        for number, (sources, each, parses) in enumerate(stages):
            limit = len(tried) + parses
            for source in takewhile(lambda _: len(found) < most, sources):
                for text in islice(source, each if len(tried) < limit else 0):
                    if text in tried:
                        continue
                    tried.add(text)
                    known = [other.lf for other in found.values()] if number else []
                    if (completion := self._checked(text, context)) and completion.lf not in known:
                        found[text] = completion
                        break
        return list(found.values())

    def _by_category(self, stem: str, today: datetime.date) -> Iterator[str]:
        """The stem with random phrases of the categories that its last words look for."""
        tokens, random = self._lexicon.tokeniser.split(stem), Random(0)
        wanted = {
            category.argument: None
            for _, end, entries in self._decoder.lookup.words(tokens)
            for category in (entry.template.category for entry in entries)
            if end == len(tokens) and isinstance(category, Slash) and category.direction[0] != "\\"
        }
        for kind in islice(cycle(k for k in wanted if not isinstance(k, str)), _DERIVED):
            if words := self._deriver.phrase(kind, random, today, depth=2):
                yield stem + " " * (not stem[-1].isspace()) + words

    def _starts(
        self, prefix: str, tokens: list[str], context: Context, topic: set[object]
    ) -> list[_Start]:
        """The ways to finish the phrase that is being typed, or else to add one."""
        model, classes, typing = self._model, self._classes, prefix[-1:].isalnum()
        starts: dict[str, _Start] = {}
        for begun in range(int(typing), min(len(tokens), _LONGEST_PHRASE) + 1):
            done = len(tokens) - begun
            typed = " ".join(tokens[done:]) + (" " if begun and not typing else "")
            phrases = list(classes.starting(typed, _MOST_MATCHES)) if begun else []
            if begun > typing and not phrases:
                continue
            spans = classes.spans(tokens[:done], context.today)
            *_, before, last = *opening(not context.offers), *(span.unit for span in spans)
            options = []
            if begun == typing:
                for chance, unit in model.likeliest((before, last)):
                    members = self._members(unit, spans, topic)
                    options += [(chance * share, member) for share, member in members]
                known = (
                    u for u in model.units if begun and u.startswith(typed) and u[0] not in ":<"
                )
                phrases += map(classes.span, known)
            related = topic | _sorts([span.constant for span in spans if span.constant])
            for span in phrases:
                chance = model.probability((before, last), span.unit)
                if span.constant or " " not in span.words or begun > typing:
                    options.append((chance * self._share(span, related), span))
            for chance, span in options:
                if span.words.startswith(typed) and span.unit != END:
                    gap = "" if typing or not prefix or prefix[-1].isspace() else " "
                    text = prefix + gap + span.words[len(typed) :]
                    # A phrase that was begun words ago has been paid for in part already.
                    chance = chance**0.25 if begun > typing else chance
                    if text not in starts or chance > starts[text].chance:
                        starts[text] = _Start(chance, text, (last, span.unit), (*spans, span))
        if typing and prefix not in starts:  # a number, say, which is whole as it stands
            spans = classes.spans(tokens, context.today)
            *_, before, last = *opening(not context.offers), *(span.unit for span in spans)
            starts[prefix] = _Start(0.0, prefix, (before, last), tuple(spans))
        return list(starts.values())

    def _share(self, span: ClassSpan, related: set[object]) -> float:
        """The chance of a phrase within its class."""
        if not span.constant:
            return 1.0
        counts = self._model.named.get(span.unit, {})
        others = len(self._classes.members.get(span.unit, ())) + 1
        share = (counts.get(span.words, 0.0) + 1) / (sum(counts.values()) + others)
        spread = " " in span.unit  # a class of every schema has members of many sorts
        return share * _RELATED if spread and related & _sorts([span.constant]) else share

    def _members(
        self, unit: str, said: Sequence[ClassSpan], topic: set[object]
    ) -> list[tuple[float, ClassSpan]]:
        """The phrases for a unit that have not been said, the likeliest first."""
        if unit[0] != ":":
            return [(1.0, ClassSpan(unit, unit))]
        used = [span.constant for span in said if span.constant]
        related, spoken = topic | _sorts(used), {span.words for span in said}
        counts = self._model.named.get(unit, {})
        spans = {span.words: span for span in self._classes.members.get(unit, ())}
        for words in sorted(counts, key=lambda words: -counts[words])[:_MOST_MATCHES]:
            if words not in spans:
                known = self._classes.span(words)
                spans[words] = (
                    known if known.constant else ClassSpan(unit, words, Const(words, "e"))
                )
        fresh = [s for s in spans.values() if s.words not in spoken and s.constant not in used]
        scored = [(self._share(span, related), span) for span in fresh]
        scale = max(1.0, sum(share for share, _ in scored))
        return sorted([(share / scale, span) for share, span in scored], key=lambda pair: -pair[0])

    def _turns(self, start: _Start, topic: set[object]) -> Iterator[str]:
        """A start with each of the likeliest endings."""
        for units in self._model.endings(start.history, _ENDINGS):
            spans = list(start.spans)
            for unit in units:
                spans += [span for _, span in self._members(unit, spans, topic)[:1]]
            if len(spans) == len(start.spans) + len(units):
                yield " ".join([start.text, *(span.words for span in spans[len(start.spans) :])])


def _if_sensible(sample: Completion | None) -> Completion | None:
    """Sorts let a bare number be a turn, and stand for any entity. Nobody would say that."""
    if sample is None or all(constant.kind != "name" for constant in constants(sample.lf)):
        return None
    for part in subterms(sample.lf):
        if isinstance(part, App) and isinstance(part.head, Const) and part.head.kind == "name":
            for wanted, argument in zip(part.head.parameters, part.args, strict=False):
                head = argument.head if isinstance(argument, App) else argument
                numeric = isinstance(head, Const) and head.result in BUILT_IN_SORTS
                if numeric and wanted == "e" and not query_built_in(part.head):
                    return None
    return sample


def _sorts(held: Sequence[Const]) -> set[object]:
    sorts: set[object] = {t for constant in held for t in (*constant.parameters, constant.result)}
    return sorts - {"e", "t", *BUILT_IN_SORTS}
