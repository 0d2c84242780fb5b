"""A first grammar for a database."""

import os
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.util import find_spec

from lfdsl.api.databases.connecting import DataSource, open_engine
from lfdsl.api.grammars.grammar import Grammar
from lfdsl.api.grammars.loading import loads
from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.limits import LfdslError
from lfdsl.runtime.answering.schema.starter import Starter
from lfdsl.runtime.answering.schema.survey import Survey
from lfdsl.runtime.answering.schema.wording import Wording
from lfdsl.runtime.answering.sources.connections import session

_SURVEY_SECONDS = 120.0
_ENCODER = "Xenova/all-MiniLM-L6-v2"
_EXTRA = ("huggingface_hub", "numpy", "onnxruntime", "tokenizers")


class NoEncoder(LfdslError):
    """The model that proposes synonyms is not to be had."""


def can_propose_synonyms() -> bool:
    """Whether the extra `synonyms` is installed."""
    return all(map(find_spec, _EXTRA))


def starter(source: DataSource, *, synonyms: bool = False) -> str:
    """The `.lex` text of a first grammar for a database, with its bindings and tests.

    With `synonyms`, a sentence encoder proposes other words for the tables and columns. It is
    downloaded on first use, unless `LFDSL_ENCODER` names a folder that holds one.
    """
    settings = (files("lfdsl.runtime.answering.schema") / "starter.toml").read_text("utf-8")
    engine = open_engine(source, _SURVEY_SECONDS)
    try:
        library = _library()
        wording = Wording(library, tomllib.loads(settings))
        with session(engine, _SURVEY_SECONDS) as opened:
            tables = Survey(opened, wording).tables
    finally:
        engine.dispose()
    if not tables:
        raise LfdslError("the database has no tables to write a grammar for")
    writer = Starter(tables, library, wording, engine.dialect)
    proposed = _proposed(writer, wording) if synonyms else {}
    dialogues = list(writer.tests())
    grammar = loads(writer.source(proposed, [line for lines in dialogues for line in lines]))
    return writer.source(proposed, list(_passing(dialogues, grammar)))


@cache
def _library() -> Lexicon:
    return loads("import question_words\nimport question_topics").lexicon


def _proposed(writer: Starter, wording: Wording) -> dict[str, list[list[str]]]:
    if not can_propose_synonyms():
        raise NoEncoder("synonyms need an extra: pip install 'lfdsl[synonyms]'")
    from lfdsl.runtime.answering.schema.synonyms import propose  # slow to import
    from lfdsl.runtime.answering.schema.word_vectors import WordVectors

    model = os.environ.get("LFDSL_ENCODER") or _ENCODER
    try:
        vectors = WordVectors(model)
    except Exception as error:  # the hub, the tokeniser and ONNX each have their own
        cause = str(error).strip().partition("\n")[0]
        raise NoEncoder(f"cannot load the encoder `{model}` for synonyms: {cause}") from None
    return propose(writer.lines, wording, vectors)


def _passing(dialogues: list[list[str]], grammar: Grammar) -> Iterator[str]:
    """Each dialogue, as far as it passes. Where two tables share a name, say, it will not."""
    outcomes = iter(grammar.test())
    for lines in dialogues:
        passed = [next(outcomes).passed for _ in lines]
        yield from lines[: [*passed, False].index(False)]
