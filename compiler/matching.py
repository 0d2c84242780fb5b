"""The `separate` and `matching` statements, which say how a grammar splits text into words."""

from attrs import evolve

from lfdsl.compiler.declarations import Unit
from lfdsl.grammar import syntax
from lfdsl.grammar.copies import Copy
from lfdsl.grammar.phrases import read_phrases
from lfdsl.grammar.statements import split_comment
from lfdsl.logic.spelling import did_you_mean
from lfdsl.logic.tokenisers import OPTIONS, PLAIN, UNSPACED, Tokeniser, is_separable
from lfdsl.logic.words import fold


def choose_tokeniser(unit: Unit) -> None:
    """Also splits the words of every entry and token rule again, if that is not the usual way."""
    separate, options = [], set()
    for statement, node in unit.each(syntax.Separate):
        for piece in node.pieces:
            if is_separable(fold(piece.text)):
                separate.append(fold(piece.text))
            else:
                message = "this is neither a punctuation mark nor a clitic"
                unit.error(statement, piece.span, message, 'write each alone, as in `",", "\'s"`')
    for statement, matching in unit.each(syntax.Matching):
        for name in matching.options:
            options.add(name.text)
            if name.text not in OPTIONS:
                hint = did_you_mean(name.text, OPTIONS) or f"they are {', '.join(OPTIONS)}"
                unit.error(statement, name.span, f"matching has no option `{name.text}`", hint)
    unspaced = "unspaced" in options or _lacks_spaces(unit)
    tokeniser = Tokeniser(tuple(sorted(set(separate))), "case" in options, unspaced)
    unit.lexicon.tokeniser = tokeniser
    if tokeniser != PLAIN:
        _split_again(unit, tokeniser)


def _lacks_spaces(unit: Unit) -> bool:
    """Weights name words as they were split in training, so a grammar with any must say so."""
    sources = {file[0].source for file in unit.files if file}
    found = any(UNSPACED.search(source.text) for source in sources if not source.text.isascii())
    return found and not unit.statements(syntax.WeightLine)


def _split_again(unit: Unit, tokeniser: Tokeniser) -> None:
    uncased = tokeniser._replace(cased=False).split
    for statement in unit.statements(syntax.EntryLine):
        words = statement.text[: split_comment(statement.text)[1]]
        captures = "{" in words  # patterns are matched without regard to case
        phrases = read_phrases(words, split=uncased if captures else tokeniser.split)
        if isinstance(statement, Copy):
            statement.phrases = phrases
        elif isinstance(statement.node, syntax.EntryLine):
            statement.node = evolve(statement.node, phrases=phrases)
    for statement, node in unit.each(syntax.TokenLine):
        start, end = node.phrases[0].span[0], node.phrases[-1].span[1]
        phrases = read_phrases(statement.text[start:end], start, optional=True, split=uncased)
        statement.node = evolve(node, phrases=phrases)
