"""Files that are named by a local path, or by an address in object storage."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from pyarrow import fs

from geometo.errors import InputError
from geometo.formats.inputs import is_wanted, list_inputs


def _is_uri(location: str) -> bool:
    return "://" in location


def absolute(location: str) -> str:
    return location if _is_uri(location) else str(Path(location).absolute())


def joined(location: str, inside: str) -> str:
    """An address may end in a query, such as `?region=eu-west-1`."""
    if not _is_uri(location):
        return f"{location}/{inside}"
    folder, mark, query = location.partition("?")
    return f"{folder.rstrip('/')}/{quote(inside)}{mark}{query}"


def open_location(location: str) -> tuple[Any, str]:
    if not _is_uri(location):
        return fs.LocalFileSystem(), location
    try:
        system, path = fs.FileSystem.from_uri(location)
    except ValueError as error:
        raise InputError(f"{location}: not an address that can be opened ({error})") from error
    return system, path


def list_sources(inputs: Sequence[str], any_suffix: bool) -> Iterator[str]:
    for location in inputs:
        if not _is_uri(location):
            yield from map(str, list_inputs([Path(location)], any_suffix)[0])
            continue
        system, path = open_location(location)
        if (found := system.get_file_info(path)).type == fs.FileType.NotFound:
            raise InputError(f"{location}: no such object or folder")
        if found.is_file:
            yield location
            continue
        listed = system.get_file_info(fs.FileSelector(path, recursive=True))
        for file in sorted(info.path for info in listed if info.is_file):
            if is_wanted(inside := Path(file).relative_to(path), any_suffix):
                yield joined(location, inside.as_posix())


@contextmanager
def fetched(location: str) -> Iterator[Path]:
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
