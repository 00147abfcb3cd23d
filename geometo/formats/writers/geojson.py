"""GeoJSON (RFC 7946): a FeatureCollection written piece by piece, or one feature a line."""

from geometo.formats.json_values import dumps
from geometo.formats.rows.base import Row, make_rows
from geometo.formats.settings import Inputs, WriteSettings
from geometo.formats.writer import Writer
from geometo.records import Document


class GeoJsonSeqWriter(Writer):
    """No record separator and no header line, which break DuckDB and GDAL respectively."""

    def __init__(self, settings: WriteSettings, inputs: Inputs) -> None:
        super().__init__(settings, inputs)
        self._rows = make_rows(settings, inputs)

    def write(self, document: Document) -> bytes:
        return b"".join(map(self._line, self._rows.add(self.state, document)))

    def finish(self) -> bytes:
        return b"".join(map(self._line, self._rows.finish(self.state)))

    def _line(self, row: Row) -> bytes:
        return _feature(row) + b"\n"


class GeoJsonWriter(GeoJsonSeqWriter):
    """The same features in one FeatureCollection."""

    def start(self) -> bytes:
        return b'{"type":"FeatureCollection","features":['

    def finish(self) -> bytes:
        return super().finish() + b"\n]}\n"

    def _line(self, row: Row) -> bytes:
        separator = b",\n" if self.state.get("begun") else b"\n"
        self.state["begun"] = True
        return separator + _feature(row)


def _feature(row: Row) -> bytes:
    point = None
    if row["lat"] is not None:
        point = {"type": "Point", "coordinates": [row["lon"], row["lat"]]}
    return dumps({"type": "Feature", "geometry": point, "properties": row})
