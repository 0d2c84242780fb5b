"""Reads corpus files into dialogues of text: JSON, a table, blocks, or bare sentences."""

import datetime
import json
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, tee
from typing import Any, NamedTuple, TypeAlias

from lfdsl.logic.spelling import QUOTED

_TEXT_KEYS = ("text", "sentence", "utterance", "question")
_FORM_KEYS = ("lf", "form", "logical_form")
_SEPARATORS = "\t;,|"
_LOOK_AHEAD = 50
_TITLE_LINES, _LINES_IN_A_CELL = 5, 10

_QUOTED = re.compile(QUOTED)
_CELL = re.compile(r' *"((?:[^"]|"")*+)" *')
_FORM_MARK = re.compile(rf"{QUOTED}|[:!]<[\w<>,]*>|[(){_SEPARATORS}]")
_BINDER = re.compile(r"[λ\\∃∀¬~]|(?:exists|forall) [\w ]+[.:]")
_CALL_OR_SORT = re.compile(r"[^\s(),;|]*\(|[^\s:,;|]+:_?\w+$")
_SYMBOL = re.compile(r"[(\[{<=*]")
_WORD = re.compile(r"[^\W\d]+")
_IDLE = re.compile(r'//.*|sep=.?|(?:[\s,;|]|"")*')
_PROPERTY = re.compile(r"\w+=.*")
"""SPF writes these between a sentence and its form."""
_SPACE = re.compile(r"[\s,]*")


class RawTurn(NamedTuple):
    line: int
    text: str
    form: str | None = None
    speaker: str = "user"
    acts: tuple[tuple[str, str | None], ...] = ()
    kind: str | None = None
    chosen: str | None = None
    """In a log, the form that the user picked when asked."""


class RawDialogue(NamedTuple):
    """A sentence on its own is a dialogue of one turn."""

    turns: list[RawTurn]
    today: datetime.date | None = None
    objects: tuple[str, ...] = ()


class BadRow(NamedTuple):
    line: int
    message: str


RawRow: TypeAlias = RawDialogue | BadRow
NumberedLine: TypeAlias = tuple[int, str]


def read_rows(lines: Iterable[str]) -> Iterator[RawRow]:
    """The dialogues in a file's lines, whose first few decide the format."""
    numbered = enumerate((line.rstrip("\r\n").lstrip("\ufeff") for line in lines), start=1)
    ahead, filled = tee((n, line) for n, line in numbered if not _IDLE.fullmatch(line.strip()))
    first = list(islice((row for row in ahead if not _is_comment(row[1])), _LOOK_AHEAD))
    sample, rows = [line for _, line in first], (row for row in filled if not _is_comment(row[1]))
    if re.match(r"\s*(?:\[\s*\{|\{ *\n\s*\")", "\n".join(sample[:2])):
        return _json_document(rows)
    for separator in _SEPARATORS:
        if any(_header(_fields(line, separator)) for line in sample[:_TITLE_LINES]):
            return _table(rows, separator, first)
    for format_, _ in Counter(filter(None, map(_format_of, sample))).most_common(1):
        if format_ == "json":
            return (_json_line(*row) for row in rows)
        return _blocks(filled) if format_ == "blocks" else _table(rows, format_, first)
    retabbed = [(number, _retabbed(line)) for number, line in first]
    if 2 * sum(_is_form(line.partition("\t")[2]) for _, line in retabbed) > len(first):
        return _table(((number, _retabbed(line)) for number, line in rows), "\t", retabbed)
    return (RawDialogue([RawTurn(*row)]) for row in rows)


def _retabbed(line: str) -> str:
    """A row whose tab an editor has turned into spaces."""
    return re.sub(r" {2,}", "\t", line.strip(), count=1)


def _is_comment(line: str) -> bool:
    """A row such as `# of flights` is known by its form."""
    return line.lstrip().startswith("#") and _format_of(line) is None


