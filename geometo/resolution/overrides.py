"""The user's corrections: this name is that place, or is no place."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from geometo.errors import InputError
from geometo.formats.fields import find_field
from geometo.formats.readers.csv import read_rows
from geometo.gazetteer.areas import distance_km
from geometo.gazetteer.entries import OWN_PREFIX, Entry, is_geocoded
from geometo.gazetteer.names import key
from geometo.gazetteer.own_places import Columns, coordinates, split_names
from geometo.gazetteer.store import Gazetteer

_NO_PLACE = "none"
_AGREEING_KM = 5


def read_overrides(path: Path, layers: Sequence[Gazetteer]) -> dict[str, Entry | None]:
    """The place for each folded name, or None for a name that is no place."""
    table = read_rows(path, ("text", "name"), "give the names a column headed `text`")
    # A sheet from `--by place` has both: `text` is what was written, and `name` the place's.
    rows = [(n, Columns(name=find_field(row, "text")).cells(row)) for n, row in table]
    ids = [_full_id(cells["id"]) for _, cells in rows]
    known = {entry.id: entry for layer in reversed(layers) for entry in layer.with_ids(ids)}
    overrides: dict[str, Entry | None] = {}
    for number, cells in rows:
        try:
            if not (names := split_names(cells["name"])):
                raise ValueError("the row has no name; fill it in or drop the row")
            entry = _entry(names[0], cells, known)
            for name in names:
                if overrides.setdefault(key(name), entry) != entry:
                    raise ValueError(f"{name!r} has another place on an earlier line; keep one")
        except ValueError as error:
            raise InputError(f"{path}:{number}: {error}") from error
    return overrides


def _full_id(cell: str) -> str:
    return f"geonames:{cell}" if cell.isdigit() else cell


def _entry(name: str, cells: Mapping[str, str], known: Mapping[str, Entry]) -> Entry | None:
    place_id = _full_id(cells["id"])
    point = coordinates(cells) if cells["lat"] or cells["lon"] else None
    if place_id.lower() == _NO_PLACE:
        return None
    unlisted = place_id.startswith(OWN_PREFIX) or is_geocoded(place_id)
    if not place_id or (unlisted and place_id not in known):
        if not point:
            raise ValueError(
                f"give an id, or lat and lon, or `{_NO_PLACE}` as the id; or drop the row"
            )
        return Entry(f"{OWN_PREFIX}{key(name)}", name, *point, feature_code="PPL")
    if (entry := known.get(place_id)) is None:
        raise ValueError(
            f"no gazetteer has {place_id}; find the id with `geometo gazetteer search`"
        )
    if point and distance_km(*point, entry.lat, entry.lon) > _AGREEING_KM:
        raise ValueError(f"{place_id} is not at that lat and lon; clear whichever is out of date")
    return entry
