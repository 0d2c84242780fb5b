"""Reads corpus files into dialogues of text: JSON Lines, tab- or comma-separated, or blocks."""

import csv
import datetime
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

_TEXT_KEYS = ("text", "sentence", "utterance", "question")
_FORM_KEYS = ("lf", "form", "logical_form")
_LOOK_AHEAD = 20


class RawTurn(NamedTuple):
    line: int
    text: str
    form: str | None = None
    speaker: str = "user"
    acts: tuple[tuple[str, str | None], ...] = ()
    kind: str | None = None


class RawDialogue(NamedTuple):
    """A sentence on its own is a dialogue of one turn."""

    turns: list[RawTurn]
    today: datetime.date | None = None
    objects: tuple[str, ...] = ()


class BadRow(NamedTuple):
    line: int
    message: str


def read_rows(lines: Iterable[str]) -> Iterator[RawDialogue | BadRow]:
    """The dialogues in a file's lines, whose first few decide the format."""
    numbered = enumerate((line.rstrip("\r\n") for line in lines), start=1)
    filled = ((n, line) for n, line in numbered if line.strip(" \t,;\ufeff"))
    rows = ((n, line.lstrip("\ufeff")) for n, line in filled if not re.match(r"\W*(//|# )", line))
    first = list(islice(rows, _LOOK_AHEAD))
    sample, rows_ = [line for _, line in first], chain(first, rows)
    if _mostly(line.lstrip().startswith("{") for line in sample):
        return (_json_row(*row) for row in rows_)
    if _mostly("\t" in line.strip() for line in sample):
        return _separated(rows_, "\t")
    for separator in ";,":
        if _mostly(_has_two_fields(line, separator) for line in sample):
            return _separated(rows_, separator)
    if any(map(_is_form, sample)):
        return _blocks(rows_)
    return (RawDialogue([RawTurn(n, line)]) for n, line in rows_)


def _mostly(tests: Iterable[bool]) -> bool:
    results = list(tests)
    return sum(results) * 2 >= len(results) + (len(results) > 2)


def _is_form(text: str) -> bool:
    """Whether text looks like a form and not like a sentence."""
    pattern = r"\s*(?:[(λ\\∃∀¬~]|exists \w+[.:]|[^\s(]+\(.*\)|[^\s:]+:_?\w+\s*$)"
    return re.match(pattern, text) is not None


def _fields(line: str, separator: str) -> list[str]:
    try:
        quoted = next(csv.reader([line], delimiter=separator, strict=True))
    except csv.Error:
        quoted = line.split(separator)
    return [field.strip() for field in quoted if field.strip()]


def _has_two_fields(line: str, separator: str) -> bool:
    forms = list(map(_is_form, _fields(line, separator)))
    return not _is_form(line.split(separator)[0]) and len(forms) > 1 and forms[-1]


def _separated(rows: Iterable[tuple[int, str]], separator: str) -> Iterator[RawDialogue | BadRow]:
    started = False
    for number, line in rows:
        fields = _fields(line, separator)
        names = {field.lower().replace(" ", "_") for field in fields}
        if not started and names & {*_TEXT_KEYS, *_FORM_KEYS} and not any(map(_is_form, fields)):
            continue
        if len(fields) < 2:
            kind = "a tab" if separator == "\t" else f"`{separator}`"
            yield BadRow(number, f"expected a sentence and a form with {kind} between them")
            continue
        started = True
        form = max(reversed(fields), key=_is_form)
        fields.remove(form)
        text = max(fields, key=lambda field: (field.count(" "), len(field)))
        yield RawDialogue([RawTurn(number, text, form)])


def _blocks(rows: Iterable[tuple[int, str]]) -> Iterator[RawDialogue | BadRow]:
    """A sentence's line, then its form's. A form goes on while its brackets are open."""
    sentence: tuple[int, str] | None = None
    form, start, last = "", 0, 0
    for number, line in rows:
        gap, last = number > last + 1, number
        if form and (gap or form.count("(") <= form.count(")") or line[0].isalpha()):
            assert sentence
            yield RawDialogue([RawTurn(start, sentence[1], form)])
            sentence, form = None, ""
        if form:
            form += f" {line}"
        elif sentence and re.fullmatch(r"\w+=.*", line):  # one of SPF's properties
            continue
        elif sentence and (_is_form(line) or not (gap or " " in line.strip())):
            form, start = line, number
        elif _is_form(line) and not sentence:
            yield BadRow(number, "this form follows no sentence")
        else:
            if sentence:
                yield BadRow(sentence[0], "this sentence is followed by no form")
            sentence = number, line
    if sentence:
        lone = BadRow(sentence[0], "this sentence is followed by no form")
        yield RawDialogue([RawTurn(start, sentence[1], form)]) if form else lone


class _Malformed(Exception):
    pass


def _json_row(number: int, line: str) -> RawDialogue | BadRow:
    try:
        data = json.loads(line)
        json.dumps(data, ensure_ascii=False).encode()
        if not isinstance(data, dict):
            raise _Malformed("expected a JSON object")
        turns = _field(data, ("turns",), list)
        objects = _field(data, ("objects",), list) or []
        return RawDialogue(
            [_json_turn(number, turn) for turn in ([data] if turns is None else turns)],
            _today(_field(data, ("today",), str)),
            tuple(map(str, objects)),
        )
    except json.JSONDecodeError as error:
        return BadRow(number, f"this is not JSON: {error.msg.lower()} at column {error.colno}")
    except (RecursionError, ValueError):
        return BadRow(number, "this JSON nests too deep, or holds a value that cannot be read")
    except _Malformed as error:
        return BadRow(number, str(error))


def _field(data: dict[str, Any], keys: tuple[str, ...], kind: type) -> Any:
    for key in keys:
        if data.get(key) is not None:
            if not isinstance(data[key], kind):
                raise _Malformed(f"`{key}` must be {'a list' if kind is list else 'a string'}")
            return data[key]
    return None


def _today(text: str | None) -> datetime.date | None:
    try:
        year_first = text and re.fullmatch(
            r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ].*)?", text.strip()
        )
        if year_first:
            return datetime.date(int(year_first[1]), int(year_first[2]), int(year_first[3]))
        return datetime.date.fromisoformat(text) if text else None
    except ValueError:
        raise _Malformed(f"`today` must be a date written 2019-03-01, not {text!r}") from None


def _json_turn(number: int, data: Any) -> RawTurn:
    if not isinstance(data, dict):
        raise _Malformed("each turn must be a JSON object")
    speaker = (_field(data, ("speaker",), str) or "user").strip().lower()
    if speaker not in ("user", "system"):
        raise _Malformed(f"`speaker` must be `user` or `system`, not `{speaker}`")
    text = _field(data, _TEXT_KEYS, str)
    if speaker == "user":
        if text is None:
            raise _Malformed("a user's turn needs `text`")
        form = next((data[key] for key in _FORM_KEYS if data.get(key) is not None), None)
        kind = data.get("kind")
        return RawTurn(number, text, form and str(form), kind=kind and str(kind))
    acts = []
    for act in _field(data, ("acts",), list) or []:
        if not isinstance(act, dict) or not isinstance(act.get("act"), str):
            raise _Malformed('each act must be an object such as {"act": "ask", "lf": "…"}')
        acts.append((act["act"].strip().lower(), _field(act, ("lf",), str)))
    return RawTurn(number, text or "", None, speaker, tuple(acts))
