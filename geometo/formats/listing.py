"""From the files and folders that the user named to the files to read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from geometo.errors import InputError, OptionError
from geometo.formats.catalogue import JSONL, XML_SUFFIX, input_format_of, plain_suffix
from geometo.formats.entries import STDIN, Rejection, Source
from geometo.formats.own_outputs import is_empty_target, is_own_output, is_repeating_target
from geometo.formats.settings import ReadSettings
from geometo.formats.signatures import suggested_format

# Hidden names and Office's lock files; and what Spark, Ray runs and zip keep beside the data.
_HIDDEN = (".", "~$")
_BOOKKEEPING = ("_SUCCESS", "_metadata", "_common_metadata", "_done", "__MACOSX")


@dataclass
class Listing:
    """The files to read, and what else the folders held."""

    sources: list[Source] = field(default_factory=list)
    #: The folders and links that could not be opened.
    unopened: list[Rejection] = field(default_factory=list)
    #: How many files have a name that suggests no format.
    other_types: int = 0
    own_outputs: list[Path] = field(default_factory=list)


def list_inputs(
    named: Sequence[Path], settings: ReadSettings, targets: Sequence[Path] = ()
) -> Listing:
    """Opens folders, in order of name and following links. No name at all is standard input.

    `targets` are the files that the job will write.
    """
    listing = Listing()
    for path in named or [STDIN]:
        if path != STDIN and path.is_dir():
            _add_folder(path, settings, targets, listing)
        elif path == STDIN or path.exists():
            listing.sources.append(Source.at(path))
        elif len(path.name.split()) > 2:
            raise OptionError(
                f"{path}: no such file or folder; to tag a sentence, pipe it in with echo"
            )
        else:
            raise OptionError(f"{path}: no such file or folder")
    return listing


def is_hidden(inside: Path) -> bool:
    """Whether a path inside a folder leads through or to a name that is not the user's data."""
    return any(part.startswith(_HIDDEN) or part in _BOOKKEEPING for part in inside.parts)


def is_wanted(path: Path, settings: ReadSettings) -> bool:
    """Whether a file that cannot be looked into has the name of something to read."""
    return bool(settings.format or input_format_of(path) or plain_suffix(path) == XML_SUFFIX)


def _add_folder(
    folder: Path, settings: ReadSettings, targets: Sequence[Path], listing: Listing
) -> None:
    before, first = len(listing.sources) + len(listing.unopened), len(listing.sources)
    for found in _walk(folder, set()):
        if isinstance(found, Rejection):
            listing.unopened.append(found)
        elif _belongs_to_a_page(found, folder) or not (
            form := suggested_format(found) or settings.format
        ):
            listing.other_types += 1
        elif is_own_output(found, form, settings) or is_empty_target(found, targets):
            listing.own_outputs.append(found)
        elif settings.tagged and plain_suffix(found) not in JSONL.suffixes:
            listing.other_types += 1
        else:
            listing.sources.append(Source.at(found))
    if settings.tagged:
        _drop_earlier_export(listing.sources[first:], targets, listing)
    if len(listing.sources) + len(listing.unopened) == before:
        raise InputError(
            f"{folder}: no file here has the name of a format that can be read, apart from "
            "geometo's own outputs; `input_format=` reads any name"
        )


def _drop_earlier_export(found: list[Source], targets: Sequence[Path], listing: Listing) -> None:
    for source in found:
        others = (other for other in found if other != source)
        if is_repeating_target(source.path, targets, others):
            listing.sources.remove(source)
            listing.own_outputs.append(source.path)


def _belongs_to_a_page(path: Path, folder: Path) -> bool:
    """A browser saves the frames and scripts of NAME.html in NAME_files."""
    return any(
        parent.with_name(parent.name.removesuffix("_files") + suffix).is_file()
        for parent in path.parents[: len(path.parts) - len(folder.parts) - 1]
        if parent.name.endswith("_files")
        for suffix in (".html", ".htm")
    )


def _walk(path: Path, visited: set[Path]) -> Iterator[Path | Rejection]:
    """A folder that several links lead to is entered once."""
    try:
        if path.is_file():
            yield path
        elif not path.is_dir():
            path.stat()  # Raises for a link that leads nowhere.
        elif (real := path.resolve()) not in visited:
            visited.add(real)
            for inside in sorted(path.iterdir()):
                if not is_hidden(Path(inside.name)):
                    yield from _walk(inside, visited)
    except OSError as error:
        yield Rejection(Source.at(path).name, 1, f"cannot be opened ({error.strerror})")
