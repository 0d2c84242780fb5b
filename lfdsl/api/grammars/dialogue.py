"""One user's conversation."""

import datetime
import json
from collections.abc import Sequence
from typing import Any

from lfdsl.api.files import PathLike, append_line
from lfdsl.api.grammars.vocabulary_drift import check_vocabulary, undeclared
from lfdsl.compiler.codec import MALFORMED, decode_term, encode_term, expect
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.terms import App, Const, Lam, Term, Var
from lfdsl.logic.types import SET, simple
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.discourse.antecedents import Offer, refers
from lfdsl.runtime.discourse.context import Act, Context
from lfdsl.runtime.model.constraints import literals
from lfdsl.runtime.model.results import Reading, Result

VERSION = 1
SUBJECT = "request"
"""The object that `ask` and `confirm` speak of, unless they are given another."""


def as_day(today: datetime.date | None) -> datetime.date | None:
    """A `datetime` passes for a date, but would be saved and compared with its time."""
    return today.date() if isinstance(today, datetime.datetime) else today


class Dialogue:
    """Reads each turn in the light of those before. Get one from `Grammar.dialogue`.

    It is small, and belongs to one thread at a time.
    """

    def __init__(
        self,
        decoder: Decoder,
        today: datetime.date | None = None,
        window: int | None = None,
        log: bool = False,
    ) -> None:
        self._decoder = decoder
        self.today = as_day(today)
        """What relative dates count from. If None, the day on which each turn is said."""
        self.window = decoder.lexicon.window if window is None else window
        if self.window < 0:
            raise LfdslError("a dialogue's window cannot be negative")
        self._context = Context(datetime.date.min)
        self._untaken: list[str] = []
        """The last two turns that were read since a meaning was taken."""
        self._extras: dict[Term, tuple[Term, ...]] = {}
        """What goes into the context with each reading of the turn that was read last."""
        self._log: dict[str, Any] | None = self._new_log() if log else None

    def _new_log(self) -> dict[str, Any]:
        return {"today": self.context.today.isoformat(), "objects": [], "turns": []}

    @property
    def forms(self) -> list[Term]:
        """The meanings that are remembered, the latest last."""
        return [offer.term for offer in reversed(self._context.offers)]

    @property
    def context(self) -> Context:
        return self._context._replace(today=self.today or datetime.date.today())

    def say(self, text: str, nbest: int = 1) -> Result:
        """Read a user's turn. Its best reading joins the context; a failed turn changes nothing."""
        result = self.read(text, nbest)
        self.take(text, result.lf)
        return result

    def take(self, text: str, lf: Term | str | None) -> None:
        """Take a user's turn as meaning `lf`, or as failed. Unlike `add`, this is logged."""
        if lf is not None:
            self.add(lf)
        if self._log is not None:
            self._log["turns"].append({"speaker": "user", "text": text})

    def choose(self, reading: Reading) -> None:
        """Take one of the last turn's candidates as what the user meant."""
        self.add(reading.lf)
        self.log_choice(reading.lf)

    def log_choice(self, lf: Term) -> None:
        """Note in the log, if there is one, that the user chose this meaning for the last turn."""
        for turn in reversed(self._log["turns"] if self._log else ()):
            if turn["speaker"] == "user":
                turn["chosen"] = str(lf)
                return

    def read(self, text: str, nbest: int = 1) -> Result:
        """Read a turn in the context, and leave the context as it is."""
        self._untaken = [*[other for other in self._untaken if other != text][-1:], text]
        result = self._decoder.analyse(
            text, self.context._replace(missed=len(self._untaken) > 1), nbest
        )
        self._extras = {reading.lf: reading.trace.extras() for reading in result.readings}
        return result

    def add(self, lf: Term | str, *extras: Term) -> None:
        """Put a meaning in the context, as if the user had just said it.

        `extras` are further entities and sets that a later reference may mean, such as an answer.
        """
        lf = self.term(lf)
        extras, self._extras, self._untaken = (*extras, *self._extras.get(lf, ())), {}, []
        if any(form.free or refers(form) for form in (lf, *extras)):
            raise LfdslError("a form in the context cannot itself hold a reference")
        self._context = self._context.after(Offer(lf, self._decoder.masks, extras), self.window)

    def tell(self, act: str, lf: Term | str | None = None, text: str = "") -> None:
        """Say what the system did: `tell("ask", "λv.from(trip,v)", "Leaving what city?")`.

        Acts with no user's turn between them are one turn.
        """
        told = Act(act, None if lf is None else self.term(lf))
        if mistake := told.mistake():
            raise LfdslError(mistake)
        self.hear([told], text)

    def term(self, lf: Term | str) -> Term:
        """A form, which is read in the grammar's vocabulary if it is given as text."""
        if not isinstance(lf, str):
            return lf
        from lfdsl.compiler.typed_forms import read_form

        return read_form(lf, self._decoder.lexicon.signature, None, self._decoder.limits)

    def hear(self, acts: Sequence[Act] = (), text: str = "") -> None:
        """Take in a turn of the system's. One with no acts ends any open question."""
        self._context = self._context.hearing(acts)
        if self._log is None:
            return
        turns, objects = self._log["turns"], self._log["objects"]
        if not turns or turns[-1]["speaker"] == "user":
            turns.append({"speaker": "system", "text": "", "acts": []})
        turn = turns[-1]
        turn["text"] = f"{turn['text']} {text}".strip()
        for act in acts:
            turn["acts"].append({"act": act.kind} | ({"lf": str(act.lf)} if act.lf else {}))
            objects[:] = dict.fromkeys([*objects, *[p.subject for p in act.properties()]])

    def ask(self, role: str, text: str = "", subject: str = SUBJECT) -> None:
        """Tell the dialogue that the system asked for a role, so that a bare value can fill it."""
        self.tell("ask", Lam("e", App(self._role(role), (Const(subject, "e"), Var(0)))), text)

    def confirm(self, text: str = "", subject: str = SUBJECT) -> None:
        """Tell the dialogue that the system repeated the `roles` back to the user."""
        for role, value in self.roles.items():
            self.tell("confirm", App(self._role(role), (Const(subject, "e"), value)), text)
            text = ""

    @property
    def roles(self) -> dict[str, Term]:
        """The value that the last meaning gives each role."""
        said = literals(self.forms[-1]) if self.forms else []
        pairs = [(name, args) for name, args in said if len(args) == 2 and isinstance(args[0], int)]
        return {name: args[1] for name, args in pairs if isinstance(args[1], Const)}

    def _role(self, name: str) -> Const:
        for constant in self._decoder.lexicon.signature.lookup(name):
            if simple(constant.type) == ("e", SET):
                return constant
        raise LfdslError(f"`{name}` is not a role: a declared constant of type <e,<e,t>>")

    def reset(self) -> None:
        """Forget everything said so far. A log goes on, with an `open` act to mark the place."""
        if self._log and self._log["turns"]:
            self.tell("open")
        self._context, self._untaken = Context(datetime.date.min), []

    @property
    def log(self) -> dict[str, Any]:
        """What was said and told, as one line of a dialogue file. Only choices are labels."""
        if self._log is None:
            raise LfdslError("this dialogue keeps no log; start it with `dialogue(log=True)`")
        return self._log

    def append_log(self, path: PathLike) -> None:
        """Add the log to a file as one whole line, and start a new log."""
        if self.log["turns"]:
            append_line(path, json.dumps(self.log, ensure_ascii=False))
            self._log = self._new_log()

    def _remembered(self) -> list[Term]:
        offered = [form for offer in self._context.offers for form in (offer.term, *offer.extras)]
        return offered + [act.lf for act in self._context.acts if act.lf]

    def to_json(self) -> str:
        """The dialogue's state, for `Grammar.restore` in this process or another."""
        context = self._context
        state = {
            "lfdsl-dialogue": VERSION,
            "today": self.today and self.today.isoformat(),
            "window": self.window,
            "turns": [
                [encode_term(form) for form in (offer.term, *offer.extras)]
                for offer in reversed(context.offers)
            ],
            "acts": [[kind, lf and encode_term(lf)] for kind, lf in context.acts],
            "heard": context.heard,
            "log": self._log,
            "undeclared": [c.key for c in undeclared(self._remembered(), self._decoder.lexicon)],
        }
        return json.dumps(state, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_json(cls, decoder: Decoder, saved: str) -> "Dialogue":
        signature = decoder.lexicon.signature
        try:
            state = json.loads(saved)
            if state["lfdsl-dialogue"] > VERSION:
                raise LfdslError("this dialogue was saved by a newer lfdsl, so upgrade")
            today = None if state["today"] is None else datetime.date.fromisoformat(state["today"])
            dialogue = cls(decoder, today, expect(state["window"], int))
            for forms in state["turns"]:
                dialogue.add(*[decode_term(form, signature)[0] for form in forms])
            for kind, form in state["acts"]:
                dialogue.tell(kind, None if form is None else decode_term(form, signature)[0])
            dialogue._context = dialogue._context._replace(heard=bool(state["heard"]))
            check_vocabulary(dialogue._remembered(), decoder.lexicon, state.get("undeclared"))
            if (log := state["log"]) is not None:
                for turn in expect(log["turns"], list):
                    expect(turn["text"], str)
                    expect([] if turn["speaker"] == "user" else turn["acts"], list)
                dialogue._log = log | {"objects": list(map(str, log["objects"]))}
        except MALFORMED:
            raise LfdslError("this is not a saved dialogue, or it is damaged") from None
        return dialogue
