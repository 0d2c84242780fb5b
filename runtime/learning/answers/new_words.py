"""Learns what a strange word means on one database: a table or a column.

Each name of the schema is put in the word's place, to see whether the right rows then come.
"""

from collections.abc import Iterator, Sequence

from lfdsl.compiler.lexicon import Entry
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.learning.answers.rankings import AnswerLoss
from lfdsl.runtime.questions.schema_matching import SchemaLexeme
from lfdsl.runtime.questions.tagging import SchemaTurn

_STRANGE = ("unknown", "capital")
_READINGS_TRIED = 3
_CLEAR = 2.0
_MOST_TRIED = 400
"""How many names are tried for one turn. Each costs a parse and a few queries."""


def new_words(decoder: Decoder, text: str, loss: AnswerLoss, context: Context) -> list[Entry]:
    """Nothing, unless the turn has a strange word and the grammar is one for questions."""
    tokens = decoder.tokens(text)
    if not isinstance(tokens, list):
        return []
    turn = decoder.score(decoder.look_up(tokens, context), text)
    if not isinstance(turn, SchemaTurn):
        return []
    strange = [k for k, name in enumerate(turn.classes) if name in _STRANGE]
    if not strange:
        return []
    plain = _best_right(decoder, turn, loss)
    best = max(_meanings(decoder, turn, strange, loss), key=lambda found: found[0], default=None)
    # A word is given a meaning only if the turn reads clearly better for it.
    if best is None or (plain and best[0] < plain.score + _CLEAR):
        return []
    _, word, lexeme = best
    return [Entry(word, e.template, e.constants, e.weight) for e in lexeme.entries]


def _best_right(decoder: Decoder, turn: SchemaTurn, loss: AnswerLoss) -> Analysis | None:
    analyses = decoder.decode(turn, 1, decoder.cache)[0][:_READINGS_TRIED]
    return next((analysis for analysis in analyses if not loss(analysis.term)), None)


def _meanings(
    decoder: Decoder, turn: SchemaTurn, strange: Sequence[int], loss: AnswerLoss
) -> Iterator[tuple[float, str, SchemaLexeme]]:
    """Each name that gives the right rows in place of a strange word, and the reading's score."""
    tokens, context = turn.utterance.tokens, turn.utterance.context
    lexemes = list({x.constant.name: x for x in turn.vocabulary.matcher.lexemes.values()}.values())
    pairs = [(k, lexeme) for lexeme in lexemes for k in strange]
    pairs.sort(key=lambda pair: pair[1].kind != "table")
    for k, lexeme in pairs[:_MOST_TRIED]:
        words = [*tokens[:k], *lexeme.words, *tokens[k + 1 :]]
        tried = decoder.score(decoder.look_up(words, context))
        assert isinstance(tried, SchemaTurn)
        if found := _best_right(decoder, tried, loss):
            used = (entry for start, end, entry in found.leaves() if start <= k < end)
            if any(entry in lexeme.entries for entry in used):
                yield found.score - 0.5 * (lexeme.kind != "table"), tokens[k], lexeme
