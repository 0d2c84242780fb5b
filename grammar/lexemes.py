"""The tokens of a statement as the parser saw them, for tools that rewrite or point into source."""

from typing import NamedTuple

from lfdsl.grammar import syntax
from lfdsl.grammar.parser import parser_for
from lfdsl.grammar.source import blank_to
from lfdsl.grammar.statements import split_comment


class Lexeme(NamedTuple):
    """`kind` is a terminal of lex.lark, or `WORDS` or `ARROW` for the start of an entry."""

    kind: str
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def lexemes(statement: syntax.Statement) -> list[Lexeme]:
    text, found = statement.text, []
    start = "template" if isinstance(statement.node, syntax.Template) else "declaration"
    if isinstance(statement.node, syntax.Entry):
        arrow, first = split_comment(text)[1], statement.span[0]
        found = [Lexeme("WORDS", text[first:arrow].rstrip(), first), Lexeme("ARROW", ":-", arrow)]
        text, start = blank_to(arrow + 2, text), "body"
    tokens = parser_for(start).parse_interactive(text, start).iter_parse()
    return found + [Lexeme(token.type, token.rstrip(), token.start_pos or 0) for token in tokens]
