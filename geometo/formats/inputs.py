"""From the user's inputs to a stream of documents and rejected records."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from geometo.errors import InputError, OptionError
from geometo.formats.json_values import as_text, parse_record, whole_characters
from geometo.formats.jsonl import TOPONYMS, read_jsonl, stored_toponyms, tagged_field
from geometo.formats.lines import (
    STDIN,
    Damaged,
    Idle,
    Rejection,
    Unreadable,
    read_lines,
    source_name,
)
from geometo.formats.plain import read_plain
from geometo.formats.table import Record, fold_header, read_table
from geometo.records import Document, Span, check_spans

Item = Document | Rejection | Idle

COMPRESSED = (".gz", ".bz2", ".xz", ".zst")
_FORMATS = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "jsonl"),
    **dict.fromkeys((".csv", ".tsv", ".tab"), "csv"),
    **dict.fromkeys((".txt", ".text", ".md", ""), "text"),
}


def plain_suffix(path: Path) -> str:
    """The suffix that names the format, looking through that of a compressor."""
    return (path.with_suffix("") if path.suffix.lower() in COMPRESSED else path).suffix.lower()


def is_wanted(inside: Path, any_suffix: bool) -> bool:
    """Whether to read a file that is at this path inside a folder."""
    hidden = any(part.startswith(".") for part in inside.parts)
    return not hidden and (any_suffix or plain_suffix(inside) in _FORMATS)


def list_inputs(inputs: Sequence[Path], any_suffix: bool) -> tuple[list[Path], int]:
    """The files to read, with folders opened, and how many files in them were passed over."""
    files, passed_over = [], 0
    for path in inputs or [STDIN]:
        if path != STDIN and path.is_dir():
            inside = [one for one in sorted(path.rglob("*")) if one.is_file()]
            shown = [one for one in inside if is_wanted(one.relative_to(path), any_suffix=True)]
            readable = [one for one in shown if is_wanted(one.relative_to(path), any_suffix)]
            if not readable:
                raise InputError(
                    f"{path}: no .txt, .jsonl or .csv file here; --input-format reads any name"
                )
            files += readable
            passed_over += len(shown) - len(readable)
        elif path == STDIN or path.exists():
            files.append(path)
        else:
            hint = "; to tag a sentence, pipe it in with echo" * (len(path.name.split()) > 2)
            raise OptionError(f"{path}: no such file or folder{hint}")
    return files, passed_over


@dataclass
class Reader:
    """With `tagged`, records are JSONL that `tag` wrote. `check_area` raises OptionError."""

    input_format: str | None = None
    unit: str = "auto"
    text_field: str = "text"
    id_field: str = "id"
    spans_field: str | None = None
    prefer_field: str | None = None
    encoding: str = "utf-8"
    tagged: bool = False
    # What to call the input, when its path is only a local copy.
    source: str | None = None
    # The only input fails the run if it breaks off; one of several costs the others nothing.
    alone: bool = True
    check_area: Callable[[str], object] = field(default=str, repr=False)
    # The values of `prefer_field` that are no area.
    unknown_areas: Counter[str] = field(default_factory=Counter, repr=False)
    # For each optional field that the user named, whether any record has had it.
    met: dict[str, bool] = field(default_factory=dict, repr=False)
    # How many inputs of plain text were read by each unit.
    units: Counter[str] = field(default_factory=Counter, repr=False)

    def format_of(self, path: Path) -> str:
        return self.input_format or _FORMATS.get(plain_suffix(path), "text")

    def read(self, path: Path, advance: Callable[[int], object] | None = None) -> Iterator[Item]:
        source = self.source or source_name(path)
        try:
            if self.format_of(path) != "text":
                for record in self.records(path, advance):
                    yield self._checked(record, source) if isinstance(record, Record) else record
            elif self.spans_field or self.prefer_field:
                raise Unreadable("plain text has no fields; give --input-format jsonl or csv")
            else:
                lines = read_lines(path, self.encoding, advance)
                yield from read_plain(lines, source, self.unit, self.units)
        except Unreadable as error:
            if isinstance(error, Damaged) and self.alone:
                raise InputError(f"{source}:{error.line}: {error.reason}") from error
            yield Rejection(source, error.line, error.reason)

    def records(
        self, path: Path, advance: Callable[[int], object] | None = None
    ) -> Iterator[Record | Rejection | Idle]:
        lines, source = read_lines(path, self.encoding, advance), self.source or source_name(path)
        if self.tagged and _FORMATS.get(plain_suffix(path)) == "csv":
            raise Unreadable("this is a table; give the JSONL that `geometo tag` writes")
        if self.format_of(path) == "jsonl":
            return read_jsonl(lines, source)
        return read_table(lines, source, [self.text_field], "choose one with --text-field")

    def _checked(self, record: Record, source: str) -> Document | Rejection:
        try:
            document = self._document(record.fields, f"{source}:{record.line}")
            document.record_chars = len(record.raw)
        except ValueError as error:
            return Rejection(source, record.line, str(error), record.raw)
        return document

    def _area(self, name: str) -> str | None:
        """A preference is only a hint, so one that is not understood costs no record."""
        try:
            return name if name and self.check_area(name) else None
        except OptionError:
            self.unknown_areas[name if len(self.unknown_areas) < 100 else "…"] += 1
            return None

    def text_key(self, fields: dict[str, Any]) -> str:
        """A tagged record shows by its offsets where its text is."""
        shown = self.tagged and self.text_field == Reader.text_field
        return (
            find_field(fields, self.text_field)
            or (shown and tagged_field(fields))
            or self.text_field
        )

    def _document(self, fields: dict[str, Any], position: str) -> Document:
        for named in filter(None, (self.prefer_field, self.id_field * (self.id_field != "id"))):
            self.met[named] = self.met.get(named) or find_field(fields, named) is not None
        text = _required(fields, self.text_key(fields), "--text-field")
        if not isinstance(text, str | None):
            raise ValueError(f"field {self.text_field!r} is not a string; check --text-field")
        name = as_text(fields.get(find_field(fields, self.id_field) or ""))
        document = Document(
            whole_characters(text or ""), whole_characters(name) or position, fields
        )
        self.complete(document)
        return document

    def complete(self, document: Document) -> None:
        """Takes what else is wanted from the record's fields. Raises ValueError."""
        fields = document.fields
        if self.spans_field:
            document.spans = _spans(_required(fields, self.spans_field, "--spans-field"))
            if problem := check_spans(document.text, document.spans):
                raise ValueError(problem)
        if self.prefer_field:
            area = fields.get(find_field(fields, self.prefer_field) or "")
            document.prefer = self._area(whole_characters(as_text(area)).strip("[] "))
        if self.tagged:
            if TOPONYMS not in fields:
                raise ValueError(f"no `{TOPONYMS}` field; run `geometo tag` on it first")
            document.toponyms = stored_toponyms(fields[TOPONYMS], document.text)
        elif TOPONYMS in fields and self.spans_field != TOPONYMS:
            raise ValueError(
                f"the record has a `{TOPONYMS}` field, which would be overwritten; rename it, "
                f"or give --spans-field {TOPONYMS} to classify those spans again"
            )


def find_field(fields: dict[str, Any], name: str) -> str | None:
    """The field of that name, or else of that name in another letter case."""
    if name in fields:
        return name
    folded = fold_header(name)
    return next((key for key in fields if fold_header(key) == folded), None)


def _required(fields: dict[str, Any], name: str, option: str) -> Any:
    if (key := find_field(fields, name)) is None:
        present = ", ".join(list(fields)[:30]) or "(none)"
        raise ValueError(f"no field {name!r} among: {present}; choose one with {option}")
    return fields[key]


def _spans(value: Any) -> list[Span]:
    problem = "spans must be a list of [start, end] pairs, or of objects with start_char, end_char"
    try:
        if isinstance(value, str):  # A cell of a table.
            value = parse_record(f'{{"spans": {value.strip() or "null"}}}')["spans"]
        pairs = (
            (span["start_char"], span["end_char"]) if isinstance(span, dict) else span
            for span in ([] if value is None else value)
        )
        spans = [(start, end) for start, end in pairs]
    except (TypeError, KeyError, ValueError) as error:
        raise ValueError(problem) from error
    if not all(type(offset) is int for span in spans for offset in span):
        raise ValueError(problem)
    return spans
