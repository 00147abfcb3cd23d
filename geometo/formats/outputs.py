"""Chooses the writer for a job."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from geometo.errors import OptionError
from geometo.formats.csv_writer import CsvWriter
from geometo.formats.geojson import GeoJsonSeqWriter, GeoJsonWriter
from geometo.formats.html import HtmlWriter
from geometo.formats.inputs import Reader, find_field, plain_suffix
from geometo.formats.jsonl import JsonlWriter, RecordWriter
from geometo.formats.lines import Unreadable, is_file
from geometo.formats.ranking import RankingWriter
from geometo.formats.rows import MentionRows, PlaceRows, Rows, passed_fields
from geometo.formats.table import Record
from geometo.formats.writer import Writer

_BY_SUFFIX = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json", ""), "jsonl"),
    **dict.fromkeys((".geojsonl", ".geojsons", ".geojsonseq"), "geojsonseq"),
    **dict.fromkeys((".html", ".htm"), "html"),
    ".geojson": "geojson",
    ".csv": "csv",
}
# What `geometo similarity` writes, both as JSONL.
OWN_FORMATS = ("records", "ranking")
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
    # How many toponyms a ranking holds.
    top: int = 0

    def __post_init__(self) -> None:
        if self.format not in _FLAT and (self.by == "place" or self.keep is not None):
            raise OptionError("--by place and --keep need --format csv, geojson or geojsonseq")
        if self.by == "place" and self.keep is not None:
            raise OptionError("a place's row has no document's fields; drop --keep or --by place")
        self.only = self.only or ("literal" if self.format.startswith("geojson") else "all")

    def writer(self, reader: Reader, inputs: Sequence[Path], limit: int | None = None) -> Writer:
        if self.format == "pretty":
            from geometo.formats.pretty import PrettyWriter

            return PrettyWriter(self.colour)
        if self.format in OWN_FORMATS:
            return RankingWriter(self.top) if self.format == "ranking" else RecordWriter()
        if self.format not in _FLAT:
            return HtmlWriter() if self.format == "html" else JsonlWriter()
        empty_rows = self.format == "csv" and self.only == "all"
        rows: Rows = PlaceRows()
        if self.by == "mention":
            kept = self._kept(reader, inputs, limit)
            rows = MentionRows(reader, kept, self.keep is None, empty_rows)
        if self.format == "csv":
            return CsvWriter(rows, self.to_file)
        return GeoJsonWriter(rows) if self.format == "geojson" else GeoJsonSeqWriter(rows)

    def _kept(
        self, reader: Reader, inputs: Sequence[Path], limit: int | None
    ) -> Sequence[str] | None:
        """Reads the files once ahead, so that a field that first appears late has its column."""
        if not all(map(is_file, inputs)):
            return self.keep
        scalars: dict[str, None] = {}
        present: dict[str, None] = {}
        lacking = list(self.keep or ())
        for record in islice(_records(reader, inputs), limit):
            scalars |= dict.fromkeys(passed_fields(record, reader))
            present |= dict.fromkeys(record)
            lacking = [name for name in lacking if not find_field(record, name)]
            if self.keep is not None and not lacking:
                break
        if lacking and present:
            raise OptionError(f"--keep: no field {lacking[0]!r} among: {', '.join(present)}")
        return list(scalars) if self.keep is None else self.keep


def _records(reader: Reader, inputs: Sequence[Path]) -> Iterator[dict[str, Any]]:
    """Enough records to show every field: all of JSONL, but one of a table or of plain text."""
    for path in inputs:
        if (form := reader.format_of(path)) == "text":
            yield dict.fromkeys({"id", "text"} & {reader.id_field, reader.text_field}, "")
            continue
        with suppress(Unreadable):
            records = (one.fields for one in reader.records(path) if isinstance(one, Record))
            yield from islice(records, 1 if form == "csv" else None)
