"""Opens the user's gazetteers over the built-in one."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from geometo.errors import GazetteerError, OptionError
from geometo.formats.catalogue import plain_suffix
from geometo.gazetteer.format_1 import Format1Gazetteer
from geometo.gazetteer.store import BUILT_IN, Gazetteer


def open_layers(paths: Sequence[str | Path]) -> list[Gazetteer]:
    """The last one given comes first, and the built-in one last."""
    refuse_namesakes(map(Path, paths))
    return [*(_open(Path(path)) for path in reversed(paths)), Gazetteer(BUILT_IN)]


def is_own_table(path: Path) -> bool:
    return plain_suffix(path) in (".csv", ".tsv", ".geojson", ".json")


def refuse_namesakes(paths: Iterable[Path]) -> None:
    """The ids of a table's places begin with its name, and would be taken for another's."""
    tables: dict[str, Path] = {}
    for path in filter(is_own_table, paths):
        if (other := tables.setdefault(path.stem, path)) != path:
            raise OptionError(f"{other} and {path} would share their places' ids; rename one")


def refuse_foreign(path: Path) -> None:
    if path.suffix.lower() in (".xls", ".xlsx", ".ods", ".shp", ".gpkg", ".kml"):
        raise GazetteerError(f"{path}: this format is not read; save it as CSV or GeoJSON")


def _open(path: Path) -> Gazetteer:
    refuse_foreign(path)
    if not is_own_table(path):
        gazetteer = Gazetteer(path)
        return Format1Gazetteer(path) if gazetteer.format == 1 else gazetteer

    from geometo.gazetteer.build import in_memory
    from geometo.gazetteer.own_places import Columns, read_own_places

    return in_memory(read_own_places(path, Columns()), path)
