"""What a geoparser is told. Each record is frozen, and pickles."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from geometo.errors import OptionError

if TYPE_CHECKING:
    from geometo.resolution.online import Geocoder

# In cross-validation, three in four of the places that scored below this were wrong.
MIN_SCORE = 0.2
GEONAMES = "geonames:"


def is_geonames(name: str | Path) -> bool:
    """Whether a gazetteer's name is one such as "geonames:NG,CD", and no file's."""
    return str(name).lower().startswith(GEONAMES)


@dataclass(frozen=True)
class ModelSettings:
    """How toponyms are found and read. Several `models` are an ensemble.

    `ner_model` detects in their place, keeping `ner_labels`. `threads` defaults to all cores.
    `language` is that of the documents that do not give their own; "auto" detects each one's.
    """

    models: Sequence[str | Path] = ("fast",)
    device: str = "auto"
    threads: int | None = None
    ner_model: str | Path | None = None
    ner_labels: Sequence[str] = ()
    language: str = "auto"


@dataclass(frozen=True)
class PlaceSettings:
    """How places are chosen. The fields are the options of `geometo resolve`."""

    gazetteers: Sequence[str | Path] = ()
    prefer: str | None = None
    within: str | None = None
    min_score: float = MIN_SCORE
    overrides: str | Path | None = None
    candidates: int = 0
    ranker: str | Path | None = None
    geocoder: "Geocoder | None" = None
    main_place_ranker: str | Path | None = None

    def __post_init__(self) -> None:
        if isinstance(self.gazetteers, str | Path):
            object.__setattr__(self, "gazetteers", (self.gazetteers,))
        if not all(isinstance(area, str | None) for area in (self.prefer, self.within)):
            raise OptionError("give an area as one string, such as 'GB,IE' or '-10,50,2,60'")
        if not 0 <= self.min_score <= 1:
            raise OptionError(f"`min_score=` is {self.min_score}; give a probability from 0 to 1")
        if isinstance(self.geocoder, str):
            raise OptionError(f"give the geocoder as geometo.Geocoder({self.geocoder!r})")

    @property
    def files(self) -> list[Path]:
        """The user's files that the choice of places depends on."""
        named = (*self.gazetteers, self.overrides, self.ranker, self.main_place_ranker)
        return [Path(path) for path in named if path and not is_geonames(path)]


@dataclass(frozen=True)
class ParserSettings:
    """Everything that a `Geoparser` is made from. With no `places`, none are given."""

    model: ModelSettings = field(default_factory=ModelSettings)
    places: PlaceSettings | None = field(default_factory=PlaceSettings)

    def on_device(self, device: str, threads: int | None = None) -> "ParserSettings":
        """The same settings for another device, or for a share of the cores."""
        return replace(self, model=replace(self.model, device=device, threads=threads))
