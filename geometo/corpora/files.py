"""Finds a corpus file in the user's data folder, or downloads it once from its pinned origin."""

import sys
import tarfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

import platformdirs
from xopen import xopen

from geometo.errors import InputError

# Path inside the data folder -> (address, SHA-256).
ORIGINS = {
    f"{origin['folder']}/{name}": (f"{origin['url']}/{name}", sha256)
    for origin in tomllib.loads(Path(__file__).with_name("origins.toml").read_text())["origin"]
    for name, sha256 in origin["files"].items()
}


def locate(name: str, data: Path | None) -> Path:
    """The file or folder `name` inside `data`; with no data folder, a checked download."""
    if data is not None:
        if not (data / name).exists():
            raise InputError(f"{data / name}: not found; `data=` must name a folder that holds it")
        return data / name
    if name not in ORIGINS:
        raise InputError(f"{name} is not downloaded for you; give `data=` a folder that holds it")

    import pooch

    url, sha256 = ORIGINS[name]
    cache = platformdirs.user_cache_path("geometo") / "corpora"
    try:
        return Path(
            pooch.retrieve(url, sha256, Path(name).name, cache, progressbar=sys.stderr.isatty())
        )
    except (OSError, ValueError) as error:
        raise InputError(
            f"{url}: download failed ({error}); put it at {name} in a folder for `data=`"
        ) from error


def tabbed_lines(name: str, data: Path | None) -> list[list[str]]:
    """The lines of a corpus file, split at tabs. None of these files quotes its cells."""
    # CoInCo has a few stray bytes among its substitutes.
    with xopen(locate(name, data), encoding="utf-8-sig", errors="replace", threads=0) as lines:
        return [line.rstrip("\n").split("\t") for line in lines if line.strip()]


def members(path: Path) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file in a tar archive."""
    with tarfile.open(path) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                yield member.name, file.read()
