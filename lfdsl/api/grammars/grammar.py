"""A grammar, as an application uses it."""

import datetime
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from attrs import define, evolve

from lfdsl.api.files import PathLike, write_atomically
from lfdsl.api.grammars.dialogue import Dialogue, as_day
from lfdsl.compiler import storage
from lfdsl.compiler.lexicon import FAMILIES, Lexicon
from lfdsl.grammar.source import Diagnostic
from lfdsl.logic.limits import DEFAULT_LIMITS, LfdslError, Limits
from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import Term
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.model.results import Result

if TYPE_CHECKING:
    from lfdsl.runtime.generation.completer import Completion
    from lfdsl.runtime.generation.speaker import Speaker


@define
class TestOutcome:
    """What came of one `test` or `then` line."""

    __test__ = False

    place: str
    expected: Term | None
    result: Result

    @property
    def passed(self) -> bool:
        return self.result.lf == self.expected

    def __str__(self) -> str:
        result = self.result
        return (
            f'{self.place}: {"passed" if self.passed else "failed"}: "{result.text}"\n'
            f"  expected: {self.expected or 'none'}\n"
            f"       got: {result.lf or f'none ({result.problem})'}"
        )


class Grammar:
    """A compiled grammar with its weights. It never changes, so threads can share it."""

    def __init__(
        self, lexicon: Lexicon, limits: Limits = DEFAULT_LIMITS, warnings: Sequence[Diagnostic] = ()
    ) -> None:
        self.lexicon = lexicon
        self.limits = limits
        self.warnings = tuple(warnings)

    def __repr__(self) -> str:
        return f"<Grammar of {len(self.lexicon.entries):,} entries>"

    def __reduce__(self) -> tuple[Any, ...]:
        """A grammar goes to another process as its `.lfc` file would, without its caches."""
        return _received, (storage.dumps(self.lexicon), self.limits)

    @cached_property
    def decoder(self) -> Decoder:
        return Decoder(self.lexicon, self.limits)

    def parse(self, text: str, nbest: int = 1, today: datetime.date | None = None) -> Result:
        """Up to `nbest` readings of a turn that has no context."""
        return self.decoder.analyse(text, Context(_day(today)), nbest)

    @cached_property
    def speaker(self) -> "Speaker":
        from lfdsl.runtime.generation.speaker import Speaker  # slow to import

        return Speaker(self.decoder)

    def generate(
        self, form: Term | str, nbest: int = 1, today: datetime.date | None = None
    ) -> list[str]:
        """Up to `nbest` sentences whose reading is `form`, best first; none if none is found."""
        form = self.term(form) if isinstance(form, str) else form
        return self.speaker.sentences(form, _at_least_one(nbest), _day(today))

    def restate(self, form: Term | str, today: datetime.date | None = None) -> str | None:
        """Words for a form, to show to a user. Unlike `generate`'s, they need not parse back."""
        return self.speaker.restate(self.term(form) if isinstance(form, str) else form, _day(today))

    def sample(
        self, count: int, seed: int = 0, today: datetime.date | None = None
    ) -> "list[Completion]":
        """Up to `count` random sentences, each with its form. No form comes twice."""
        return list(islice(self.speaker.samples(seed, _day(today)), _at_least_one(count)))

    def examples(self, count: int = 4, today: datetime.date | None = None) -> list[str]:
        """Sentences that show what can be asked: the source's tests that pass, and then samples."""
        return self.speaker.examples(_at_least_one(count), _day(today))[:]

    def complete(
        self, prefix: str, nbest: int = 5, dialogue: Dialogue | None = None
    ) -> "list[Completion]":
        """Whole turns that start with `prefix` and have a reading in `dialogue`, best first."""
        context = dialogue.context if dialogue else Context(_day(None))
        return self.speaker.completer.complete(prefix, context, _at_least_one(nbest))

    def dialogue(
        self, today: datetime.date | None = None, window: int | None = None, log: bool = False
    ) -> Dialogue:
        """A new dialogue. It remembers the last `window` turns, and keeps a `log` if asked to."""
        return Dialogue(self.decoder, today, window, log)

    def restore(self, saved: str) -> Dialogue:
        """The dialogue that `Dialogue.to_json` saved."""
        return Dialogue.from_json(self.decoder, saved)

    def term(self, text: str, notation: str | None = None) -> Term:
        """Read a form in this grammar's vocabulary, to compare it with a reading's."""
        return term(text, notation, self.lexicon.signature, self.limits)

    def with_rules(self, families: Iterable[str]) -> "Grammar":
        """The same grammar with exactly these rule families."""
        chosen = frozenset(families)
        for name in sorted(chosen.difference(FAMILIES)):
            raise LfdslError(f"there is no rule family `{name}`; they are {', '.join(FAMILIES)}")
        lexicon = self.lexicon.in_both(lambda each: evolve(each, families=chosen))
        return Grammar(lexicon, self.limits, self.warnings)

    def with_min_confidence(self, least: float) -> "Grammar":
        """The same grammar with another threshold. With 0, it always gives its best guess."""
        if not 0 <= least <= 1:
            raise LfdslError("a confidence is a number from 0 to 1")
        if self.lexicon.min_confidence is None:
            return self

        def changed(each: Lexicon) -> Lexicon:
            return each if each.min_confidence is None else evolve(each, min_confidence=least)

        return Grammar(self.lexicon.in_both(changed), self.limits, self.warnings)

    def test(self, today: datetime.date | None = None) -> list[TestOutcome]:
        """Run the `test` and `then` lines of the source."""
        outcomes = []
        for turns in self.lexicon.tests:
            dialogue = self.dialogue(today)
            outcomes += [TestOutcome(at, lf, dialogue.say(text)) for text, lf, at in turns]
        return outcomes

    def weights(self, match: str = "") -> dict[str, list[tuple[str, float]]]:
        """By group, the features that hold `match` and their weights, the strongest first."""
        from lfdsl.runtime.model.weight_groups import grouped

        return grouped(self.lexicon, self.decoder.model, match)

    def save(self, path: PathLike) -> None:
        """Write a `.lfc` file. If that fails, a file that was there is left whole."""
        write_atomically(path, storage.dumps(self.lexicon))

    def to_source(self) -> str:
        """The grammar as one `.lex` text, which compiles to a grammar that parses alike."""
        from lfdsl.compiler.writing import write_lexicon

        return write_lexicon(self.lexicon)


def _day(today: datetime.date | None) -> datetime.date:
    return as_day(today) or datetime.date.today()


def _at_least_one(count: int) -> int:
    if count < 1:
        raise LfdslError("the number of sentences must be at least 1")
    return count


def _received(compiled: bytes, limits: Limits) -> Grammar:
    return Grammar(storage.loads(compiled, "the grammar"), limits)


def term(
    text: str,
    notation: str | None = None,
    signature: Signature | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Term:
    """Read a form. Its notation is recognised unless it is `nltk`, and its types are inferred."""
    from lfdsl.compiler.typed_forms import read_form

    return read_form(text, signature, notation, limits)
