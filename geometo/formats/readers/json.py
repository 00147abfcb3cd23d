"""JSON that is not one record a line: an array, indented objects, or GeoJSON. All are streamed."""

import re
from collections.abc import Iterator
from typing import Any

from geometo.formats.entries import Entry, ReadNotes, Record, Rejection, Source
from geometo.formats.fields import ID, TEXT
from geometo.formats.json_stream import JsonStream
from geometo.formats.json_values import parse_record
from geometo.formats.lines import Line, read_pieces
from geometo.formats.readers import jsonl
from geometo.formats.settings import ReadSettings
from geometo.formats.text_column import with_text_column

# Small members, such as `bbox` and `crs`, may come before those that show what the object is.
_COLLECTION = re.compile(
    r"""\{\s* (?: "\w+"\s*:\s* (?:"[^"]*" | \[[^\[\]]*\] | \{(?:[^{}]|\{[^{}]*\})*+\}) \s*,\s* )*?
    (?: "type"\s*:\s*"FeatureCollection"
      | "features"\s*:\s*\[\s*\{\s*"(?:type"\s*:\s*"Feature|geometry|properties)" )""",
    re.VERBOSE,
)
_FEATURE = re.compile(r'\{\s*"type"\s*:\s*"Feature"')


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """A record for each object or string. A feature's are its properties, `id` and `geometry`."""
    if source.is_file and _is_json_lines(next(read_pieces(source, settings.encoding), "")):
        return jsonl.read(source, settings, notes)
    stream = JsonStream(read_pieces(source, settings.encoding, notes.advance))
    entries = (_entry(value, source) for value in _values(stream))
    return with_text_column(entries, settings, notes)


def _is_json_lines(head: str) -> bool:
    """Many programs give JSON Lines the suffix .json. There, a bad line costs no other."""
    head = head.lstrip()
    if head.startswith("[") or _COLLECTION.match(head) or _FEATURE.match(head):
        return False
    # An indented object goes on in its second line, where JSON Lines would start another.
    later = head.partition("\n")[2].lstrip()
    return not (head.startswith("{") and later.startswith('"'))


def _values(stream: JsonStream) -> Iterator[Line]:
    while stream.peek():
        if stream.peek() == "[":
            yield from _items(stream)
        elif stream.opens_with(_COLLECTION):
            yield from _features(stream)
        else:
            yield stream.value()


def _items(stream: JsonStream) -> Iterator[Line]:
    stream.expect("[")
    for _ in stream.members("]"):
        yield stream.value()


def _features(stream: JsonStream) -> Iterator[Line]:
    stream.expect("{")
    for _ in stream.members("}"):
        key = stream.value().text
        stream.expect(":")
        if key == '"features"':
            yield from _items(stream)
        else:
            stream.value()


def _entry(value: Line, source: Source) -> Entry:
    text = f'{{"{TEXT}":{value.text}}}' if value.text.startswith('"') else value.text
    fault = value.fault or (None if text.startswith("{") else "not a JSON object or string")
    if fault:
        return Rejection(source.name, value.number, fault, value.text)
    try:
        return Record(value.number, _fields(parse_record(text)), value.text)
    except ValueError as error:
        return Rejection(source.name, value.number, str(error), value.text)


def _fields(record: dict[str, Any]) -> dict[str, Any]:
    if record.get("type") != "Feature" or not isinstance(record.get("properties", 0), dict | None):
        return record
    fields: dict[str, Any] = record["properties"] or {}
    for key in (ID, "geometry"):
        if key in record:
            fields[f"feature_{key}" if key in fields else key] = record[key]
    return fields
