"""Reads the files of a GeoNames dump as they are published."""

import io
import os
import re
import shutil
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from urllib.parse import urlsplit
from urllib.request import url2pathname

from xopen import xopen

from geometo.errors import InputError
from geometo.gazetteer.entries import AreaName, Entry, ExtraName, Listed, Listing
from geometo.gazetteer.names import Match, language_bit

MIRROR_VARIABLE = "GEOMETO_GEONAMES_URL"
_DUMP = "https://download.geonames.org/export/dump"
# Codes and links that the table of alternate names also holds.
_NOT_NAMES = {"link", "wkdt", "post", "unlc", "iata", "icao", "faac", "tcid"}
_UNCOUNTED = {"ADM1": 4.5, "PPLA": 4.0, "PPLA2": 3.6, "ADM2": 3.5, "PPLA3": 2.7, "ADM3": 2.7}
_AREA_CODE = re.compile(r"[A-Z]{2}\.")


def read_geonames(path: Path, advance: Callable[[int], object]) -> Iterator[Listed]:
    """Tells the tables apart by their rows. `advance` is told of each line's length."""
    try:
        with _open(path) as file:
            for number, line in enumerate(file, 1):
                advance(len(line))
                if line.strip() and line[0] != "#":
                    try:
                        yield from _sources(line.rstrip("\n").split("\t"))
                    except (ValueError, IndexError) as error:
                        raise InputError(
                            f"{path}:{number}: not a row of a GeoNames dump; "
                            "a table of your own must be named .csv or .tsv"
                        ) from error
    except (OSError, EOFError, UnicodeError, zipfile.BadZipFile, StopIteration) as error:
        raise InputError(f"{path}: cannot be read ({error}); download it again") from error


@contextmanager
def _open(path: Path) -> Iterator[IO[str]]:
    if path.suffix.lower() != ".zip":
        with xopen(path, encoding="utf-8-sig", threads=0) as file:
            yield file
        return
    with zipfile.ZipFile(path) as archive:
        tables = [n for n in archive.namelist() if n not in ("readme.txt", "iso-languagecodes.txt")]
        if len(tables) != 1:
            raise zipfile.BadZipFile(f"it holds {len(tables)} tables, not one")
        with io.TextIOWrapper(archive.open(tables[0]), encoding="utf-8-sig") as file:
            yield file


def _sources(row: list[str]) -> list[Listed]:
    if row[0].isdigit() and len(row) == 19:
        return [_listing(row)]
    if row[0].isdigit() and row[1].isdigit() and len(row) <= 10:
        return [] if row[2] in _NOT_NAMES else [_extra_name(row)]
    if _AREA_CODE.match(row[0]) and len(row) == 4:
        return [AreaName(row[0], row[1], f"geonames:{row[3]}")]
    if len(row[0]) == 2 and len(row[1]) == 3 and len(row) > 16:
        return [AreaName(row[0], row[4], f"geonames:{row[16]}")]
    raise ValueError(row)


def _extra_name(row: list[str]) -> ExtraName:
    _, number, language, name, *_ = row
    match = {"abbr": Match.ABBREVIATION, "en": Match.KNOWN}.get(language, Match.ALTERNATE)
    return ExtraName(f"geonames:{number}", name, match, language_bit(language[:3].rstrip("-")))


def uncounted_prominence(feature_code: str) -> float:
    """The prominence of a place that GeoNames gives no population."""
    return _UNCOUNTED.get(feature_code, 2.0 if feature_code.startswith("PPL") else 1.5)


def _listing(row: list[str]) -> Listing:
    number, name, ascii_name, alternates, lat, lon, _, code, country, _, admin1, admin2 = row[:12]
    admin1 = "" if admin1 == "00" else admin1
    where = float(lat), float(lon), country, admin1, admin2
    entry = Entry(f"geonames:{number}", name, *where, code, max(int(row[14] or 0), 0))
    if not entry.population:
        entry = entry._replace(prominence=uncounted_prominence(code))
    names = alternates.split(",") if alternates else []
    return Listing(entry, names if ascii_name == name else [*names, ascii_name])


def download(name: str, folder: Path, mirror: str, progress: bool) -> Path:
    """Fetches `GB`, `allCountries` or a file's full name into `folder`, from a URL or a folder.

    Dumps change daily, so there is no checksum to compare with.
    """
    import pooch

    file = name if "." in name else f"{name}.zip"
    url = f"{mirror.rstrip('/')}/{file}"
    pooch.get_logger().setLevel("WARNING")
    try:
        if url.startswith("file:"):
            return Path(shutil.copyfile(url2pathname(urlsplit(url).path), folder / Path(file).name))
        if "://" not in url:
            return Path(shutil.copyfile(Path(url).expanduser(), folder / Path(file).name))
        return Path(pooch.retrieve(url, None, Path(file).name, folder, progressbar=progress))
    except (OSError, ValueError) as error:
        raise InputError(
            f"{url}: download failed ({error}); try again, or name a mirror in {MIRROR_VARIABLE}"
        ) from error


def usual_mirror() -> str:
    """Where dumps come from: GeoNames, unless the environment names a mirror."""
    return os.environ.get(MIRROR_VARIABLE) or _DUMP
