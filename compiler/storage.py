"""The `.lfc` format: a header line, then zlib-compressed JSON. It is data, and is never run.

The header is `lfdsl-lfc VERSION` and a line feed. zlib's checksum catches damage.
"""

import json
import math
import re
import zlib
from collections.abc import Callable
from typing import Any

from attrs import evolve

from lfdsl.compiler import migrations
from lfdsl.compiler.codec import (
    MALFORMED,
    T,
    decode_category,
    decode_pattern,
    decode_term,
    decode_type,
    encode_term,
    expect,
    expect_all,
)
from lfdsl.compiler.lexicon import (
    FAMILIES,
    Calculation,
    LexicalTemplate,
    Lexicon,
    NamedTemplate,
    Phrasing,
    TestTurn,
    TokenRule,
    UnaryRule,
    Weights,
    Written,
)
from lfdsl.compiler.schema import decode_schema, encode_schema
from lfdsl.compiler.search_settings import EXACT, SCORERS, SearchSettings, changed, stated
from lfdsl.compiler.stored_entries import decode_entries, encode_entries
from lfdsl.logic.categories import coordinated
from lfdsl.logic.limits import LfdslError, Limits, too_large
from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import CONNECTIVES, Lam
from lfdsl.logic.tokenisers import PLAIN, Tokeniser, is_separable

VERSION = 3
_OLDEST = 2
MAGIC = b"lfdsl-lfc "


def dumps(lexicon: Lexicon) -> bytes:
    """The same lexicon always gives the same bytes."""
    data = _encode(lexicon)
    if lexicon.written:  # only the fields in which it differs
        inner = _encode(evolve(lexicon.written.lexicon, signature=lexicon.signature))
        data["written"] = {name: value for name, value in inner.items() if value != data[name]}
        data["deferred"] = sorted(lexicon.written.deferred)
        data["taught"] = sorted(lexicon.written.taught)
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return MAGIC + b"%d\n" % VERSION + zlib.compress(text.encode(errors="replace"))


def _encode(lexicon: Lexicon) -> dict[str, Any]:
    templates: dict[LexicalTemplate, int] = {}

    def template(value: LexicalTemplate) -> int:
        return templates.setdefault(value, len(templates))

    return {
        "sorts": lexicon.signature.parents,
        "abbreviations": lexicon.signature.abbreviations,
        "signature": [[c.name for c in lexicon.signature], [c.type for c in lexicon.signature]],
        "categories": lexicon.categories,
        "starts": lexicon.starts,
        "families": sorted(lexicon.families),
        "entries": encode_entries(lexicon.entries, template),
        "templates": [[t.name, template(t.template), t.form, t.weight] for t in lexicon.templates],
        "unary_rules": [
            [r.name, r.input, r.output, encode_term(r.term), r.weight] for r in lexicon.unary_rules
        ],
        "conflicts": lexicon.conflicts,
        "rewrites": lexicon.rewrites,
        "unique": lexicon.unique,
        "forbidden": list(map(encode_term, lexicon.forbidden)),
        "required": lexicon.required,
        "forms": lexicon.forms,
        "token_rules": lexicon.token_rules,
        "tokeniser": lexicon.tokeniser,
        "numerals": lexicon.numerals,
        "phrasings": [[p.kind, p.parts, encode_term(p.term), p.weight] for p in lexicon.phrasings],
        "weights": lexicon.weights,
        "scorers": sorted(lexicon.scorers),
        "search": stated(lexicon.search),
        "min_confidence": lexicon.min_confidence,
        "filler": lexicon.filler,
        "window": lexicon.window,
        "tests": [
            [[t.text, t.expected and encode_term(t.expected), _unplaced(t.place)] for t in test]
            for test in lexicon.tests
        ],
        "schema": encode_schema(lexicon.schema),
        "shapes": [[s.category, s.connective or encode_term(s.term), s.holes] for s in templates],
    }


def _unplaced(place: str) -> str:
    """A test's place without its folders, which are the author's own business."""
    return re.split(r"[/\\]", place)[-1]


def loads(content: bytes, name: str, limits: Limits | None = None) -> Lexicon:
    """Without `limits`, as for what we have just written ourselves, it may unpack to any size."""
    header = re.match(re.escape(MAGIC) + rb"(\d{1,9})\n", content)
    again = "compile or train it again"
    if not header:
        raise LfdslError(f"{name} is not a compiled grammar, or its start is damaged; {again}")
    version = int(header[1])
    if version < _OLDEST:
        raise LfdslError(f"{name} has format {version}, which no release wrote; {again}")
    if version > VERSION:
        raise LfdslError(
            f"{name} has format {version}, and this lfdsl reads up to {VERSION}: "
            "it was made by a newer lfdsl, so upgrade"
        )
    try:
        stream = zlib.decompressobj()
        unpacked = stream.decompress(
            content[header.end() :], limits.source_bytes + 1 if limits else 0
        )
        if limits and len(unpacked) > limits.source_bytes:
            raise too_large(f"{name}, once unpacked,", limits.source_bytes)
        if not stream.eof or stream.unused_data:
            raise ValueError
        data = json.loads(unpacked.decode())
        if b"\\u" in unpacked:
            json.dumps(data, ensure_ascii=False).encode()  # refuses half of a surrogate pair
        lexicon = _decode(data, _signature(data))
        if "written" in data:
            inner = _decode(data | data["written"], lexicon.signature)
            wordings = [frozenset(expect_all(data[name], str)) for name in ("deferred", "taught")]
            lexicon.written = Written(inner, *wordings)
        if version == 2:
            migrations.from_format_2(lexicon)
        return lexicon
    except (zlib.error, *MALFORMED):
        raise LfdslError(f"{name} is damaged; {again}") from None


