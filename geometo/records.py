"""The records that pass between stages. Offsets are half-open and count code points."""

from dataclasses import asdict, dataclass, field, fields
from operator import attrgetter
from typing import Any, Literal, get_args

Span = tuple[int, int]
Reading = Literal["literal", "associative"]
PlaceStatus = Literal["resolved", "no_match", "uncertain", "skipped", "lookup_failed"]
Precision = Literal["site", "city", "admin2", "admin1", "country", "region"]
PlaceMatch = Literal[
    "name", "alternate", "demonym", "part", "fuzzy", "coordinates", "override", "geocoder"
]
PRECISIONS = get_args(Precision)

LITERAL_TYPES = ("literal", "literal_modifier", "mixed", "coercion", "embedded_literal")
ASSOCIATIVE_TYPES = (
    "metonym",
    "associative_modifier",
    "embedded_associative",
    "demonym",
    "language",
    "homonym",
)
TYPES = LITERAL_TYPES + ASSOCIATIVE_TYPES
READINGS: tuple[Reading, Reading] = ("literal", "associative")

# Tagged JSONL has a key for each field of a toponym or place, unless it is marked _NOT_STORED,
# and for each field of a document that is marked _STORED. A new one needs a default.
_STORED, _NOT_STORED = {"stored": True}, {"stored": False}
TOPONYMS, TEXT_FIELDS = "toponyms", "text_fields"


def reading_of(toponym_type: str) -> Reading:
    """The reading that a type of toponym refines."""
    return "literal" if toponym_type in LITERAL_TYPES else "associative"


@dataclass(slots=True)
class Place:
    """Where a toponym is. `score` is the probability that this is the right place."""

    id: str
    name: str
    lat: float
    lon: float
    country_code: str | None
    country: str | None
    admin1: str | None
    admin2: str | None
    feature_code: str | None
    precision: Precision
    population: int | None
    score: float
    # How the text led to it.
    match: PlaceMatch | None = None
    # For joins: ISO 3166 codes, and the gazetteer's ids of the units that it is in.
    country_iso3: str | None = None
    admin1_code: str | None = None
    admin1_id: str | None = None
    admin2_id: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """Plain values, under the keys of tagged JSONL."""
        return asdict(self)

    def scored(self, score: float, match: PlaceMatch) -> "Place":
        """A copy for one mention."""
        place = Place(*place_values(self))
        place.score, place.match = score, match
        return place


#: A place's fields in order. It copies five times as fast as `dataclasses.replace`.
place_values = attrgetter(*(one.name for one in fields(Place)))


@dataclass(slots=True, kw_only=True)
class MainPlace(Place):
    """Where the thing reported happened. `score` is the probability that it is within 161 km.

    `toponym` is the index of the mention that it rests on; None if that was left out in writing.
    """

    toponym: int | None


@dataclass(slots=True)
class Offset:
    """ "120 km north of Gao". `bearing` is in degrees from north; the point needs Gao's place."""

    km: float
    bearing: float
    lat: float | None = None
    lon: float | None = None


@dataclass(slots=True)
class Toponym:
    """One mention. `place` is None unless `place_status` is "resolved"."""

    text: str
    start_char: int
    end_char: int
    span_score: float
    reading: Reading
    literal_score: float
    type: str
    place_status: PlaceStatus = "skipped"
    place: Place | None = None
    # For one with no place: the smallest place that the text puts it in.
    enclosing: Place | None = None
    # Whether the user settled its place, which is then not chosen again.
    corrected: bool = False
    # The runners-up, when they were asked for.
    candidates: list[Place] | None = None
    # Keys that a user added to a stored toponym, such as a reviewer's note.
    extra: dict[str, Any] | None = field(default=None, repr=False, metadata=_NOT_STORED)
    # Whether the report was filed from here.
    dateline: bool = False
    offset: Offset | None = None
    # The page of a PDF, from 1; and which field holds it, if the text is made of several.
    page: int | None = None
    field: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """Plain values, under the keys of tagged JSONL."""
        stored = asdict(self)
        if self.candidates is None:
            del stored["candidates"]
        extra: dict[str, Any] = stored.pop("extra") or {}
        return stored | extra


