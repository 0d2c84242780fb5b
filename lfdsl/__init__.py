"""Turn sentences and dialogues into typed logical forms. An application needs only this module."""

from importlib import import_module
from typing import TYPE_CHECKING

from lfdsl.api.grammars.converting import convert
from lfdsl.api.grammars.dialogue import Dialogue
from lfdsl.api.grammars.grammar import Grammar, TestOutcome, term
from lfdsl.api.grammars.loading import check, load, loads
from lfdsl.grammar.source import Diagnostic, SourceError
from lfdsl.logic.limits import LfdslError, Limits
from lfdsl.logic.terms import Term
from lfdsl.runtime.model.results import Derivation, Problem, Reading, Result, Step

if TYPE_CHECKING:
    from lfdsl import calculus
    from lfdsl.api.assistant import Assistant, Choice, Response
    from lfdsl.api.databases.answer_training import train_on_answers
    from lfdsl.api.databases.conversation import Conversation
    from lfdsl.api.databases.database import Database, connect
    from lfdsl.api.databases.starting import starter
    from lfdsl.api.datasets.bulk_parsing import parse_file, parse_many
    from lfdsl.api.datasets.measuring import cross_validate, evaluate
    from lfdsl.api.datasets.training import train
    from lfdsl.api.grammars.recovery import Recovery
    from lfdsl.api.workers import Workers
    from lfdsl.calculus.stand_ins import App, Const, Lam, Var
    from lfdsl.runtime.answering.answers import Answer, Entity
    from lfdsl.runtime.answering.hosts import HostError
    from lfdsl.runtime.answering.replies import Reply
    from lfdsl.runtime.corpus.metrics import Evaluation
    from lfdsl.runtime.generation.completer import Completion
    from lfdsl.runtime.learning.conversations.evidence import Evidence

__version__ = "0.1.0"

_LAZY = {
    "lfdsl.api.assistant": ("Assistant", "Choice", "Response"),
    "lfdsl.runtime.generation.completer": ("Completion",),
    "lfdsl.calculus.stand_ins": ("App", "Const", "Lam", "Var", "calculus"),
    "lfdsl.api.datasets.bulk_parsing": ("parse_file", "parse_many"),
    "lfdsl.api.databases.conversation": ("Conversation",),
    "lfdsl.api.databases.database": ("Database", "connect"),
    "lfdsl.api.databases.starting": ("starter",),
    "lfdsl.api.databases.answer_training": ("train_on_answers",),
    "lfdsl.api.datasets.measuring": ("cross_validate", "evaluate"),
    "lfdsl.api.grammars.recovery": ("Recovery",),
    "lfdsl.runtime.answering.answers": ("Answer", "Entity"),
    "lfdsl.runtime.answering.hosts": ("HostError",),
    "lfdsl.runtime.answering.replies": ("Reply",),
    "lfdsl.runtime.corpus.metrics": ("Evaluation",),
    "lfdsl.runtime.learning.conversations.evidence": ("Evidence",),
    "lfdsl.api.datasets.training": ("train",),
    "lfdsl.api.workers": ("Workers",),
}
"""Names whose modules are slow to import, and so wait until they are used."""

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module 'lfdsl' has no attribute {name!r}")


def _notebook_html(shown: Result | Reading | Derivation) -> str:
    from lfdsl.workbench.display.drawing import notebook_html  # slow to import

    return notebook_html(shown)


# The runtime knows nothing of drawing, so here is where its results learn to show in Jupyter.
for _drawn in (Result, Reading, Derivation):
    _drawn._repr_html_ = _notebook_html  # type: ignore[union-attr]


__all__ = [
    "Answer",
    "App",
    "Assistant",
    "Choice",
    "Completion",
    "Const",
    "Conversation",
    "Database",
    "Derivation",
    "Diagnostic",
    "Dialogue",
    "Entity",
    "Evaluation",
    "Evidence",
    "Grammar",
    "HostError",
    "Lam",
    "LfdslError",
    "Limits",
    "Problem",
    "Reading",
    "Recovery",
    "Reply",
    "Response",
    "Result",
    "SourceError",
    "Step",
    "Term",
    "TestOutcome",
    "Var",
    "Workers",
    "calculus",
    "check",
    "connect",
    "convert",
    "cross_validate",
    "evaluate",
    "load",
    "loads",
    "parse_file",
    "parse_many",
    "starter",
    "term",
    "train",
    "train_on_answers",
]
