"""JSON Lines: records in, and the same records with their toponyms out."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields
from typing import Any

from geometo.formats.json_values import Number, dumps, parse_record
from geometo.formats.lines import Idle, Line, Rejection, Unreadable
from geometo.formats.table import Record
from geometo.formats.writer import Writer
from geometo.records import READINGS, Document, Place, Span, Toponym, reading_of

TOPONYMS = "toponyms"
# A toponym with no `format` key is of format 1; a later format will state its number there.
FORMAT = 1
_OPENS_ARRAY = re.compile(r"\s*\[\s*(?:\{.*,|\{)?\s*")
_KEYS = [field.name for field in fields(Toponym) if field.name not in ("candidates", "extra")]
_PLACE_KEYS = [field.name for field in fields(Place)]


def read_jsonl(lines: Iterator[Line | Idle], source: str) -> Iterator[Record | Rejection | Idle]:
    for line in lines:
        if isinstance(line, Idle):
            yield line
        elif fault := line.fault:
            yield Rejection(source, line.number, fault, line.text)
        elif line.number == 1 and _OPENS_ARRAY.fullmatch(line.text):
            raise Unreadable("one JSON array, not one record a line; pipe it through jq -c '.[]'")
        elif not line.text.isspace():
            try:
                yield Record(line.number, parse_record(line.text), line.text)
            except ValueError as error:
                yield Rejection(source, line.number, str(error), line.text)


class JsonlWriter(Writer):
    def write(self, document: Document) -> bytes:
        toponyms = list(map(_stored, document.toponyms))
        return dumps({**document.fields, TOPONYMS: toponyms}) + b"\n"


class RecordWriter(Writer):
    """The records' own fields, and no toponyms."""

    def write(self, document: Document) -> bytes:
        return dumps(document.fields) + b"\n"


def _stored(toponym: Toponym) -> dict[str, Any]:
    stored = {key: getattr(toponym, key) for key in _KEYS}
    if toponym.candidates is not None:
        stored["candidates"] = toponym.candidates
    return stored | (toponym.extra or {})


def tagged_field(record: dict[str, Any]) -> str | None:
    """The longest of the record's strings that its toponyms slice."""
    stored = record.get(TOPONYMS)
    if not isinstance(stored, list):
        return None
    fitting = []
    for name, text in record.items():
        with suppress(ValueError, TypeError, AttributeError):
            if isinstance(text, str) and all(stored_span(one, text) for one in stored):
                fitting.append(name)
    return max(fitting, key=lambda name: len(record[name]), default=None)


def stored_span(stored: dict[str, Any], text: str) -> Span:
    """A stored toponym's offsets. Raises ValueError with the cause and the remedy."""
    if stored.get("format", FORMAT) > FORMAT:
        raise ValueError("written by a newer release; upgrade geometo")
    start, end = stored.get("start_char"), stored.get("end_char")
    if type(start) is not int or type(end) is not int:
        raise ValueError("each toponym needs `start_char` and `end_char`, as plain whole numbers")
    name = stored.get("text", text[start:end])
    if not 0 <= start < end <= len(text) or text[start:end] != name:
        raise ValueError(
            f"offsets {start} to {end} do not slice to {name!r}; "
            "correct them, check --text-field, or tag the edited text again"
        )
    return start, end


def stored_toponyms(stored: Any, text: str) -> list[Toponym]:
    """The toponyms of a tagged record. Raises ValueError with the cause and the remedy."""
    try:
        return [_toponym(dict(one), text) for one in stored]
    except (TypeError, KeyError) as error:
        raise ValueError(f"`{TOPONYMS}` is not as `geometo tag` writes it ({error})") from error


def _added(stored: dict[str, Any], text: str) -> dict[str, Any]:
    """The values of a toponym that someone added with little more than its offsets."""
    start, end = stored_span(stored, text)
    reading = stored.get("reading") or reading_of(stored.get("type", "literal"))
    literal = reading == "literal"
    kind = "literal" if literal else "metonym"
    values = text[start:end], start, end, 1.0, reading, float(literal), kind, "skipped", None
    return dict(zip(_KEYS, values, strict=True))


def _toponym(stored: dict[str, Any], text: str) -> Toponym:
    stored = _added(stored, text) | stored
    stored.pop("format", None)
    toponym = Toponym(*(_plain(stored.pop(key)) for key in _KEYS))
    if toponym.reading not in READINGS or not isinstance(toponym.type, str):
        raise ValueError(f"reading {toponym.reading!r} is not one of {', '.join(READINGS)}")
    toponym.place = _place(toponym.place) if toponym.place is not None else None
    if (candidates := stored.pop("candidates", None)) is not None:
        toponym.candidates = list(map(_place, candidates))
    toponym.extra = stored or None
    return toponym


def _place(stored: Any) -> Place:
    place = Place(*(_plain(stored[key]) for key in _PLACE_KEYS))
    if not (abs(place.lat) <= 90 and abs(place.lon) <= 180 and isinstance(place.id, str)):
        raise ValueError(f"place {place.name!r} has no id, or is off the globe; correct it")
    return place


def _plain(value: Any) -> Any:
    return float(value.digits) if isinstance(value, Number) else value
