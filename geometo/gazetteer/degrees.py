"""A latitude or longitude as people put it in a table's cell."""

import re
from collections.abc import Mapping

_LIMITS = {"lat": 90, "lon": 180}
_COMPASS = {"lat": ("N", "S"), "lon": ("E", "W")}
_NO_VALUE = ("", "na", "n/a", "#n/a", "nan", "null", "none", "unknown", "?", "-")
_NUMBER = r"\d{1,3}(?:[.,]\d*)?"
_ANGLE = re.compile(
    rf"""(?P<before>[NSEW])?\s*(?P<sign>[-+−–])?
    (?P<degrees>{_NUMBER}(?:[eE][-+]\d\d?)?)
    (?:(?:\s*(?:[°º˚:d]|deg)\s*|\s+)(?P<minutes>{_NUMBER})
        (?:(?:\s*['′’´:m]\s*|\s+)(?P<seconds>{_NUMBER})\s*(?:["″”]|['′’´]{{2}}|s)?|\s*['′’´m])?
    |\s*[°º˚])?
    \s*(?P<after>[NSEW])?""",
    re.VERBOSE,
)


def has_point(cells: Mapping[str, str]) -> bool:
    """False if both `lat` and `lon` are empty, or say so in a usual way."""
    return any(cells[axis].lower() not in _NO_VALUE for axis in _LIMITS)


def coordinates(cells: Mapping[str, str]) -> tuple[float, float]:
    """A row's latitude and longitude. Raises ValueError with the remedy."""
    return read_degrees(cells["lat"], "lat"), read_degrees(cells["lon"], "lon")


def read_degrees(cell: str, axis: str) -> float:
    """Takes 12.5, "12,5 N", "12°30'15"S" and "W 8 15". `axis` is "lat" or "lon".

    Raises ValueError for anything else, as for a longitude's letter on a latitude.
    """
    found = _ANGLE.fullmatch(cell.strip().removeprefix("'"))
    value = _signed(found, *_COMPASS[axis]) if found else None
    if value is None or abs(value) > _LIMITS[axis]:
        raise ValueError(
            f"{axis} is {cell!r}; give a `{axis}` column of degrees within ±{_LIMITS[axis]}"
        )
    return value


def _signed(found: re.Match[str], positive: str, negative: str) -> float | None:
    letter = (found["before"] or "") + (found["after"] or "")
    parts = [found[unit] for unit in ("degrees", "minutes", "seconds") if found[unit]]
    degrees, *fractions = (float(part.replace(",", ".")) for part in parts)
    is_whole = all(part.isdecimal() for part in parts[:-1])
    if letter not in ("", positive, negative) or not is_whole or max(fractions, default=0) >= 60:
        return None
    if fractions:
        degrees = round(degrees + sum(part / 60**at for at, part in enumerate(fractions, 1)), 6)
    return -degrees if letter == negative or found["sign"] not in (None, "+") else degrees
