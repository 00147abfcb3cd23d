"""What a model folder says about itself, so that inference cannot disagree with training."""

from dataclasses import dataclass, field
from pathlib import Path

import orjson

from geometo.errors import ModelError
from geometo.records import TYPES, reading_of

# Format 2 added the `plain` view and `layer`, and format 3 the early exit and `sure_reading`.
# A folder of an earlier format is read as it is.
FORMAT = 3
MANIFEST = "geometo.json"
CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
WEIGHTS = "weights.safetensors"
GRAPH = "graph.onnx"
EXIT_GRAPH = "exit.onnx"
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
    # Above 0, a gate after this many layers gives each word's chance of being in a toponym.
    exit_layer: int = 0
    # On a CPU, a sentence goes no further if that chance is below this for all its words.
    exit_below: float = 0.01
    # Where the `own` view is at least this sure of a reading, the others are not asked.
    sure_reading: float | None = None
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
        """How many logits each view has."""
        return sum(map(len, self.heads.values()))

    @property
    def outputs(self) -> int:
        """How many logits the network gives for a position."""
        return TAGS + len(self.views) * self.view_width if self.heads else 0

    def view_columns(self, view: str) -> slice:
        """Where a view's logits lie among them."""
        start = TAGS + self.views.index(view) * self.view_width
        return slice(start, start + self.view_width)

    def head_columns(self) -> dict[str, slice]:
        """Where each head lies within a view."""
        columns, start = {}, 0
        for head, labels in self.heads.items():
            columns[head] = slice(start, start := start + len(labels))
        return columns

    @property
    def literal_types(self) -> list[bool]:
        """For each label of the head `type`, whether it is a literal reading."""
        return [reading_of(kind) == "literal" for kind in self.heads[TYPE_HEAD]]

    def save(self, folder: Path) -> None:
        """Writes the folder's `geometo.json`."""
        options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
        (folder / MANIFEST).write_bytes(orjson.dumps(self, option=options))

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        """Raises ModelError if the folder has none, or one of a later format."""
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
    """The manifest of an encoder that only gives vectors."""
    return Manifest(encoder, heads={}, views=[], window=254, mask_context=32, detects=False)
