"""The user's own labels: JSONL in the shape that `tag` writes, or text with [name|type] marks."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from xopen import xopen

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.errors import InputError
from geometo.formats.json_values import parse_record
from geometo.formats.tagged import stored_span
from geometo.formats.tagged_text import tagged_fields
from geometo.formats.texts import document_of, in_whole_text
from geometo.records import READINGS, TOPONYMS, TYPES, reading_of

T = TypeVar("T")

_MARK = re.compile(r"\[([^\[\]|]+)\|(\w+)\]")


def read_own(path: Path) -> Iterator[GoldDocument]:
    """A document for each line: marked text if the name holds `.txt`, or else tagged JSONL."""
    parse = marked_text if ".txt" in path.suffixes else _tagged
    return (GoldDocument(where, *parsed) for where, parsed in parsed_lines(path, parse))


def parsed_lines(path: Path, parse: Callable[[str], T]) -> Iterator[tuple[str, T]]:
    """Each line's place and its parse. Blank lines and comments are passed over."""
    try:
        with xopen(path, encoding="utf-8-sig", threads=0) as file:
            lines = list(file)
    except (OSError, EOFError, UnicodeError) as error:
        raise InputError(f"{path}: cannot be read as UTF-8 text ({error})") from error
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("# "):
            try:
                yield f"{path}:{number}", parse(line)
            except KeyError as error:
                raise InputError(f"{path}:{number}: no {error} field; add it") from error
            except (ValueError, TypeError, AttributeError) as error:
                raise InputError(f"{path}:{number}: not a labelled record: {error}") from error


def marked_text(line: str) -> tuple[str, list[GoldToponym]]:
    """The text without its [name|type] marks, and its toponyms. Raises ValueError."""
    text, *rest = _MARK.split(line)
    toponyms = []
    for name, kind, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        toponyms.append(GoldToponym(len(text), len(text) + len(name), _one_of(TYPES, kind)))
        text += name + after
    return text, toponyms


def _tagged(line: str) -> tuple[str, list[GoldToponym]]:
    record = parse_record(line)
    document = document_of(record, tagged_fields(record))
    stored = (in_whole_text(document, fields) for fields in record[TOPONYMS])
    return document.text, [_toponym(document.text, fields) for fields in stored]


def _toponym(text: str, fields: dict[str, Any]) -> GoldToponym:
    start, end = stored_span(fields, text)
    reading, kind = _one_of(READINGS, fields.get("reading")), _one_of(TYPES, fields.get("type"))
    # Someone who corrects only the reading leaves the model's type behind.
    if kind and reading and reading_of(kind) != reading:
        kind = None
    place = fields.get("place") or {}
    lat, lon = (None if place.get(at) is None else float(str(place[at])) for at in ("lat", "lon"))
    return GoldToponym(start, end, kind, place.get("id"), lat, lon, reading)


def _one_of(labels: tuple[str, ...], label: Any) -> Any:
    if label is not None and label not in labels:
        raise ValueError(f"{label!r} is not one of {', '.join(labels)}")
    return label
