"""A Pygments lexer for `.lex` files. It colours any text, however broken, and flags none of it."""

# mypy: allow-untyped-calls

from typing import ClassVar

from pygments.lexer import RegexLexer, bygroups, default, include, words
from pygments.token import Comment, Keyword, Name, Number, Operator, Punctuation, String, Whitespace

from lfdsl.grammar.statements import KEYWORDS
from lfdsl.logic.spelling import STRING

_NAME = r"[^\Wλ]+"
_QUOTED = r"`(?:[^`\\\n]|\\.)*`"
_HAS_ARROW = rf'(?=(?>{STRING}|[^"#\n])*?:-)'
_CONTINUED = rf"\n(?=[ \t]+(?!{_HAS_ARROW})|#|\n)"


class LexLexer(RegexLexer):
    """Each statement pushes states, and its last line's end drops them all."""

    name = "lfdsl lexicon"
    aliases: ClassVar = ["lex", "lfdsl"]
    filenames: ClassVar = ["*.lex"]

    tokens: ClassVar = {
        "root": [
            (r"\s+", Whitespace),
            (r"#.*", Comment.Single),
            (
                rf"(template)(\s+)({_NAME})(?=\s*\()",
                bygroups(Keyword, Whitespace, Name.Function),
                "form",
            ),
            (_HAS_ARROW, Whitespace, "words"),
            (r"(?:category|start)\b", Keyword, "category"),
            (r"(?:type|base)\b", Keyword, "sorts"),
            (
                rf"(rule)(\s+)({_NAME})(\s*:)",
                bygroups(Keyword, Whitespace, Name.Function, Punctuation),
                "category",
            ),
            (words(KEYWORDS, suffix=r"\b"), Keyword, "form"),
            default("form"),
        ],
        "spacing": [
            (_CONTINUED, Whitespace),
            (r"\n", Whitespace, "#pop"),
            (r"[^\S\n]+", Whitespace),
            (r"#.*", Comment.Single),
        ],
        "words": [
            include("spacing"),
            (r":-", Operator, ("#pop", "category")),
            (STRING, String),
            (r"\{[^{}\n]*\}", String.Interpol),
            (r"\|", Operator),
            (r'[^\s|{":#]+|.', String),
        ],
        "category": [
            include("spacing"),
            (rf"{_NAME}(?=\()", Name.Function, ("#pop", "form")),
            (_NAME, Name.Class),
            (r"\[[^\[\]\n]*\]", Name.Attribute),
            (r"[/\\|][*⋆★^⋄◇×·]?|=>", Operator),
            (r":", Punctuation, ("#pop", "form")),
            (r".", Punctuation),
        ],
        "sorts": [
            include("spacing"),
            (_NAME, Keyword.Type),
            (r"<:", Operator),
            (r".", Punctuation),
        ],
        "form": [
            include("spacing"),
            (r":-", Operator, ("#pop", "category")),
            (STRING, String),
            (_QUOTED, Name.Constant),
            (r"\{\w+\}|\{\w+:\w+\}", String.Interpol),
            (
                rf"([λ\\∃∀]|ι(?=\w+[.:])|(?:exists|forall|iota) +)({_NAME})",
                bygroups(Keyword, Name.Variable),
            ),
            (r"\d{4}-\d\d-\d\d|\d\d?:\d\d(?::\d\d)?|-?\d+(?:\.\d+)?(?!\w)", Number),
            (r"<[<\w]+,[<>,\w]+>", Keyword.Type),
            (rf"(:)({_NAME})", bygroups(Punctuation, Keyword.Type)),
            (rf"!{_NAME}", Name.Builtin.Pseudo),
            (r"(?:true|false|none)\b", Keyword.Constant),
            (rf"{_NAME}(?=\()", Name.Function),
            (_NAME, Name),
            (r"[-+*/%=<>!&|~^@¬∧∨→↔≠≤≥]", Operator),
            (r".", Punctuation),
        ],
    }
