"""`geonames:NG,CD` and `geonames:all`: GeoNames's dumps, downloaded and built once."""

import shutil
import tempfile
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from pathlib import Path

import platformdirs
from filelock import FileLock

from geometo.errors import GazetteerError, InputError, OptionError
from geometo.gazetteer import geonames
from geometo.gazetteer.areas import distance_km
from geometo.gazetteer.build import build_gazetteer
from geometo.gazetteer.countries import countries_of, iso3
from geometo.gazetteer.entries import Entry, Listed, Listing
from geometo.gazetteer.store import BUILT_IN, FORMAT, Gazetteer
from geometo.settings import GEONAMES
from geometo.text.folding import key

WORLD = "allCountries"
_LONGEST_LABEL = 60
# Two sources seldom give one town points further apart than this.
_SAME_TOWN_KM = 10


def dumps_named(name: str) -> list[str]:
    """The dumps that "geonames:NG,CD" stands for, in order: ["CD", "NG"]."""
    parts = name[len(GEONAMES) :].upper().replace(",", " ").split()
    if "ALL" in parts:
        return [WORLD]
    codes = {code for part in parts for code in countries_of(part) or [part.replace("UK", "GB")]}
    if not codes or not all(map(iso3, codes)):
        raise OptionError(
            f"{name!r} does not name countries; give their ISO codes, as in geonames:NG,CD, "
            "or geonames:all"
        )
    return sorted(codes)


def cached_path(name: str) -> Path:
    """Where the gazetteer is, once it has been made.

    It holds copies of built-in places, so a release with other places builds its own.
    """
    label = "-".join(dumps_named(name))
    if len(label) > _LONGEST_LABEL:
        label = sha256(label.encode()).hexdigest()[:16]
    folder = platformdirs.user_cache_path("geometo") / "geonames"
    return folder / f"{label}.{FORMAT}-{BUILT_IN.stat().st_size:x}.gazetteer"


def fetch(name: str, bars: bool = False, advance: Callable[[int], object] = int) -> Path:
    """The gazetteer's file, which one process makes if it is not in the cache.

    `bars` shows the progress of downloads. `advance` is told of the bytes built from.
    """
    path = cached_path(name)
    if path.is_file():
        return path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.parent / "lock"):
            if not path.is_file():
                dumps = [_dump(one, path.parent, bars) for one in dumps_named(name)]
                build_gazetteer(_without_doubles(_rows(dumps, advance)), path, name)
    except OSError as error:
        raise GazetteerError(
            f"{path.parent}: cannot be written ({error.strerror or error}); make room, "
            "or build a file with `geometo gazetteer build`"
        ) from error
    return path


def _dump(name: str, folder: Path, bars: bool) -> Path:
    """A dump gets into the cache only when it is whole."""
    path = folder / f"{name}.zip"
    if path.is_file():
        return path
    mirror = geonames.usual_mirror()
    with tempfile.TemporaryDirectory(prefix=".download.", dir=folder) as scratch:
        draft = geonames.download(name, Path(scratch), mirror, bars)
        if not _is_whole(draft, f"{name}.txt"):
            raise InputError(f"{mirror}: its {path.name} is damaged, or is no dump; try again")
        shutil.move(draft, path)
    return path


def _is_whole(path: Path, table: str) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return table in archive.namelist() and archive.testzip() is None
    except (zipfile.BadZipFile, zlib.error, EOFError):
        return False


def _rows(dumps: list[Path], advance: Callable[[int], object]) -> Iterator[Listed]:
    for dump in dumps:
        try:
            yield from geonames.read_geonames(dump, advance)
        except InputError:
            dump.unlink()  # Or the next run would fail on it too.
            raise


def _without_doubles(rows: Iterable[Listed]) -> Iterator[Listed]:
    """A place that is also built in becomes the built-in one, and only adds its names to it."""
    built_in = _BuiltIn()
    for row in rows:
        if isinstance(row, Listing) and (known := built_in.same_place(row.entry)):
            yield row._replace(entry=known, alternates=[row.entry.name, *row.alternates])
        else:
            yield row


class _BuiltIn:
    """The built-in places of the countries that have been asked about."""

    def __init__(self) -> None:
        self._gazetteer = Gazetteer(BUILT_IN)
        self._countries: set[str] = set()
        self._by_id: dict[str, Entry] = {}
        self._by_key: dict[str, list[Entry]] = defaultdict(list)

    def same_place(self, entry: Entry) -> Entry | None:
        if entry.country not in self._countries:
            self._countries.add(entry.country)
            for known in self._gazetteer.in_country(entry.country):
                self._by_id[known.id] = known
                self._by_key[key(known.name)].append(known)
        namesakes = self._by_key.get(key(entry.name), ())
        doubles = (known for known in namesakes if _is_double(entry, known))
        return self._by_id.get(entry.id) or next(doubles, None)


def _is_double(entry: Entry, known: Entry) -> bool:
    """A unit under another code is kept, since the dump's villages have that code."""
    if entry.own_area or known.own_area:
        return entry.own_area == known.own_area
    is_near = distance_km(entry.lat, entry.lon, known.lat, known.lon) < max(
        _SAME_TOWN_KM, known.radius_km
    )
    return is_near and entry.precision == known.precision
