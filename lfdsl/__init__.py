"""Turn sentences and dialogues into typed logical forms. An application needs only this module."""

from lfdsl.api import Grammar, TestOutcome, term
from lfdsl.converting import convert
from lfdsl.dialogue import Dialogue
from lfdsl.grammar.source import Diagnostic, SourceError
from lfdsl.loading import check, load, loads
from lfdsl.logic.limits import LfdslError, Limits
from lfdsl.logic.terms import App, Const, Lam, Term, Var
from lfdsl.runtime.results import Derivation, Problem, Reading, Result, Step

__version__ = "0.1.0"

__all__ = [
    "App",
    "Const",
    "Derivation",
    "Diagnostic",
    "Dialogue",
    "Grammar",
    "Lam",
    "LfdslError",
    "Limits",
    "Problem",
    "Reading",
    "Result",
    "SourceError",
    "Step",
    "Term",
    "TestOutcome",
    "Var",
    "check",
    "convert",
    "load",
    "loads",
    "term",
]
