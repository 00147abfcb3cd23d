"""Opens the user's gazetteers over the built-in one."""

from collections.abc import Sequence
from pathlib import Path

from geometo.formats.inputs import plain_suffix
from geometo.gazetteer.store import BUILT_IN, Gazetteer


def open_layers(paths: Sequence[str | Path] | Path) -> list[Gazetteer]:
    """The last one given comes first, and the built-in one last."""
    paths = [paths] if isinstance(paths, str | Path) else paths
    return [*(_open(Path(path)) for path in reversed(paths)), Gazetteer(BUILT_IN)]


def is_own_table(path: Path) -> bool:
    return plain_suffix(path) in (".csv", ".tsv", ".geojson", ".json")


def _open(path: Path) -> Gazetteer:
    if not is_own_table(path):
        return Gazetteer(path)

    from geometo.gazetteer.build import in_memory
    from geometo.gazetteer.own_places import Columns, read_own_places

    return in_memory(read_own_places(path, Columns()), path)
