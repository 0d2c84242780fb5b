"""Recovers from a turn that cannot be read, by asking for each required role and confirming."""

from lfdsl.api import Grammar
from lfdsl.dialogue import Dialogue
from lfdsl.logic.terms import Const, Term
from lfdsl.runtime.results import Result


class Recovery:
    """Takes a dialogue's turns. It tells the dialogue what it asks and confirms."""

    def __init__(self, grammar: Grammar, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        self._questions = grammar.lexicon.required
        self._open: list[str] = []
        self._confirming = False

    def say(self, text: str) -> tuple[Result, str | None]:
        """The turn's result, and what the system says next if it is recovering."""
        before = self.dialogue.roles
        result = self.dialogue.say(text)
        return result, self._react(result, before)

    def _react(self, result: Result, before: dict[str, Term]) -> str | None:
        roles, recovering = self.dialogue.roles, bool(self._open)
        confirming, self._confirming = self._confirming, False
        if result.lf is None:
            self.dialogue.tell("fail")
            self._open = self._open or list(self._questions)
        elif recovering:
            answered = self._open[0]
            changed = {role for role in roles if roles[role] != before.get(role)}
            self._open = [
                r for r in self._open if r not in changed and (r != answered or r not in roles)
            ]
        if self._open:
            role = self._open[0]
            question = self._questions[role] or f"{role}?"
            self.dialogue.ask(role, question)
            return question
        if roles and (recovering or (confirming and roles != before)):
            values = (
                f"{role} {v.name if isinstance(v, Const) else v}" for role, v in roles.items()
            )
            summary = f"{', '.join(values)}?"
            self.dialogue.confirm(summary)
            self._confirming = True
            return summary
        return None
