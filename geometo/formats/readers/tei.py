"""A TEI file as one document: its reading text, its title, and the editors' place names."""

from collections.abc import Iterator

from geometo.formats.entries import Entry, ReadNotes, Record, Source
from geometo.formats.fields import ID, TEXT
from geometo.formats.settings import ReadSettings
from geometo.formats.tei.edition import Edition
from geometo.formats.tei.parsing import parse_edition
from geometo.formats.whole_files import read_bytes
from geometo.records import check_spans


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """`place_names` holds spans, as `spans_field=` takes them."""
    edition = read_edition(source, notes)
    spans = [list(span) for span in edition.place_names if not check_spans(edition.text, [span])]
    fields = {ID: source.name, "title": edition.title, TEXT: edition.text, "place_names": spans}
    yield Record(1, fields, "", (TEXT,))


def read_edition(source: Source, notes: ReadNotes | None = None) -> Edition:
    """Raises Unreadable."""
    return parse_edition(read_bytes(source, notes or ReadNotes()))
