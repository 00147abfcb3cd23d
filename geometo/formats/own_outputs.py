"""Recognises what geometo wrote, so that a folder's earlier results are not read as its texts."""

import re
from pathlib import Path

from geometo.formats.entries import Source, Unreadable
from geometo.formats.json_values import parse_record
from geometo.formats.lines import Line, read_lines
from geometo.formats.settings import ReadSettings
from geometo.records import TOPONYMS

_REJECTED = re.compile(r'\{"source":".*?","line":\d+,"reason":"')
_HEADER = re.compile(r"doc_id,text,start_char,end_char,|text,place_status,id,")


def is_own_output(path: Path, settings: ReadSettings) -> bool:
    """Judges by the first line. Tagged JSONL does not count where it is what the job reads."""
    try:
        first = next(read_lines(Source.at(path), "utf-8"), None)
    except Unreadable:
        return False
    if not isinstance(first, Line):
        return False
    if _REJECTED.match(first.text) or _HEADER.match(first.text):
        return True
    is_read = settings.tagged or settings.spans_field == TOPONYMS
    return not is_read and TOPONYMS in settings.added_fields and _is_tagged(first.text)


def _is_tagged(line: str) -> bool:
    try:
        toponyms = f'"{TOPONYMS}":[' in line and parse_record(line).get(TOPONYMS)
    except ValueError:
        return False
    return isinstance(toponyms, list) and all(
        isinstance(one, dict) and "place_status" in one for one in toponyms
    )
