"""The stored form of a tagged document. Its keys are the fields of the records in `records.py`.

A key that an earlier release did not write takes its field's default.
"""

from dataclasses import MISSING, fields
from typing import Any, get_type_hints

from geometo.formats.texts import in_whole_text
from geometo.formats.typed_values import build, converter
from geometo.records import (
    STORED_FIELDS,
    TEXT_FIELDS,
    TOPONYMS,
    Document,
    Place,
    Span,
    Toponym,
    reading_of,
    stored_keys,
)

# A toponym with no `format` key is of format 1; a later format will state its number there.
FORMAT = 1
_CANDIDATES = "candidates"
_TOPONYM_KEYS = [one.name for one in fields(Toponym) if one.metadata.get("stored", True)]
# Those that the first release did not write.
_LATER_KEYS = {
    key: converter(hint)
    for key, hint in get_type_hints(Toponym).items()
    if key in _TOPONYM_KEYS[_TOPONYM_KEYS.index("place") + 1 :] and key != _CANDIDATES
}
_FIRST_KEYS = {*_TOPONYM_KEYS, "format"} - _LATER_KEYS.keys()
_DEFAULTS = {one.name: one.default for one in fields(Toponym) if one.name in _LATER_KEYS}
_DOCUMENT_KEYS = {
    name: converter(hint)
    for name, hint in get_type_hints(Document).items()
    if name in STORED_FIELDS and name != TOPONYMS
}


def stored_record(document: Document) -> dict[str, Any]:
    """The record's own fields and what was found in it, for `dumps`."""
    found = {key: getattr(document, name) for name, key in stored_keys(document.fields).items()}
    if document.names_text_fields:
        found[TEXT_FIELDS] = list(document.text_fields)
    toponyms = [_stored(toponym, document) for toponym in document.toponyms]
    return {**document.fields, TOPONYMS: toponyms, **found}


def _stored(toponym: Toponym, document: Document) -> dict[str, Any]:
    stored = {key: getattr(toponym, key) for key in _TOPONYM_KEYS}
    if toponym.field:
        stored["start_char"], stored["end_char"] = document.span_in_field(toponym)
    if toponym.candidates is None:
        del stored[_CANDIDATES]
    return stored | (toponym.extra or {})


def restore(document: Document) -> None:
    """Fills in what the document's fields store. Raises ValueError with cause and remedy."""
    if TOPONYMS not in document.fields:
        raise ValueError(f"no `{TOPONYMS}` field; run `geometo tag` on it first")
    stored = document.fields[TOPONYMS]
    if not (isinstance(stored, list) and all(isinstance(one, dict) for one in stored)):
        raise ValueError(f"`{TOPONYMS}` is not a list of objects, as `geometo tag` writes it")
    document.toponyms = [_toponym(in_whole_text(document, one), document.text) for one in stored]
    for name, key in stored_keys(document.fields).items():
        if key in document.fields:
            setattr(document, name, value := _DOCUMENT_KEYS[name](key, document.fields[key]))
            _check_on_globe(value)


def stored_span(stored: dict[str, Any], text: str) -> Span:
    """A stored toponym's offsets. Raises ValueError with the cause and the remedy."""
    if stored.get("format", FORMAT) != FORMAT:
        raise ValueError("written by a newer release; upgrade geometo")
    start, end = stored.get("start_char"), stored.get("end_char")
    if type(start) is not int or type(end) is not int:
        raise ValueError("each toponym needs `start_char` and `end_char`, as plain whole numbers")
    name = stored.get("text", text[start:end])
    if not 0 <= start < end <= len(text) or text[start:end] != name:
        raise ValueError(
            f"offsets {start} to {end} do not slice to {name!r}; "
            "correct them, check `text_field=`, or tag the edited text again"
        )
    return start, end


def _toponym(stored: dict[str, Any], text: str) -> Toponym:
    extra = {
        key: value
        for key, value in stored.items()
        if key not in _FIRST_KEYS
        and value is not _DEFAULTS.get(key, MISSING)
        and _is_the_user_s(key, value)
    }
    ours = {key: value for key, value in stored.items() if key not in extra} if extra else stored
    toponym: Toponym = build(Toponym, TOPONYMS, _implied(stored, text) | ours)
    toponym.extra = extra or None
    if toponym.place and toponym.place_status != "resolved":
        raise ValueError(
            f"{toponym.text!r} has a place, but its `place_status` is {toponym.place_status}; "
            "make the place null, or the status resolved"
        )
    if not toponym.place and toponym.place_status == "resolved":  # Someone struck the place out.
        toponym.place_status = "skipped"
    for place in (toponym.place, toponym.enclosing, *(toponym.candidates or ())):
        _check_on_globe(place)
    return toponym


def _is_the_user_s(key: str, value: Any) -> bool:
    """A reviewer may have used a key, such as `page`, before a release gave it a meaning."""
    if key not in _LATER_KEYS:
        return True
    if isinstance(value, dict):
        return False
    try:
        _LATER_KEYS[key](key, value)
    except ValueError:
        return True
    return False


def _implied(stored: dict[str, Any], text: str) -> dict[str, Any]:
    """The values of a toponym that someone added with little more than its offsets."""
    start, end = stored_span(stored, text)
    literal = (stored.get("reading") or reading_of(stored.get("type", "literal"))) == "literal"
    return {
        "text": text[start:end],
        "span_score": 1.0,
        "reading": "literal" if literal else "associative",
        "literal_score": 1.0 if literal else 0.0,
        "type": "literal" if literal else "metonym",
        "place_status": "resolved" if stored.get("place") else "skipped",
    }


def _check_on_globe(value: object) -> None:
    if isinstance(value, Place) and (abs(value.lat) > 90 or abs(value.lon) > 180):
        raise ValueError(f"place {value.name!r} is off the globe; correct its `lat` and `lon`")
