"""What a corpus says about a text."""

from dataclasses import dataclass, field

from geometo.records import Span


@dataclass(slots=True)
class GoldToponym:
    """A labelled mention; None where the corpus does not say.

    `label` is a toponym type, or just a reading in corpora that have no types.
    """

    start_char: int
    end_char: int
    label: str | None = None
    place_id: str | None = None
    lat: float | None = None
    lon: float | None = None


@dataclass(slots=True)
class GoldDocument:
    """A labelled text. Inside `unlabelled` spans there may be toponyms that are not listed."""

    id: str
    text: str
    toponyms: list[GoldToponym] = field(default_factory=list)
    unlabelled: list[Span] = field(default_factory=list)
