"""Opens the user's gazetteers over the built-in one."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from geometo.errors import GazetteerError, OptionError
from geometo.formats.catalogue import plain_suffix
from geometo.gazetteer.format_1 import Format1Gazetteer
from geometo.gazetteer.store import BUILT_IN, Gazetteer
from geometo.processes import file_stamps
from geometo.settings import is_geonames

FEATURE_SUFFIXES = (".geojson", ".json", ".jsonld", ".jsonl", ".geojsonl")


def open_layers(names: Sequence[str | Path]) -> list[Gazetteer]:
    """Files, or names such as "geonames:NG". The last given comes first, the built-in one last."""
    paths = list(map(_path, names))
    refuse_namesakes(paths)
    for path in paths:
        refuse_foreign(path)
    own = tuple(filter(is_own_table, paths))
    tables = _read_tables(own, file_stamps(filter(Path.exists, own))) if own else {}
    layers = (tables.get(path) if is_own_table(path) else _open(path) for path in reversed(paths))
    return [*filter(None, layers), Gazetteer(BUILT_IN)]


def is_own_table(path: Path) -> bool:
    """Whether the name is that of a user's table of places, and not of a dump or a built file."""
    return plain_suffix(path) in (".csv", ".tsv", *FEATURE_SUFFIXES)


def refuse_namesakes(paths: Iterable[Path]) -> None:
    """The ids of a table's places begin with its name, and would be taken for another's."""
    tables: dict[str, Path] = {}
    for path in filter(is_own_table, paths):
        if (other := tables.setdefault(path.stem, path)) != path:
            raise OptionError(f"{other} and {path} would share their places' ids; rename one")


def refuse_foreign(path: Path) -> None:
    """Raises GazetteerError for a workbook or a GIS format that is not read as places."""
    if path.suffix.lower() in (".xls", ".xlsx", ".ods", ".shp", ".gpkg", ".kml"):
        raise GazetteerError(f"{path}: this format is not read; save it as CSV or GeoJSON")


def _path(name: str | Path) -> Path:
    if not is_geonames(name):
        return Path(name)

    from geometo.gazetteer.villages import fetch

    return fetch(str(name))


def _open(path: Path) -> Gazetteer:
    gazetteer = Gazetteer(path)
    return Format1Gazetteer(path) if gazetteer.format == 1 else gazetteer


@lru_cache(maxsize=1)
def _read_tables(paths: tuple[Path, ...], stamps: object) -> dict[Path, Gazetteer]:
    """Read once while `stamps` stay the same. One that holds only names makes no layer."""
    from geometo.gazetteer.build import in_memory
    from geometo.gazetteer.own_columns import Columns
    from geometo.gazetteer.own_places import OwnTables

    tables = OwnTables(paths, Columns())
    return {path: in_memory(tables.read(path), path) for path in tables.paths}
