"""Chooses the writer for a job."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from geometo.errors import OptionError
from geometo.formats.csv_writer import CsvWriter
from geometo.formats.geojson import GeoJsonSeqWriter, GeoJsonWriter
from geometo.formats.html import HtmlWriter
from geometo.formats.inputs import Reader, find_field, plain_suffix
from geometo.formats.jsonl import JsonlWriter
from geometo.formats.lines import Unreadable, is_file
from geometo.formats.rows import MentionRows, PlaceRows, passed_fields
from geometo.formats.table import Record
from geometo.formats.writer import Writer

_BY_SUFFIX = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json", ""), "jsonl"),
    **dict.fromkeys((".geojsonl", ".geojsons", ".geojsonseq"), "geojsonseq"),
    **dict.fromkeys((".html", ".htm"), "html"),
    ".geojson": "geojson",
    ".csv": "csv",
}
_FLAT = ("csv", "geojson", "geojsonseq")
# Names that promise a format which geometo does not write.
_FOREIGN = (".tsv", ".xlsx", ".xls", ".parquet", ".gpkg", ".shp", ".kml", ".zip")


def format_of(output: Path | None, terminal: bool) -> str:
    if output is None:
        return "pretty" if terminal else "jsonl"
    if (suffix := plain_suffix(output)) in _FOREIGN:
        raise OptionError(f"cannot write {suffix}; use .jsonl, .csv, .geojson, .geojsonl or .html")
    return _BY_SUFFIX.get(suffix, "jsonl")


@dataclass
class Layout:
    format: str = "jsonl"
    only: str | None = None
    by: str = "mention"
    keep: Sequence[str] | None = None
    to_file: bool = False
    colour: bool = False

    def __post_init__(self) -> None:
        if self.format not in _FLAT and (self.by == "place" or self.keep is not None):
            raise OptionError("--by place and --keep need --format csv, geojson or geojsonseq")
        if self.by == "place" and self.keep is not None:
            raise OptionError("a place's row has no document's fields; drop --keep or --by place")
        self.only = self.only or ("literal" if self.format.startswith("geojson") else "all")

    def writer(self, reader: Reader, inputs: Sequence[Path]) -> Writer:
        if self.format == "pretty":
            from geometo.formats.pretty import PrettyWriter

            return PrettyWriter(self.colour)
        if self.format not in _FLAT:
            return HtmlWriter() if self.format == "html" else JsonlWriter()
        empty_rows = self.format == "csv" and self.only == "all"
        rows = (
            PlaceRows()
            if self.by == "place"
            else MentionRows(reader, self._kept(reader, inputs), empty_rows)
        )
        if self.format == "csv":
            return CsvWriter(rows, self.to_file)
        return GeoJsonWriter(rows) if self.format == "geojson" else GeoJsonSeqWriter(rows)

    def _kept(self, reader: Reader, inputs: Sequence[Path]) -> Sequence[str] | None:
        """Reads the files once ahead, so that a field that first appears late has its column."""
        if not all(map(is_file, inputs)):
            return self.keep
        scalars: dict[str, None] = {}
        present: dict[str, None] = {}
        for path in inputs:
            if reader.format_of(path) == "text":
                present |= dict.fromkeys(("id", "text"))
                continue
            with suppress(Unreadable):
                for record in reader.records(path):
                    if isinstance(record, Record) and not record.fields.keys() <= scalars.keys():
                        scalars |= dict.fromkeys(passed_fields(record.fields, reader))
                        present |= dict.fromkeys(record.fields)
                        if reader.format_of(path) == "csv":
                            break
        if self.keep is None:
            return list(scalars)
        if present and (lacking := [name for name in self.keep if not find_field(present, name)]):
            raise OptionError(f"--keep: no field {lacking[0]!r} among: {', '.join(present)}")
        return [find_field(present, name) or name for name in self.keep]