def _format_of(line: str) -> str | None:
    """`json`, `blocks` or a separator, if a line shows that it belongs to such a file."""
    if line.lstrip().startswith("{"):
        return "json"
    for separator in _SEPARATORS:
        fields = list(filter(None, _fields(line, separator))) if separator in line else []
        forms = sum(map(_is_form, fields))
        if 0 < forms < len(fields) or (separator == "\t" and fields[1:]):
            return separator
    return "blocks" if _is_form(line) else None


def _is_form(text: str) -> bool:
    """Whether text looks like a form. In a sentence, words stand side by side outside brackets."""
    text = _QUOTED.sub("q", text).strip()
    if _BINDER.match(text):
        return True
    outside, depth = [], 0
    for piece in re.split(r"([()])", text) if _CALL_OR_SORT.match(text) else ():
        outside += [piece] * (depth <= 0)
        depth += (piece == "(") - (piece == ")")
    return bool(outside) and not re.search(r"[\w(]\s+(?!exists |forall )\w", "".join(outside))


def _unclosed(text: str) -> int:
    """How many more brackets a form's text opens than it closes."""
    bare = _QUOTED.sub("q", text)
    return bare.count("(") - bare.count(")")


def _fields(line: str, separator: str) -> list[str]:
    """A row's fields, less empty ones at its end.

    They are quoted as in CSV. The `csv` module would also cut a form that is not quoted at its own
    commas, and take the quotes off its strings.
    """
    fields, start = [], 0
    while start <= len(line):
        cell = _CELL.match(line, start)
        if cell and line[cell.end() : cell.end() + 1] in (separator, ""):
            field, end = cell[1].replace('""', '"'), cell.end()
        else:
            end = line.find(separator, start)
            if end < 0:
                end = len(line)
            elif separator != "\t" and _is_form(line[start:end]):
                end = _end_of_form(line, start, separator)
            field = line[start:end]
        fields.append(field.strip())
        start = end + 1
    while fields and not fields[-1]:
        fields.pop()
    return fields


def _end_of_form(line: str, start: int, separator: str) -> int:
    """Where the next separator stands that is not within brackets, quotes or a type."""
    depth = 0
    for mark in _FORM_MARK.finditer(line, start):
        if mark[0] == separator and depth <= 0:
            return mark.start()
        depth += (mark[0] == "(") - (mark[0] == ")")
    return len(line)


class _Columns(NamedTuple):
    text: int
    form: int
    kind: int | None
    width: int


