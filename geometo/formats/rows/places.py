"""A row for each place."""

from collections.abc import Iterable, Iterator

from geometo.formats.fields import fold_header
from geometo.formats.rows.base import (
    PLACE_COLUMNS,
    Row,
    Rows,
    State,
    attribute_types,
    attributes,
    context,
)
from geometo.records import Document, Place, Toponym
from geometo.text.words import plain_name

_COUNTS = ["mentions", "literal_mentions", "documents"]
_TYPES = {
    "text": str,
    "place_status": str,
    **attribute_types(Place, PLACE_COLUMNS),
    **dict.fromkeys(_COUNTS, int),
    "context": str,
}


class PlaceRows(Rows):
    """A row for each place, and for each name that has none, the most mentioned first."""

    types = _TYPES

    def columns(self, state: State) -> list[str]:
        return list(_TYPES)

    def add(self, state: State, document: Document) -> Iterable[Row]:
        rows: dict[str, Row] = state.setdefault("places", {})
        mentioned = set()
        for toponym in document.toponyms:
            name = plain_name(toponym.text)
            key = toponym.place.id if toponym.place else f" {fold_header(name)}"
            row = rows.get(key) or rows.setdefault(key, _first_row(document, toponym))
            row["text"][name] = True
            row["mentions"] += 1
            if toponym.place:
                row["score"] += toponym.place.score
            if toponym.reading == "literal":
                row["literal_mentions"] += 1
            mentioned.add(key)
        for key in mentioned:
            rows[key]["documents"] += 1
        return ()

    def finish(self, state: State) -> Iterator[Row]:
        for row in sorted(state.get("places", {}).values(), key=lambda row: -row["mentions"]):
            mean = round(row["score"] / row["mentions"], 3) if row["id"] else None
            yield row | {"text": " | ".join(row["text"]), "score": mean}


def _first_row(document: Document, toponym: Toponym) -> Row:
    before, after = context(document.text, toponym.start_char, toponym.end_char)
    row: Row = {"text": {}, "place_status": toponym.place_status}
    row |= attributes(toponym.place, PLACE_COLUMNS) | dict.fromkeys(["score", *_COUNTS], 0)
    return row | {"context": before + plain_name(toponym.text) + after}
