"""A record's text, which may lie in a nested field, or in several."""

from collections.abc import Sequence
from typing import Any

from geometo.formats.fields import find_path, missing_field
from geometo.formats.json_values import whole_characters
from geometo.formats.lines import LONGEST_DOCUMENT, TOO_LONG
from geometo.records import Document

# No sentence runs across a blank line.
_BETWEEN_FIELDS = "\n\n"


def document_of(fields: dict[str, Any], names: Sequence[str]) -> Document:
    """The fields of those names as one text. Raises ValueError with the cause and the remedy.

    A record needs one of them. Those that it lacks, or that are null, are empty.
    """
    texts: list[str] = []
    starts: dict[str, int] = {}
    start, has_any = 0, False
    for name in names:
        found = find_path(fields, name)
        has_any = has_any or found is not None
        path, text = found or (name, None)
        if not isinstance(text, str | None):
            raise ValueError(f"field {path!r} is not a string; check `text_field=`")
        if path not in starts:
            starts[path] = start
            texts.append(text or "")
            start += len(texts[-1]) + len(_BETWEEN_FIELDS)
    if not has_any:
        raise missing_field(fields, names[0], "text_field")
    if len(whole := _BETWEEN_FIELDS.join(texts)) > LONGEST_DOCUMENT:
        raise ValueError(TOO_LONG)
    return Document(whole_characters(whole), fields=fields, text_fields=starts)


def in_whole_text(document: Document, stored: dict[str, Any]) -> dict[str, Any]:
    """A stored toponym or span, with offsets into the document's text and not into its `field`."""
    if len(document.text_fields) == 1:
        return stored
    field = stored.get("field")
    if not isinstance(field, str) or field not in document.text_fields:
        raise ValueError(f"each toponym needs a `field`: {' or '.join(document.text_fields)}")
    shift = document.text_fields[field]
    offsets = (key for key in ("start_char", "end_char") if type(stored.get(key)) is int)
    return stored | {key: stored[key] + shift for key in offsets}


def locate_toponyms(document: Document) -> None:
    """Gives each toponym its `field` and its `page`, where the document has such parts."""
    if len(document.text_fields) > 1:
        for toponym in document.toponyms:
            begun = (name for name, at in document.text_fields.items() if at <= toponym.start_char)
            *_, toponym.field = begun
    if (page := document.first_page) is not None:
        done = 0
        for toponym in sorted(document.toponyms, key=lambda toponym: toponym.start_char):
            page += document.text.count("\f", done, toponym.start_char)
            toponym.page, done = page, toponym.start_char
