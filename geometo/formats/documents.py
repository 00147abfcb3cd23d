"""Makes a document of a record, or says why not."""

from collections.abc import Callable
from typing import Any, NamedTuple

from geometo.errors import OptionError
from geometo.formats.entries import ReadNotes, Record, Rejection, Source
from geometo.formats.fields import ID, TEXT, field_value, find_field, required_field
from geometo.formats.json_values import as_text, parse_record, whole_characters
from geometo.formats.settings import ReadSettings
from geometo.formats.tagged import restore
from geometo.records import TOPONYMS, Document, Span, check_spans

_MOST_UNKNOWN_AREAS = 100


class Checks(NamedTuple):
    """What the stage that will take the documents asks of each."""

    #: Raises OptionError for a name that is no area.
    area: Callable[[str], object] | None = None
    #: Raises ValueError, with the cause and the remedy, to reject the document.
    document: Callable[[Document], object] | None = None


def make_document(
    record: Record, source: Source, settings: ReadSettings, notes: ReadNotes, checks: Checks
) -> Document | Rejection:
    """A record with no id is known by its source and line."""
    _note_named_fields(record.fields, settings, notes)
    try:
        document = _with_text(record, settings)
        document.id = _cell(record.fields, settings.id_field) or f"{source.name}:{record.line}"
        if settings.spans_field:
            document.spans = _spans(document, settings.spans_field)
        if settings.prefer_field:
            document.prefer = _area(_cell(record.fields, settings.prefer_field), notes, checks)
        if settings.tagged:
            restore(document)
        else:
            _refuse_overwriting(record.fields, settings)
        if checks.document:
            checks.document(document)
    except ValueError as error:
        return Rejection(source.name, record.line, str(error), record.raw)
    return document


def text_field_of(record: Record, settings: ReadSettings) -> str:
    """The name under which the record's text is looked for."""
    return record.text_field or settings.text_field or TEXT


def _with_text(record: Record, settings: ReadSettings) -> Document:
    key = required_field(record.fields, text_field_of(record, settings), "text_field")
    if not isinstance(text := record.fields[key], str | None):
        raise ValueError(f"field {key!r} is not a string; check `text_field=`")
    return Document(
        whole_characters(text or ""),
        fields=record.fields,
        text_field=key,
        record_chars=len(record.raw),
    )


def _cell(fields: dict[str, Any], name: str) -> str:
    return whole_characters(as_text(field_value(fields, name)))


def _note_named_fields(fields: dict[str, Any], settings: ReadSettings, notes: ReadNotes) -> None:
    for name in (settings.prefer_field, settings.id_field):
        if name and name != ID and not notes.fields_found.get(name):
            notes.fields_found[name] = find_field(fields, name) is not None


def _refuse_overwriting(fields: dict[str, Any], settings: ReadSettings) -> None:
    if settings.spans_field == TOPONYMS:
        return  # A tagged record, to be classified again.
    for name in settings.added_fields:
        if name in fields:
            reason = f"the record has a `{name}` field, which would be overwritten; rename it"
            if name == TOPONYMS:
                reason += f", or give `spans_field='{TOPONYMS}'` to classify those spans again"
            raise ValueError(reason)


def _area(cell: str, notes: ReadNotes, checks: Checks) -> str | None:
    """A preference is only a hint, so one that is not understood costs no record."""
    name = cell.strip("[] ")
    try:
        if name and checks.area:
            checks.area(name)
    except OptionError:
        notes.unknown_areas[name if len(notes.unknown_areas) < _MOST_UNKNOWN_AREAS else "…"] += 1
        return None
    return name or None


def _spans(document: Document, name: str) -> list[Span]:
    value = document.fields[required_field(document.fields, name, "spans_field")]
    shape = "spans must be a list of [start, end] pairs, or of objects with start_char, end_char"
    try:
        if isinstance(value, str):  # A cell of a table.
            value = parse_record(f'{{"spans": {value.strip() or "null"}}}')["spans"]
        pairs = (
            (span["start_char"], span["end_char"]) if isinstance(span, dict) else span
            for span in ([] if value is None else value)
        )
        spans = [(start, end) for start, end in pairs]
    except (TypeError, KeyError, ValueError) as error:
        raise ValueError(shape) from error
    if not all(type(offset) is int for span in spans for offset in span):
        raise ValueError(shape)
    if problem := check_spans(document.text, spans):
        raise ValueError(problem)
    return spans
