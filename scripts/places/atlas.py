"""The places gathered so far, indexed by name so that overlapping sources can be merged."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from scipy.spatial import KDTree

from geometo.gazetteer.entries import Entry, Listing
from geometo.gazetteer.names import language_bit
from geometo.text.folding import key
from places.geometry import km_apart, on_sphere
from places.titles import without_title

LATIN = re.compile(r"[A-Za-zÀ-ɏḀ-ỿ‘’'][ -{À-ɏḀ-ỿ‘’\u0300-\u036f]{1,49}")


class Atlas:
    def __init__(self) -> None:
        self.places: dict[str, Listing] = {}
        # By id: every name that the sources gave in another script, with no word on its language.
        self.other_scripts: dict[str, list[str]] = defaultdict(list)
        self._by_key: dict[str, list[str]] = defaultdict(list)
        self._town_ids: list[str] = []
        self._tree: KDTree | None = None

    def add(self, entry: Entry, names: Iterable[str] = (), iso_code: str = "") -> None:
        names = list(names)
        entry = entry._replace(
            lat=round(entry.lat, 5), lon=round(entry.lon, 5), name_count=len(names)
        )
        self.places[entry.id] = Listing(entry, [], [], [], iso_code, [], [], [])
        self._by_key[key(entry.name)].append(entry.id)
        if entry.feature_code.startswith("ADM"):
            short = without_title(entry.name)
            self.name(entry.id, [short] if short != entry.name else [], "short")
        self.name(entry.id, names)

    def name(self, place_id: str, names: Iterable[str], kind: str = "alternates") -> None:
        """`kind` is a field of `Listing`. Names all in lower case are machine transliterations."""
        known = getattr(self.places[place_id], kind)
        for name in names:
            if not LATIN.fullmatch(name):
                self.other_scripts[place_id].append(name)
            elif not name.islower():
                ids = self._by_key[key(name)]
                if place_id not in ids:
                    ids.append(place_id)
                    known.append(name)
                elif kind != "alternates" and name not in known:
                    known.append(name)

    def translate(self, place_id: str, name: str, language: str) -> None:
        """Adds the name that a place has in a language, with and without a unit's title."""
        entry, foreign = self.places[place_id].entry, self.places[place_id].foreign
        name = re.sub(r"\s*[(（|].*|, .*", "", " ".join(name.split()))
        forms = {name}
        if entry.precision in ("city", "admin2", "admin1"):
            forms.add(without_title(name))
        foreign.extend((form, language_bit(language)) for form in sorted(forms) if len(form) > 1)

    def update(self, place_id: str, **values: object) -> None:
        listing = self.places[place_id]
        self.places[place_id] = listing._replace(entry=listing.entry._replace(**values))

    def make_famous(self, place_id: str, prominence: float) -> None:
        """Raises a place's prominence, and never lowers it."""
        if prominence > weight(self.places[place_id].entry):
            self.update(place_id, prominence=round(prominence, 2))

    def rename(self, place_id: str, name: str) -> None:
        former = self.places[place_id].entry.name
        self.name(place_id, [name])
        self.name(place_id, [former], "known")
        self.update(place_id, name=name)

    def entries(self, *codes: str) -> list[Entry]:
        """The places whose feature code starts with one of `codes`."""
        entries = (listing.entry for listing in self.places.values())
        return [entry for entry in entries if entry.feature_code.startswith(codes)]

    def named(self, name: str) -> list[Entry]:
        return [self.places[place_id].entry for place_id in self._by_key.get(key(name), ())]

    def twin(self, entry: Entry, km: float) -> Entry | None:
        """A place of the same name and precision close by."""
        for other in self.named(entry.name):
            if km_apart(entry, other) < km and other.precision == entry.precision:
                return other
        return None

    def nearest_towns(self, lat: float, lon: float, count: int) -> list[Entry]:
        """Among the towns that were there when it was first asked."""
        if self._tree is None:
            towns = self.entries("PPL")
            self._town_ids = [town.id for town in towns]
            self._tree = KDTree([on_sphere(town.lat, town.lon) for town in towns])
        numbers = self._tree.query(on_sphere(lat, lon), range(1, count + 1))[1]
        return [self.places[self._town_ids[number]].entry for number in numbers]

    def nearest_town(self, lat: float, lon: float) -> Entry:
        return self.nearest_towns(lat, lon, 1)[0]

    def towns_by_area(self) -> dict[str, list[Entry]]:
        towns = defaultdict(list)
        for town in self.entries("PPL"):
            for code in filter(None, town.areas):
                towns[code].append(town)
        return towns

    def listings(self) -> Iterator[Listing]:
        """Neighbours together, which compresses best."""
        return iter(sorted(self.places.values(), key=lambda one: (one.entry.areas, one.entry.id)))


def weight(entry: Entry) -> float:
    return entry.prominence or math.log10(entry.population + 1)
