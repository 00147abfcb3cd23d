"""Files that are named by a local path, or by an address in object storage."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from pyarrow import fs

from geometo.errors import InputError
from geometo.formats.listing import Listing, is_hidden, is_wanted, list_inputs
from geometo.formats.settings import ReadSettings


def _is_uri(location: str) -> bool:
    return "://" in location


def absolute(location: str) -> str:
    """The location as a process in any folder would find it."""
    return location if _is_uri(location) else str(Path(location).absolute())


def joined(location: str, inside: str) -> str:
    """An address may end in a query, such as `?region=eu-west-1`."""
    if not _is_uri(location):
        return f"{location}/{inside}"
    folder, mark, query = location.partition("?")
    return f"{folder.rstrip('/')}/{quote(inside)}{mark}{query}"


def open_location(location: str) -> tuple[Any, str]:
    """The pyarrow file system, and the path in it."""
    if not _is_uri(location):
        return fs.LocalFileSystem(), location
    try:
        system, path = fs.FileSystem.from_uri(location)
    except ValueError as error:
        raise InputError(f"{location}: not an address that can be opened ({error})") from error
    return system, path


def list_sources(inputs: Sequence[str], settings: ReadSettings) -> tuple[list[str], Listing]:
    """The location of each file to read, once, and what else the local folders held."""
    local = [Path(location) for location in inputs if not _is_uri(location)]
    listing = list_inputs(local, settings) if local else Listing()
    remote = _list_objects(list(filter(_is_uri, inputs)), settings)
    return list(dict.fromkeys([*(str(one.path) for one in listing.sources), *remote])), listing


def _list_objects(addresses: Sequence[str], settings: ReadSettings) -> Iterator[str]:
    for location in addresses:
        system, path = open_location(location)
        if (found := system.get_file_info(path)).type == fs.FileType.NotFound:
            raise InputError(f"{location}: no such object or folder")
        if found.is_file:
            yield location
            continue
        listed = system.get_file_info(fs.FileSelector(path, recursive=True))
        for file in sorted(info.path for info in listed if info.is_file):
            inside = Path(file).relative_to(path)
            if not is_hidden(inside) and is_wanted(inside, settings):
                yield joined(location, inside.as_posix())


@contextmanager
def fetched(location: str) -> Iterator[Path]:
    """A local path to read; for object storage, a copy that lasts as long as the block."""
    if not _is_uri(location):
        yield Path(location)
        return
    system, path = open_location(location)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, PurePosixPath(path).name)
        fs.copy_files(path, str(copy), source_filesystem=system)
        yield copy


@contextmanager
def delivered(location: str) -> Iterator[Path]:
    """A local path to write to; for object storage, uploaded whole afterwards."""
    system, path = open_location(location)
    if isinstance(system, fs.LocalFileSystem):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        yield Path(path)
        return
    with tempfile.TemporaryDirectory() as scratch:
        yield (draft := Path(scratch, PurePosixPath(path).name))
        if draft.exists():
            fs.copy_files(str(draft), path, destination_filesystem=system)
