"""Turn sentences and dialogues into typed logical forms. An application needs only this module."""

from importlib import import_module
from typing import TYPE_CHECKING

from lfdsl.api import Grammar, TestOutcome, term
from lfdsl.converting import convert
from lfdsl.dialogue import Dialogue
from lfdsl.grammar.source import Diagnostic, SourceError
from lfdsl.loading import check, load, loads
from lfdsl.logic.limits import LfdslError, Limits
from lfdsl.logic.terms import App, Const, Lam, Term, Var
from lfdsl.runtime.results import Derivation, Problem, Reading, Result, Step

if TYPE_CHECKING:
    from lfdsl.bulk_parsing import parse_file, parse_many
    from lfdsl.conversation import Conversation
    from lfdsl.database import Database, connect, starter
    from lfdsl.measuring import cross_validate, evaluate
    from lfdsl.recovery import Recovery
    from lfdsl.runtime.answering.answers import Answer, Entity
    from lfdsl.runtime.answering.hosts import HostError
    from lfdsl.runtime.answering.replies import Reply
    from lfdsl.runtime.learning.evaluation import Evaluation
    from lfdsl.runtime.learning.evidence import Evidence
    from lfdsl.training import train
    from lfdsl.workers import Workers

__version__ = "0.1.0"

_LAZY = {
    "lfdsl.bulk_parsing": ("parse_file", "parse_many"),
    "lfdsl.conversation": ("Conversation",),
    "lfdsl.database": ("Database", "connect", "starter"),
    "lfdsl.measuring": ("cross_validate", "evaluate"),
    "lfdsl.recovery": ("Recovery",),
    "lfdsl.runtime.answering.answers": ("Answer", "Entity"),
    "lfdsl.runtime.answering.hosts": ("HostError",),
    "lfdsl.runtime.answering.replies": ("Reply",),
    "lfdsl.runtime.learning.evaluation": ("Evaluation",),
    "lfdsl.runtime.learning.evidence": ("Evidence",),
    "lfdsl.training": ("train",),
    "lfdsl.workers": ("Workers",),
}
"""Names whose modules are slow to import, and so wait until they are used."""

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module 'lfdsl' has no attribute {name!r}")


__all__ = [
    "Answer",
    "App",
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
    "Result",
    "SourceError",
    "Step",
    "Term",
    "TestOutcome",
    "Var",
    "Workers",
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
]
