"""Recovers from a turn that cannot be read, by asking for each required role and confirming."""

from typing import NamedTuple

from lfdsl.api.grammars.dialogue import Dialogue
from lfdsl.api.grammars.grammar import Grammar
from lfdsl.logic.terms import Const, Term
from lfdsl.runtime.model.results import Result


class Agenda(NamedTuple):
    """How far a recovery has come."""

    roles: tuple[str, ...] = ()
    """Those still to be asked for. The first has just been."""
    confirming: bool = False


class Recovery:
    """Takes a dialogue's turns. It tells the dialogue what it asks and confirms."""

    def __init__(self, grammar: Grammar, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        self.agenda = Agenda()
        self._questions = grammar.lexicon.required

    def say(self, text: str) -> tuple[Result, str | None]:
        """The turn's result, and what the system says next if it is recovering."""
        before = self.dialogue.roles
        result = self.dialogue.say(text)
        return result, self.react(result, before)

    def react(self, result: Result, before: dict[str, Term]) -> str | None:
        """What to say after a turn that the dialogue has taken, whose roles were `before`."""
        roles, (waiting, confirming) = self.dialogue.roles, self.agenda
        recovering = bool(waiting)
        if result.lf is None:
            self.dialogue.tell("fail")
            waiting = waiting or tuple(self._questions)
        elif recovering:
            given = {r for r in roles if r == waiting[0] or roles[r] != before.get(r)}
            waiting = tuple(role for role in waiting if role not in given)
        self.agenda = Agenda(waiting)
        if waiting:
            question = self._questions[waiting[0]] or f"{waiting[0]}?"
            self.dialogue.ask(waiting[0], question)
            return question
        if roles and (recovering or (confirming and roles != before)):
            values = (f"{r} {v.name if isinstance(v, Const) else v}" for r, v in roles.items())
            summary = f"{', '.join(values)}?"
            self.dialogue.confirm(summary)
            self.agenda = Agenda(confirming=True)
            return summary
        return None
