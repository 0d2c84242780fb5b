"""Changes that keep most of an input's structure, so that fuzzing gets past the syntax."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"|`[^`\n]*`|[$?!]?[^\Wλ]+|:-|<:|[-=]>|[<>!]=|\S')
_GROUP = re.compile(r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|<[\w<>,]+>|\[[^][]*\]|\{[^{}]*\}")
_ODD_TOKENS = r"""
    e t i f X Y Z x _ __ 0 -0 007 1e9 ² ٣ ß İ ǅ ü 東 true false none exists all not lambda and
    argmin count the equals date time string today `` `x` `\u0000` `a\nb` `\u0060` "" "\n" "\\"
    "\ud800" "#" ":-" "{" "*" $0 $9 !e !f !t ?x ?1 ¬ ∃ ∀ ∨ → = ≠ ≤ | \ / * # @ ' - . ; [] //
"""
_ODD_VALUES = [None, True, -1, 0, 1, 2, 99, 10**30, 1.5, 1e308, "", " ", "e", "t", "\ud800", [], {}]


def _kind(token: str) -> str:
    """Tokens of one kind can often stand in each other's place."""
    first = token[0]
    if first.isdigit():
        return "number"
    if first.isupper():
        return "category"
    return "name" if first.isalpha() or first in "`_$!" else "string" if first == '"' else "sign"


class TextMutator:
    """Swaps tokens, bracketed groups and lines for others from the seeds or the input itself."""

    def __init__(self, seeds: Iterable[str]) -> None:
        text = "\n".join(seeds)
        self.lines = sorted(set(filter(None, text.split("\n"))))
        self.groups = sorted(set(_GROUP.findall(text)))
        self.tokens = sorted({*_TOKEN.findall(text), *_ODD_TOKENS.split(), "\t", "\r", "\xa0"})
        self.kinds = defaultdict(list)
        for token in self.tokens:
            self.kinds[_kind(token)].append(token)

    def __call__(self, text: str, chance: Random) -> str:
        change = chance.choice([self.token, self.token, self.rename, self.group, self.line])
        return change(text, chance) if text.strip() else chance.choice(self.lines)

    def token(self, text: str, chance: Random) -> str:
        found = list(_TOKEN.finditer(text))
        old = chance.choice(found)
        own = [token[0] for token in found if _kind(token[0]) == _kind(old[0])]
        alike, other = self.kinds[_kind(old[0])], chance.choice(self.tokens)
        new = chance.choice(chance.choice([own, own, alike, alike, ["", other, old[0] + other]]))
        return text[: old.start()] + new + text[old.end() :]

    def rename(self, text: str, chance: Random) -> str:
        old = chance.choice(_TOKEN.findall(text))
        new = chance.choice(self.kinds[_kind(old)])
        return _TOKEN.sub(lambda token: new if token[0] == old else token[0], text)

    def group(self, text: str, chance: Random) -> str:
        old = _GROUP.search(text, chance.randrange(len(text))) or _TOKEN.search(text)
        alike = [group for group in self.groups + _GROUP.findall(text) if group[0] == old[0][0]]
        new = chance.choice(alike or self.groups)
        new = chance.choice([new, new, new + old[0], f"{new[:-1]} {old[0]}{new[-1]}"])
        return text[: old.start()] + new + text[old.end() :]

    def line(self, text: str, chance: Random) -> str:
        lines = text.split("\n")
        at = chance.randrange(len(lines))
        new = chance.choice([[], [chance.choice(lines)], [chance.choice(self.lines)]])
        lines[at : at + (not new or chance.random() < 0.3)] = new
        return "\n".join(lines)


def _places(holder: Any) -> Iterator[tuple[Any, Any]]:
    """Each list or object within `holder`, with each of its keys."""
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], list | dict):
            yield from _places(holder[key])


def mutate_json(text: str, chance: Random) -> str:
    """Replaces, removes or repeats one value. Raises `ValueError` if there is none."""
    data = json.loads(text)
    places = list(_places(data)) if isinstance(data, list | dict) else []
    if not places:
        raise ValueError("nothing to change")
    holder, key = chance.choice(places)
    alike = [h[k] for h, k in places if type(h[k]) is type(holder[key])]
    new = json.loads(json.dumps(chance.choice(chance.choice([alike, alike, _ODD_VALUES]))))
    action = chance.choice(["replace"] * 4 + ["remove", "insert"])
    if action == "remove":
        del holder[key]
    elif action == "insert" and isinstance(holder, list):
        holder.insert(key, new)
    else:
        holder[key] = new
    return json.dumps(data, separators=(",", ":"))
