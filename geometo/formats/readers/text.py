"""Plain text to documents: by line, by paragraph, or whole."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from geometo.formats.catalogue import plain_suffix
from geometo.formats.entries import Entry, Idle, ReadNotes, Record, Rejection, Source, Unreadable
from geometo.formats.fields import ID, TEXT
from geometo.formats.lines import LONGEST_DOCUMENT, Line, read_lines
from geometo.formats.settings import ReadSettings
from geometo.lang import rules

_SAMPLE_LINES, _SAMPLE_CHARS = 80, 16_000
_NARROWEST, _WIDEST = 24, 160
_JSON_ARRAY = re.compile(r'\[\s*\{\s*"[^"]*"\s*:')
_JSON_RECORD = re.compile(r'\s*\{\s*"[^"]*"\s*:')
_ENDS_SENTENCE = re.compile(r"""[.!?:…]["'’”)\]]*$""")
_HAS_FULL_STOP = re.compile(r"""\w{2}[.!?]["'’”)\]]*(?:$| +[A-Z"“])""")
_OPEN_WORDS = "|".join(rules("wrapping", "en").open_words)
_ENDS_MID_PHRASE = re.compile(rf"(?:[,;]|\w-|\b(?:{_OPEN_WORDS}))$", re.IGNORECASE)


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """A record with `id` and `text` for each unit, which is counted in `notes`."""
    # Markdown may well open with a tag.
    may_hold_tags = settings.format is not None or plain_suffix(source.path) == ".md"
    lines = read_lines(source, settings.encoding, notes.advance, markup_is_text=may_hold_tags)
    unit = settings.unit
    opening = _opening(lines)
    sample = [line.text.strip() for line in opening if isinstance(line, Line)]
    if _JSON_ARRAY.match("".join(sample[:4])):
        raise Unreadable("this is a JSON array, not plain text; give `input_format='json'`")
    if any(map(_JSON_RECORD.match, list(filter(None, sample))[:2])):
        raise Unreadable("these are JSON records, not plain text; give `input_format='jsonl'`")
    if unit == "auto":
        unit = "paragraph" if is_hard_wrapped(sample) else "line"
    notes.units[unit] += 1
    is_prose = unit == "paragraph" or (settings.unit == "auto" and _is_spaced_out(sample))
    for item in _group(chain(opening, lines), unit):
        yield item if isinstance(item, Idle) else _record(item, source.name, unit, is_prose)


def _opening(lines: Iterator[Line | Idle]) -> list[Line | Idle]:
    """Enough to judge the input by, or as much as has arrived."""
    opening: list[Line | Idle] = []
    size = 0
    for line in lines:
        opening.append(line)
        size += 0 if isinstance(line, Idle) else len(line.text)
        if isinstance(line, Idle) or len(opening) >= _SAMPLE_LINES or size > _SAMPLE_CHARS:
            break
    return opening


def is_hard_wrapped(lines: list[str]) -> bool:
    """Whether stripped lines break in mid-sentence, and do so only when they are full.

    Short lines that start afresh, such as headings and signatures, say nothing either way.
    """
    breaks = [(line, after) for line, after in pairwise(lines) if line and after]
    widths = sorted(len(line) for line, _ in breaks if len(line) >= _NARROWEST)
    if not widths or not any(map(_HAS_FULL_STOP.search, lines)):
        return False
    width = widths[len(widths) * 4 // 5]
    full = [pair for pair in breaks if 0.7 * width <= len(pair[0]) <= 1.2 * width]
    unfinished = [pair for pair in full if not _ENDS_SENTENCE.search(pair[0])]
    if width > _WIDEST or len(unfinished) < 0.45 * len(full):
        return False
    # Headlines have no full stop either, but each starts afresh; chat runs on at any length.
    running, anywhere = (sum(_runs_on(*pair) for pair in some) for some in (unfinished, breaks))
    if running >= 0.25 * len(full) and running >= 0.7 * anywhere:
        return True
    # Text in capitals has no such sign, but its paragraphs do end as sentences.
    ends = [line for line, after in pairwise([*lines, ""]) if line and not after]
    closed = sum(bool(_ENDS_SENTENCE.search(line)) for line in ends) > len(ends) / 2
    return closed and len(unfinished) > 1 and "".join(lines).isupper()


def _is_spaced_out(lines: list[str]) -> bool:
    """Whether nearly every line has a blank one after it, as unwrapped paragraphs have."""
    followers = [after for line, after in pairwise(lines) if line]
    return bool(followers) and followers.count("") >= 0.8 * len(followers)


def _runs_on(line: str, after: str) -> bool:
    return after[0].islower() or (len(line) >= _NARROWEST and bool(_ENDS_MID_PHRASE.search(line)))


def _group(lines: Iterator[Line | Idle], unit: str) -> Iterator[Line | Idle]:
    """Joins the lines of each document, of which no more is kept than shows it is too long."""
    parts: list[str] = []
    first = size = 0
    for line in lines:
        if isinstance(line, Idle):
            yield line
            continue
        blank = line.text.isspace() and unit != "file"
        if not blank and size <= LONGEST_DOCUMENT + 2:
            first = first if parts else line.number
            parts.append(line.text)
            size += len(line.text)
        if parts and (blank or unit == "line"):
            yield Line(first, "".join(parts))
            parts, size = [], 0
    if parts or unit == "file":
        yield Line(first or 1, "".join(parts))


def _record(lines: Line, source: str, unit: str, is_paragraph: bool) -> Record | Rejection:
    text = lines.text if unit == "file" else lines.text.rstrip("\r\n")
    if fault := lines.fault:
        return Rejection(source, lines.number, fault, text)
    fields = {ID: f"{source}:{lines.number}", TEXT: text}
    return Record(lines.number, fields, text, (TEXT,), is_paragraph=is_paragraph)
