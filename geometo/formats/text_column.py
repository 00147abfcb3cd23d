"""Chooses the column that holds the text, where the user has named none."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from statistics import mean

from geometo.formats.entries import Damaged, Entry, Idle, ReadNotes, Record, Unreadable
from geometo.formats.fields import TEXT, find_field, missing_column, wrapped_records
from geometo.formats.settings import ReadSettings

#: The mean length of a column of prose. Beside a long text, a rival needs up to twice as many.
FEWEST_WORDS = 3
_SAMPLE_ENTRIES, _SAMPLE_CHARS = 100, 4 << 20


class AmbiguousText(Unreadable):
    """Several columns hold prose."""


def count_words(text: str) -> int:
    """Numbers and codes are no words. A run of Chinese or Japanese counts one in two characters."""
    words = [word for word in text[:5000].split() if word.lstrip("\"'“‘«([¿¡")[:1].isalpha()]
    return sum(max(len(word) // 2, 1) if "\u3040" <= word[0] <= "\u9fff" else 1 for word in words)


def with_text_column(
    entries: Iterator[Entry], settings: ReadSettings, notes: ReadNotes, each_alone: bool = False
) -> Iterator[Entry]:
    """The same entries. If the first records have no `text`, they name their one field of prose.

    Raises Unreadable if there is no such field, or more than one, unless records are to be
    rejected `each_alone`.
    """
    if settings.text_fields or settings.tagged:
        return entries
    sample, entries = _sample(entries)
    entries = chain(sample, entries)
    records = [entry for entry in sample if isinstance(entry, Record)]
    if not records or find_field(records[-1].fields, TEXT):
        return entries
    try:
        chosen = _prose_field(records)
    except Unreadable:
        if each_alone:
            return entries
        raise
    notes.remark(f"text taken from {chosen!r}")
    return (_with_text_in(chosen, entry) for entry in entries)


def _with_text_in(name: str, entry: Entry) -> Entry:
    if isinstance(entry, Record) and not find_field(entry.fields, TEXT):
        return entry._replace(text_fields=(name,))
    return entry


def _sample(entries: Iterator[Entry]) -> tuple[list[Entry], Iterator[Entry]]:
    """The first entries, up to one that has a `text` or a pause in a pipe, and the rest."""
    sample: list[Entry] = []
    size = 0
    try:
        for entry in entries:
            sample.append(entry)
            if isinstance(entry, Record):
                size += len(entry.raw)
                if find_field(entry.fields, TEXT):
                    break
            if isinstance(entry, Idle) and size:
                break
            if len(sample) >= _SAMPLE_ENTRIES or size > _SAMPLE_CHARS:
                break
    except Damaged as error:
        if not sample:
            raise
        return sample, _failing(error)
    return sample, entries


def _failing(error: Damaged) -> Iterator[Entry]:
    yield from ()
    raise error


def _prose_field(records: list[Record]) -> str:
    lengths = defaultdict(list)
    for record in records:
        for name, value in record.fields.items():
            if isinstance(value, str) and value.strip():
                lengths[name].append(count_words(value))
    means = {name: mean(counts) for name, counts in lengths.items()}
    least = max(FEWEST_WORDS, min(2 * FEWEST_WORDS, max(means.values(), default=0) / 2))
    prose = [name for name, words in means.items() if words >= least]
    if len(prose) > 1:
        raise AmbiguousText(
            f"the text may be in {' or '.join(map(repr, prose[:30]))}; "
            "choose with `text_field=`, which can be repeated"
        )
    if not prose:
        present = dict.fromkeys(name for one in records for name in one.fields)
        raise Unreadable(missing_column(present, TEXT) + wrapped_records(records[0].fields))
    return prose[0]
