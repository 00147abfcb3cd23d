"""Documents as flat rows, one a mention or one a place, for tables and maps."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from typing import Any

from geometo.formats.inputs import Reader, find_field
from geometo.formats.json_values import as_text
from geometo.formats.jsonl import TOPONYMS
from geometo.formats.table import fold_header
from geometo.records import Document, Place, Toponym
from geometo.text.words import plain_name

Row = dict[str, Any]

_TOPONYM = ["text", "start_char", "end_char", "span_score", "reading", "literal_score", "type"]
_TOPONYM += ["place_status"]
_PLACE = [field.name for field in fields(Place)]
_MENTION = ["doc_id", *_TOPONYM, *_PLACE, "context"]
_COUNTS = ["mentions", "literal_mentions", "documents"]
_LATE_FIELDS = "other_fields"
_REACH = 120


def context(text: str, start: int, end: int) -> tuple[str, str]:
    """What comes before and after a span, cut between words and put on one line."""
    before, after = text[max(start - _REACH, 0) : start], text[end : end + _REACH]
    if start > _REACH:
        before = "…" + before.partition(" ")[2]
    if end + _REACH < len(text):
        after = after.rpartition(" ")[0] + "…"
    return " ".join(f"{before}.".split())[:-1], " ".join(f".{after}".split())[1:]


def passed_fields(record: dict[str, Any], reader: Reader) -> list[str]:
    """The names of a record's scalar fields, apart from its text and its id."""
    own = {reader.text_key(record), find_field(record, reader.id_field), TOPONYMS}
    return [k for k, value in record.items() if k not in own and not isinstance(value, dict | list)]


def _values(record: object, names: Sequence[str]) -> Row:
    return {name: getattr(record, name, None) for name in names}


class MentionRows:
    """`kept` are the input's fields to pass on. If they cannot be known before the first record,
    as in a pipe, that record's are used, and any that appear later share one column of JSON.
    """

    def __init__(
        self, reader: Reader, kept: Sequence[str] | None, exact: bool, empty_rows: bool
    ) -> None:
        self._reader = reader
        self._kept = kept
        # False for names that the user typed, which match in any letter case.
        self._exact = exact
        self._empty_rows = empty_rows
        self._late = kept is None and reader.input_format == "jsonl"

    def columns(self, state: dict[str, Any]) -> list[str]:
        return [*_MENTION, *self._passed(state, {}), *[_LATE_FIELDS] * self._late]

    def add(self, state: dict[str, Any], document: Document) -> Iterator[Row]:
        record, text = document.fields, document.text
        passed = self._passed(state, record)
        values = {column: _scalar(record, name, self._exact) for column, name in passed.items()}
        if self._late:
            names = [n for n in passed_fields(record, self._reader) if n not in passed.values()]
            values[_LATE_FIELDS] = as_text({name: record[name] for name in names} or None)
        for toponym in document.toponyms:
            before, after = context(text, toponym.start_char, toponym.end_char)
            own = _values(toponym, _TOPONYM) | _values(toponym.place, _PLACE)
            snippet = before + plain_name(toponym.text) + after
            yield {"doc_id": document.id, **own, "context": snippet, **values}
        if self._empty_rows and not document.toponyms:
            blank = dict.fromkeys(_MENTION)
            yield blank | {"doc_id": document.id, "context": context(text, 0, 0)[1]} | values

    def finish(self, state: dict[str, Any]) -> Iterable[Row]:
        return ()

    def _passed(self, state: dict[str, Any], record: dict[str, Any]) -> dict[str, str]:
        """The field behind each column. DuckDB and GDAL take no note of a column's letter case."""
        if "passed" not in state:
            state["passed"], taken = {}, {*_MENTION, _LATE_FIELDS}
            for name in passed_fields(record, self._reader) if self._kept is None else self._kept:
                column = name
                while column.casefold() in taken:
                    column = f"doc_{column}"
                taken.add(column.casefold())
                state["passed"][column] = name
        passed: dict[str, str] = state["passed"]
        return passed


def _scalar(record: dict[str, Any], name: str, exact: bool) -> object:
    value = record.get(name if exact else find_field(record, name) or name)
    return as_text(value) if isinstance(value, dict | list) else value


class PlaceRows:
    """A row for each place, and for each name that has none, the most mentioned first."""

    def columns(self, state: dict[str, Any]) -> list[str]:
        return ["text", "place_status", *_PLACE, *_COUNTS, "context"]

    def add(self, state: dict[str, Any], document: Document) -> Iterable[Row]:
        rows: dict[str, Row] = state.setdefault("places", {})
        seen = set()
        for toponym in document.toponyms:
            name = plain_name(toponym.text)
            key = toponym.place.id if toponym.place else f" {fold_header(name)}"
            row = rows.get(key) or rows.setdefault(key, self._first(document, toponym))
            row["text"][name] = True
            row["score"] += toponym.place.score if toponym.place else 0
            row["mentions"] += 1
            row["literal_mentions"] += toponym.reading == "literal"
            row["documents"] += key not in seen
            seen.add(key)
        return ()

    def _first(self, document: Document, toponym: Toponym) -> Row:
        before, after = context(document.text, toponym.start_char, toponym.end_char)
        row: Row = {"text": {}, "place_status": toponym.place_status} | _values(
            toponym.place, _PLACE
        )
        row |= dict.fromkeys(["score", *_COUNTS], 0)
        return row | {"context": before + plain_name(toponym.text) + after}

    def finish(self, state: dict[str, Any]) -> Iterator[Row]:
        for row in sorted(state.get("places", {}).values(), key=lambda row: -row["mentions"]):
            mean = round(row["score"] / row["mentions"], 3) if row["id"] else None
            yield row | {"text": " | ".join(row["text"]), "score": mean}


Rows = MentionRows | PlaceRows
