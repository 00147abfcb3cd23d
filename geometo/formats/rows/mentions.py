"""A row for each mention."""

from collections.abc import Iterator

from geometo.formats.rows.base import (
    PLACE_COLUMNS,
    Row,
    Rows,
    State,
    attribute_types,
    attributes,
    context,
)
from geometo.formats.rows.passed_fields import FIELD, PassedFields
from geometo.formats.settings import Inputs, WriteSettings
from geometo.records import Document, Place, Toponym
from geometo.text.words import plain_name

_TOPONYM = ["text", "start_char", "end_char", "span_score", "reading", "literal_score", "type"]
_TOPONYM += ["place_status"]
_OFFSET = {f"offset_{key}": key for key in ("km", "bearing", "lat", "lon")}
_ENCLOSING = {f"enclosing_{key}": key for key in ("id", "name", "lat", "lon", "precision")}
_TYPES = {
    "doc_id": str,
    **attribute_types(Toponym, _TOPONYM),
    **attribute_types(Place, PLACE_COLUMNS),
    "context": str,
    "dateline": bool,
    **dict.fromkeys(_OFFSET, float),
    **{column: attribute_types(Place, [key])[key] for column, key in _ENCLOSING.items()},
}
_COLUMNS = list(_TYPES)
# In a PDF's record this is its first page; in a mention's row, that mention's.
_PAGE = "page"


class MentionRows(Rows):
    """Where nothing is filtered out, a document with no toponym gets a row too."""

    types = _TYPES

    def __init__(self, settings: WriteSettings, inputs: Inputs) -> None:
        super().__init__(settings, inputs)
        self._passed = PassedFields(settings.keep, inputs, _COLUMNS)
        self._has_empty_rows = settings.readings == "all" and not settings.format.needs_place

    def columns(self, state: State) -> list[str]:
        located = [FIELD] if state.get(FIELD) else []
        return [*_COLUMNS, *located, *self._passed.columns(state)]

    def add(self, state: State, document: Document) -> Iterator[Row]:
        passed = self._passed.values(state, document)
        if state.setdefault(FIELD, len(document.text_fields) > 1):
            passed = {FIELD: None, **passed}
        for toponym in document.toponyms:
            before, after = context(document.text, toponym.start_char, toponym.end_char)
            own = attributes(toponym, _TOPONYM) | attributes(toponym.place, PLACE_COLUMNS)
            snippet = before + plain_name(toponym.text) + after
            own |= {"context": snippet, "dateline": toponym.dateline}
            own |= {column: getattr(toponym.offset, key, None) for column, key in _OFFSET.items()}
            own |= {name: getattr(toponym.enclosing, key, None) for name, key in _ENCLOSING.items()}
            row = {"doc_id": document.id, **own, **passed}
            row["start_char"], row["end_char"] = document.span_in_field(toponym)
            if state[FIELD]:
                row[FIELD] = toponym.field
            if toponym.page and _PAGE in row:
                row[_PAGE] = toponym.page
            yield row
        if self._has_empty_rows and not document.toponyms:
            opening = context(document.text, 0, 0)[1]
            yield dict.fromkeys(_COLUMNS) | {"doc_id": document.id, "context": opening} | passed
