"""One user's conversation."""

import datetime
import json

from lfdsl.compiler.codec import MALFORMED, decode_term, encode_term, expect
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.terms import Term
from lfdsl.runtime.antecedents import Offer, references
from lfdsl.runtime.context import Context
from lfdsl.runtime.engine import Engine
from lfdsl.runtime.results import Result

VERSION = 1


class Dialogue:
    """Reads each turn in the light of those before. Get one from `Grammar.dialogue`.

    It is small, and belongs to one thread at a time.
    """

    def __init__(
        self, engine: Engine, today: datetime.date | None = None, window: int | None = None
    ) -> None:
        self._engine = engine
        self.today = today
        """What relative dates count from. If None, the day on which each turn is said."""
        self.window = engine.lexicon.window if window is None else window
        if self.window < 0:
            raise LfdslError("a dialogue's window cannot be negative")
        self._context = Context(datetime.date.min)

    @property
    def forms(self) -> list[Term]:
        """The meanings that are remembered, the latest last."""
        return [offer.term for offer in reversed(self._context.offers)]

    def say(self, text: str, nbest: int = 1) -> Result:
        """Read a user's turn. Its best reading joins the context; a failed turn changes nothing."""
        result = self.read(text, nbest)
        if result.lf is not None:
            self.add(result.lf)
        return result

    def read(self, text: str, nbest: int = 1) -> Result:
        """Read a turn in the context, and leave the context as it is."""
        return self._engine.analyse(text, self.context, nbest)

    @property
    def context(self) -> Context:
        return self._context._replace(today=self.today or datetime.date.today())

    def add(self, lf: Term, *extras: Term) -> None:
        """Put a meaning in the context, as if the user had just said it.

        `extras` are further entities and sets that a later reference may mean, such as an answer.
        """
        if any(form.free or any(references(form)) for form in (lf, *extras)):
            raise LfdslError("a form in the context cannot itself hold a reference")
        self._context = self._context.after(Offer(lf, self._engine.masks, extras), self.window)

    def reset(self) -> None:
        """Forget everything said so far."""
        self._context = Context(datetime.date.min)

    def to_json(self) -> str:
        """The dialogue's state, for `Grammar.restore` in this process or another."""
        state = {
            "lfdsl-dialogue": VERSION,
            "today": self.today and self.today.isoformat(),
            "window": self.window,
            "turns": [
                [encode_term(form) for form in (offer.term, *offer.extras)]
                for offer in reversed(self._context.offers)
            ],
        }
        return json.dumps(state, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_json(cls, engine: Engine, saved: str) -> "Dialogue":
        try:
            state = json.loads(saved)
            if state["lfdsl-dialogue"] > VERSION:
                raise LfdslError("this dialogue was saved by a newer lfdsl, so upgrade")
            today = None if state["today"] is None else datetime.date.fromisoformat(state["today"])
            dialogue = cls(engine, today, expect(state["window"], int))
            for forms in state["turns"]:
                dialogue.add(*[decode_term(form, engine.lexicon.signature)[0] for form in forms])
        except MALFORMED:
            raise LfdslError("this is not a saved dialogue, or it is damaged") from None
        return dialogue
