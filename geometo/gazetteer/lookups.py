"""Questions that are put to all the layered gazetteers, of which the earlier answers first."""

from collections.abc import Callable, Sequence

from geometo.gazetteer.areas import KM_A_DEGREE, distance_km
from geometo.gazetteer.countries import iso3
from geometo.gazetteer.entries import OWN_PREFIX, AreaName, Entry, stated_area
from geometo.gazetteer.store import Gazetteer
from geometo.records import Place

# How far to look for a town, in degrees. Few searches get past the first.
_SEARCHES = (0.2, 0.8, 3, 9, 27)


def place_of(entry: Entry, layers: Sequence[Gazetteer], score: float = 0.0) -> Place:
    """An entry as users get it, with the names, ids and codes of the areas that it lies in."""
    areas = [_area(code, layers) for code in entry.areas]
    names = [area.name or None for area in areas]
    if entry.id.startswith(OWN_PREFIX):
        stated = (_area(stated_area(entry, level), layers).name for level in range(3))
        names = [own or name for own, name in zip(stated, names, strict=True)]
    return Place(
        id=entry.id,
        name=entry.name,
        lat=entry.lat,
        lon=entry.lon,
        country_code=entry.country or None,
        country=names[0],
        admin1=names[1],
        admin2=names[2],
        feature_code=entry.feature_code or None,
        precision=entry.precision,
        population=entry.population or None,
        score=score,
        country_iso3=iso3(entry.country),
        admin1_code=areas[1].iso_code or None,
        admin1_id=areas[1].id or None,
        admin2_id=areas[2].id or None,
    )


def _area(code: str, layers: Sequence[Gazetteer]) -> AreaName:
    """Each fact from the first layer that has it: a dump has no ISO codes of provinces."""
    known = [area for layer in layers if code and (area := layer.area(code))]
    if len(known) < 2:
        return known[0] if known else AreaName(code, "")
    facts = (next(filter(None, values), "") for values in zip(*known, strict=True))
    return AreaName(*facts)


def unit_of(code: str, layers: Sequence[Gazetteer]) -> Entry | None:
    """The country or admin unit with a code of `Entry.areas`, such as "NG.27".

    The built-in layer goes first here, since it knows how far its units reach.
    """
    return next(filter(None, (layer.unit(code) for layer in reversed(layers))), None)


def nearest_town(
    lat: float,
    lon: float,
    layer: Gazetteer,
    max_km: float = 3000,
    fits: Callable[[Entry], bool] = bool,
) -> Entry | None:
    """The closest town that `fits` within `max_km`, which can be at most 3,000."""

    def km(town: Entry) -> float:
        return distance_km(lat, lon, town.lat, town.lon)

    for degrees in _SEARCHES:
        reach = min(degrees * KM_A_DEGREE, max_km)
        towns = sorted(layer.towns_around(lat, lon, reach / KM_A_DEGREE), key=km)
        town = next(filter(fits, towns), None)
        if town and km(town) <= reach:
            return town
        if reach == max_km:
            break
    return None
