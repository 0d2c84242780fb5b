"""Word forms: rewriting a word's ending, as a `form` statement says."""

from collections.abc import Sequence

from lfdsl.compiler.declarations import Unit
from lfdsl.grammar import syntax
from lfdsl.logic.words import fold


def declare_forms(unit: Unit) -> None:
    for statement, node in unit.each(syntax.WordForm):
        inflections = unit.lexicon.forms.setdefault(node.name.text, [])
        for old, new in node.inflections:
            starred = old.text.startswith("*")
            if "*" in old.text[1:] or new.text.count("*") != starred:
                hint = "write `*y => *ies` for an ending, or `child => children` for a word"
                message = "`*` stands for the start of the word, once on each side"
                unit.error(statement, (old.span[0], new.span[1]), message, hint)
            else:
                inflections.append((fold(old.text), fold(new.text)))


def inflect(word: str, inflections: Sequence[tuple[str, str]]) -> list[str]:
    """The word's forms by the rules for the whole word, or else for its longest ending."""
    whole = [new for old, new in inflections if old == word]
    endings = [(old, new) for old, new in inflections if old[0] == "*" and word.endswith(old[1:])]
    longest = max((len(old) for old, _ in endings), default=0)
    stem = word[: len(word) - longest + 1]
    return whole or [new.replace("*", stem) for old, new in endings if len(old) == longest]
