"""From a job's inputs to a stream of documents and rejected records."""

from collections.abc import Iterator

from geometo.errors import InputError
from geometo.formats.catalogue import TEXT, input_format_of, load
from geometo.formats.documents import Checks, make_document
from geometo.formats.entries import (
    Damaged,
    Entry,
    Idle,
    ReadNotes,
    Record,
    Rejection,
    Source,
    Unreadable,
)
from geometo.formats.settings import Inputs, ReadSettings
from geometo.formats.tagged_text import with_text_fields
from geometo.records import Document
from geometo.text.works import Works

Item = Document | Rejection | Idle


def read_inputs(
    inputs: Inputs, notes: ReadNotes | None = None, checks: Checks | None = None
) -> Iterator[Item]:
    """The items of this shard, in order, up to the limit.

    An input that breaks off raises InputError if it is the only one. Among several it is rejected.
    """
    index, count = inputs.shard
    number, works = 0, Works()
    for item in _items(inputs, notes or ReadNotes(), checks or Checks()):
        if isinstance(item, Idle):
            yield item
            continue
        if isinstance(item, Document):
            works.follow(item)
        number += 1
        if number % count == index % count:
            yield item
        if number == inputs.limit:
            return


def read_entries(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """One input's records, from the reader of its format. Raises Unreadable."""
    form = settings.format_of(source.path)
    if form == TEXT and (settings.spans_field or settings.hint_fields):
        raise Unreadable("plain text has no fields; give `input_format='jsonl'` or csv")
    entries: Iterator[Entry] = load("readers", form.reader)(source, settings, notes)
    if not settings.tagged:
        return entries
    suggested = input_format_of(source.path)
    if suggested and suggested.has_fields and not suggested.ragged:
        raise Unreadable("this is a table; give the JSONL that `geometo tag` writes")
    return entries if settings.text_fields else with_text_fields(entries)


def _items(inputs: Inputs, notes: ReadNotes, checks: Checks) -> Iterator[Item]:
    yield from inputs.unopened
    for source in inputs.sources:
        try:
            for entry in read_entries(source, inputs.settings, notes):
                if isinstance(entry, Record):
                    yield make_document(entry, source, inputs.settings, notes, checks)
                else:
                    yield entry
        except Unreadable as error:
            if isinstance(error, Damaged) and len(inputs.sources) == 1:
                raise InputError(f"{source.name}:{error.line}: {error.reason}") from error
            yield Rejection(source.name, error.line, error.reason)
