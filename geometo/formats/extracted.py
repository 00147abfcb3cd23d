"""Records for a text that a reader has extracted from a page or a document."""

from collections.abc import Iterable, Iterator
from typing import Any

from geometo.formats.entries import Record, Source
from geometo.formats.fields import ID, TEXT
from geometo.formats.settings import ReadSettings

_BETWEEN_PARAGRAPHS = "\n\n"


def joined(paragraphs: Iterable[str]) -> str:
    """Those that are not blank as one text, in which no sentence runs from one into the next."""
    return _BETWEEN_PARAGRAPHS.join(filter(None, map(str.strip, paragraphs)))


def under_title(title: str | None, text: str) -> str:
    """The text with its title first, once."""
    return text if not title or text.startswith(title) else joined([title, text])


def extracted_records(
    source: Source, settings: ReadSettings, text: str, fields: dict[str, Any]
) -> Iterator[Record]:
    """One record for the file, or one for each paragraph if the unit is smaller."""
    parts = text.split(_BETWEEN_PARAGRAPHS) if is_split(settings) else [text]
    for number, part in enumerate(parts, 1):
        record = extracted_record(source, number, part, fields)
        yield record._replace(is_paragraph=is_split(settings))


def extracted_record(source: Source, number: int, text: str, fields: dict[str, Any]) -> Record:
    """The record of that number in the file. `fields` may hold a better id."""
    return Record(number, {ID: f"{source.name}:{number}", **fields, TEXT: text}, "", (TEXT,))


def is_split(settings: ReadSettings) -> bool:
    """Whether the user has asked for documents smaller than a file."""
    return settings.unit in ("line", "paragraph")
