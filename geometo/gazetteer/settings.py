"""What a user can say about how places are chosen."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from geometo.gazetteer.online import Geocoder

# In cross-validation, three in four of the places that scored below this were wrong.
MIN_SCORE = 0.2


@dataclass(frozen=True)
class PlaceSettings:
    gazetteers: Sequence[str | Path] = ()
    prefer: str | None = None
    within: str | None = None
    min_score: float = MIN_SCORE
    overrides: str | Path | None = None
    candidates: int = 0
    ranker: str | Path | None = None
    geocoder: "Geocoder | None" = None


def place_files(settings: dict[str, Any]) -> list[Path]:
    """The files among the keyword arguments of `PlaceSettings`."""
    named = (*settings.get("gazetteers", ()), settings.get("overrides"), settings.get("ranker"))
    return [Path(path) for path in named if path]
