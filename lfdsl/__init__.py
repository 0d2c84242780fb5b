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
    from lfdsl.conversation import Conversation
    from lfdsl.database import Database, connect, starter
    from lfdsl.runtime.answering.answers import Answer, Entity
    from lfdsl.runtime.answering.hosts import HostError
    from lfdsl.runtime.answering.replies import Reply

__version__ = "0.1.0"

_LAZY = {
    "lfdsl.conversation": ("Conversation",),
    "lfdsl.database": ("Database", "connect", "starter"),
    "lfdsl.runtime.answering.answers": ("Answer", "Entity"),
    "lfdsl.runtime.answering.hosts": ("HostError",),
    "lfdsl.runtime.answering.replies": ("Reply",),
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
    "Grammar",
    "HostError",
    "Lam",
    "LfdslError",
    "Limits",
    "Problem",
    "Reading",
    "Reply",
    "Result",
    "SourceError",
    "Step",
    "Term",
    "TestOutcome",
    "Var",
    "check",
    "connect",
    "convert",
    "load",
    "loads",
    "starter",
    "term",
]
