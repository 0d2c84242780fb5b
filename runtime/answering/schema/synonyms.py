"""Proposes other words for a schema's names: the nouns whose vectors lie nearest to theirs."""

from collections.abc import Sequence

from lfdsl.runtime.answering.schema.starter import WordLine
from lfdsl.runtime.answering.schema.word_vectors import WordVectors
from lfdsl.runtime.answering.schema.wording import Wording

_LEAST_LIKENESS = 0.5
_NEAR_TIE = 0.05
"""A noun goes to the schema's word that it is most like, and to any within this of that one."""
_MOST_FOR_A_WORD, _MOST_FOR_A_LINE = 8, 10
_LONGEST_PHRASE = 3


def propose(
    lines: Sequence[WordLine], wording: Wording, vectors: WordVectors
) -> dict[str, list[list[str]]]:
    """By a line's meaning, its first phrase with one word changed, the likeliest first."""
    own = sorted({word for line in lines for word in line.phrases[0] if word.isalpha()})
    if not own:
        return {}
    taken = {wording.singular([word])[0] for word in own} | wording.english
    known = set(vectors.words)
    nouns = [word for word in vectors.words if word.isalpha() and word.isascii() and word[2:]]
    nouns = [word for word in nouns if wording.plural([word])[0] in known and word not in taken]
    likeness = vectors.of(nouns) @ vectors.of(own).T
    likeness[likeness < likeness.max(axis=1, keepdims=True) - _NEAR_TIE] = 0
    alike: dict[str, list[tuple[float, str]]] = {}
    for word, column in zip(own, likeness.T, strict=True):
        best = (-column).argsort()[:_MOST_FOR_A_WORD]
        alike[word] = [(column[k], nouns[k]) for k in best if column[k] >= _LEAST_LIKENESS]
    proposed = {}
    for line in lines:
        phrase = line.phrases[0]
        if len(phrase) <= _LONGEST_PHRASE and not line.table.place.view:
            options = [
                (-score, [*phrase[:k], noun, *phrase[k + 1 :]])
                for k, word in enumerate(phrase)
                if word not in wording.english  # the library has synonyms of its own
                for score, noun in alike.get(word, ())
            ]
            proposed[line.meaning] = [words for _, words in sorted(options)[:_MOST_FOR_A_LINE]]
    return proposed
