"""Seeded inputs of any size for the speed benchmark: lexicons, sentences, dialogues and logs."""

import json
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any

SIGNATURE = """
type city, day
category N : <e,t>
start N
const flight, big : <e,t>
const from, to : <e,<city,t>>
const on : <e,<day,t>>
const near : <e,<e,t>>
unique from, to, on
"""
WORDS = r"""
flights | ones :- N : λx.flight(x)
show me | list :- N/N : λf.f
from | leaving :- (N\N)/NP : λy.λf.λx.f(x) ∧ from(x,y)
to | reaching :- (N\N)/NP : λy.λf.λx.f(x) ∧ to(x,y)
on :- (N\N)/NP : λy.λf.λx.f(x) ∧ on(x,y)
near :- (N\N)/N : λg.λf.λx.f(x) ∧ ∃y.g(y) ∧ near(x,y)
big :- N/N : λf.λx.f(x) ∧ big(x)
template kind(p) :- N/N : λf.λx.f(x) ∧ p(x)
"""
DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday")
TOWNS = KINDS = 200
"""Sentences use only this many of each, which every lexicon has."""
_PREPOSITIONS = {"from": ("from", "leaving"), "to": ("to", "reaching"), "on": ("on",)}


def word(number: int) -> str:
    """A different made-up word for each number."""
    return "".join(
        "bdfgklmnpr"[int(digit)] + "aeiou"[k % 5] for k, digit in enumerate(f"{number:03}")
    )


def names() -> str:
    """What training starts from: the signature and the names, but no other word."""
    lines = [f"{day} :- NP : {day}:day" for day in DAYS]
    lines += [f"{word(k)}ton :- NP : town{k}:city" for k in range(TOWNS)]
    return SIGNATURE + "\n".join(lines) + "\n"


def lexicon(entries: int) -> str:
    """In equal parts: names, uses of a template, nouns and prepositions, each with a weight."""
    lines = [f"const kind{k} : <e,t>\nconst role{k} : <e,<city,t>>" for k in range(KINDS)]
    for k in range(entries // 4):
        town, n, weight = f"place{k}", k % KINDS, f"@ {k % 97 / 100}"
        lines += [
            f"{word(k)} city :- NP : {town}:city {weight}",
            f"{word(k)}ish :- kind(kind{n}) {weight}",
            f"{word(k)}ers :- N : λx.flight(x) ∧ role{n}(x,{town}) {weight}",
            f"{word(k)}ing :- (N\\N)/NP : λy.λf.λx.f(x) ∧ role{n}(x,y) {weight}",
        ]
    return names() + WORDS + "\n".join(lines) + "\n"


def _value(chance: Random, role: str) -> tuple[str, str]:
    """The words of a name and its constant."""
    if role == "on":
        return (day := chance.choice(DAYS)), f"{day}:day"
    town = chance.randrange(TOWNS)
    return f"{word(town)}ton", f"town{town}:city"


def _form(values: dict[str, tuple[str, str]]) -> str:
    return "λx.flight(x)" + "".join(f" ∧ {role}(x,{c})" for role, (_, c) in values.items())


def _request(chance: Random) -> tuple[str, dict[str, tuple[str, str]]]:
    values = {role: _value(chance, role) for role in chance.sample([*_PREPOSITIONS], 2)}
    phrases = [f"{chance.choice(_PREPOSITIONS[role])} {v[0]}" for role, v in values.items()]
    return " ".join([chance.choice(["show me", "list"]), "flights", *phrases]), values


def sentences(chance: Random) -> Iterator[str]:
    """Requests of 12 to 14 words, each with a few readings."""
    while True:
        kinds = [f"{word(chance.randrange(KINDS))}{ending}" for ending in ("ish", "ers", "ing")]
        town = _value(chance, "to")[0]
        yield f"{_request(chance)[0]} near {' '.join(kinds)} {town} near big ones"


def ambiguous(words: int) -> str:
    """A sentence in which every `near` may attach to any noun before it."""
    chance, said = Random(0), ["big", "flights"]
    while len(said) < words:
        said += ["near", f"{word(chance.randrange(KINDS))}ers"]
    return " ".join(said)


def labelled(chance: Random) -> Iterator[str]:
    while True:
        text, values = _request(chance)
        yield f"{text}\t{_form(values)}"


def dialogues(chance: Random) -> Iterator[list[dict[str, Any]]]:
    """A request and three follow-ups, with their forms."""
    while True:
        text, values = _request(chance)
        turns = [{"text": text, "lf": _form(values)}]
        for role in chance.sample([*_PREPOSITIONS], 3):
            values[role] = _value(chance, role)
            text = f"{chance.choice(_PREPOSITIONS[role])} {values[role][0]}"
            turns.append({"text": text, "lf": _form(values)})
        yield turns


def logs(chance: Random) -> Iterator[str]:
    """A request that the system confirms, with no labels."""
    for number in count():
        text, values = _request(chance)
        acts = [{"act": "confirm", "lf": f"{role}(trip,{c})"} for role, (_, c) in values.items()]
        turns = [{"text": text}, {"speaker": "system", "text": "Is that right?", "acts": acts}]
        yield json.dumps({"id": str(number), "objects": ["trip"], "turns": turns})


def questions(chance: Random) -> Iterator[str]:
    """Forms for the tables of the library's `flights`."""
    cities = ("boston", "denver", "dallas", "atlanta", "seattle")
    while True:
        origin, destination = chance.sample(cities, 2)
        route = f"λx.flight(x) ∧ from(x,{origin}:ci) ∧ to(x,{destination}:ci)"
        yield chance.choice(["{}", "count({})"]).format(
            f"{route} ∧ fare(x) < {chance.randrange(999)}"
        )