def _decode(data: Any, signature: Signature) -> Lexicon:
    templates = [_template(item, signature) for item in data["shapes"]]
    unary_rules = []
    for name, input_, output, encoded, weight in data["unary_rules"]:
        term, type_ = decode_term(encoded, signature)
        sides = decode_category(input_), decode_category(output)
        unary_rules.append(
            UnaryRule(str(name), *sides, expect(type_, tuple), term, _weight(weight))
        )
    return Lexicon(
        signature=signature,
        categories={name: _unless_none(decode_type, t) for name, t in data["categories"].items()},
        starts=list(map(decode_category, data["starts"])),
        families=frozenset(FAMILIES[FAMILIES.index(name)] for name in data["families"]),
        entries=decode_entries(data["entries"], templates, signature),
        templates=[
            NamedTemplate(str(name), templates[number], str(form), _weight(weight))
            for name, number, form, weight in data["templates"]
        ],
        unary_rules=unary_rules,
        conflicts=[list(map(str, names)) for names in data["conflicts"]],
        rewrites={name: _texts(renamings) for name, renamings in data["rewrites"].items()},
        unique=list(map(str, data["unique"])),
        forbidden=[decode_term(pattern, signature)[0] for pattern in data["forbidden"]],
        required=_texts(data["required"]),
        forms={
            name: [(str(old) or "*", str(new)) for old, new in pairs]
            for name, pairs in data["forms"].items()
        },
        token_rules=[_token_rule(*rule) for rule in data["token_rules"]],
        tokeniser=_tokeniser(*data.get("tokeniser", PLAIN)),
        phrasings=[_phrasing(signature, *line) for line in data.get("phrasings", ())],
        numerals=list(map(str, data["numerals"])),
        weights=_weights(data["weights"]),
        scorers=frozenset(SCORERS[SCORERS.index(name)] for name in data.get("scorers", ())),
        search=_search(data.get("search", {})),
        min_confidence=_unless_none(_chance, data.get("min_confidence")),
        filler=expect_all(data.get("filler", []), str),
        window=expect(data["window"], int),
        tests=[[_test_turn(signature, *turn) for turn in test] for test in data["tests"]],
        schema=decode_schema(data["schema"], signature),
    )


def _unless_none(decode: Callable[[Any], T], data: Any) -> T | None:
    return None if data is None else decode(data)


def _search(data: Any) -> SearchSettings:
    settings = EXACT
    for name, value in data.items():
        settings = changed(settings, name, value)
    return settings


def _tokeniser(separate: Any, cased: Any, unspaced: Any) -> Tokeniser:
    if not all(map(is_separable, separate)):
        raise ValueError("neither a mark nor a clitic")
    return Tokeniser(tuple(separate), bool(cased), bool(unspaced))


def _test_turn(signature: Signature, text: Any, expected: Any, place: Any) -> TestTurn:
    term = None if expected is None else decode_term(expected, signature)[0]
    return TestTurn(str(text), term, str(place))


def _phrasing(signature: Signature, kind: Any, parts: Any, form: Any, weight: Any) -> Phrasing:
    term = decode_term(form, signature)[0]
    phrasing = Phrasing(str(kind), decode_pattern(parts), term, _weight(weight))
    for _ in phrasing.holes:
        term = expect(term, Lam).body
    return phrasing


def _token_rule(name: Any, pattern: Any, value: Any, condition: Any) -> TokenRule:
    if not pattern:
        raise ValueError("a token rule has no words")
    test = _unless_none(_calculation, condition)
    return TokenRule(str(name), decode_pattern(pattern), _calculation(value), test)


def _calculation(data: Any) -> Calculation:
    head, *args = data
    if head == "number" and not re.fullmatch(r"[\d.]+(?:E-\d{1,4})?", args[0]):
        raise ValueError("not a number")
    if head in ("name", "number", "text"):
        return [head, expect(args[0], str)]
    return [expect(head, str), *map(_calculation, args)]


def _texts(mapping: Any) -> dict[str, str]:
    return {key: expect(value, str) for key, value in mapping.items()}


def _weights(rows: Any) -> Weights:
    if not all(math.isfinite(sum(columns.values())) for columns in rows.values()):
        raise ValueError("not a weight")
    return expect(rows, dict)


def _weight(value: Any) -> float:
    if not math.isfinite(value):
        raise ValueError("not a weight")
    return float(value)


def _chance(value: Any) -> float:
    if not 0 <= value <= 1:
        raise ValueError("not a chance")
    return float(value)


def _signature(data: Any) -> Signature:
    signature = Signature()
    parents = signature.parents
    parents.update(data["sorts"])
    rooted = {"e"}
    for sort in parents:
        chain = set()
        while sort not in rooted:
            if sort in chain:
                raise ValueError("a sort lies below itself")
            chain.add(sort)
            sort = parents[sort]
        rooted |= chain
    if "e" in parents:
        raise ValueError("no sort lies above e")
    signature.abbreviations = {k: decode_type(v) for k, v in data.get("abbreviations", {}).items()}
    names, types = data["signature"]
    signature.declare_all(expect_all(names, str), list(map(decode_type, types)))
    return signature


def _template(data: Any, signature: Signature) -> LexicalTemplate:
    category, encoded, holes = decode_category(data[0]), data[1], expect(data[2], int)
    if encoded in ("∧", "∨"):
        if not coordinated(category):
            raise ValueError("no coordinator")
        return LexicalTemplate(category, "t", CONNECTIVES[encoded], 0)
    term, type_ = decode_term(encoded, signature)
    for _ in range(holes):
        type_ = expect(type_, tuple)[1]
    return LexicalTemplate(category, type_, term, max(holes, 0))
