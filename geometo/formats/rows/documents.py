"""A row for each document: the input's own row, and then its main place."""

from collections.abc import Iterator

from geometo.formats.rows.base import PLACE_COLUMNS, Row, Rows, State, attribute_types, attributes
from geometo.formats.rows.passed_fields import PassedFields
from geometo.formats.settings import Inputs, WriteSettings
from geometo.records import Document, Place
from geometo.text.words import plain_name

# The input's `id` keeps its name, so the place's is `place_id`.
_PLACE = [column for column in PLACE_COLUMNS if column != "id"]
_TYPES = {
    "place_id": str,
    **attribute_types(Place, _PLACE),
    "toponym": str,
    "from_dateline": bool,
    "offset_km": float,
    "offset_bearing": float,
}
_COLUMNS = list(_TYPES)


class DocumentRows(Rows):
    """Every document has a row. Where it has no main place, those columns are None."""

    types = _TYPES

    def __init__(self, settings: WriteSettings, inputs: Inputs) -> None:
        super().__init__(settings, inputs)
        self._passed = PassedFields(settings.keep, inputs, _COLUMNS, whole_record=True)

    def columns(self, state: State) -> list[str]:
        passed = self._passed.columns(state)
        return [*passed, *_identity(passed, ""), *_COLUMNS]

    def add(self, state: State, document: Document) -> Iterator[Row]:
        passed = self._passed.values(state, document)
        place, mention = document.main_place, document.main_toponym
        offset = mention.offset if mention and mention.place else None
        yield {
            **passed,
            **_identity(list(passed), document.id),
            "place_id": place.id if place else None,
            **attributes(place, _PLACE),
            "toponym": plain_name(mention.text) if mention else None,
            "from_dateline": mention.dateline if mention else None,
            "offset_km": offset.km if offset else None,
            "offset_bearing": offset.bearing if offset else None,
        }


def _identity(passed: list[str], document_id: str) -> Row:
    """The column `doc_id`, unless the input has one."""
    return {} if "doc_id" in map(str.casefold, passed) else {"doc_id": document_id}
