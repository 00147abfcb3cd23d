"""Plain text to documents: by line, by paragraph, or whole."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise

from geometo.formats.lines import LONGEST_DOCUMENT, Idle, Line, Rejection, Unreadable
from geometo.records import Document

_SAMPLE_LINES, _SAMPLE_CHARS = 80, 16_000
_NARROWEST, _WIDEST = 24, 160
_ENDS_SENTENCE = re.compile(r"""[.!?:…]["'’”)\]]*$""")
_HAS_FULL_STOP = re.compile(r"""\w{2}[.!?]["'’”)\]]*(?:$| +[A-Z"“])""")
_ENDS_MID_PHRASE = re.compile(
    r"(?:[,;]|\w-|\b(?:the|an?|of|and|to|in|at|by|for|from|with|that|was|were|is|has|had))$",
    re.IGNORECASE,
)


def read_plain(
    lines: Iterator[Line | Idle], source: str, unit: str, units: Counter[str]
) -> Iterator[Document | Rejection | Idle]:
    """Counts the unit that was used in `units`."""
    opening = _opening(lines)
    sample = [line.text.strip() for line in opening if isinstance(line, Line)]
    if _is_json_record(next(filter(None, sample), "")):
        raise Unreadable("these are JSON records, not plain text; give --input-format jsonl")
    if unit == "auto":
        unit = "paragraph" if is_hard_wrapped(sample) else "line"
    units[unit] += 1
    for item in _group(chain(opening, lines), unit):
        yield item if isinstance(item, Idle) else _document(item, source, unit)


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


def _is_json_record(line: str) -> bool:
    try:
        return line.startswith("{") and bool(json.loads(line))
    except (ValueError, RecursionError):
        return False


def is_hard_wrapped(lines: list[str]) -> bool:
    """Whether stripped lines are mostly of one length, and break in mid-sentence."""
    breaks = [(line, after) for line, after in pairwise(lines) if line and after]
    if not breaks:
        return False
    width = sorted(len(line) for line, _ in breaks)[len(breaks) * 4 // 5]
    if not _NARROWEST <= width <= _WIDEST or not any(map(_HAS_FULL_STOP.search, lines)):
        return False
    unfinished = [
        (line, after)
        for line, after in breaks
        if 0.7 * width <= len(line) <= 1.2 * width and not _ENDS_SENTENCE.search(line)
    ]
    # Headlines and list items have no full stop either, but each starts afresh.
    running = sum(a[0].islower() or bool(_ENDS_MID_PHRASE.search(b)) for b, a in unfinished)
    # Text in capitals has no such sign, but its paragraphs do end as sentences.
    ends = [line for line, after in pairwise([*lines, ""]) if line and not after]
    closed = sum(bool(_ENDS_SENTENCE.search(line)) for line in ends) > len(ends) / 2
    capitals = closed and len(unfinished) > 1 and "".join(lines).isupper()
    return len(unfinished) >= 0.45 * len(breaks) and (running >= 0.25 * len(breaks) or capitals)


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


def _document(lines: Line, source: str, unit: str) -> Document | Rejection:
    text = lines.text if unit == "file" else lines.text.rstrip("\r\n")
    if fault := lines.fault:
        return Rejection(source, lines.number, fault, text)
    name = f"{source}:{lines.number}"
    return Document(text, name, {"id": name, "text": text})
