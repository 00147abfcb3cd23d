"""Pleiades's tables of places and of names, in its GIS form and its older one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

Row = Mapping[str, str]

NAME_HEADERS = ("attested_form", "nameAttested")
_LATITUDES, _LONGITUDES = (
    ("representative_latitude", "reprLat"),
    ("representative_longitude", "reprLong"),
)
_SPELLINGS = re.compile(r"attested_form|romanized_form.*|nameAttested|nameTransliterated")
_METRES = re.compile(r"-?\d{4}")
_NO_TITLE = ("Untitled", "Unnamed")
# Any other kind of place is a site.
_FEATURE_CODES = {
    **dict.fromkeys(("settlement", "settlement-modern", "urban", "polis", "unknown", ""), "PPL"),
    **dict.fromkeys(("region", "people", "province", "province-2", "label"), "RGN"),
    **{"island": "ISL", "river": "STM", "lake": "LK", "water-open": "SEA", "mountain": "MT"},
}


def is_names_row(row: Row) -> bool:
    """Whether the row is from Pleiades's table of names."""
    return any(header in row for header in NAME_HEADERS)


def is_places_row(row: Row) -> bool:
    """Whether the row is from Pleiades's table of places."""
    return any(header in row for header in _LATITUDES) and not is_names_row(row)


def names_by_place(rows: Iterable[Row]) -> dict[str, list[str]]:
    """Every spelling in a table of names, by the id of its place."""
    names: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        place_id = _cell(row, ("place_id", "pid")).rpartition("/")[2]
        for header in filter(_SPELLINGS.fullmatch, row):
            names[place_id] += _spellings(row[header])
    return names


def as_own_row(row: Row, names: Mapping[str, list[str]]) -> dict[str, object] | None:
    """A row of the table of places under the usual headers, or None if the place has no name."""
    title, place_id = row.get("title", ""), row.get("id", "")
    spellings = [] if title.startswith(_NO_TITLE) else list(_spellings(title))
    spellings += names.get(place_id, ())
    if not spellings:
        return None
    lat, lon = _cell(row, _LATITUDES), _cell(row, _LONGITUDES)
    # Pleiades has published a few points in metres, which its users cannot be asked to mend.
    is_located = not _METRES.match(lat) and not _METRES.match(lon)
    kinds = re.split(r"[|,]\s*", _cell(row, ("place_types", "featureTypes")))
    return {
        "id": place_id,
        "name": spellings[0],
        "alternates": spellings[1:],
        "lat": lat if is_located else "",
        "lon": lon if is_located else "",
        "feature_code": next(filter(None, map(_FEATURE_CODES.get, kinds)), "ANS"),
    }


def _cell(row: Row, headers: Iterable[str]) -> str:
    return next((row[header] for header in headers if header in row), "")


def _spellings(cell: str) -> Iterator[str]:
    """ "Nineveh/Ninos (city)" holds two names and a remark, and "Ak(k)o" two spellings."""
    for part in re.split(r"[/,]", re.sub(r"(?:^|\s)\([^)]*\)(?=$|[\s/,])", "", cell)):
        forms = re.sub(r"[()\[\]*?]", "", part), re.sub(r"\([^)]*\)|[\[\]*?]", "", part)
        yield from dict.fromkeys(form.strip() for form in forms if form.strip())
