"""JSON Lines: one object a line."""

import re
from collections.abc import Iterator

from geometo.formats.entries import Entry, Idle, ReadNotes, Record, Rejection, Source, Unreadable
from geometo.formats.json_values import parse_record
from geometo.formats.lines import read_lines
from geometo.formats.settings import ReadSettings
from geometo.formats.text_column import with_text_column

_OPENS_ARRAY = re.compile(r"\s*\[\s*(?:\{.*,|\{)?\s*")


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """A record or a rejection for each line that is not blank."""
    return with_text_column(_entries(source, settings, notes), settings, notes, each_alone=True)


def _entries(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    for line in read_lines(source, settings.encoding, notes.advance):
        if isinstance(line, Idle):
            yield line
        elif fault := line.fault:
            yield Rejection(source.name, line.number, fault, line.text)
        elif line.number == 1 and _OPENS_ARRAY.fullmatch(line.text):
            raise Unreadable(
                "one JSON array, not one record a line; "
                "give `input_format='json'`, or pipe it through jq -c '.[]'"
            )
        elif not line.text.isspace():
            try:
                yield Record(line.number, parse_record(line.text), line.text)
            except ValueError as error:
                yield Rejection(source.name, line.number, str(error), line.text)
