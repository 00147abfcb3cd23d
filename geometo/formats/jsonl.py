"""JSON Lines: records in, and the same records with their toponyms out."""

import re
from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from geometo.formats.json_values import Number, dumps, parse_record
from geometo.formats.lines import Idle, Line, Rejection, Unreadable
from geometo.formats.table import Record
from geometo.formats.writer import Writer
from geometo.records import READINGS, Document, Place, Toponym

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


def stored_toponyms(stored: Any, text: str) -> list[Toponym]:
    """The toponyms of a tagged record. Raises ValueError with the cause and the remedy."""
    try:
        toponyms = [_toponym(dict(one)) for one in stored]
        for toponym in toponyms:
            start, end = toponym.start_char, toponym.end_char
            if not 0 <= start < end or text[start:end] != toponym.text:
                raise ValueError(
                    f"offsets {start} to {end} do not slice to {toponym.text!r}; "
                    "check --text-field, or tag the edited text again"
                )
    except (TypeError, KeyError) as error:
        raise ValueError(f"`{TOPONYMS}` is not as `geometo tag` writes it ({error})") from error
    return toponyms


def _toponym(stored: dict[str, Any]) -> Toponym:
    if stored.pop("format", FORMAT) > FORMAT:
        raise ValueError("written by a newer release; upgrade geometo")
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
