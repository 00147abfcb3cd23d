"""The table of formats. Nothing else knows a format by its name.

Code is named as "module:attribute", and imported only when its format is used.
"""

from dataclasses import KW_ONLY, dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from geometo.errors import OptionError

COMPRESSED = (".gz", ".bz2", ".xz", ".zst")
#: A file with this suffix is known by its root element.
XML_SUFFIX = ".xml"
ONLY_CHOICES = ("literal", "associative", "all")


@dataclass(frozen=True)
class InputFormat:
    """`reader` is a function in `readers/`."""

    name: str
    reader: str
    suffixes: tuple[str, ...]
    _: KW_ONLY
    #: Whether the user names the field that holds the text. If not, the reader extracts it.
    has_fields: bool = True
    #: Whether a later record may have fields that the first lacks.
    ragged: bool = False
    #: The fields of an extracted text, where they are known without reading.
    fields: tuple[str, ...] = ()
    #: A pattern for how its files start, after any prologue of markup.
    signature: str = ""
    binary: bool = False


@dataclass(frozen=True)
class OutputFormat:
    """`writer` is a class in `writers/`. The first suffix is the usual one."""

    name: str
    writer: str
    suffixes: tuple[str, ...]
    _: KW_ONLY
    #: Whether it holds rows, and so takes `by=` and `keep=`.
    flat: bool = False
    #: Whether a toponym without a place has to be left out.
    needs_place: bool = False
    #: The default of `only=`.
    only: str = "all"
    holds_candidates: bool = False
    #: Whether places are corrected in it. It takes `by=`, and has runners-up unasked.
    for_review: bool = False
    #: Whether it escapes control characters itself, and has colours that must pass.
    for_terminal: bool = False
    #: Whether it is not text, and so is never sent to a terminal.
    binary: bool = False


@dataclass(frozen=True)
class RowKind:
    """What one row of a flat format is. `rows` is a class in `rows/`."""

    name: str
    rows: str
    _: KW_ONLY
    #: Whether a row holds the input's fields, and so takes `keep=`.
    passes_fields: bool = False
    #: Whether rows are made of toponyms, and so take `only=`.
    lists_toponyms: bool = True
    #: Whether rows are counts.
    counts: bool = False
    #: The field that a place must have to be counted, where rows are units.
    unit: str = ""

    @property
    def needs_main_place(self) -> bool:
        """Whether rows show or count the documents' main places."""
        return bool(self.unit) or not self.lists_toponyms


TEXT = InputFormat("text", "text:read", (".txt", ".text", ".md", ""), has_fields=False)
TAGGED = InputFormat("jsonl", "jsonl:read", (".jsonl", ".ndjson"), ragged=True)
PARQUET = InputFormat(
    "parquet", "parquet:read", (".parquet",), signature=r"PAR1[\0\x15]", binary=True
)
TEI = InputFormat("tei", "tei:read", (".tei",), signature=r"<(?:\w+:)?(?:TEI|teiCorpus)[\s>.]")
_INPUTS = (
    TEXT,
    TAGGED,
    InputFormat("json", "json:read", (".json", ".geojson", ".geojsonl"), ragged=True),
    InputFormat("csv", "csv:read", (".csv", ".tsv", ".tab")),
    PARQUET,
    InputFormat("xlsx", "xlsx:read", (".xlsx", ".xlsm"), binary=True),
    InputFormat(
        "html",
        "html:read",
        (".html", ".htm", ".xhtml"),
        has_fields=False,
        fields=("id", "title", "date", "link", "text"),
        signature=r"<(?:html|head|body|meta|title|script|article|div|h1|p)(?:\s[^>]*=|>|\s+>)",
    ),
    InputFormat(
        "feed",
        "feed:read",
        (".rss", ".atom"),
        has_fields=False,
        fields=("id", "title", "date", "link", "text"),
        signature=r"<(?:rss|feed)[\s>]|<rdf:RDF[^>]*purl.org/rss",
    ),
    InputFormat(
        "docx",
        "docx:read",
        (".docx",),
        has_fields=False,
        fields=("id", "title", "text"),
        binary=True,
    ),
    InputFormat(
        "pdf",
        "pdf:read",
        (".pdf",),
        has_fields=False,
        fields=("id", "title", "page", "text"),
        signature="%PDF-",
        binary=True,
    ),
    TEI,
)

