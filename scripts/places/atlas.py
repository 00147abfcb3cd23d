"""The places gathered so far, indexed by name so that overlapping sources can be merged."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from scipy.spatial import KDTree

from geometo.gazetteer.areas import distance_km
from geometo.gazetteer.entries import Entry, Listing
from geometo.gazetteer.names import key

_LATIN = re.compile(r"[A-Za-zÀ-ɏḀ-ỿ‘’'][ -{À-ɏḀ-ỿ‘’\u0300-\u036f]{1,49}")


class Atlas:
    def __init__(self) -> None:
        self.places: dict[str, Listing] = {}
        self._by_key: dict[str, list[str]] = defaultdict(list)
        self._towns: list[Entry] = []
        self._tree: KDTree | None = None

    def add(self, entry: Entry, names: Iterable[str] = (), iso_code: str = "") -> None:
        names = list(names)
        entry = entry._replace(
            lat=round(entry.lat, 5), lon=round(entry.lon, 5), name_count=len(names)
        )
        self.places[entry.id] = Listing(entry, [], [], [], iso_code)
        self._by_key[key(entry.name)].append(entry.id)
        self.name(entry.id, names)

    def name(self, place_id: str, names: Iterable[str], kind: str = "alternates") -> None:
        """Adds Latin-script names. Those all in lower case are machine transliterations."""
        known = getattr(self.places[place_id], kind)
        for name in filter(_LATIN.fullmatch, names):
            ids = self._by_key[key(name)]
            fresh = place_id not in ids
            if not name.islower() and (fresh or (kind != "alternates" and name not in known)):
                known.append(name)
                ids.extend([place_id] * fresh)

    def update(self, place_id: str, **values: object) -> None:
        listing = self.places[place_id]
        self.places[place_id] = listing._replace(entry=listing.entry._replace(**values))

    def rename(self, place_id: str, name: str) -> None:
        """`name` is one that the place is already known by."""
        entry, alternates, *_ = self.places[place_id]
        if key(entry.name) != key(name):
            alternates[:] = [entry.name, *(one for one in alternates if key(one) != key(name))]
        self.update(place_id, name=name)

    def named(self, name: str) -> list[Entry]:
        return [self.places[place_id].entry for place_id in self._by_key.get(key(name), ())]

    def twin(self, entry: Entry, km: float) -> Entry | None:
        """A place of the same name and precision close by."""
        for other in self.named(entry.name):
            near = distance_km(entry.lat, entry.lon, other.lat, other.lon) < km
            if near and other.precision == entry.precision:
                return other
        return None

    def nearest_town(self, lat: float, lon: float) -> Entry:
        if self._tree is None:
            entries = (listing.entry for listing in self.places.values())
            self._towns = [entry for entry in entries if entry.feature_code.startswith("PPL")]
            self._tree = KDTree([_on_sphere(town.lat, town.lon) for town in self._towns])
        return self._towns[self._tree.query(_on_sphere(lat, lon))[1]]

    def listings(self) -> Iterator[Listing]:
        """Neighbours together, which compresses best."""
        return iter(sorted(self.places.values(), key=lambda one: (one.entry.areas, one.entry.id)))


def weight(entry: Entry) -> float:
    return entry.prominence or math.log10(entry.population + 1)


def _on_sphere(lat: float, lon: float) -> tuple[float, float, float]:
    lat, lon = math.radians(lat), math.radians(lon)
    return math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)
