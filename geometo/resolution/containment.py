"""Whether one place lies in another. A gazetteer has codes and points, but no outlines."""

from geometo.gazetteer.areas import KM_A_DEGREE, distance_km
from geometo.gazetteer.entries import Entry

# How far from its point a place is taken to reach, where the gazetteer does not say.
_REACH_KM = {"site": 25, "city": 40, "admin2": 50, "admin1": 150, "region": 400, "country": 1500}
# Units are split and merged, and a city is often cut out of the province that it stands in.
_NOTABLE = 5.3
# A river, a sea or a range has one point, and runs through many countries and provinces.
_WIDE, _WIDE_KM = 4.0, 1200
SITE, TOWN, DISTRICT, PROVINCE, COUNTRY, BOUNDLESS = range(6)
_SIZES = {
    "site": SITE,
    "city": TOWN,
    "admin2": DISTRICT,
    "region": DISTRICT,
    "admin1": PROVINCE,
    "country": COUNTRY,
}


def size(entry: Entry) -> int:
    """The rank of its kind of place: a place can only be in one of a higher rank, or a town."""
    return BOUNDLESS if is_boundless(entry) else _SIZES[entry.precision]


def is_boundless(entry: Entry) -> bool:
    """Whether it is a continent, a sea or the like, of which nothing says what it holds."""
    return entry.precision == "region" and not entry.country


def holds(holder: Entry, entry: Entry) -> bool:
    """By their codes where they have them, and else by nearness."""
    if entry.id == holder.id or is_boundless(entry):
        return False
    if code := holder.own_area:
        if known := entry.areas[code.count(".")]:
            return known == code and code != entry.own_area
        fits = size(entry) < size(holder) or not entry.own_area
    else:
        fits = size(entry) <= TOWN or size(holder) > TOWN
    same_country = entry.country in ("", holder.country)
    return fits and same_country and apart_km(holder, entry) < _reach_km(holder)


def nearly_holds(holder: Entry, entry: Entry) -> bool:
    """Whether it may do so after all, though their codes are of different years."""
    if entry.id == holder.id:
        return False
    if entry.precision == "region" and (entry.prominence >= _WIDE or not entry.country):
        return apart_km(holder, entry) < max(entry.radius_km + _reach_km(holder), _WIDE_KM)
    if entry.country not in ("", holder.country) or size(entry) > max(size(holder), DISTRICT):
        return False
    reach = _reach_km(holder)
    if size(holder) <= TOWN:
        # It may stand for the district of its name.
        reach *= 2
    elif entry.prominence >= _NOTABLE:
        reach *= 1.5
    return apart_km(holder, entry) < reach


def may_hold(holder: Entry, entry: Entry) -> bool:
    """Whether it holds it, or nearly does."""
    return holds(holder, entry) or nearly_holds(holder, entry)


def _reach_km(holder: Entry) -> float:
    if holder.radius_km and size(holder) > TOWN:
        return 1.1 * holder.radius_km + 10
    return max(holder.radius_km, _REACH_KM[holder.precision])


def is_within(km: float, one: Entry, other: Entry) -> bool:
    """Whether their points are less far apart. Mostly, their latitudes rule it out."""
    return abs(one.lat - other.lat) * KM_A_DEGREE < km and apart_km(one, other) < km


def apart_km(one: Entry, other: Entry) -> float:
    """The distance between their points."""
    return distance_km(one.lat, one.lon, other.lat, other.lon)