JSONL = OutputFormat(
    "jsonl", "jsonl:JsonlWriter", (".jsonl", ".ndjson", ".json", ""), holds_candidates=True
)
PRETTY = OutputFormat("pretty", "pretty:PrettyWriter", (), holds_candidates=True, for_terminal=True)
CSV = OutputFormat("csv", "csv:CsvWriter", (".csv",), flat=True)
_OUTPUTS = (
    JSONL,
    CSV,
    OutputFormat(
        "geojson",
        "geojson:GeoJsonWriter",
        (".geojson",),
        flat=True,
        needs_place=True,
        only="literal",
    ),
    OutputFormat(
        "geojsonseq",
        "geojson:GeoJsonSeqWriter",
        (".geojsonl", ".geojsons", ".geojsonseq"),
        flat=True,
        needs_place=True,
        only="literal",
    ),
    OutputFormat(
        "html", "html:HtmlWriter", (".html", ".htm"), holds_candidates=True, for_review=True
    ),
    OutputFormat("parquet", "parquet:ParquetWriter", (".parquet",), flat=True, binary=True),
    OutputFormat("xlsx", "xlsx:XlsxWriter", (".xlsx",), flat=True, binary=True),
    OutputFormat(
        "gpkg",
        "gpkg:GeoPackageWriter",
        (".gpkg",),
        flat=True,
        needs_place=True,
        only="literal",
        binary=True,
    ),
    OutputFormat("tei", "tei:TeiWriter", (XML_SUFFIX, ".tei"), only="literal"),
    PRETTY,
)

MENTIONS = RowKind("mention", "mentions:MentionRows", passes_fields=True)
_ROW_KINDS = (
    MENTIONS,
    RowKind("document", "documents:DocumentRows", passes_fields=True, lists_toponyms=False),
    RowKind("place", "places:PlaceRows", counts=True),
    RowKind("admin2", "units:Admin2Rows", counts=True, unit="admin2"),
    RowKind("admin1", "units:Admin1Rows", counts=True, unit="admin1"),
    RowKind("country", "units:CountryRows", counts=True, unit="country_code"),
)

INPUT_FORMATS = {one.name: one for one in _INPUTS}
OUTPUT_FORMATS = {one.name: one for one in _OUTPUTS}
ROW_KINDS = {one.name: one for one in _ROW_KINDS}
_READ_AS = {suffix: one for one in _INPUTS for suffix in one.suffixes}
_WRITTEN_AS = {suffix: one for one in _OUTPUTS for suffix in one.suffixes}


def load(package: str, code: str) -> Any:
    """The reader, writer or rows that the table names, from that package of `formats/`."""
    module, _, attribute = code.partition(":")
    try:
        return getattr(import_module(f"{__package__}.{package}.{module}"), attribute)
    except ModuleNotFoundError as error:  # Some libraries have no release for some systems.
        raise OptionError(
            f"{module} needs {error.name}, which is not installed; "
            "install it, or use another format"
        ) from error


def plain_suffix(path: Path) -> str:
    """The suffix that names the format, looking through that of a compressor."""
    return (path.with_suffix("") if path.suffix.lower() in COMPRESSED else path).suffix.lower()


def input_format_of(path: Path) -> InputFormat | None:
    """The format that a file's name suggests, if any."""
    return _READ_AS.get(plain_suffix(path))


def output_format_of(path: Path) -> OutputFormat:
    """The format that a file's name promises. Raises OptionError if it is none of ours."""
    if (suffix := plain_suffix(path)) not in _WRITTEN_AS:
        usual = ", ".join(one.suffixes[0] for one in _OUTPUTS if one.suffixes)
        raise OptionError(f"cannot write {suffix}; end the name in {usual}, or give `format=`")
    return _WRITTEN_AS[suffix]
