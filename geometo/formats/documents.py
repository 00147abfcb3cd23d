"""Makes a document of a record, or says why not."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any, NamedTuple

from geometo.errors import OptionError
from geometo.formats.entries import ReadNotes, Record, Rejection, Source
from geometo.formats.fields import ID, TEXT, field_value, find_path, missing_field
from geometo.formats.json_values import as_text, parse_record, whole_characters
from geometo.formats.settings import ReadSettings
from geometo.formats.tagged import restore
from geometo.formats.texts import document_of, in_whole_text
from geometo.records import TEXT_FIELDS, TOPONYMS, Document, Span, check_spans

_MOST_UNKNOWN_AREAS = 100
# A box may come as a JSON array.
_AROUND_AREA = "[] "
_OFFSETS = itemgetter("start_char", "end_char")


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
        document = document_of(record.fields, text_fields_of(record, settings))
        document.record_chars, document.first_page = len(record.raw), record.page
        document.id = _cell(record.fields, settings.id_field) or f"{source.name}:{record.line}"
        if settings.spans_field:
            document.spans = _spans(document, settings.spans_field)
        if settings.prefer_field:
            document.prefer = _preference(
                _cell(record.fields, settings.prefer_field), notes, checks
            )
        if settings.language_field:
            document.language = _cell(record.fields, settings.language_field)
        if settings.within_field:
            document.within = _bounds(_cell(record.fields, settings.within_field), checks)
        if record.is_paragraph:
            document.paragraph_of = source.name
        if settings.tagged:
            restore(document)
        else:
            _refuse_overwriting(document, settings)
        if checks.document:
            checks.document(document)
    except ValueError as error:
        return Rejection(source.name, record.line, str(error), record.raw)
    return document


def text_fields_of(record: Record, settings: ReadSettings) -> tuple[str, ...]:
    """The names under which the record's text is looked for."""
    return record.text_fields or settings.text_fields or (TEXT,)


def _cell(fields: dict[str, Any], name: str) -> str:
    return whole_characters(as_text(field_value(fields, name)))


def _note_named_fields(fields: dict[str, Any], settings: ReadSettings, notes: ReadNotes) -> None:
    several = settings.text_fields if len(settings.text_fields) > 1 else ()
    for name in (*several, *settings.hint_fields, settings.id_field):
        if name and name != ID and not notes.fields_found.get(name):
            notes.fields_found[name] = find_path(fields, name) is not None


def _refuse_overwriting(document: Document, settings: ReadSettings) -> None:
    if settings.spans_field == TOPONYMS:
        return  # A tagged record, to be classified again.
    naming = [TEXT_FIELDS] if document.names_text_fields else []
    for name in (*settings.added_fields, *naming):
        if name in document.fields:
            reason = f"the record has a `{name}` field, which would be overwritten; rename it"
            if name == TOPONYMS:
                reason += f", or give `spans_field='{TOPONYMS}'` to classify those spans again"
            raise ValueError(reason)


def _preference(cell: str, notes: ReadNotes, checks: Checks) -> str | None:
    """A preference is only a hint, so one that is not understood costs no record."""
    try:
        return _checked_area(cell, checks)
    except OptionError:
        name = cell.strip(_AROUND_AREA)
        notes.unknown_areas[name if len(notes.unknown_areas) < _MOST_UNKNOWN_AREAS else "…"] += 1
        return None


def _bounds(cell: str, checks: Checks) -> str | None:
    """Unlike a preference, a bound that is not understood cannot be passed over."""
    try:
        return _checked_area(cell, checks)
    except OptionError as error:
        raise ValueError(f"`within_field=`: {error}") from error


def _checked_area(cell: str, checks: Checks) -> str | None:
    name = cell.strip(_AROUND_AREA)
    if name and checks.area:
        checks.area(name)
    return name or None


def _spans(document: Document, name: str) -> list[Span]:
    if (found := find_path(document.fields, name)) is None:
        raise missing_field(document.fields, name, "spans_field")
    value = found[1]
    shape = "spans must be a list of [start, end] pairs, or of objects with start_char, end_char"
    if len(document.text_fields) > 1:
        shape += ", field"
    try:
        if isinstance(value, str):  # A cell of a table.
            value = parse_record(f'{{"spans": {value.strip() or "null"}}}')["spans"]
        pairs = (
            _OFFSETS(in_whole_text(document, span)) if isinstance(span, dict) else span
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
