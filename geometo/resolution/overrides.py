"""The user's corrections: this name, here or everywhere, is that place, no place, or read so."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from geometo.errors import InputError
from geometo.formats.fields import find_field
from geometo.formats.override_row import NO_PLACE, OverrideRow
from geometo.formats.readers.csv import read_rows
from geometo.gazetteer.areas import distance_km
from geometo.gazetteer.degrees import coordinates
from geometo.gazetteer.entries import OWN_PREFIX, Entry, is_geocoded
from geometo.gazetteer.lookups import place_of
from geometo.gazetteer.own_columns import Columns, split_names
from geometo.gazetteer.store import Gazetteer
from geometo.records import READINGS, Document, Place, Toponym
from geometo.text.folding import key
from geometo.text.words import plain_name

_AGREEING_KM = 5


def read_override_rows(path: Path) -> list[OverrideRow]:
    """The rows of a file, checked as far as that can be done without a gazetteer."""
    headers = ("text", "name", "doc_id")
    rows: list[OverrideRow] = []
    for line, cells in read_rows(path, headers, "give the names a column headed `text`"):
        try:
            rows += _rows(line, cells)
        except ValueError as error:
            raise InputError(f"{path}:{line}: {error}") from error
    return rows


def _rows(line: int, row: dict[str, str]) -> Iterator[OverrideRow]:
    def cell(name: str) -> str:
        return row.get(find_field(row, name) or name, "").strip().removeprefix("'")

    # A sheet from `--by place` has both: `text` is what was written, and `name` the place's.
    cells = Columns(name=find_field(row, "text")).cells(row)
    names, doc_id, reading = split_names(cells["name"]), cell("doc_id"), cell("reading").lower()
    start, end = (_offset(cell(name), name) for name in ("start_char", "end_char"))
    point = coordinates(cells) if cells["lat"] or cells["lon"] else None
    place_id = f"geonames:{cells['id']}" if cells["id"].isdigit() else cells["id"]
    if not (names or doc_id):
        raise ValueError("the row has no name and no doc_id; fill one in or drop the row")
    if reading and reading not in READINGS:
        raise ValueError(f"reading {reading!r} is not one of {', '.join(READINGS)}")
    if not (place_id or point or reading):
        raise ValueError(
            f"give an id, or lat and lon, or `{NO_PLACE}` as the id, or a reading; or drop the row"
        )
    read_as = next((one for one in READINGS if one == reading), None)
    for name in names or [""]:
        yield OverrideRow(
            line, name.removeprefix("'"), place_id, point, doc_id, start, end, read_as
        )


def _offset(cell: str, name: str) -> int | None:
    # pandas writes a column of whole numbers with gaps as decimals.
    if cell and not cell.removesuffix(".0").isdecimal():
        raise ValueError(f"{name} is {cell!r}; give a whole number, or leave it empty")
    return int(cell.removesuffix(".0")) if cell else None


class Overrides:
    """They are laid over the chosen places, so that a correction moves no other mention."""

    def __init__(self, path: str | Path | None, layers: Sequence[Gazetteer]) -> None:
        rows = read_override_rows(Path(path)) if path else []
        ids = [row.id for row in rows if row.id]
        known = {e.id: e for layer in reversed(layers) if ids for e in layer.with_ids(ids)}
        self._layers = layers
        self._entries: dict[OverrideRow, Entry | None] = {}
        # By the name's key and the document's id, either of which may be "".
        self._rows: dict[tuple[str, str], list[OverrideRow]] = defaultdict(list)
        for row in rows:
            try:
                self._add(row, known)
            except ValueError as error:
                raise InputError(f"{path}:{row.line}: {error}") from error

    def _add(self, row: OverrideRow, known: Mapping[str, Entry]) -> None:
        if row.settles_place:
            self._entries[row] = _entry(row, known)
        siblings = self._rows[key(plain_name(row.text)), row.doc_id]
        for other in siblings:
            if (other.start_char, other.end_char) != (row.start_char, row.end_char):
                continue
            both_place = row.settles_place and other.settles_place
            if (both_place and not _agree(self._entries[row], self._entries[other])) or (
                {row.reading, other.reading} == {*READINGS}
            ):
                raise ValueError(
                    f"{row.text or row.doc_id!r} differs on line {other.line}; keep one"
                )
        siblings.append(row)

    def is_literal(self, document: Document, toponym: Toponym) -> bool:
        """Whether the user reads this mention as literal."""
        readings = (row.reading for row in self._applying(document, toponym) if row.reading)
        return next(readings, None) == "literal"

    def apply(self, document: Document) -> None:
        """The most exact row wins, for the place and for the reading separately."""
        for toponym in document.toponyms if self._rows else ():
            rows = self._applying(document, toponym)
            reading = next((row.reading for row in rows if row.reading), None)
            if reading and reading != toponym.reading:
                toponym.reading, toponym.literal_score = reading, float(reading == "literal")
                toponym.type = "literal" if reading == "literal" else "metonym"
            if row := next((row for row in rows if row.settles_place), None):
                toponym.place = self._place(self._entries[row], toponym)
                toponym.place_status = "resolved" if toponym.place else "skipped"
                toponym.enclosing, toponym.corrected = None, True

    def _applying(self, document: Document, toponym: Toponym) -> list[OverrideRow]:
        if not self._rows:
            return []
        name, doc_id = key(plain_name(toponym.text)), document.id.strip()
        span = document.span_in_field(toponym)
        keys = {(name, doc_id), (name, ""), ("", doc_id)}
        rows = (row for one in keys for row in self._rows.get(one, ()) if row.applies(span))
        return sorted(rows, key=lambda row: (row.exactness, row.line), reverse=True)

    def _place(self, entry: Entry | None, toponym: Toponym) -> Place | None:
        if entry is None:
            return None
        place = place_of(entry._replace(name=entry.name or toponym.text), self._layers, 1.0)
        return replace(place, match="override")


def _agree(one: Entry | None, other: Entry | None) -> bool:
    return (one and (one.lat, one.lon)) == (other and (other.lat, other.lon))


def _entry(row: OverrideRow, known: Mapping[str, Entry]) -> Entry | None:
    if row.id.lower() == NO_PLACE:
        return None
    unlisted = row.id.startswith(OWN_PREFIX) or is_geocoded(row.id)
    if not row.id or (unlisted and row.id not in known):
        if not row.point:
            raise ValueError(f"no gazetteer has {row.id}; give its lat and lon")
        # One name may be set to a different point in each document.
        where = f"@{row.point[0]}/{row.point[1]}" if row.doc_id or row.exactness[0] else ""
        return Entry(
            f"{OWN_PREFIX}{key(row.text)}{where}", row.text, *row.point, feature_code="PPL"
        )
    if (entry := known.get(row.id)) is None:
        raise ValueError(f"no gazetteer has {row.id}; find the id with `geometo gazetteer search`")
    if row.point and distance_km(*row.point, entry.lat, entry.lon) > _AGREEING_KM:
        raise ValueError(f"{row.id} is not at that lat and lon; clear whichever is out of date")
    return entry
