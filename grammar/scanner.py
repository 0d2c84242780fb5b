"""The tokens of a statement as the parser saw them, for tools that rewrite or point into source."""

from typing import NamedTuple

from lfdsl.grammar import syntax
from lfdsl.grammar.parser import parser_for
from lfdsl.grammar.source import blank_to
from lfdsl.grammar.statements import split_comment


class SourceToken(NamedTuple):
    """`kind` is a terminal of lex.lark, or `WORDS` or `ARROW` for the start of an entry."""

    kind: str
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def lexemes(statement: syntax.Statement) -> list[SourceToken]:
    text, found = statement.text, []
    start = "template" if isinstance(statement.node, syntax.TemplateLine) else "declaration"
    if isinstance(statement.node, syntax.EntryLine):
        arrow, first = split_comment(text)[1], statement.span[0]
        found = [
            SourceToken("WORDS", text[first:arrow].rstrip(), first),
            SourceToken("ARROW", ":-", arrow),
        ]
        text, start = blank_to(arrow + 2, text), "body"
    tokens = parser_for(start).parse_interactive(text, start).iter_parse()
    return found + [
        SourceToken(token.type, token.rstrip(), token.start_pos or 0) for token in tokens
    ]
