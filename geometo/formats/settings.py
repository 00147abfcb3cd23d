"""What readers and writers are told. Each record is frozen, and pickles."""

from dataclasses import dataclass, field
from pathlib import Path

from geometo.errors import OptionError
from geometo.formats.catalogue import (
    JSONL,
    MENTIONS,
    OUTPUT_FORMATS,
    TAGGED,
    TEXT,
    InputFormat,
    OutputFormat,
    RowKind,
)
from geometo.formats.entries import Rejection, Source
from geometo.formats.fields import ID, fold_header
from geometo.formats.override_row import OverrideRow
from geometo.formats.signatures import suggested_format
from geometo.records import TOPONYMS


@dataclass(frozen=True)
class ReadSettings:
    """How records become documents. With no `format`, each file's name decides."""

    format: InputFormat | None = None
    unit: str = "auto"
    #: Together they are one document. With none, the reader chooses.
    text_fields: tuple[str, ...] = ()
    id_field: str = ID
    spans_field: str | None = None
    prefer_field: str | None = None
    within_field: str | None = None
    sheet: str | None = None
    language_field: str | None = None
    encoding: str = "utf-8"
    #: Whether records are JSONL that `tag` wrote, and bring their toponyms.
    tagged: bool = False
    #: The fields that the job will write, which a record therefore must not have.
    added_fields: tuple[str, ...] = (TOPONYMS,)

    @property
    def hint_fields(self) -> list[str]:
        """The fields that say where a record's places are, or what its language is."""
        return list(filter(None, (self.prefer_field, self.within_field, self.language_field)))

    def format_of(self, path: Path) -> InputFormat:
        """The format that this file is read in."""
        if self.tagged:
            return TAGGED
        return self.format or suggested_format(path) or TEXT


@dataclass(frozen=True)
class Inputs:
    """All that a job reads. `shard` is (I, N): every Nth of the first `limit` records."""

    sources: tuple[Source, ...] = ()
    settings: ReadSettings = field(default_factory=ReadSettings)
    limit: int | None = None
    shard: tuple[int, int] = (0, 1)
    #: The folders and links that could not be opened.
    unopened: tuple[Rejection, ...] = ()

    def check(self) -> None:
        """Raises OptionError if a text field is named, and no input has fields to choose from."""
        named = [name for name in self.settings.text_fields if fold_header(name) != "text"]
        forms = (self.settings.format_of(source.path) for source in self.sources)
        if named and self.sources and not any(form.has_fields for form in forms):
            raise OptionError(
                f"this input is read as text, and has no field {named[0]!r}; "
                "give `input_format='csv'` or jsonl, or drop `text_field=`"
            )


@dataclass(frozen=True)
class WriteSettings:
    """How documents are written. Raises OptionError for settings that do not go together."""

    format: OutputFormat = JSONL
    #: "literal", "associative" or "all"; None for the format's default.
    only: str | None = None
    by: RowKind = MENTIONS
    #: The input's fields to pass on; None for all its scalar ones.
    keep: tuple[str, ...] | None = None
    to_file: bool = False
    colour: bool = False
    #: Whether maps and counts hold datelines too.
    datelines: bool = False
    #: The corrections in force, for a format in which more are made.
    overrides: tuple[OverrideRow, ...] = ()

    def __post_init__(self) -> None:
        groups = self.by != MENTIONS and not self.format.for_review
        if not self.format.flat and (groups or self.keep is not None):
            flat = ", ".join(name for name, one in OUTPUT_FORMATS.items() if one.flat)
            raise OptionError(f"`by=` and `keep=` need rows; give one of {flat} as `format=`")
        if self.keep is not None and not self.by.passes_fields:
            raise OptionError(
                f"such a row has no document's fields; drop `keep=` or `by='{self.by.name}'`"
            )
        if self.only == "associative" and not self.by.lists_toponyms:
            raise OptionError(f"a main place is literal; drop `only=` or `by='{self.by.name}'`")

    @property
    def leaves_out_datelines(self) -> bool:
        """With them, a map or a count of news is one of news bureaus."""
        return (self.format.needs_place or self.by.counts) and not self.datelines

    @property
    def readings(self) -> str:
        """The reading of the toponyms that are written, or "all"."""
        return self.only or self.format.only
