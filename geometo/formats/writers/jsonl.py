"""JSON Lines: the input's records, with what was found in them."""

from geometo.formats.json_values import dumps
from geometo.formats.tagged import stored_record
from geometo.formats.writer import Writer
from geometo.records import Document


class JsonlWriter(Writer):
    """One line a document."""

    def write(self, document: Document) -> bytes:
        return dumps(stored_record(document)) + b"\n"
