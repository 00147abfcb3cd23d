"""What a user can say about how places are chosen."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from geometo.errors import OptionError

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

    def __post_init__(self) -> None:
        if not all(isinstance(area, str | None) for area in (self.prefer, self.within)):
            raise OptionError("give an area as one string, such as 'GB,IE' or '-10,50,2,60'")
        if not 0 <= self.min_score <= 1:
            raise OptionError(f"min_score is {self.min_score}; give a probability from 0 to 1")
        if isinstance(self.geocoder, str):
            raise OptionError(f"give the geocoder as geometo.Geocoder({self.geocoder!r})")


def place_files(settings: dict[str, Any]) -> list[Path]:
    """The files among the keyword arguments of `PlaceSettings`."""
    named = (*settings.get("gazetteers", ()), settings.get("overrides"), settings.get("ranker"))
    return [Path(path) for path in named if path]
