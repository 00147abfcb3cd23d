"""Reads records with [[marked]] words, for `geometo similarity`."""

from geometo.formats.fields import field_value
from geometo.formats.json_values import whole_characters
from geometo.records import Document
from geometo.similarity.passages import marked_texts

OTHER = "other"
ADDED = ("similarity", "other_similarity", "change")


def check_marks(document: Document) -> None:
    """Raises ValueError if the record's marks do not make a pair."""
    marked_texts(document.text, other_text(document))


def other_text(document: Document) -> str | None:
    """The record's second text, if it has one. Raises ValueError if that is not a string."""
    other = field_value(document.fields, OTHER)
    if not isinstance(other, str | None):
        raise ValueError(f"field {OTHER!r} is not a string")
    return whole_characters(other) if other and not other.isspace() else None
