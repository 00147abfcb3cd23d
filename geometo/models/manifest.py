"""What a model folder says about itself, so that inference cannot disagree with training."""

from dataclasses import dataclass, field
from pathlib import Path

import orjson

from geometo.errors import ModelError
from geometo.records import TYPES

# Format 2 added the `plain` view and `layer`. A folder of format 1 is read as it is.
FORMAT = 2
MANIFEST = "geometo.json"
CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
WEIGHTS = "weights.safetensors"
GRAPH = "graph.onnx"
ADAPTER = "adapter.safetensors"

OUTSIDE, BEGIN, INSIDE = range(3)
TAGS = 3
TYPE_HEAD = "type"


@dataclass(frozen=True)
class Manifest:
    """The network gives one row of logits a position: span tags, then each view's heads.

    A view is `masked` (the mask word's vector), `own` (the detection pass's vectors for the
    toponym's words) or `plain` (all the toponym's pieces, in a pass of their own). The head `type`
    follows GeoWebNews; others follow one corpus's convention each. A similarity model has no head.
    """

    encoder: str
    heads: dict[str, list[str]] = field(default_factory=lambda: {TYPE_HEAD: list(TYPES)})
    views: list[str] = field(default_factory=lambda: ["masked", "own"])
    window: int = 128
    mask_word: str = "X"
    mask_context: int = 10
    shapes: bool = False
    # False for a classifier that was given its spans in training.
    detects: bool = True
    # The layer that `geometo similarity` reads by default; None is the last.
    layer: int | None = None
    # Score name -> slope and intercept applied to its log-odds.
    calibration: dict[str, list[float]] = field(default_factory=dict)
    # Corpora whose training split, and files whose whole, the model or its teacher learned from.
    trained_on: list[str] = field(default_factory=list)
    format: int = FORMAT

    @property
    def scans(self) -> bool:
        """Whether anything is read from the detection pass."""
        return self.detects or "own" in self.views

    @property
    def view_width(self) -> int:
        return sum(map(len, self.heads.values()))

    @property
    def outputs(self) -> int:
        return TAGS + len(self.views) * self.view_width if self.heads else 0

    def view_columns(self, view: str) -> slice:
        start = TAGS + self.views.index(view) * self.view_width
        return slice(start, start + self.view_width)

    def head_columns(self) -> dict[str, slice]:
        """Where each head lies within a view."""
        columns, start = {}, 0
        for head, labels in self.heads.items():
            columns[head] = slice(start, start := start + len(labels))
        return columns

    def save(self, folder: Path) -> None:
        options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
        (folder / MANIFEST).write_bytes(orjson.dumps(self, option=options))

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        try:
            stored = orjson.loads((folder / MANIFEST).read_bytes())
            if stored["format"] > FORMAT:
                raise ModelError(
                    f"{folder}: model format {stored['format']} is newer than this release "
                    f"reads ({FORMAT}); upgrade geometo"
                )
            return cls(**stored)
        except (OSError, ValueError, TypeError, KeyError) as error:
            raise ModelError(
                f"{folder}: no readable {MANIFEST}; give `model=` a folder made by `geometo train`"
            ) from error


def similarity_manifest(encoder: str) -> Manifest:
    return Manifest(encoder, heads={}, views=[], window=254, mask_context=32, detects=False)
