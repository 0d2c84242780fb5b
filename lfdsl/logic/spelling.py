"""How names and quoted text are spelt, and suggestions for those that are misspelt."""

from collections.abc import Collection, Iterable

# `\w` lacks combining marks, such as the vowel signs of Indic scripts.
_MARKS = (
    r"\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0610-\u061a\u064b-\u065f"
    r"\u0670\u06d6-\u06dc\u0730-\u074a\u07a6-\u07b0\u0900-\u0963\u0981-\u0df3\u0e31-\u0e3a"
    r"\u0e47-\u0e4e\u0eb1-\u0ece\u0f71-\u0fbc\u102b-\u103e\u17b4-\u17d3\u1ab0-\u1aff\u1dc0-\u1dff"
    r"\u3099\u309a"
)
NAME = rf"[^\Wλ]+(?:[{_MARKS}][^\Wλ]*+)*+"
"""A name that needs no backquotes."""
# An escaped quote opens nothing. Otherwise a search would start afresh at each one.
STRING = r'(?<!\\)"(?:[^"\\\n]++|\\.)*+"'
BACKQUOTED = r"(?<!\\)`(?:[^`\\\n]++|\\.)*+`"
QUOTED = f"{STRING}|{BACKQUOTED}"

_MOST_COMPARISONS = 200_000


def near(word: str, known: Iterable[str], count: int = 1) -> list[str]:
    """Up to `count` of `known` that `word` may have been meant as, the likeliest first."""
    from difflib import get_close_matches

    folded = word.casefold()
    letters = sorted(folded)
    likely = sorted({name for name in known if abs(len(name) - len(word)) <= 3 and name != word})
    reordered = [
        name for name in likely if len(name) == len(word) and sorted(name.casefold()) == letters
    ]
    close = get_close_matches(word[:100], likely, count, 0.66)
    return list(dict.fromkeys(reordered + close))[:count]


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint that names the nearest of `known`, or nothing."""
    return "".join(f"did you mean `{name}`?" for name in near(word, known))


class Suggester:
    """Gives `did_you_mean` for the first mistakes in a file, so that thousands take no longer."""

    def __init__(self) -> None:
        self._left = _MOST_COMPARISONS

    def __call__(self, word: str, *known: Collection[str]) -> str:
        if self._left < 0:
            return ""
        self._left -= sum(map(len, known))
        return did_you_mean(word, (name for names in known for name in names))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
