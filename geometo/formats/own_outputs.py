"""Recognises what geometo wrote, so that a folder's earlier results are not read as its texts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from geometo.formats.catalogue import OUTPUT_FORMATS, TAGGED, InputFormat
from geometo.formats.entries import ReadNotes, Record, Rejection, Source, Unreadable
from geometo.formats.json_values import dumps
from geometo.formats.lines import read_lines
from geometo.formats.reading import read_entries
from geometo.formats.settings import ReadSettings
from geometo.formats.signatures import head_of
from geometo.records import TOPONYMS, stored_keys

# Some of the fields of a rejected record, and of each kind of row.
_REJECTED = {"source", "line", "reason", "record"}
_ROWS = (
    {"doc_id", "place_status", "literal_score"},
    {"place_id", "from_dateline"},
    {"documents", "literal_mentions"},
)
_ROW_COLUMNS = ("place_status", "from_dateline", "literal_mentions")
_MARKED = re.compile(r'<title>Places mentioned</title>|"generator" content="geometo')


def is_own_output(path: Path, form: InputFormat, settings: ReadSettings) -> bool:
    """Judges by how a file starts. Tagged JSONL does not count where it is what the job reads."""
    head = "" if form.binary else head_of(path)
    if head.startswith("<"):
        return bool(_MARKED.search(head))
    is_json = head.startswith("{")
    if not (is_json or (form.has_fields and form.name in OUTPUT_FORMATS)):
        return False
    if is_json and "FeatureCollection" not in head[:40]:
        form = TAGGED
    probe = ReadSettings(form, text_fields=_ROW_COLUMNS)
    try:
        first = next(read_entries(Source.at(path), probe, ReadNotes()), None)
    except Unreadable:
        return False
    if not isinstance(first, Record):  # A table of ours may have no rows.
        return first is None and (form.binary or bool(head.strip()))
    fields = first.fields
    names = set(inner if isinstance(inner := fields.get("properties"), dict) else fields)
    if names == _REJECTED or any(columns <= names for columns in _ROWS):
        return True
    is_read = settings.tagged or settings.spans_field == TOPONYMS
    return not is_read and TOPONYMS in settings.added_fields and _are_ours(fields.get(TOPONYMS))


def is_empty_target(path: Path, targets: Sequence[Path]) -> bool:
    """An earlier output that is empty, as a file of errors mostly is, shows only by its name."""
    if not _is_target(path, targets):
        return False
    try:
        return next(read_lines(Source.at(path), "utf-8"), None) is None
    except Unreadable:
        return False


def is_repeating_target(path: Path, targets: Sequence[Path], others: Iterable[Source]) -> bool:
    """Whether a tagged file is to be written, and has no record that the `others` lack.

    Only that tells an earlier export from an input, which must not be written over.
    """
    if not _is_target(path, targets):
        return False
    try:
        own = set(_untagged_records(Source.at(path)))
        for source in others:
            own.difference_update(_untagged_records(source))
    except Unreadable:
        return False
    return not own


def _untagged_records(source: Source) -> Iterator[int]:
    """A hash of each record's own fields."""
    for entry in read_entries(source, ReadSettings(tagged=True), ReadNotes()):
        if isinstance(entry, Record):
            ours = (TOPONYMS, *stored_keys(entry.fields).values())
            yield hash(dumps({key: one for key, one in entry.fields.items() if key not in ours}))
        elif isinstance(entry, Rejection):
            yield hash(entry.record)


def _is_target(path: Path, targets: Sequence[Path]) -> bool:
    named = (target for target in targets if target.name == path.name)
    return any(target.resolve() == path.resolve() for target in named)


def _are_ours(toponyms: object) -> bool:
    return isinstance(toponyms, list) and all(
        isinstance(one, dict) and "place_status" in one for one in toponyms
    )
