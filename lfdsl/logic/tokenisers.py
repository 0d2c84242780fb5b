"""A grammar's own way to split text: with punctuation, clitics or letter case, or no spaces."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from lfdsl.logic.words import as_written, fold, tokenise

OPTIONS = ("case", "unspaced")
"""What a `matching` statement may ask for."""

UNSPACED = re.compile(
    "[\u0e01-\u0e4e\u0e81-\u0ece\u0f40-\u0fbc\u1000-\u103f\u1780-\u17d3\u1950-\u19cf\u1a20-\u1a7f"
    "\u1b05-\u1b4b\u3005-\u3007\u31f0-\u31ff\ua000-\ua48c\ua984-\ua9c0\uf900-\ufaff\uff66-\uff9f"
    "\U00020000-\U000323af]"
)
"""Thai, Lao, Tibetan, Burmese, Khmer, Tai, Balinese, Yi, Javanese, and the rarer Han and kana."""
_LETTER = re.compile(f"({UNSPACED.pattern})|[\u0f0b-\u0f0d\u104a\u104b\u17d4\u17d5]")


class Tokeniser(NamedTuple):
    """With its defaults it is `words.tokenise`."""

    separate: tuple[str, ...] = ()
    """The punctuation marks and clitics that are tokens of their own."""
    cased: bool = False
    unspaced: bool = False
    """Whether each letter of a script that is written without spaces is a token."""

    @property
    def options(self) -> list[str]:
        return [name for name, on in zip(OPTIONS, self[1:], strict=True) if on]

    def split(self, text: str) -> list[str]:
        if self == PLAIN:
            return tokenise(text)
        text = unicodedata.normalize("NFC", text).replace("\u2019", "'")
        pieces = _cutter(self.separate).split(text) if self.separate else [text]
        tokens: list[str] = []
        for position, piece in enumerate(pieces):
            tokens += [fold(piece)] if position % 2 else self._words(piece)
        return tokens

    def as_written(self, text: str, positions: list[int]) -> list[str]:
        """The tokens at `positions`, with the pieces of a word joined again."""
        if self == PLAIN:
            return as_written(text, positions)
        tokens, words = self.split(text), list[str]()
        for position in positions:
            runs_on = position - 1 in positions and UNSPACED.match(tokens[position - 1])
            words.append((words.pop() if runs_on else "") + tokens[position])
        return words

    def _words(self, text: str) -> list[str]:
        if self.unspaced:
            text = _LETTER.sub(lambda found: f" {found[1] or ''} ", text)
        tokens = tokenise(text)
        return _with_capitals(tokens, text) if self.cased and text != text.lower() else tokens


PLAIN = Tokeniser()


def is_separable(piece: str) -> bool:
    """Whether text is one clitic, or one run of punctuation."""
    return bool(re.fullmatch(r"[-']?[^\W\d]+(?:'[^\W\d]*|-)?|[^\w\s]+", piece))


@lru_cache(maxsize=16)
def _cutter(separate: tuple[str, ...]) -> re.Pattern[str]:
    """A clitic that ends with `'` or `-` starts a word, and any other ends one.

    A mark between digits belongs to a number, and an apostrophe between letters to a word.
    """

    def pattern(piece: str) -> str:
        text = re.escape(piece)
        if re.search(r"\w", piece):
            return rf"(?<!\w){text}" if piece[-1] in "'-" else rf"{text}(?!\w)"
        inside = r"\w" if piece == "'" else r"\d"
        return rf"(?<!{inside}){text}|{text}(?!{inside})"

    longest_first = sorted(separate, key=len, reverse=True)
    return re.compile(f"({'|'.join(map(pattern, longest_first))})", re.IGNORECASE)


def _with_capitals(tokens: list[str], text: str) -> list[str]:
    """The tokens of `text` as it spells them."""
    folded = [fold(character) for character in text]
    origins = [position for position, piece in enumerate(folded) for _ in piece]
    whole, end, found = "".join(folded), 0, []
    for token in tokens:
        if (start := whole.find(token, end)) >= 0:
            end = start + len(token)
            written = text[origins[start] : origins[end - 1] + 1]
            token = written if written != written.lower() else token
        found.append(token)
    return found
