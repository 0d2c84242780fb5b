"""Random grammars, and sentences that they are likely to parse."""

import re
from itertools import count

import lfdsl
from lfdsl.logic.categories import Slash, match

HEADER = r"""
type thing, place
type town <: place
category S : t
category NP : e
category N, PP : <e,t>
start S, N, NP
const ann, bob : e
const pot : thing
const ely : town
const big, old, red : <e,t>
const heavy : <thing,t>
const wide : <place,t>
const near : <e,<e,t>>
const at : <e,<place,t>>
and :- (X\X)/X : ∧
or :- (X\X)/X : ∨
"""
_E, _T, _SET = "e", "t", ("e", "t")
_VERB = (_E, _SET)
_CATEGORIES = {
    "NP": _E,
    "NP[sg]": _E,
    "NP[pl]": _E,
    "N": _SET,
    "N[sg]": _SET,
    "PP": _SET,
    "S": _T,
    r"S\NP": _SET,
    r"S\NP[sg]": _SET,
    "S/NP": _SET,
    r"(S\NP)/NP": _VERB,
    r"(S\NP)\NP": _VERB,
    "(S|NP)/NP": _VERB,
    "S|NP": _SET,
    "PP/NP": _VERB,
    "N/N": (_SET, _SET),
    r"N\N": (_SET, _SET),
    "N|N": (_SET, _SET),
    "N[?n]/N[?n]": (_SET, _SET),
    "N/PP": (_SET, _SET),
    "NP/N": (_SET, _E),
    "NP[?n]/N[?n]": (_SET, _E),
    "NP/NP": (_E, _E),
    r"NP\NP": (_E, _E),
    "S/S": (_T, _T),
    r"S\S": (_T, _T),
    r"(S\NP)/(S\NP)": (_SET, _SET),
    r"(S\NP)\(S\NP)": (_SET, _SET),
    r"(N\N)/NP": (_E, (_SET, _SET)),
    r"(N\N)/(S/NP)": (_SET, (_SET, _SET)),
    r"S/(S\NP)": (_SET, _T),
    r"(S/(S\NP))/N": (_SET, (_SET, _T)),
    r"S/(S/(S\NP))": ((_SET, _T), _T),
}
_DITRANSITIVE = (_E, _VERB)
_FURTHER = {
    r"((S\NP)/NP)/NP": _DITRANSITIVE,
    r"((S\NP)/PP)/NP": (_E, (_SET, _SET)),
    r"((S\NP[sg])\NP[pl])\PP": (_SET, _VERB),
    r"(S\NP[sg])\NP[pl]": _VERB,
    r"((S\NP)\(S\NP))/NP": (_E, (_SET, _SET)),
    r"((S\NP)/(S\NP))/NP": (_E, (_SET, _SET)),
    r"((S\NP)/(S\NP))\NP": (_E, (_SET, _SET)),
    r"((S\NP)\NP)/(S\NP)": (_SET, _VERB),
    r"(S\NP)/(S\NP)": (_SET, _SET),
    r"(S\NP)\(S\NP)": (_SET, _SET),
    "S/S": (_T, _T),
}
"""What the rules beyond simple composition have work to do on."""
_CORE = ["NP", "NP", "N", r"S\NP", r"(S\NP)/NP"]


def _meaning(random, type_):
    """A meaning that uses all its arguments."""
    names, scope, opening = (f"v{k}" for k in count()), {}, ""
    while isinstance(type_, tuple):
        scope[name := next(names)], type_ = type_
        opening += f"λ{name}."
    if type_ == _E and not scope:
        return random.choice(["ann", "bob", "pot", "ely"])
    if type_ == _E:
        scope["x"] = _E
    entities = [name for name in scope if scope[name] == _E] or ["ann", "ely"]

    def about(entity):
        if random.random() < 0.4:
            return f"{random.choice(['near', 'near', 'at'])}({random.choice(entities)},{entity})"
        return f"{random.choice(['big', 'old', 'red', 'big', 'old', 'heavy', 'wide'])}({entity})"

    def use(name):
        if scope[name] == _E:
            return about(name)
        if scope[name] == _T:
            return random.choice([name, f"¬{name}"])
        if scope[name] != _SET:
            return f"{name}(λy.{about('y')})"
        applied = f"{name}({random.choice(entities)})"
        return random.choice([applied, applied, f"¬{applied}", f"(∃y.{name}(y) ∧ {about('y')})"])

    body = " ∧ ".join(map(use, scope)) or about("bob")
    return opening + (body if type_ == _T else f"the(λx.{body})")


def source(random, families, further):
    words = [*(f"w{letter}" for letter in "abcdefghijkl"), "wa wb"]
    lines = [
        f"{random.choice(words)} :- {category} : {_meaning(random, _CATEGORIES[category])}"
        f" @ {random.randint(-8, 8) / 4}"
        for category in _CORE + random.sample(list(_CATEGORIES), 3 if further else 10)
    ]
    for category, type_ in _FURTHER.items() if further else ():
        marked = re.sub(r"[/\\]", lambda s: s[0] + random.choice([""] * 9 + [*"⋆⋄×"]), category)
        lines.append(f"{random.choice(words)} :- {marked} : {_meaning(random, type_)}")
    extras = ["so :- X/X : λf.f", r"too :- X\X : λf.f", "rule bare: N => NP : λf.the(f) @ -0.75"]
    lines += [line for line in extras if random.random() < 0.3]
    return "\n".join([f"rules {', '.join(families)}", HEADER, *lines])


def grammar(random, families, further=False):
    """A grammar, less the entries in which sorts happen to clash."""
    text = source(random, families, further)
    try:
        return lfdsl.loads(text)
    except lfdsl.SourceError as error:
        errors = [found for found in error.diagnostics if found.severity == "error"]
        assert all("sorts clash" in found.message for found in errors), error
        lines = enumerate(text.split("\n"), start=1)
        return lfdsl.loads("\n".join(s for n, s in lines if all(e.line != n for e in errors)))


def sentence(random, lexicon, longest):
    """A phrase of a start category, built by application and then perhaps disturbed."""
    entries = [entry for entry in lexicon.entries if not entry.template.connective]

    def phrase(wanted, depth):
        if depth < 3 and random.random() < 0.15:
            return [*phrase(wanted, depth + 1), random.choice(["and", "or"]), *phrase(wanted, 3)]
        for entry in random.sample(entries, len(entries)):
            category, slashes = entry.template.category, []
            while isinstance(category, Slash) and depth < 3 and not match(category, wanted, {}):
                slashes.append(category)
                category = category.result
            if match(category, wanted, {}):
                words = entry.words.split()
                for _, direction, argument in slashes:
                    more = phrase(wanted if isinstance(argument, str) else argument, depth + 1)
                    words = more + words if direction[0] == "\\" else words + more
                return words
        return random.choice(entries).words.split()

    words = []
    while not 2 <= len(words) <= longest:
        words = phrase(random.choice(lexicon.starts), 0)
        if random.random() < 0.3:
            moved = words.pop(random.randrange(len(words)))
            words.insert(random.randint(0, len(words)), random.choice([moved, moved, "um"]))
    return " ".join(words)