def _key(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def _header(fields: Sequence[str]) -> _Columns | None:
    names = {_key(field): position for position, field in enumerate(fields)}
    text, form = ([names[k] for k in keys if k in names] for keys in (_TEXT_KEYS, _FORM_KEYS))
    return _Columns(text[0], form[0], names.get("kind"), len(fields)) if text and form else None


def _guess_columns(rows: Sequence[list[str]]) -> _Columns:
    """The form is in the column that most looks it, and the sentence in the wordiest other."""
    width = Counter(len(row) for row in rows if row[1:]).most_common(1)[0][0]
    columns = list(zip(*[row for row in rows if len(row) == width], strict=True))
    # Forms that cannot be read must still be taken for the forms, so that they are reported.
    telling = [k for k in range(width) if not _is_tag(columns[k])]
    form = max(
        telling if telling[1:] else range(width), key=lambda k: (_likeness_to_forms(columns[k]), k)
    )
    words = [sum(len(_WORD.findall(field)) for field in set(column)) for column in columns]
    text = max((k for k in range(width) if k != form), key=words.__getitem__)
    return _Columns(text, form, None, width)


def _likeness_to_forms(column: Sequence[str]) -> tuple[int, int]:
    """A value that repeats counts once, and the symbols of any formal language count."""
    cells = set(column)
    formal = sum(bool(_BINDER.match(cell) or _SYMBOL.search(cell)) for cell in cells)
    return formal if 2 * formal > len(cells) else 0, sum(map(_is_form, cells))


def _is_tag(column: Sequence[str]) -> bool:
    """Whether a column holds one label throughout, or only numbers the rows."""
    alike = len({tuple(_WORD.findall(cell)) for cell in column}) == 1
    return alike and not _likeness_to_forms(column)[0]


def _table(
    rows: Iterable[NumberedLine], separator: str, first: Sequence[NumberedLine]
) -> Iterator[RawRow]:
    sample = [_fields(line, separator) for _, line in first]
    columns = next(filter(None, map(_header, sample)), None) or _guess_columns(sample)
    for number, fields in _records(rows, separator):
        if header := _header(fields):
            columns = header
            continue
        cells = dict[int | None, str](enumerate(fields))
        text, form, kind = (cells.get(position) or None for position in columns[:3])
        if len(fields) > columns.width:
            message = f"this row has {len(fields)} fields, not {columns.width}"
            yield BadRow(number, f"{message}; quote a field that holds {separator!r}")
        elif text is None or (form is None and _is_form(text)):
            yield BadRow(number, "this row has no sentence")
        elif number == first[0][0] and form and _is_heading(form, columns.form, sample[1:]):
            yield BadRow(number, "this row is taken for a header; name the columns `text` and `lf`")
        else:
            yield RawDialogue([RawTurn(number, text, form, kind=kind)])


def _records(rows: Iterable[NumberedLine], separator: str) -> Iterator[tuple[int, list[str]]]:
    """A quoted field may hold line breaks, but a stray quote must not swallow a row with a form."""
    rows = iter(rows)
    waiting = deque[NumberedLine]()
    while row := (waiting.popleft() if waiting else next(rows, None)):
        number, line = row
        fields = _fields(line, separator)
        if line.count('"') % 2 and not any(map(_is_form, fields)):
            waiting += islice(rows, _LINES_IN_A_CELL - len(waiting))
            for size, (_, more) in enumerate(waiting, start=1):
                line += f" {more}"
                if line.count('"') % 2 == 0:
                    fields = _fields(line, separator)
                    waiting = deque(islice(waiting, size, None))
                    break
                if _format_of(more):
                    break
        yield number, fields


def _is_heading(field: str, column: int, below: Sequence[list[str]]) -> bool:
    """A word alone could be a constant, but hardly as the only one in its column."""
    others = [cell for row in below for cell in row[column : column + 1]]
    wordy = re.fullmatch(r"[^\W\d][\w -]*", field) is not None
    return wordy and bool(others) and all(map(_is_form, others))


def _blocks(rows: Iterable[NumberedLine]) -> Iterator[RawRow]:
    """A sentence's line, then its form's. A form goes on while its brackets are open."""
    turn: RawTurn | None = None
    form: list[str] = []
    last = unclosed = 0
    for number, line in rows:
        gap, last, text = number > last + 1, number, line.strip()
        if form:
            goes_on = not line[0].isalpha() or _is_form(text)
            if goes_on and not gap and unclosed > 0:
                form.append(text)
                unclosed += _unclosed(text)
                continue
        elif turn and not _is_form(text) and _PROPERTY.fullmatch(text):
            continue
        elif turn and (_is_form(text) or not (gap or " " in text or "#" in turn.text + text)):
            turn, form, unclosed = turn._replace(line=number), [text], _unclosed(text)
            continue
        elif turn and _is_comment(text) and not (gap or _is_comment(turn.text)):
            continue
        yield from _block(turn, form)
        turn, form = None if _is_form(text) else RawTurn(number, text), []
        if turn is None:
            yield BadRow(number, "this form follows no sentence")
    yield from _block(turn, form)


def _block(turn: RawTurn | None, form: list[str]) -> Iterator[RawDialogue]:
    if turn and (form or not _is_comment(turn.text)):
        yield RawDialogue([turn._replace(form=" ".join(form) or None)])


class _Malformed(Exception):
    pass


def _json_line(number: int, line: str) -> RawRow:
    try:
        data = json.loads(line.rstrip().removesuffix(","))
    except (RecursionError, ValueError) as error:
        return _not_json(number, error)
    return _json_row(number, data)


def _json_document(rows: Iterable[NumberedLine]) -> Iterator[RawRow]:
    """An array of rows, or rows that are spread over several lines each."""
    numbers, lines = zip(*rows, strict=True)
    text = "\n".join(lines).rstrip()
    array = re.match(r"\s*\[", text)
    text, start = (text.removesuffix("]"), array.end()) if array else (text, 0)
    line = counted = 0
    while (space := _SPACE.match(text, start)) and (start := space.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            data, start = json.JSONDecoder().raw_decode(text, start)
        except (RecursionError, ValueError) as error:
            number, message = _not_json(numbers[getattr(error, "lineno", line + 1) - 1], error)
            yield BadRow(number, f"{message}; the rest of the file is not read")
            return
        yield _json_row(numbers[line], data)


def _not_json(number: int, error: Exception) -> BadRow:
    if isinstance(error, json.JSONDecodeError):
        cause = error.msg.lower().removesuffix(" at")
        return BadRow(number, f"this is not JSON: {cause} at column {error.colno}")
    return BadRow(number, "this JSON nests too deep, or holds a value that cannot be read")


def _json_row(number: int, data: Any) -> RawRow:
    try:
        json.dumps(data, ensure_ascii=False).encode()  # refuses half of a surrogate pair
        data = _object(data, "expected a JSON object")
        turns = _field(data, ("turns",), list)
        if turns == []:
            raise _Malformed("this dialogue has no turns")
        return RawDialogue(
            [_json_turn(number, turn) for turn in turns or [data]],
            _today(_field(data, ("today",), str)),
            tuple(map(str, _field(data, ("objects",), list) or [])),
        )
    except (RecursionError, ValueError) as error:
        return _not_json(number, error)
    except _Malformed as error:
        return BadRow(number, str(error))


def _object(data: Any, otherwise: str) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise _Malformed(otherwise)
    return {_key(key): value for key, value in data.items()} | data


def _field(data: dict[str, Any], keys: tuple[str, ...], kind: type) -> Any:
    for key in keys:
        if data.get(key) is not None:
            if not isinstance(data[key], kind):
                raise _Malformed(f"`{key}` must be {'a list' if kind is list else 'a string'}")
            return data[key]
    return None


def _label(data: dict[str, Any], keys: tuple[str, ...]) -> str | None:
    """Any value will do here, since a log's labels are never looked at."""
    value = _field(data, keys, object)
    return value if value is None or isinstance(value, str) else json.dumps(value)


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
    data = _object(data, "each turn must be a JSON object")
    speaker = _key(_field(data, ("speaker",), str) or "user")
    if speaker not in ("user", "system"):
        raise _Malformed(f"`speaker` must be `user` or `system`, not `{speaker}`")
    text = _field(data, _TEXT_KEYS, str)
    if speaker == "user":
        if text is None:
            raise _Malformed("a user's turn needs `text`")
        kind, chosen = _label(data, ("kind",)), _label(data, ("chosen",))
        return RawTurn(number, text, _label(data, _FORM_KEYS), kind=kind, chosen=chosen)
    acts = tuple(map(_json_act, _field(data, ("acts",), list) or []))
    return RawTurn(number, text or "", None, speaker, acts)


def _json_act(data: Any) -> tuple[str, str | None]:
    shape = 'each act must be an object such as {"act": "ask", "lf": "…"}'
    act = _object(data, shape)
    if not isinstance(act.get("act"), str):
        raise _Malformed(shape)
    return _key(act["act"]), _field(act, _FORM_KEYS, str)
