"""The records that pass between stages. Offsets are half-open and count code points."""

from dataclasses import dataclass, field
from typing import Any, Literal

Span = tuple[int, int]
Reading = Literal["literal", "associative"]
PlaceStatus = Literal["resolved", "no_match", "uncertain", "skipped", "lookup_failed"]
Precision = Literal["site", "city", "admin2", "admin1", "country", "region"]

LITERAL_TYPES = ("literal", "literal_modifier", "mixed", "coercion", "embedded_literal")
ASSOCIATIVE_TYPES = (
    "metonym",
    "associative_modifier",
    "embedded_associative",
    "demonym",
    "language",
    "homonym",
)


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


@dataclass(slots=True)
class Document:
    """A text on its way through the pipeline, which fills in `toponyms`.

    `fields` is passed through untouched. `spans`, when given, replaces detection.
    `prefer` is an area (`GB`, `US-TX` or a bounding box) that this text is likely to be about.
    """

    text: str
    id: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    spans: list[Span] | None = None
    prefer: str | None = None
    toponyms: list[Toponym] = field(default_factory=list)