@dataclass(slots=True)
class Document:
    """A text on its way through the pipeline, which fills in `toponyms`.

    `fields` is passed through untouched. `spans`, when given, replaces detection.
    `prefer` is an area (`GB`, `US-TX` or a bounding box) that this text is likely to be about,
    and `within` one outside which it gets no place.
    `language`, when given, replaces the detection of it; `detected_language` is the outcome.
    """

    text: str
    id: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    spans: list[Span] | None = None
    prefer: str | None = None
    toponyms: list[Toponym] = field(default_factory=list, metadata=_STORED)
    within: str | None = None
    language: str | None = None
    detected_language: str | None = field(default=None, metadata=_STORED)
    # The file or book whose paragraph it is. Consecutive paragraphs help to place each other.
    paragraph_of: str | None = field(default=None, metadata=_STORED)
    # The likely places of the paragraphs before it, as they were written.
    background: tuple[str, ...] = field(default=(), repr=False, compare=False)
    # The length of the whole record as it was read, which a batch has to hold in memory.
    record_chars: int = field(default=0, repr=False, compare=False)
    # The `fields` that the text was read from, and where in it each starts.
    text_fields: dict[str, int] = field(
        default_factory=lambda: {"text": 0}, repr=False, compare=False
    )
    # The page where the text starts, if a form feed ends each.
    first_page: int | None = field(default=None, repr=False, compare=False)
    main_place: MainPlace | None = field(default=None, metadata=_STORED)

    @property
    def names_text_fields(self) -> bool:
        """Whether its stored form lists them, since they are several, or nested."""
        return len(self.text_fields) > 1 or any(
            "." in name and name not in self.fields for name in self.text_fields
        )

    def span_in_field(self, toponym: Toponym) -> Span:
        """A toponym's offsets as they are written: into its own `field`, if it has one."""
        shift = self.text_fields.get(toponym.field or "", 0)
        return toponym.start_char - shift, toponym.end_char - shift

    @property
    def main_toponym(self) -> Toponym | None:
        """The mention that the main place rests on, if the document still has it."""
        index = self.main_place.toponym if self.main_place else None
        if index is None or not 0 <= index < len(self.toponyms):
            return None
        return self.toponyms[index]

    def to_dict(self) -> dict[str, Any]:
        """The `id`, the `text`, the `fields` and what was found, as in a line of tagged JSONL."""
        keys = stored_keys(self.fields)
        found = {keys.get(name, name): value for name, value in self.found().items()}
        return {"id": self.id, "text": self.text, **self.fields, **found}

    def found(self) -> dict[str, Any]:
        """What tagging has added, as plain values."""
        return {name: _plain(getattr(self, name)) for name in STORED_FIELDS}

    def _repr_html_(self) -> str:
        from geometo.display import as_html

        return as_html(self.text, self.found())


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_plain, value))
    return value.to_dict() if hasattr(value, "to_dict") else value


#: The fields that tagging adds to a record.
STORED_FIELDS = tuple(one.name for one in fields(Document) if one.metadata.get("stored"))
_BESIDE_TOPONYMS = [name for name in STORED_FIELDS if name != TOPONYMS]
_ASIDE = "geometo_"


def stored_keys(record: dict[str, Any]) -> dict[str, str]:
    """The record's key for each stored field but `toponyms`.

    Where the user has a field of the same name, that keeps it, and ours gets a prefix.
    """
    keys = {}
    for name in _BESIDE_TOPONYMS:
        is_taken = _ASIDE + name in record or (name in record and not _has_our_keys(record))
        keys[name] = _ASIDE + name if is_taken else name
    return keys


def _has_our_keys(record: dict[str, Any]) -> bool:
    """False for a record that is not tagged, or that 0.1.0 tagged."""
    main = record.get("main_place")
    has_main = isinstance(main, dict) and "toponym" in main
    return TOPONYMS in record and (has_main or all(name in record for name in _BESIDE_TOPONYMS))


def document_size(document: Document) -> int:
    """Its weight in a batch, in characters. Even an empty document takes some room."""
    return len(document.text) + document.record_chars // 64 + 16


def check_spans(text: str, spans: list[Span]) -> str | None:
    """What is wrong with spans that a user gave, if anything."""
    for start, end in spans:
        if not 0 <= start < end <= len(text):
            return f"span [{start}, {end}] is not inside the text's {len(text)} characters"
        if not any(map(str.isalnum, text[start:end])):
            return f"span [{start}, {end}] holds no word; offsets count code points from 0"
    return None
