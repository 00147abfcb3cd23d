"""Finds the field that holds a tagged record's text: the one that its offsets slice."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from geometo.formats.entries import Entry, Idle, Record, Unreadable
from geometo.formats.fields import TEXT, find_field, find_path
from geometo.formats.tagged import stored_span
from geometo.records import TEXT_FIELDS, TOPONYMS, stored_keys

_MOST_HELD_CHARS = 4 << 20


def tagged_fields(record: dict[str, Any], likely: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The fields of the text: those that the record lists, or else the one that fits best."""
    listed = record.get(TEXT_FIELDS, ())
    is_names = isinstance(listed, list) and all(isinstance(name, str) for name in listed)
    if is_names and any(find_path(record, name) for name in listed):
        return tuple(listed)
    return (_fitting_field(record, likely),)


def _fitting_field(record: dict[str, Any], likely: tuple[str, ...]) -> str:
    """Where several fit: `likely`, then `text`, then the longest."""
    usual = [name for name in (*likely, find_field(record, TEXT)) if name and name in record]
    for name in usual:
        if _fits(record, name):
            return name
    ours = stored_keys(record).values()
    fitting = [name for name in record if name not in ours and _fits(record, name)]
    return max(fitting, key=lambda name: len(record[name] or ""), default=[*usual, TEXT][0])


def with_text_fields(entries: Iterator[Entry]) -> Iterator[Entry]:
    """Names each record's text. One with no toponyms cannot show it, and follows the others.

    So those at the start are held back for a while, until a record does show it.
    """
    held: list[Entry] = []
    size = 0
    likely: tuple[str, ...] = ()
    try:
        for entry in entries:
            held.append(entry)
            if isinstance(entry, Record) and entry.fields.get(TOPONYMS):
                likely = tagged_fields(entry.fields, likely)
            size += len(entry.raw) if isinstance(entry, Record) else 1000
            if likely or size > _MOST_HELD_CHARS or isinstance(entry, Idle):
                yield from _named(held, likely)
                held = []
    except Unreadable:
        yield from _named(held, likely)
        raise
    yield from _named(held, likely)


def _named(entries: list[Entry], likely: tuple[str, ...]) -> Iterator[Entry]:
    for entry in entries:
        if not isinstance(entry, Record):
            yield entry
        elif entry.fields.get(TOPONYMS):
            yield entry._replace(text_fields=likely)
        else:
            yield entry._replace(text_fields=tagged_fields(entry.fields, likely))


def _fits(record: dict[str, Any], name: str) -> bool:
    text, stored = record[name], record.get(TOPONYMS)
    with suppress(ValueError, AttributeError):
        if isinstance(text, str | None) and isinstance(stored, list):
            return all(stored_span(one, text or "") for one in stored)
    return False
