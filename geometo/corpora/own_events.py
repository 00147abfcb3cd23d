"""The user's own table of reports, each with its true point."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from geometo.corpora.events import GoldEvent
from geometo.errors import InputError
from geometo.formats.catalogue import TAGGED, input_format_of
from geometo.formats.entries import ReadNotes, Record, Rejection, Source, Unreadable
from geometo.formats.reading import read_entries, read_inputs
from geometo.formats.settings import Inputs, ReadSettings
from geometo.gazetteer.degrees import coordinates, has_point
from geometo.gazetteer.own_columns import Columns
from geometo.records import TOPONYMS, Document


class EventFields(NamedTuple):
    """The fields that hold the text and the true point, where they have no usual name."""

    text: str | None = None
    lat: str | None = None
    lon: str | None = None
    encoding: str = "utf-8"


def is_event_table(path: Path) -> bool:
    """Whether the file is a table, or JSONL whose first record has a point and no toponyms."""
    form = input_format_of(path)
    if not path.is_file() or form is None or not form.has_fields:
        return False
    if form != TAGGED:
        return path.suffix != ".xml"
    with suppress(Unreadable):
        for entry in read_entries(Source.at(path), ReadSettings(), ReadNotes()):
            if isinstance(entry, Record):
                return TOPONYMS not in entry.fields and Columns().locates(entry.fields)
    return False


def read_own_events(path: Path, named: EventFields) -> Iterator[GoldEvent]:
    """The rows that have a point. Raises InputError for one that cannot be read."""
    text_fields = (named.text,) if named.text else ()
    settings = ReadSettings(text_fields=text_fields, encoding=named.encoding, added_fields=())
    columns = Columns(lat=named.lat, lon=named.lon)
    for item in read_inputs(Inputs((Source.at(path),), settings)):
        if isinstance(item, Rejection):
            raise InputError(f"{item.source}:{item.line}: {item.reason}")
        if isinstance(item, Document):
            try:
                yield from _event(item, columns)
            except ValueError as error:
                raise InputError(f"record {item.id}: {error}") from error


def _event(document: Document, columns: Columns) -> Iterator[GoldEvent]:
    if not columns.locates(document.fields):
        raise ValueError(
            f"no true point among: {', '.join(document.fields)}; "
            "name its fields with `lat_field=` and `lon_field=`"
        )
    cells = columns.cells(document.fields)
    if has_point(cells):
        country = cells["country"].upper() if len(cells["country"]) == 2 else None
        yield GoldEvent(document.id, document.text, coordinates(cells), country)
