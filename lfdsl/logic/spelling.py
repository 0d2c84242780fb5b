"""Suggestions for misspelt names and words."""

from collections.abc import Iterable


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


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
